#pragma once

#include <vector>

#include "match/comparison.hpp"
#include "model/player.hpp"

namespace walkover::match {

enum class DoubtKind : std::uint8_t {
  same_event,           ///< Two events may be one.
  several_events,       ///< Some games fit two events equally well.
  same_player,          ///< Two names in one event may be one player.
  namesakes,            ///< One name is taken for two people, because of its ratings alone.
  same_game,            ///< Two games of the same players in one event may be one.
  too_many_candidates,  ///< The search for other copies of some games was not carried out.
};

/// A game that may be the second copy of another.
struct HeldCopy {
  Index claim = 0;
  Index other = 0;  ///< A claim about the other copy.
};

/// A match that is neither the same nor different. It holds games out of rating, and is one item to review.
struct Doubt {
  DoubtKind kind = DoubtKind::same_game;
  Comparison comparison;
  std::vector<HeldCopy> held;
  /// For two players, their names: first the one whose games are held.
  Index name = no_index;
  Index other_name = no_index;
};

}  // namespace walkover::match
