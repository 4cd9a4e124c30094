#pragma once

// The lookups by which an import finds the stored events that its claims may belong with. They judge nothing.

#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/days.hpp"

namespace walkover {

/// The events that have a heading of one of these names, each given as a hash of its plain words. With `only_assigned`,
/// only a name that was given by --event counts.
std::vector<EventId> events_named(Transaction& transaction, const std::vector<std::uint64_t>& names,
                                  bool only_assigned);

/// A name with the rating and the days that it has in some event.
struct RatingOnDays {
  std::uint64_t identity = 0;
  std::uint16_t rating = 0;
  Days days;
};

/// The events on those days in which one of these names has a rating at least `apart` away.
std::vector<EventId> events_with_other_ratings(Transaction& transaction, const std::vector<RatingOnDays>& names,
                                               int apart);

/// Whether no event is stored but these.
bool has_every_event(Transaction& transaction, const std::vector<EventId>& events);

/// The events of each group of sections with their number of pairings, in the order of their ids.
std::vector<std::pair<EventId, std::int64_t>> event_sizes(Transaction& transaction);

}  // namespace walkover
