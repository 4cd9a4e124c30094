#pragma once

#include "match/players/register.hpp"
#include "pipeline/summary.hpp"
#include "report/table.hpp"

namespace walkover {

struct RatingCheck {
  ResultTable table{{"event", "code", "blocks", "message"}};
  int blocking = 0;
};

/// What a rating officer would send back, for a summary that has its `events`. `members` may be empty.
RatingCheck check_for_rating(const Summary& summary, const match::Register& members);

}  // namespace walkover
