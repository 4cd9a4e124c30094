#include "rating/fide_rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace walkover::rating {

int expected_score(const Regulations& regulations, int gap) {
  const std::vector<int>& gaps = regulations.expected_score_gaps;
  const auto steps = static_cast<int>(std::ranges::lower_bound(gaps, std::abs(gap)) - gaps.begin());
  return gap < 0 ? 50 - steps : 50 + steps;
}

int rating_difference(const Regulations& regulations, int fraction) {
  const int difference = regulations.rating_differences.at(static_cast<std::size_t>(std::abs(fraction - 50)));
  return fraction < 50 ? -difference : difference;
}

int limited_gap(const Edition& edition, int own, int opponent) {
  const bool free = edition.gap_limit == 0 || (edition.no_limit_from != 0 && own >= edition.no_limit_from);
  return free ? own - opponent : std::clamp(own - opponent, -edition.gap_limit, edition.gap_limit);
}

int capped_k(const KRules& rules, int k, int games) {
  return rules.most_times_games == 0 || games == 0 ? k : std::min(k, rules.most_times_games / games);
}

int rounded(std::int64_t numerator, std::int64_t denominator) {
  const auto size = static_cast<int>((2 * std::abs(numerator) + denominator) / (2 * denominator));
  return numerator < 0 ? -size : size;
}

std::optional<LeftOut> fide_objection(const Edition& edition, const GameConditions& game) {
  const int low = std::ranges::min(game.ratings);
  const int high = std::ranges::max(game.ratings);
  const auto is_too_short_for = [&](const auto& need) {
    return high >= need.first && game.standard_seconds < need.second * 60;
  };
  if (high == 0) {
    return LeftOut::both_unrated;
  }
  if (game.standard_seconds != 0 && std::ranges::any_of(edition.standard_needs, is_too_short_for)) {
    return LeftOut::too_short;
  }
  if (low == 0) {
    return game.match ? std::optional(LeftOut::unrated_in_match) : std::nullopt;
  }
  const bool too_far_apart =
      edition.unrated_gap != 0 && high - low >= edition.unrated_gap && high > edition.unrated_gap_above;
  return too_far_apart ? std::optional(LeftOut::rating_gap) : std::nullopt;
}

int period_change(const Regulations& regulations, std::span<FideResult> games) {
  const auto gap = [](const FideResult& one) { return one.own - one.opponent; };
  // In some editions, the limit on the rating gap helps the higher-rated player in only one game of each event. That is
  // the game with the widest gap.
  std::map<std::int32_t, const FideResult*> widest;
  for (const FideResult& one : games) {
    if (one.edition->limit_once_an_event) {
      const FideResult*& best = widest[one.event];
      best = best == nullptr || gap(one) > gap(*best) ? &one : best;
    }
  }
  std::int64_t hundredths = 0;
  for (FideResult& one : games) {
    const bool used_up = one.edition->limit_once_an_event && gap(one) > 0 && widest[one.event] != &one;
    one.expected = expected_score(regulations, used_up ? gap(one) : limited_gap(*one.edition, one.own, one.opponent));
    one.k = capped_k(regulations.k, one.k, static_cast<int>(games.size()));
    hundredths += one.change();
  }
  return rounded(hundredths, 100);
}

std::int32_t scoreless_first_event(std::span<const FideResult> games) {
  const std::int32_t first = games.empty() ? 0 : games.front().event;
  return std::ranges::any_of(games, [&](const FideResult& one) { return one.event == first && one.score > 0; }) ? 0
                                                                                                                : first;
}

bool is_too_old(const Edition& edition, int month, int period) {
  return edition.first_rating && period - month >= edition.first_rating->months;
}

FirstRating first_rating_of(const Regulations& regulations, const Edition& edition, std::span<const PooledGame> games) {
  FirstRating first;
  GameTotals& totals = first.totals;
  for (const PooledGame& game : games) {
    totals = {totals.games + 1, totals.score + game.score, totals.opponents + game.opponent};
  }
  if (!edition.first_rating) {
    return first;
  }
  const FirstRatingRules& rules = *edition.first_rating;
  first.games_needed = std::max(0, rules.games - totals.games);
  if (first.games_needed == 0) {
    const int count = totals.games + rules.extra_draws;
    const int average = rounded(totals.opponents + std::int64_t{rules.extra_draws} * rules.extra_opponent, count);
    const int fraction = rounded(totals.score + 50 * rules.extra_draws, count);
    const int rating = std::min(average + rating_difference(regulations, fraction), rules.most);
    first.rating = rating >= edition.floor ? std::optional(rating) : std::nullopt;
  }
  return first;
}

}  // namespace walkover::rating
