// What the sources say of one game, for a person who is to decide it.
#pragma once

#include <string>
#include <vector>

#include "model/claim.hpp"
#include "model/result.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// All that one source says of a game, turned so that its first player is the game's White. A crosstable gives a game
/// twice, once in each player's row, and the two are one record here.
struct SourceRecord {
  std::int32_t source = 0;
  std::string path;
  std::string lines;  ///< Their numbers: "12 and 14".
  bool is_table = false;
  std::string date;
  std::string round;
  std::string white;
  std::string black;
  Mark white_mark = Mark::unstated;
  Mark black_mark = Mark::unstated;
  bool other_colours = false;
  std::string ending;
  FinalPosition position = FinalPosition::open;
  int plies = 0;
  std::string moves;
  std::string fen;
  std::string raw;
  std::string tags;

  /// None if it gives no result, or two marks that make none.
  Result result() const;
};

/// The live ones, in the order of their sources.
std::vector<SourceRecord> source_records(Transaction& transaction, GamePlace place);

/// A game that the event's table has.
struct TableGame {
  GameId game = 0;
  std::string white;
  std::string black;
  std::string result;
  int shared_players = 0;
  bool has_record = false;  ///< A PGN record is attached to it.
};

/// The table's other games in this game's round. If either has no round, only those of one of its players.
std::vector<TableGame> table_games_beside(Transaction& transaction, GamePlace place);

}  // namespace walkover
