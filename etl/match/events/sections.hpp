#pragma once

#include <map>
#include <string>
#include <vector>

#include "match/players/roster.hpp"
#include "model/event.hpp"

namespace walkover::match {

/// The events of one group. There are several when one PGN file covers sections that have a table each.
struct Sections {
  std::vector<Event> events;  ///< The first has the PGN headings.
  std::map<Index, Index> of_table;

  Index of_heading(Index heading) const;
};

Sections split_into_sections(const Context& context, const EventGroup& event, const Roster* roster);

}  // namespace walkover::match
