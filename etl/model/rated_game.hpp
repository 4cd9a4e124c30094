// Games, players and events as the check against rating a game twice sees them; see pipeline/rated_once.hpp.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <optional>
#include <string_view>
#include <vector>

#include "model/batch.hpp"
#include "model/date.hpp"
#include "model/hash.hpp"
#include "model/player.hpp"
#include "model/season.hpp"

namespace walkover {

/// The code of the finding on a game that is held as the second copy of a rated game.
inline constexpr std::string_view rated_twice_code = "second_copy";

/// A hash of a game's moves. It is 0 if the game is so short that another may well have the same moves.
inline std::int32_t moves_key(std::uint16_t plies, const LineDigest& moves) {
  constexpr std::uint16_t least_plies_of_a_copy = 20;
  return plies < least_plies_of_a_copy ? 0 : static_cast<std::int32_t>(moves.whole | 1U);
}

/// What is used to look up possible copies of a game. A copy has players with similar surnames, and shares at least one
/// of the other values.
struct CopySigns {
  EventId event = 0;
  std::int32_t white = 0;
  std::int32_t black = 0;
  std::uint32_t round = 0;
  Date date;
  std::int32_t moves_key = 0;
};

/// A game that the rules or a ruling would rate.
struct RatedGame {
  GameId id = 0;
  GameId first_copy = 0;  ///< If it is now held as a second copy, the game that it repeats.
  EventId event = 0;
  std::int32_t white = 0;  ///< Players' ids. Until a batch's players are known, these are indexes of its names.
  std::int32_t black = 0;
  std::uint32_t round = 0;
  std::uint32_t game_tag = 0;
  std::int32_t shown_source = 0;  ///< With `line`, where a message says that the game is.
  std::uint32_t line = 0;
  LineDigest moves;
  Date date;
  std::uint16_t plies = 0;
  Result result = Result::none;
  Reason reason = Reason::unspecified;
  bool colours_known : 1 = false;
  bool in_table : 1 = false;
  bool ruled : 1 = false;
  bool is_new : 1 = false;      ///< This batch began it.
  bool in_summary : 1 = false;  ///< The run's summary has counted it.
  /// Every game that may be a copy of this one has been loaded, and so has the rest of its event. Only then can it be
  /// held or released.
  bool checked : 1 = false;
  absl::InlinedVector<std::int32_t, 4> sources;  ///< Those of its live claims.
};

struct RatedPlayer {
  SurnameKeys surnames{};
  int name_length = 0;
};
using RatedPlayers = absl::flat_hash_map<std::int32_t, RatedPlayer>;

struct RatedEvent {
  Days days;
  std::uint64_t name = 0;   ///< A hash of its name and section.
  std::int16_t season = 0;  ///< See `season_in`.
  bool roundless = false;
  bool has_table = false;
  std::optional<int> games;  ///< For a stored event, these are counted only if it may have a copy.
};

/// The earliest first day and the latest last day that an event's tables give.
struct TableDates {
  Date first_day;
  Date last_day;
};

/// An event that has tables takes its days from them, even if they give none. Its records may have wrong dates, or
/// cover only some of its rounds.
inline RatedEvent rated_event(const Event& event, bool roundless, const std::optional<TableDates>& tables) {
  const Days days = !tables ? Days::of(event.first_day, event.last_day)
                    : tables->first_day.known()
                        ? Days::of(tables->first_day, tables->last_day.known() ? tables->last_day : event.last_day)
                        : Days();
  return {days, mix(hash_of(event.name), hash_of(event.section)), season_in(event.name), roundless, tables.has_value()};
}

struct RatedGames {
  std::vector<RatedGame> games;
  RatedPlayers players;
  absl::flat_hash_map<EventId, RatedEvent> events;
  absl::flat_hash_map<std::int32_t, Source> sources;
  /// The manual groups of the events and players that a user has merged or separated. Different groups are never the
  /// same event or player.
  absl::flat_hash_map<EventId, std::int32_t> event_groups;
  absl::flat_hash_map<std::int32_t, std::int32_t> player_groups;
};

/// A game that is to be held as a second copy, or released again.
struct CopyHold {
  const RatedGame* game = nullptr;
  const RatedGame* first = nullptr;  ///< Null to release it.
  std::string_view in_common;        ///< "moves", "day", "round" or "day of another year".
};

}  // namespace walkover
