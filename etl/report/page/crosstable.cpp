#include "report/page/crosstable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/audit_figures.hpp"
#include "report/page/markup.hpp"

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

constexpr std::string_view legend =
    R"(<p class="key"><span><span class="cell">7w1</span> beat number 7 with White</span>
<span><span class="cell forfeit">7w+</span> won by forfeit</span>
<span><span class="cell forfeit">7b−</span> lost by forfeit</span>
<span><span class="cell forfeit">7b(½)</span> otherwise unplayed</span>
<span><span class="cell held">7w1?</span> on hold</span> <span><span class="cell held">7w*</span> no result yet</span>
<span><span class="cell bye">U</span> allocated, <span class="cell bye">F</span> full-point,
<span class="cell bye">H</span> half-point and <span class="cell away">Z</span> zero-point bye</span>
<span><span class="cell away">·</span> withdrawn or resting</span></p>
)";

std::string with_halves(const std::string& points) {
  return points == "0.5" ? "½" : points.ends_with(".5") ? points.substr(0, points.size() - 2) + "½" : points;
}

std::string round_markup(const AuditRow& row) {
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
  return fmt::format(R"(<span class="cell {}" title="{}">{}{}{}</span>)", notation.kind, spaced(outcome), opponent,
                     colour.empty() && !opponent.empty() ? ":" : colour, result);
}

struct GridLine {
  AuditRow player;
  std::map<std::int64_t, std::string> cells;
};

}  // namespace

std::string crosstable_markup(const ResultTable& table, std::string_view player_address) {
  const std::vector<AuditRow> rows = audit_rows(table);
  // A round robin's grid has no rounds, so its columns are the opponents.
  const bool by_round = std::ranges::any_of(rows, [](const AuditRow& row) { return !row.text("round").empty(); });

  std::map<std::int64_t, GridLine> lines;
  std::map<std::int64_t, std::string> columns;
  for (const AuditRow& row : rows) {
    const std::string heading = row.text(by_round ? "round" : "opponent");
    const std::int64_t column = heading.empty() ? INT64_MAX : std::stoll(heading);
    columns.emplace(column, heading.empty() ? "?" : heading);
    std::string& cell = lines.try_emplace(row.count("number"), GridLine{row}).first->second.cells[column];
    cell += (cell.empty() ? "" : " ") + round_markup(row);
  }
  if (std::max(rows.size(), lines.size() * columns.size()) > most_cells) {
    return "<p>This event is too large for a crosstable.</p>\n";
  }

  std::string markup = fmt::format(
      R"({}<div class="wide"><table class="grid{}"><thead><tr><th class="number">no.</th><th class="name">player</th>)"
      R"(<th class="number">rating</th><th class="number">points</th>)",
      legend, columns.size() > 11 ? " dense" : "");
  for (const auto& [column, heading] : columns) {
    markup += fmt::format(R"(<th scope="col">{}</th>)", heading);
  }
  markup += "</tr></thead>\n";
  for (auto& [number, line] : lines) {
    const std::string name = isolated(line.player.text("player"));
    markup += fmt::format(R"(<tr><td class="number">{}</td><th scope="row" class="name">{}</th>)"
                          R"(<td class="number">{}</td><td class="number">{}</td>)",
                          number,
                          player_address.empty() ? name
                                                 : fmt::format(R"(<a href="{}{}">{}</a>)", player_address,
                                                               line.player.text("player_id"), name),
                          line.player.text("rating"), with_halves(line.player.text("total")));
    for (const auto& [column, heading] : columns) {
      markup += "<td>" + line.cells[column] + "</td>";
    }
    markup += "</tr>\n";
  }
  return markup + "</table></div>\n";
}

}  // namespace walkover
