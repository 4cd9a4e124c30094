// An event: as a source describes it, as it is stored, and as a user has corrected it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/category.hpp"
#include "model/date.hpp"
#include "model/source.hpp"

namespace walkover {

using GameId = std::int64_t;
using EventId = std::int32_t;

enum class Origin : std::uint8_t { pgn, table };

/// How one source describes an event. `match` finds out which headings are the same event.
///
/// A table has one heading for each section. The records of a PGN file share a heading if they agree in Event, Site,
/// Section and date.
struct Heading {
  Origin origin = Origin::table;
  std::string name;  ///< Empty when the source gives none.
  std::string section;
  std::string site;  ///< A place. The web address that PGN gives for each online game is not kept here.
  Date first_day;
  Date last_day;
  std::uint16_t rounds = 0;  ///< As planned, when the source says so.
  bool round_robin = false;
  bool teams = false;
  Details details;  ///< Such as "federation", "arbiter", "time_control", "scoring".

  bool operator==(const Heading&) const = default;
};

/// One line of a table's list of players.
struct Entry {
  Index heading = 0;
  Index player_name = 0;
  std::uint32_t line = 0;
  std::uint32_t number = 0;  ///< The number by which the table names this row; 0 when it has none.
  std::uint16_t rating = 0;
  std::uint16_t birth_year = 0;
  std::string federation;
  std::string title;
  std::string team;
  std::string total;  ///< The declared score as a plain decimal ("4.5") on the event's own scale, or empty.
  Details details;
};

/// An event as it is stored and shown.
struct Event {
  std::string name;
  std::string section;
  std::string site;
  Date first_day;
  Date last_day;
  std::vector<Index> headings;
};

/// True for a page that gives an event's name, dates and arbiter, but has neither players nor games. Such a heading has
/// the origin `pgn`, because a table would be expected to list every player, and because its dates are no more reliable
/// than a record's.
inline bool has_only_details(const Heading& heading) {
  return !detail_of(heading.details, "only_details").empty();
}

/// What a user has decided about an event. It outranks the sources. Whatever is empty or unknown here is taken from the
/// sources.
struct EventDecision {
  std::int32_t run = 0;  ///< If two events with decisions are joined, the one from the later run stands.
  std::string name;
  Date first_day;
  Date last_day;
  std::optional<RatingKind> kind;
  Date period;
  bool excluded = false;
};

}  // namespace walkover
