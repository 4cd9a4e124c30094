#pragma once

// Creates, rates and publishes lists. Each function throws Failure if it cannot do what is asked.
//
// To rate a list, only the events that were touched since the last time are read. Their digests for each period are
// compared with the stored ones. All periods from the earliest that differs are then rated again, starting from the
// stored standings.
//
// Example: a game of February becomes a forfeit when March is already rated. February and March are rated again, and
// January is not read.

#include "model/list.hpp"
#include "pipeline/run.hpp"
#include "readers/people/read_openings.hpp"

namespace walkover {

/// Throws UsageError unless a new list has a name of a sensible length and a sensible first month.
void require_name_and_month(const rating::List& list);

/// Checks the opening ratings against the register, and stores the list. It is not rated yet.
void create_list(Run& run, rating::List& list, OpeningFile opening);

/// Removes a list with its ratings, and returns a sentence that says so. A list with published periods is removed only
/// if `force` is set.
std::string discard_list(Run& run, const rating::List& list, bool force);

struct ListReplay {
  rating::Month first = 0;  ///< The earliest period that was rated again; 0 if none had to be.
  std::size_t games = 0;
};

/// Brings the revised ratings up to date. It also creates the list's periods up to `through`, even if they have no
/// games.
ListReplay rate_list(Run& run, rating::List& list, rating::Month through = 0);
std::string describe_replay(const rating::List& list, const ListReplay& replay);

/// Throws Failure unless a month names one of the list's periods.
void require_period(const rating::List& list, rating::Month period);

bool has_ended(rating::Month period);

/// A request to publish a period.
struct Publication {
  rating::Month period = 0;
  bool with_earlier = false;  ///< Also publish the earlier periods that are not published yet.
  bool leaves_out_held = false;
  bool early = false;  ///< The period need not have ended.
};

/// Throws Failure if the period is already published, is not the next to be published, or has not ended.
void require_publishable(const rating::List& list, const Publication& wanted);

/// Rates the list and publishes the wanted periods under the run's signature. Returns sentences that say what was
/// published.
std::string publish_list(Run& run, rating::List& list, const Publication& wanted);

}  // namespace walkover
