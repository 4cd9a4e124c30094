#include "match/games/resolved_claim.hpp"

namespace walkover::match {
namespace {

std::uint64_t participant_and_round(Index participant, std::uint32_t round) {
  return std::uint64_t{participant} << 32U | round;
}

}  // namespace

Rounds::Rounds(const Context& context, std::span<const ResolvedClaim> claims) {
  for (const ResolvedClaim& one : claims) {
    for (const Index participant : {one.player, one.opponent}) {
      if (one.round != 0 && participant != no_index) {
        claims_[participant_and_round(participant, one.round)].push_back(one);
      }
    }
    if (one.round == 0 && one.table && context.claim(one.claim).is_cell()) {
      in_grid_.resize(std::max<std::size_t>(in_grid_.size(), one.player + 1));
      in_grid_[one.player] = true;
    }
  }
  std::erase_if(claims_, [&](const auto& round) { return round.second.size() > context.limits.max_per_key(); });
}

std::span<const ResolvedClaim> Rounds::of(Index participant, std::uint32_t round) const {
  const auto found = claims_.find(participant_and_round(participant, round));
  return found == claims_.end() ? std::span<const ResolvedClaim>() : found->second;
}

bool Rounds::is_listed(Index participant, std::uint32_t round) const {
  return (participant < in_grid_.size() && in_grid_[participant]) ||
         std::ranges::any_of(of(participant, round), &ResolvedClaim::table);
}

}  // namespace walkover::match
