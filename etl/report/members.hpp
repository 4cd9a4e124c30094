#pragma once

#include "db/database.hpp"
#include "report/table.hpp"

namespace walkover {

/// So many of the likeliest members are shown for a player.
constexpr std::size_t most_likely_members = 3;

/// The players who are no member, with a row for each of the likeliest members. Those who were assigned to none are
/// settled, and left out. Throws Failure when there is no register.
ResultTable unmatched_table(Transaction& transaction);

/// A register of the players who have games and are no member yet, as `members import` reads it.
ResultTable draft_register(Transaction& transaction);

}  // namespace walkover
