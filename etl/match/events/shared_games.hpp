// Counts the pairings that two groups of event parts share, and those on which they conflict.
//
// The larger group is indexed, and each game of the smaller is looked up there, so the work grows with the smaller
// alone. A pairing agrees if the larger has the same two players in the same round, on the same day or with the same
// moves. The result plays no part in that, since results are what sources disagree about. A pairing conflicts if the
// larger gives one of its players another game in that round.
//
// Example: a day of PGN has Alder-Birch 1-0 and Cedar-Damson 0-1 in round 2. A table with Alder-Birch 0-1 and
// Cedar-Elm 1-0 in round 2 gives one pairing that agrees, with another result, and one conflict.
#pragma once

#include <absl/container/flat_hash_set.h>

#include <span>
#include <vector>

#include "match/context.hpp"
#include "match/games/game_index.hpp"

namespace walkover::match {

/// A claim, with its round as its group counts rounds.
struct GroupClaim {
  Index claim = 0;
  std::uint32_t round = 0;
};

/// An unknown round stays unknown.
inline std::uint32_t shifted(std::uint32_t round, int shift) {
  return round == 0 ? 0 : round + static_cast<std::uint32_t>(shift);
}

/// Two claims that seem to be about one game.
struct SharedGame {
  Index claim = 0;        ///< In the smaller group.
  Index other = 0;        ///< In the larger.
  bool disagree = false;  ///< In the result, or in whether it was played.
};

struct GameCounts {
  int games = 0;    ///< Of the smaller group.
  int covered = 0;  ///< Those of which the larger could have told.
  int agreeing = 0;
  int other_results = 0;        ///< Those of the agreeing that have another result.
  int long_games = 0;           ///< Those of the agreeing that have the same moves, and many of them.
  int in_two_tables = 0;        ///< Those of the agreeing that each group has in a table.
  int other_in_two_tables = 0;  ///< Those of them that have another result.
  int with_two_dates = 0;       ///< Those of the agreeing to which each group gives a date.
  int conflicts = 0;
  int conflicting_rounds = 0;
  int players = 0;  ///< Of the group that has fewer.
  int common_players = 0;
  /// What must be added to the smaller's rounds for most of its games to fall in the larger's; 0 if nothing helps.
  int likely_shift = 0;
  /// The games that have other results have no dates, or the same days of another year.
  bool days_may_be_same = false;
  std::vector<SharedGame> shared;
};

/// A group's names and games, ready to be looked up.
class GroupIndex {
 public:
  explicit GroupIndex(const Context& context) : context_(context), games_(context.limits) {}

  void add_name(Index name);
  void add(GroupClaim game);

  /// `shift` is added to the rounds of `games`, and `names` are all of that group's players.
  GameCounts count(std::span<const GroupClaim> games, std::span<const Index> names, int shift) const;

 private:
  class Counter;

  const Context& context_;
  GameIndex games_;
  std::vector<Index> claims_;  ///< By their numbers in `games_`.
  absl::flat_hash_set<std::uint32_t> rounds_;
  absl::flat_hash_set<Index> names_;
  absl::flat_hash_map<std::uint64_t, absl::InlinedVector<Index, 2>> names_by_key_;
};

}  // namespace walkover::match
