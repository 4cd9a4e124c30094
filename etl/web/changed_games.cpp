#include "web/changed_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/page/tables.hpp"
#include "report/wording.hpp"

namespace walkover::web {

Values changed_games_values(const Summary& summary) {
  constexpr std::size_t most_shown = 200;
  std::vector<const Change*> changes;
  changes.reserve(summary.changes.size());
  for (const Change& change : summary.changes) {
    changes.push_back(&change);
  }
  std::ranges::sort(changes, {},
                    [](const Change* change) { return std::pair(!change->alters_rating(), change->game); });
  ResultTable table{{"round", "white", "black", "before", "after"}};
  for (const Change* change : std::span(changes).first(std::min(changes.size(), most_shown))) {
    table.add({change->round == 0 ? std::nullopt : std::optional(change->round), change->white, change->black,
               describe(change->before), change->after ? describe(*change->after) : "gone"});
  }
  const auto rated = std::ranges::count_if(summary.changes, &Change::alters_rating);
  const auto gone = std::ranges::count_if(summary.changes,
                                          [](const Change& change) { return !change.after && !change.before.status; });
  Values games = table_values(table, Links::none);
  games.insert({{"rated", rated == 0 ? "" : counted(rated, "rated game")},
                {"gone", gone == 0 ? "" : counted(gone, "game")},
                {"more", changes.size() > most_shown ? fmt::format("These are the first {} of {}.", most_shown,
                                                                   counted(std::ssize(changes), "change"))
                                                     : ""}});
  return {{"changed_games", changes.empty() ? Value() : Value(std::move(games))}};
}

}  // namespace walkover::web
