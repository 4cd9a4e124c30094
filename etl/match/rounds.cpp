#include "match/rounds.hpp"

#include <algorithm>

namespace walkover::match {
namespace {

/// A round number that stands on hundreds of one player's games is no round.
constexpr std::size_t max_seats_a_round = 200;

std::uint64_t round_key_of(Index participant, std::uint32_t round) {
  return std::uint64_t{participant} << 32U | round;
}

}  // namespace

Rounds::Rounds(const ClaimSet& claim_set, std::span<Seat> seats) {
  for (Seat& seat : seats) {
    const std::uint32_t round = claim_set.claims[seat.claim].round;
    for (const Index participant : {seat.player, seat.opponent}) {
      if (round != 0 && participant != no_index) {
        seats_[round_key_of(participant, round)].push_back(&seat);
      }
    }
  }
  std::erase_if(seats_, [](const auto& round) { return round.second.size() > max_seats_a_round; });
}

std::span<Seat* const> Rounds::of(Index participant, std::uint32_t round) const {
  const auto found = seats_.find(round_key_of(participant, round));
  return found == seats_.end() ? std::span<Seat* const>() : found->second;
}

bool Rounds::table_has(Index participant, std::uint32_t round) const {
  const auto seats = of(participant, round);
  return std::any_of(seats.begin(), seats.end(), [](const Seat* seat) { return seat->table; });
}

}  // namespace walkover::match
