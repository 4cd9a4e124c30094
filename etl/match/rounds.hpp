#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "match/seat.hpp"

namespace walkover::match {

/// An event's seats, looked up by participant and round.
class Rounds {
 public:
  Rounds(const ClaimSet& claim_set, std::span<Seat> seats);

  /// The seats in which a participant is player or opponent in that round.
  std::span<Seat* const> of(Index participant, std::uint32_t round) const;
  bool table_has(Index participant, std::uint32_t round) const;

 private:
  std::unordered_map<std::uint64_t, std::vector<Seat*>> seats_;
};

}  // namespace walkover::match
