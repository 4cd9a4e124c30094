#include "report/page/crosstable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/audit_figures.hpp"
#include "report/wording.hpp"

namespace walkover {
namespace {

/// A larger crosstable is not drawn. It would be online play and not a tournament, and too much for a browser.
constexpr std::size_t most_cells = 50'000;

struct Notation {
  std::string_view sign;  ///< Empty where the points are written.
  std::string_view kind;  ///< The class that colours it.
};

const std::map<std::string_view, Notation> notations = {{"forfeit_win", {"+", "forfeit"}},
                                                        {"no_show", {"−", "forfeit"}},
                                                        {"excused_no_show", {"−", "forfeit"}},
                                                        {"other_unplayed", {"", "forfeit"}},
                                                        {"suspected", {"", "held"}},
                                                        {"held", {"", "held"}},
                                                        {"pending", {"*", "held"}},
                                                        {"unknown", {"?", "held"}},
                                                        {"allocated_bye", {"U", "bye"}},
                                                        {"full_point_bye", {"F", "bye"}},
                                                        {"half_point_bye", {"H", "bye"}},
                                                        {"zero_point_bye", {"Z", "away"}},
                                                        {"rest", {"·", "away"}},
                                                        {"withdrawn", {"·", "away"}}};

Values round_values(const AuditRow& row, Links links) {
  const std::string outcome = row.text("outcome");
  const auto found = notations.find(outcome);
  const Notation notation = found == notations.end() ? Notation() : found->second;
  std::string result(notation.sign);
  if (result.empty()) {
    result = with_halves(row.text("points"));
    result = notation.kind == "held" ? result + '?' : notation.kind == "forfeit" ? '(' + result + ')' : result;
  }
  // Without the colour's letter, opponent 1 and a win would read as 11.
  const std::string opponent = row.text("opponent");
  const std::string colour = row.text("colour").substr(0, 1);
  return {{"kind", notation.kind},
          {"meaning", plain_word(outcome)},
          {"text", opponent + (colour.empty() && !opponent.empty() ? ":" : colour) + result},
          {"href", links == Links::to_site ? "/games/" + row.text("pairing_id") : ""}};
}

struct GridLine {
  AuditRow player;
  std::map<std::int64_t, std::vector<Values>> cells;
};

}  // namespace

Values crosstable_values(const ResultTable& table, Links links) {
  const std::vector<AuditRow> rows = audit_rows(table);
  // A round robin's grid has no rounds, so its columns are the opponents.
  const bool by_round = std::ranges::any_of(rows, [](const AuditRow& row) { return !row.text("round").empty(); });
  std::map<std::int64_t, GridLine> lines;
  std::map<std::int64_t, std::string> columns;
  for (const AuditRow& row : rows) {
    const std::string heading = row.text(by_round ? "round" : "opponent");
    const std::int64_t column = heading.empty() ? INT64_MAX : std::stoll(heading);
    columns.emplace(column, heading.empty() ? "?" : heading);
    lines.try_emplace(row.count("number"), GridLine{row})
        .first->second.cells[column]
        .push_back(round_values(row, links));
  }
  if (std::max(rows.size(), lines.size() * columns.size()) > most_cells) {
    return {{"too_large", true}};
  }
  std::map<std::int64_t, int> sharing;
  for (const auto& entry : lines) {
    ++sharing[entry.second.player.count("place")];
  }
  constexpr std::size_t roomy_columns = 11;
  Values grid = {{"too_large", false},
                 {"dense", columns.size() > roomy_columns},
                 {"shared_places", sharing.size() < lines.size()}};
  for (const auto& entry : columns) {
    grid["rounds"].items.push_back({{"label", entry.second}});
  }
  for (auto& [number, line] : lines) {
    const std::int64_t place = line.player.count("place");
    Values values = {{"number", number},
                     {"place", fmt::format("{}{}", place, sharing[place] > 1 ? "=" : "")},
                     {"player", spaced_name(line.player.text("player"))},
                     {"href", links == Links::to_site ? "/players/" + line.player.text("player_id") : ""},
                     {"rating", line.player.text("rating")},
                     {"total", with_halves(line.player.text("total"))}};
    for (const auto& entry : columns) {
      values["cells"].items.emplace_back()["games"] = std::move(line.cells[entry.first]);
    }
    grid["lines"].items.push_back(std::move(values));
  }
  return grid;
}

}  // namespace walkover
