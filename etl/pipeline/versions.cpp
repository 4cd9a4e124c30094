#include "pipeline/versions.hpp"

#include <fmt/format.h>

#include <span>

#include "store/write/versions.hpp"

namespace walkover {

void raise_once(Run& run, std::int32_t source, const std::string& shown, const Finding& finding) {
  if (add_finding_once(run.transaction(), run.id(), run.counters().next_finding_id, source, finding)) {
    ++run.counters().next_finding_id;
    run.summary().notices.push_back({shown, 0, finding.code, finding.severity, false, finding.message});
  }
}

std::string some_of(const std::vector<std::string>& games) {
  constexpr std::size_t most_named = 10;
  const std::string named =
      fmt::format("{}", fmt::join(std::span(games).first(std::min(games.size(), most_named)), ", "));
  return games.size() > most_named ? fmt::format("{} and {} more", named, games.size() - most_named) : named;
}

void report_rounds_left_behind(Run& run, std::int32_t source, const std::string& shown) {
  std::vector<std::string> games;
  for (const QueryRow& game : games_left_behind(run.transaction(), source)) {
    games.push_back(fmt::format("{} ({} - {})", game.text("game_id"), game.text("white"), game.text("black")));
  }
  if (!games.empty()) {
    raise_once(
        run, source, shown,
        {std::string(rounds_dropped_code), Severity::advice,
         fmt::format("this version lacks whole rounds or events of the one before, whose games are still rated: {}; "
                     "remove the earlier source if they should go",
                     some_of(games))});
  }
}

}  // namespace walkover
