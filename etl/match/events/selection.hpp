// Recognises PGN records that are a selection of a table's games, when their days and rounds are of no help.
//
// Each record is weighed against its chance. In an open, few of the possible pairings take place, so finding a record's
// pairing there says much. In a double round robin they all do, and only the result says something. In a long match
// even that says nothing, since some game of the match has any given result.
//
// Example: a file has four games with a wrong date, no rounds and one wrong result. The table of an open with 40
// players has all four pairings, which would hardly happen by chance, so the four may be copies.
#pragma once

#include "match/events/shared_games.hpp"

namespace walkover::match {

/// The records with the games that the tables have between the same players. The list is empty unless the records are
/// far more likely to be copies of those games than to be other games of the same people.
std::vector<SharedGame> games_selected_from(const Context& context, const EventFacts& records,
                                            const EventFacts& tables);

}  // namespace walkover::match
