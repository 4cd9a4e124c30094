// An event's claims once their names have been replaced by participants, and a way to look them up by round.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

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

  bool has_opponent() const { return opponent != no_index; }
  Index opponent_of(Index participant) const { return participant == player ? opponent : player; }
  Index low() const { return std::min(player, opponent); }
  Index high() const { return std::max(player, opponent); }
};

/// The facts of a claim, from the side of one of its two participants.
inline GameFacts facts_of(const Context& context, const ResolvedClaim& one, Index participant) {
  return facts_of(context, one.claim, participant != one.player, one.round);
}

/// Of a pairing's claims, the first that names both players, or else just the first.
inline const ResolvedClaim& lead_of(std::span<const ResolvedClaim> claims) {
  const auto paired = std::ranges::find_if(claims, &ResolvedClaim::has_opponent);
  return paired == claims.end() ? claims.front() : *paired;
}

/// The participant to whom a claim gives White; none when it does not say.
inline Index white_of(const Claim& claim, const ResolvedClaim& one) {
  return claim.colour == Colour::unknown ? no_index : claim.colour == Colour::white ? one.player : one.opponent;
}

/// What a claim says of one of its two participants.
inline Mark mark_of(const Claim& claim, const ResolvedClaim& one, Index participant) {
  return participant == one.player ? claim.mark : claim.mark_of_opponent();
}

/// An event's claims, looked up by participant and round. It keeps copies of them.
class Rounds {
 public:
  Rounds(const Context& context, std::span<const ResolvedClaim> claims);

  /// The claims that have a participant as player or opponent in that round. There are none if the participant has more
  /// than `max_per_key` games in it. Such a number is no real round, as in an engine match that is all "round 1".
  std::span<const ResolvedClaim> of(Index participant, std::uint32_t round) const;

  /// Whether a table says what a participant did in a round, because it has that round for them or has all their games.
  bool is_listed(Index participant, std::uint32_t round) const;

 private:
  std::unordered_map<std::uint64_t, std::vector<ResolvedClaim>> claims_;
  std::vector<bool> in_grid_;  ///< By participant: they have a row in an all-play-all grid, which has no rounds.
};

}  // namespace walkover::match
