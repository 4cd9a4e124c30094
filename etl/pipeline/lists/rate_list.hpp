#pragma once

// Creates, rates and publishes lists. Each function throws Failure when it cannot be done.
//
// Rating reads only the events that were touched since the last time, and compares what each gives each period with
// what it gave then. From the earliest period that differs, all is rated again, starting from the stored standings.
// Example: a game of February becomes a forfeit when March is already rated. February and March are replayed, and
// January is not read.

#include "model/list.hpp"
#include "pipeline/run.hpp"
#include "readers/people/read_openings.hpp"

namespace walkover {

/// Throws UsageError if a list that is to be created lacks either, or has an absurd one.
void require_name_and_month(const rating::List& list);

/// Checks the opening ratings against the register, and stores the list. It is not rated yet.
void create_list(Run& run, rating::List& list, OpeningFile opening);

/// Removes a list with its ratings, and says so. One with published periods goes only by `force`.
std::string discard_list(Run& run, const rating::List& list, bool force);

struct ListReplay {
  rating::Month first = 0;  ///< The earliest period that was rated again; 0 if none had to be.
  std::size_t games = 0;
};

/// Brings the revised ratings up to date, and gives the list its periods up to `through` at least.
ListReplay rate_list(Run& run, rating::List& list, rating::Month through = 0);
std::string describe_replay(const rating::List& list, const ListReplay& replay);

/// Throws Failure unless a month names one of the list's periods.
void require_period(const rating::List& list, rating::Month period);

bool has_ended(rating::Month period);

/// What the keeper asks to have published.
struct Publication {
  rating::Month period = 0;
  bool with_earlier = false;  ///< The periods before it that are not published yet go first.
  bool leaves_out_held = false;
  bool early = false;  ///< The period need not have ended.
};

/// Throws Failure if the period is published already, is out of turn or has not ended.
void require_publishable(const rating::List& list, const Publication& wanted);

/// Rates the list, and freezes periods under the run's signature. Returns what was published, in sentences.
std::string publish_list(Run& run, rating::List& list, const Publication& wanted);

}  // namespace walkover
