#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "match/games/resolved_claim.hpp"

namespace walkover::match {

/// An event's claims, looked up by participant and round. It keeps copies of them.
class Rounds {
 public:
  Rounds(const Context& context, std::span<const ResolvedClaim> claims);

  /// The claims that have a participant as player or opponent in that round. A number that stands on more of one
  /// player's games than a key may have holders is no round, as in an engine match that is all "round 1", and gives
  /// none.
  std::span<const ResolvedClaim> of(Index participant, std::uint32_t round) const;

  /// Whether a table tells what a participant did in a round: it has that round for them, or it has all their games.
  bool is_listed(Index participant, std::uint32_t round) const;

 private:
  std::unordered_map<std::uint64_t, std::vector<ResolvedClaim>> claims_;
  std::vector<bool> in_grid_;
};

}  // namespace walkover::match
