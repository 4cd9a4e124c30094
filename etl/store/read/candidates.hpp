#pragma once

// The queries with which an import finds stored events that its claims may belong to. They only find candidates, which
// the matcher then compares.

#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/date.hpp"

namespace walkover {

/// Returns the events that have a heading with one of these names. Each name is the hash of its `match::event_key`.
/// With `only_assigned`, only names that were given with --event count.
std::vector<EventId> events_named(Transaction& transaction, const std::vector<std::uint64_t>& names,
                                  bool only_assigned);

/// A name, with its rating in some event and that event's days.
struct RatingOnDays {
  std::uint64_t identity = 0;
  std::uint16_t rating = 0;
  Days days;
};

/// Returns the events on overlapping days in which one of these names has a rating that differs by at least `apart`.
std::vector<EventId> events_with_other_ratings(Transaction& transaction, const std::vector<RatingOnDays>& names,
                                               int apart);

/// Whether these are all the stored events.
bool has_every_event(Transaction& transaction, const std::vector<EventId>& events);

/// Returns each event's first section with the number of pairings in all its sections, in the order of the ids.
std::vector<std::pair<EventId, std::int64_t>> event_sizes(Transaction& transaction);

}  // namespace walkover
