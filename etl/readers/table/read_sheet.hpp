#pragma once

#include "readers/table/sheet_parse.hpp"

namespace walkover {

/// Reads every table of a sheet in one profile's dialect. `forced` accepts a table however few cells fit.
SheetParse read_sheet(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary, bool forced,
                      std::size_t most_rows = SIZE_MAX);

/// Reads a page that has no table of players but gives the event's name, dates and arbiter, as a section without rows.
void read_event_details(const Sheet& sheet, SheetParse& parse);

/// Makes the reading: resolves the dates, groups the tables into sections, and checks each section.
Reading finish(SheetParse parse);

}  // namespace walkover
