// Recognises a copy of an event whose players meet again and again, when neither rounds nor days can be trusted.
//
// In a long match, nearly every game has the colours and the result of some game in any other match of the same two
// players. But two matches seldom go the same way game for game. So the nth game that a file has between two players is
// compared with the nth game that a file of the other group has between them.
//
// Example: a table has a match of ten games that goes 1, 0, ½, ½, 1, … A PGN file with no rounds and the day of its
// export has ten games of the same two players with those results in that order, so it may be a copy.
#pragma once

#include "match/events/shared_games.hpp"

namespace walkover::match {

/// The games of `small` that `large` has at the same place in their two players' series. The list is empty unless
/// that holds for nearly all the games, and they are more than a few.
std::vector<SharedGame> games_in_same_order(const Context& context, const EventFacts& small, const EventFacts& large);

}  // namespace walkover::match
