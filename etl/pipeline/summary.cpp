#include "pipeline/summary.hpp"

#include <algorithm>

namespace walkover {

void EventRead::add(const GameRow& game, const ClaimSet& claim_set) {
  const bool counts = game.verdict.rated == Rated::yes;
  rated += counts ? 1 : 0;
  held += game.verdict.rated == Rated::hold ? 1 : 0;
  const bool has_month = game.date.month != 0 || event.first_day.month != 0 || event.last_day.month != 0;
  undated += counts && !has_month ? 1 : 0;
  if (game.verdict.rated != Rated::no) {
    players.insert({claim_set.player_name(game.white), claim_set.player_name(game.black)});
  }
}

void Summary::count(Verdict verdict) {
  verdict.cause = Cause::unstated;
  const auto found =
      std::find_if(outcomes.begin(), outcomes.end(), [&](const auto& outcome) { return outcome.first == verdict; });
  if (found == outcomes.end()) {
    outcomes.emplace_back(verdict, 1);
  } else {
    ++found->second;
  }
}

void Summary::recount(Reason reason, Rated now) {
  const auto found = std::ranges::find_if(outcomes, [&](const auto& outcome) {
    const Verdict& verdict = outcome.first;
    return outcome.second > 0 && verdict.played == Played::yes && verdict.reason == reason && !verdict.status &&
           verdict.rated == (now == Rated::yes ? Rated::hold : Rated::yes);
  });
  if (found != outcomes.end()) {
    Verdict verdict = found->first;
    verdict.rated = now;
    if (--found->second == 0) {
      outcomes.erase(found);
    }
    count(verdict);
  }
}

}  // namespace walkover
