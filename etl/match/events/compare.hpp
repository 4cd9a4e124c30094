// Compares two events. Each side is one part (see keys.hpp), or a group of parts that have already been joined.
#pragma once

#include "match/events/shared_games.hpp"

namespace walkover::match {

/// How many of the smaller group's games the larger has too.
enum class Overlap : std::uint8_t { none, some, most, nearly_all };

struct EventComparison {
  Comparison comparison;
  /// Of two comparisons with the same score, the one with the lower distance wins. The first number is the count of
  /// agreeing games, negated, if they are so many that the score has stopped rising. The second is the days between the
  /// groups.
  std::pair<int, int> distance;
  int shift = 0;  ///< What must be added to the smaller group's rounds to give the larger group's.
  bool first_is_smaller = false;
  Overlap overlap = Overlap::none;
  std::vector<SharedGame> shared;
  /// Neither days nor rounds join the groups, but more of their games agree than chance explains; see copies.hpp.
  bool beyond_chance = false;
};

/// `versions` says that the two come from versions of one file.
EventComparison compare_events(const Context& context, const EventFacts& a, const EventFacts& b, bool versions);

}  // namespace walkover::match
