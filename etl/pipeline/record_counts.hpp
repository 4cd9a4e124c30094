#pragma once

#include <cstdint>

#include "model/claim.hpp"

namespace walkover {

/// Tells whether a PGN file has only results, so that its games without moves are no sign of forfeits. A few wins
/// without moves could all be forfeits. Five or more could not, and nor could a draw.
struct RecordCounts {
  static constexpr std::uint64_t enough_results = 5;

  std::uint64_t with_moves = 0;
  std::uint64_t results = 0;
  std::uint64_t draws = 0;

  void add(const Claim& claim) {
    with_moves += claim.play.written_plies > 0 ? 1 : 0;
    if (claim.opponent != no_index && claim.ending <= Ending::normal) {
      const bool black_wins = claim.mark == Mark::loss && claim.opponent_mark == Mark::win;
      results += claim.mark == Mark::win || claim.mark == Mark::draw || black_wins ? 1 : 0;
      draws += claim.mark == Mark::draw ? 1 : 0;
    }
  }

  bool results_only() const { return with_moves == 0 && (results >= enough_results || (results >= 2 && draws > 0)); }
};

}  // namespace walkover
