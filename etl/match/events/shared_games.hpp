// Counts the pairings that two groups of event parts share, and those on which they conflict.
//
// The larger group is indexed and each game of the smaller is looked up there, so the work depends only on the size of
// the smaller. A pairing agrees if the larger group has the same two players in the same round, on the same day or with
// the same moves. The result plays no part in that, since results are just what sources disagree about. A pairing
// conflicts if the larger group gives one of its players a different game in that round.
//
// Example: a day of PGN has Alder-Birch 1-0 and Cedar-Damson 0-1 in round 2. A table with Alder-Birch 0-1 and
// Cedar-Elm 1-0 in round 2 gives one pairing that agrees, with another result, and one conflict.
#pragma once

#include "match/events/event_facts.hpp"

namespace walkover::match {

/// Two claims that seem to be about one game.
struct SharedGame {
  Index claim = 0;        ///< In the smaller group.
  Index other = 0;        ///< In the larger.
  bool disagree = false;  ///< The two differ in the result, or in whether the game was played.
};

/// Whether a claim is the one that counts for its game. A bye does not count. A crosstable has two cells for each game,
/// so only the cell of the player whose name sorts first counts.
inline bool stands_for_a_game(const Context& context, const Claim& claim) {
  const ClaimSet& set = context.claim_set;
  return claim.has_opponent() && !(claim.is_cell() && set.player_name(claim.opponent) < set.player_name(claim.player));
}

struct GameCounts {
  int games = 0;       ///< The games of the smaller group.
  int covered = 0;     ///< Those in a round that the larger group has, or that it says something else about.
  int same_sides = 0;  ///< Those whose players also meet in the larger group with the same colours, and no other moves.
  int agreeing = 0;
  int other_results = 0;        ///< Agreeing games that have a different result.
  int long_games = 0;           ///< Agreeing games that are long and have the same moves.
  int in_two_tables = 0;        ///< Agreeing games that both groups have in a table, or both in PGN without moves.
  int other_in_two_tables = 0;  ///< Games of `in_two_tables` that have a different result.
  int with_two_dates = 0;       ///< Agreeing games to which both groups give a date.
  /// Agreeing games of two tables in which neither player's name does more than sound like the other table's.
  int only_by_sound = 0;
  /// Agreeing games that only have the colours and result of some game of a match between their players.
  int only_by_outcome = 0;
  int conflicts = 0;
  int conflicting_rounds = 0;
  int players = 0;  ///< The number of names in the group that has fewer.
  int common_players = 0;
  /// The number to add to the smaller group's rounds so that most of its games agree, or 0 if no shift helps.
  int likely_shift = 0;
  /// The games with different results have no dates, or have the same day and month, so the dates do not separate them.
  bool days_may_be_same = false;
  std::vector<SharedGame> shared;
};

/// Looks up the games of `small`, with `shift` added to their rounds, in `large`.
GameCounts count_shared_games(const Context& context, const EventFacts& small, const EventFacts& large, int shift);

}  // namespace walkover::match
