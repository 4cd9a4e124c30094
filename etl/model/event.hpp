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

/// How a source names an event. Which headings are the same event is for `match` to say.
///
/// A table has one heading a section. A PGN file's records share one if they agree in Event, Site, Section and date.
struct Heading {
  Origin origin = Origin::table;
  std::string name;  ///< Empty when the source gives none.
  std::string section;
  std::string site;  ///< A place. An address that differs for every online game is not one.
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

/// True for a page that gives an event's name, dates and arbiter, and has neither players nor games. Its origin is
/// `pgn`, since it lists nobody, and its dates deserve no more trust than a record's.
inline bool has_only_details(const Heading& heading) {
  return !detail_of(heading.details, "only_details").empty();
}

/// What a user has said of an event. It outranks the sources; whatever is empty or unknown here is left to them.
struct EventDecision {
  std::int32_t run = 0;  ///< Where joined events each have one, the latest stands.
  std::string name;
  Date first_day;
  Date last_day;
  std::optional<RatingKind> kind;
  Date period;
  bool excluded = false;
};

}  // namespace walkover
