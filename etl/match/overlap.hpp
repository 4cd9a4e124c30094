#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "match/accounts.hpp"

namespace walkover::match {

/// How two accounts compare, counted over the pairings of the smaller.
struct Overlap {
  int same = 0;      ///< The other has the pairing, with no other round, date or result.
  int dated = 0;     ///< Of those: both have the very day, or both have the round and some date.
  int twins = 0;     ///< Of those: a long game with the very same moves.
  int moved = 0;     ///< The other has the pairing and its result in another round.
  int disputed = 0;  ///< The other has the pairing with another result.
  int clashes = 0;   ///< The other has a player elsewhere in that round, or the pairing on another day.
  int redated = 0;   ///< Of those: on another day, and the same in all else.
  int pairings = 0;
  int common_players = 0;
  int players = 0;
};

/// The fewest plies at which the same moves between the same players mean the same game.
constexpr int twin_plies = 24;

/// Compares accounts, and keeps the indexes that it builds for them. Threads may share one.
class Overlaps {
 public:
  Overlaps(const ClaimSet& claim_set, const std::vector<Account>& accounts);
  ~Overlaps();

  Overlap between(Index a, Index b);

 private:
  struct Lookup;
  const Lookup& lookup(Index account);

  const ClaimSet& claim_set_;
  const std::vector<Account>& accounts_;
  std::vector<std::unique_ptr<Lookup>> lookups_;
  std::vector<std::once_flag> built_;
};

}  // namespace walkover::match
