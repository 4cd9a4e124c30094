// An event's claims once their names have been replaced by participants, and a way to look them up by round.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <span>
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
  bool redated = false;    ///< The dates of its source are wrong throughout.
  bool guessed = false;    ///< Its names fit several players, and those of a similar game in a table were taken.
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

/// What a claim says of one of its two participants.
inline Mark mark_of(const Claim& claim, const ResolvedClaim& one, Index participant) {
  return participant == one.player ? claim.mark : claim.mark_of_opponent();
}

/// An event's claims, looked up by participant and round. It keeps copies of them.
class Rounds {
 public:
  Rounds(const Context& context, std::span<const ResolvedClaim> claims) : max_games_(context.limits.max_per_key()) {
    for (const ResolvedClaim& one : claims) {
      for (const Index participant : {one.player, one.opponent}) {
        if (one.round != 0 && participant != no_index) {
          claims_[{participant, one.round}].push_back(one);
        }
      }
      if (one.round == 0 && one.table && context.claim(one.claim).is_cell()) {
        in_grid_.insert(one.player);
      }
    }
  }

  /// The claims that have a participant as player or opponent in that round. There are none if the participant has more
  /// than `max_per_key` games in it. Such a number is no real round, as in an engine match that is all "round 1".
  std::span<const ResolvedClaim> of(Index participant, std::uint32_t round) const {
    const auto found = claims_.find({participant, round});
    return found == claims_.end() || found->second.size() > max_games_ ? std::span<const ResolvedClaim>()
                                                                       : found->second;
  }

  /// Whether a table says what a participant did in a round, because it has that round for them or has all their games.
  bool is_listed(Index participant, std::uint32_t round) const {
    return in_grid_.contains(participant) || std::ranges::any_of(of(participant, round), &ResolvedClaim::table);
  }

 private:
  std::size_t max_games_;
  absl::flat_hash_map<std::pair<Index, std::uint32_t>, std::vector<ResolvedClaim>> claims_;
  absl::flat_hash_set<Index> in_grid_;  ///< The participants with a row in an all-play-all grid, which has no rounds.
};

}  // namespace walkover::match
