#include "rating/arithmetic.hpp"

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

std::vector<int> expected_scores(const Regulations& regulations, const std::vector<RatingGap>& games) {
  const auto gap = [](const RatingGap& one) { return one.own - one.opponent; };
  // In some editions the higher-rated player gets the limit in only one game an event, that with the widest gap.
  std::map<std::int32_t, const RatingGap*> widest;
  for (const RatingGap& one : games) {
    if (one.edition->limit_once_an_event) {
      const RatingGap*& best = widest[one.event];
      best = best == nullptr || gap(one) > gap(*best) ? &one : best;
    }
  }
  std::vector<int> scores;
  scores.reserve(games.size());
  for (const RatingGap& one : games) {
    const bool used_up = one.edition->limit_once_an_event && gap(one) > 0 && widest[one.event] != &one;
    scores.push_back(
        expected_score(regulations, used_up ? gap(one) : limited_gap(*one.edition, one.own, one.opponent)));
  }
  return scores;
}

bool is_mismatch(const Edition& edition, int one, int other) {
  return edition.unrated_gap != 0 && std::abs(one - other) >= edition.unrated_gap &&
         std::max(one, other) > edition.unrated_gap_above;
}

int capped_k(const KRules& rules, int k, int games) {
  return rules.most_times_games == 0 || games == 0 ? k : std::min(k, rules.most_times_games / games);
}

int rounded(std::int64_t numerator, std::int64_t denominator) {
  const auto size = static_cast<int>((2 * std::abs(numerator) + denominator) / (2 * denominator));
  return numerator < 0 ? -size : size;
}

int first_rating(const Regulations& regulations, const FirstRatingRules& rules, const GameTotals& totals) {
  const int games = totals.games + rules.extra_draws;
  const int average = rounded(totals.opponents + std::int64_t{rules.extra_draws} * rules.extra_opponent, games);
  const int fraction = rounded(totals.score + 50 * rules.extra_draws, games);
  return std::min(average + rating_difference(regulations, fraction), rules.most);
}

}  // namespace walkover::rating
