#pragma once

#include <cstdint>
#include <string>

#include "model/date.hpp"
#include "model/player_name.hpp"

namespace walkover {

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

}  // namespace walkover
