// The one index of games. It finds the games that a given one may be, by the two players, by one player's round, or by
// the moves. Events, the games of an event, and the versions of a file are all compared through it.
//
// Two players mostly meet once or twice, and all their games are candidates. Two engines may meet a thousand times, and
// then only the games with the same round, address, day or moves are.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <span>
#include <vector>

#include "match/games/compare.hpp"

namespace walkover::match {

/// The facts are from the side of `player`. The caller chooses how players are numbered.
struct IndexedGame {
  Index player = 0;
  Index opponent = no_index;
  GameFacts facts;
};

class GameIndex {
 public:
  /// Games by their numbers, which count from 0 in the order in which they were added.
  using Games = std::span<const Index>;

  explicit GameIndex(const Limits& limits) : limits_(limits) {}

  void add(const IndexedGame& game);
  const IndexedGame& operator[](Index game) const { return games_[game]; }

  /// Lists of the games of the same two players. A list may be longer than a key may have holders, if so many games
  /// look alike in every way.
  absl::InlinedVector<Games, 4> of_pair(const IndexedGame& game) const;

  struct Candidates {
    absl::InlinedVector<Index, 4> games;  ///< In order, each once.
    bool cut_short = false;               ///< More games look alike than are ever compared.
  };
  /// The games of these lists that are compared, which are no more from each than a key may have holders.
  Candidates candidates_in(std::span<const Games> lists) const;
  Candidates candidates(const IndexedGame& game) const { return candidates_in(of_pair(game)); }

  /// These two are empty if more games fit than a key may have holders, since the key then tells nothing.
  Games in_round(Index player, std::uint32_t round) const;
  Games with_moves_of(const Claim& record) const;

 private:
  bool is_crowded(Games games) const { return std::cmp_greater(games.size(), limits_.holders_of_a_key); }
  Games under(std::uint64_t key) const;
  absl::InlinedVector<std::uint64_t, 4> narrow_keys(const IndexedGame& game, bool adding) const;

  const Limits& limits_;
  std::vector<IndexedGame> games_;
  absl::flat_hash_map<std::uint64_t, absl::InlinedVector<Index, 2>> lists_;
};

}  // namespace walkover::match
