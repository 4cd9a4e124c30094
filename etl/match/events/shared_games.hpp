#pragma once

// Counts the games that two groups of event parts share, and those on which they conflict.
//
// The larger group is indexed by name, by pair of players, by player and round, and by moves. Each game of the smaller
// is looked up there, so the work grows with the smaller alone. A game agrees if `compare_games` finds it among the
// larger's, dates aside. It conflicts if the larger has another result for it, or gives one of its players another game
// in that round.
//
// Example: a day of PGN has Alder-Birch 1-0 and Cedar-Damson 0-1 in round 2. A table with Alder-Birch 1-0 and
// Cedar-Elm 1-0 in round 2 gives one game that agrees and one conflict.

#include <memory>
#include <vector>

#include "match/context.hpp"

namespace walkover::match {

/// A claim, with its round as its group counts rounds.
struct GroupClaim {
  Index claim = 0;
  std::uint32_t round = 0;
};

/// Two claims that seem to be about one game.
struct SharedGame {
  Index claim = 0;        ///< In the smaller group.
  Index other = 0;        ///< In the larger.
  bool disagree = false;  ///< In the result, or in whether it was played.
};

struct GameCounts {
  int games = 0;     ///< Of the smaller group.
  int compared = 0;  ///< Those of which the larger could have told.
  int agreeing = 0;
  int long_games = 0;  ///< Those of the agreeing that have the same moves, and many of them.
  int conflicts = 0;
  int players = 0;  ///< Of the group that has fewer.
  int common_players = 0;
  /// What must be added to the smaller's rounds for most of its games to fall in the larger's; 0 if nothing helps.
  int likely_shift = 0;
  std::vector<SharedGame> shared;
};

/// A group's claims, ready to be looked up.
class GameIndex {
 public:
  explicit GameIndex(const Context& context);
  GameIndex(const GameIndex&) = delete;
  GameIndex& operator=(const GameIndex&) = delete;
  ~GameIndex();

  void add_name(Index name);
  void add(GroupClaim game);

  /// `shift` is added to the rounds of `games`, and `names` are all of that group's players.
  GameCounts count(std::span<const GroupClaim> games, std::span<const Index> names, int shift) const;

 private:
  struct Tables;
  class Counter;

  const Context& context_;
  std::unique_ptr<Tables> tables_;
};

}  // namespace walkover::match
