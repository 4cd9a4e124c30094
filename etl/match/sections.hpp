#pragma once

#include <map>
#include <string>
#include <vector>

#include "match/roster.hpp"

namespace walkover::match {

/// An event as it is stored and shown.
struct Event {
  std::string name;
  std::string section;
  std::string site;
  Date first_day;
  Date last_day;
  std::vector<Index> headings;
};

/// The events of one gathering. There are several when one PGN file covers sections that have a table each.
struct Sections {
  std::vector<Event> events;  ///< The first has the PGN headings.
  std::map<Index, Index> of_table;

  Index of_heading(Index heading) const;
};

Sections split_into_sections(const ClaimSet& claim_set, const Gathering& event, const Roster* roster);

}  // namespace walkover::match
