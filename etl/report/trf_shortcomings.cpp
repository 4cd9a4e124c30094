#include "report/trf_shortcomings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover {

std::vector<std::string> trf_shortcomings(const EventSheet& sheet) {
  std::vector<std::string> notes;
  const auto is_game = [](const SheetPairing& one) { return !one.verdict.status; };
  if (const auto colourless = std::ranges::count_if(
          sheet.pairings, [&](const SheetPairing& one) { return is_game(one) && !one.colours_known; });
      colourless > 0) {
    notes.push_back(
        fmt::format("Games whose colours are missing, which some pairing programs refuse: {}.", colourless));
  }
  // A record that gives only the usual points, or only the bye's, has no digit above 1 but the 5 of a half.
  if (sheet.scoring.find_first_of("2346789", 3) != std::string::npos) {
    notes.push_back(fmt::format("The event's scoring is '{}', but the totals are written as 1, 1/2 and 0.",
                                excerpt(sheet.scoring)));
  }
  const auto without_id = std::ranges::count(sheet.players, 0U, &SheetPlayer::fide_id);
  const bool undated_round =
      std::ranges::any_of(sheet.pairings, [&](const SheetPairing& one) { return is_game(one) && !one.date.exact(); });
  std::vector<std::string> missing;
  for (const auto& [lacks, what] : std::initializer_list<std::pair<bool, std::string>>{
           {sheet.site.empty(), "the city (022)"},
           {sheet.federation.empty(), "the federation (032)"},
           {!sheet.first_day.exact(), "the first day (042)"},
           {!sheet.last_day.exact(), "the last day (052)"},
           {sheet.arbiter.empty(), "the chief arbiter (102)"},
           {undated_round, "the rounds' dates (132)"},
           {without_id > 0, fmt::format("the FIDE id of {} of the players", without_id)}}) {
    if (lacks) {
      missing.push_back(what);
    }
  }
  if (!missing.empty()) {
    notes.push_back(fmt::format("Missing for FIDE rating: {}.", fmt::join(missing, ", ")));
  }
  return notes;
}

}  // namespace walkover
