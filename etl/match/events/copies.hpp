// Weighs whether one group's games are copies of another's, when their days are of no help and their rounds may be
// wrong.
//
// What agrees is weighed against its chance. In an open, few of the possible pairings take place, so finding a game's
// pairing there says much. In a double round robin they all do, and only the round and the result say something. In a
// long match, some game has any given result, so the results must also come in the same rounds or in the same order.
//
// Example: a table has a match of ten games that goes 1, 0, ½, ½, 1, … A PGN file with no rounds and the day of its
// export has nine games of the same two players with those results in that order. Two matches seldom go the same way
// game for game, so the nine are probably copies.
#pragma once

#include "match/events/shared_games.hpp"

namespace walkover::match {

struct PossibleCopies {
  /// How many times more likely the games are if they are copies, than if they are other games of the same people.
  double odds = 0;
  /// The games that both groups have between the same players with the same colours.
  std::vector<SharedGame> games;
  /// They are PGN records that all have one date, and the originals are in a table or in PGN without moves.
  bool are_records_of_one_day = false;
};

/// The games that are weighed are the PGN records that no table of their own group covers. If neither group has such
/// records, they are all the games of the smaller group.
PossibleCopies find_possible_copies(const Context& context, const EventFacts& small, const EventFacts& large);

}  // namespace walkover::match
