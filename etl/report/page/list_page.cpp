#include "report/page/list_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "match/latin.hpp"
#include "report/page/rating_graph.hpp"
#include "report/page/tables.hpp"
#include "report/wording.hpp"

namespace walkover {

std::string list_page(const rating::List& list, rating::Month period, bool published, const ResultTable& rows,
                      const QueryRows& histories) {
  std::map<std::string, std::vector<RatingPoint>> points;
  for (const QueryRow& row : histories) {
    points[row.get<std::string>("list_player_id")].push_back({row.get<int>("period"), row.get<int>("rating")});
  }
  const rating::Month opening = list.first_period() - list.months;
  Values page = {{"list", list.name}, {"month", month_in_words(period)}, {"published", published}};
  for (std::size_t row = 0; row < rows.rows.size(); ++row) {
    Values player = row_values(rows, row);
    const std::vector<RatingPoint>& history = points[rows.text(row, "list_player_id")];
    std::vector<std::string> steps;
    steps.reserve(history.size());
    for (const RatingPoint& point : history) {
      steps.push_back(fmt::format("{}\u00A0{}", point.period == opening ? "opening" : rating::month_text(point.period),
                                  point.rating));
    }
    const std::string change = rows.text(row, "change");
    player["change"] = change.empty()            ? "new"
                       : change == "0"           ? ""
                       : change.starts_with('-') ? "−" + change.substr(1)
                                                 : '+' + change;
    player["name"] = spaced_name(rows.text(row, "name"));
    if (!rows.text(row, "club").empty()) {
      page["has_clubs"] = true;
    }
    player["folded_name"] = match::latin_words(rows.text(row, "name"));
    player["history"] = fmt::format("{}", fmt::join(steps, ", "));
    player["graph"] = rating_graph(history, opening, period, false);
    page["players"].items.push_back(std::move(player));
  }
  return standalone_page(fmt::format("{}, {}", list.name, month_in_words(period)), fill_template("exported_list", page),
                         template_file("exported_list.js"));
}

}  // namespace walkover
