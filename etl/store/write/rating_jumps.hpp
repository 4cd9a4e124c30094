#pragma once

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

struct RatingJump {
  std::string path;
  std::uint32_t line = 0;
  std::string message;
};

/// Raises the advice `ratings_differ` where one of these events' tables rates a player `apart` or more from the table
/// of another event within so many `days`. It goes to the later event's table, once. Returns the new findings.
std::vector<RatingJump> report_rating_jumps(Transaction& transaction, std::int32_t run, Counters& counters,
                                            const std::vector<EventId>& events, int apart, int days);

}  // namespace walkover
