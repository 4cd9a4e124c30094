#include "report/lists/hand_out.hpp"

#include <fmt/format.h>

#include "input/text.hpp"
#include "readers/lists/read_list.hpp"
#include "report/page/list_page.hpp"
#include "report/pgn_lines.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

/// The layout of FIDE's monthly lists, headed by the month in which the ratings come into force. Programs need a number
/// for everyone: it is the member's id if that is one, or else the FIDE id, or else one from 900000000 up.
std::string in_fide_layout(const ResultTable& table, rating::Month period) {
  constexpr std::string_view months = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";
  const Date in_force = rating::month_date(period + 1);
  std::string text =
      fmt::format("{:15}{:61}Fed Sex Tit  WTit {:15}FOA {}{:02} Gms K  B-day Flag {}\n", "ID Number", "Name", "OTit",
                  months.substr(std::size_t{3} * (in_force.month - 1U), 3), in_force.year % 100, lists::own_list_mark);
  std::set<std::uint32_t> taken = {0};
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const auto get = [&](std::string_view column) { return table.text(row, column); };
    const auto number = [&](std::string_view column) { return whole_number(get(column)).value_or(0); };
    std::uint32_t id = taken.contains(number("member_id")) ? number("fide_id") : number("member_id");
    id = taken.contains(id) ? 900'000'000 + number("list_player_id") : id;
    taken.insert(id);
    const std::string federation = get("federation");
    const bool is_code = federation.size() == 3 && std::ranges::all_of(federation, is_letter);
    text += fmt::format("{:<15}{} {:4}{:4}{:29}{:<6}{:<4}{:<3}{:<6}{:4}\n", id, fixed_width(get("name"), 60),
                        is_code ? federation : "", get("sex"), "", std::clamp(number("rating"), 100U, 3999U),
                        std::min(number("games"), 999U), number("k") > 99 ? 0 : number("k"), number("birth_year"),
                        get("sex") == "F" ? "w" : "");
  }
  return text;
}

}  // namespace

std::string hand_out(Transaction& transaction, const rating::List& list, rating::Month period, HandOut format,
                     bool revised, bool active_only) {
  const bool published = !revised && period <= list.last_published;
  ResultTable table = table_of(period_rows(transaction, list, period, published, active_only));
  if (format == HandOut::html) {
    return list_page(list, period, published, table,
                     run_query(transaction, "rating_histories", list.id, period, revised, std::nullopt));
  }
  if (format == HandOut::fide) {
    return in_fide_layout(table, period);
  }
  table = table.with_columns({table.columns.begin(), table.columns.end() - 1});
  table.columns.insert(table.columns.end(), {"list", "period", "published"});
  for (auto& row : table.rows) {
    row.insert(row.end(), {list.name, rating::month_text(period), published});
  }
  return render(table, format == HandOut::csv ? OutputFormat::csv : OutputFormat::json);
}

}  // namespace walkover
