#pragma once

#include <vector>

#include "match/claim_set.hpp"

namespace walkover::match {

/// A claim with its persons replaced by the event's participants.
struct Seat {
  Index claim = 0;
  Index player = 0;
  Index opponent = no_index;
  Index pairing = no_index;  ///< Seats with the same number are one pairing.
  bool table = false;
  bool superseded = false;
  bool ambiguous = false;  ///< It fits several pairings and is attached to none.
  bool repeated = false;   ///< Another pairing of the same players looks just like its own.

  bool outdated = false;  ///< A later version of its file lacks its pairing, and has a new one much like it.

  Index low() const { return std::min(player, opponent); }
  Index high() const { return std::max(player, opponent); }
  /// Whether the claim's player is the pair's second.
  bool reversed() const { return player > opponent; }
};

/// The participant that a claim gives White; none when it does not say.
inline Index white_of(const Claim& claim, const Seat& seat) {
  return claim.colour == Colour::unknown ? no_index : claim.colour == Colour::white ? seat.player : seat.opponent;
}

/// What a claim says of one of its two participants, reading a cell's silent side off the other.
inline Mark mark_of(const Claim& claim, const Seat& seat, Index participant) {
  if (participant == seat.player) {
    return claim.mark;
  }
  return claim.opponent_mark == Mark::unstated ? mirror(claim.mark) : claim.opponent_mark;
}

inline bool is_forfeit(Mark mark) {
  return mark == Mark::forfeit_win || mark == Mark::forfeit_draw || mark == Mark::forfeit_loss;
}

}  // namespace walkover::match
