#pragma once

#include <algorithm>

#include "match/games/compare.hpp"

namespace walkover::match {

/// A live claim with its names replaced by the event's participants.
struct ResolvedClaim {
  Index claim = 0;
  Index player = 0;
  Index opponent = no_index;
  Index pairing = no_index;  ///< Claims with the same number are about one pairing.
  std::uint32_t round = 0;   ///< As the event counts rounds.
  bool table = false;
  bool ambiguous = false;  ///< It fits several pairings and is attached to none.

  Index low() const { return std::min(player, opponent); }
  Index high() const { return std::max(player, opponent); }
};

/// From the side of one of the claim's two participants.
inline GameFacts facts_of(const Context& context, const ResolvedClaim& one, Index participant) {
  return facts_of(context, one.claim, participant != one.player, one.round);
}

/// The participant to whom a claim gives White; none when it does not say.
inline Index white_of(const Claim& claim, const ResolvedClaim& one) {
  return claim.colour == Colour::unknown ? no_index : claim.colour == Colour::white ? one.player : one.opponent;
}

/// What a claim says of one of its two participants.
inline Mark mark_of(const Claim& claim, const ResolvedClaim& one, Index participant) {
  return participant == one.player ? claim.mark : claim.mark_of_opponent();
}

}  // namespace walkover::match
