#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/batch.hpp"
#include "model/days.hpp"

namespace walkover {

/// The code of the finding on a game that is held as the second copy of a rated game.
inline constexpr std::string_view rated_twice_code = "second_copy";

/// A game that the rules or a ruling would rate, as the check against rating a game twice sees it.
struct RatedGame {
  GameId id = 0;
  GameId first_copy = 0;  ///< The game for which it is held now, if it is.
  EventId event = 0;
  std::uint32_t white = 0;  ///< Players. In a batch they are first its names, until the players are known.
  std::uint32_t black = 0;
  std::uint32_t round = 0;
  std::uint32_t game_tag = 0;
  std::int32_t table_source = 0;   ///< The lowest id of a table that has it; 0 if none does.
  std::int32_t record_source = 0;  ///< The source of its moves; 0 if no record has it.
  std::uint32_t line = 0;          ///< In the record's source, or else the table's.
  LineDigest moves;
  Date date;
  std::uint16_t plies = 0;
  Result result = Result::none;
  Reason reason = Reason::unspecified;
  bool ruled : 1 = false;
  bool is_new : 1 = false;      ///< This batch began it.
  bool in_summary : 1 = false;  ///< The run's summary has counted it.
};

struct RatedGames {
  std::vector<RatedGame> games;
  std::unordered_map<EventId, Days> event_days;
  std::unordered_map<std::int32_t, Source> sources;
};

/// A game that is to be held as a second copy, or released again.
struct CopyHold {
  const RatedGame* game = nullptr;
  const RatedGame* first = nullptr;  ///< Null to release it.
};

}  // namespace walkover
