#include "report/teams.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/printable.hpp"

namespace walkover {
namespace {

/// The columns that are left out when every row has this value.
const std::map<std::string_view, std::string_view> unremarkable = {
    {"byes", "0"},          {"unfinished", "0"},  {"defaulted_matches", "0"},       {"match_penalty", "0"},
    {"board_penalty", "0"}, {"finished", "true"}, {"opponents_defaulted", "false"}, {"whole_match", "false"}};

ResultTable with_telling_columns(const ResultTable& table) {
  const auto in_all_rows = [&table](auto holds) {
    bool all = true;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      all = all && holds(row);
    }
    return all;
  };
  const auto scores_as_stated = [&](std::size_t row) {
    return table.text(row, "home_stated").empty() ||
           (table.text(row, "home_stated") == table.text(row, "home_points") &&
            table.text(row, "away_stated") == table.text(row, "away_points"));
  };
  std::vector<std::string> kept;
  std::ranges::copy_if(table.columns, std::back_inserter(kept), [&](const std::string& column) {
    if (column.ends_with("_stated")) {
      return !in_all_rows(scores_as_stated);
    }
    const std::string_view usual = unremarkable.contains(column) ? unremarkable.at(column) : "";
    return !column.starts_with("event") && !column.ends_with("_id") &&
           !in_all_rows([&](std::size_t row) { return table.text(row, column) == usual; });
  });
  return table.with_columns(kept);
}

}  // namespace

std::string render_team_rows(const QueryRows& rows, OutputFormat format) {
  const ResultTable all = table_of(rows);
  if (format != OutputFormat::table) {
    return render(all, format);
  }
  std::string text;
  for (std::size_t row = 0; row < all.rows.size();) {
    const std::string event = all.text(row, "event_id");
    text += fmt::format("{}{} (event {})\n", text.empty() ? "" : "\n", printable(all.text(row, "event")), event);
    ResultTable table{all.columns};
    for (; row < all.rows.size() && all.text(row, "event_id") == event; ++row) {
      table.rows.push_back(all.rows[row]);
    }
    text += render(with_telling_columns(table), format);
  }
  return text.empty() ? "None.\n" : text;
}

}  // namespace walkover
