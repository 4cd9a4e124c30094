#pragma once

#include <cstdint>
#include <string_view>

#include "model/date.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Where and when a record says that its game was played.
struct EventTags {
  std::string_view event;
  std::string_view site;
  std::string_view section;
  Date date;
  std::uint32_t round = 0;
  std::uint16_t board = 0;
  std::uint32_t game_tag = 0;
  bool date_is_utc = false;  ///< The date is from UTCDate, as Date gives none.
};

/// Reads the event, date, round, board and game tag, and adds any findings to the record.
EventTags read_event_tags(Record& record);

/// True if a tag from Event to Board can be rebuilt letter for letter from these values, and need not be stored.
bool can_rebuild(const EventTags& event_tags, const Tag& tag);

/// Whether the text is this number, which is not 0, with nothing added.
bool is_written_as(std::uint32_t number, std::string_view text);

}  // namespace walkover::pgn
