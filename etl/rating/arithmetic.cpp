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

int capped_k(const KRules& rules, int k, int games) {
  return rules.most_times_games == 0 || games == 0 ? k : std::min(k, rules.most_times_games / games);
}

int rounded(std::int64_t numerator, std::int64_t denominator) {
  const auto size = static_cast<int>((2 * std::abs(numerator) + denominator) / (2 * denominator));
  return numerator < 0 ? -size : size;
}

}  // namespace walkover::rating
