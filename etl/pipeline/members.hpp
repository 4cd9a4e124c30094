#pragma once

// Maintains the register of members, and records which player is which member. Each function throws Failure if an id
// does not exist.

#include "match/players/register.hpp"
#include "pipeline/run.hpp"
#include "readers/people/read_register.hpp"

namespace walkover {

/// Loads the register for a command that only reads. A command that writes uses `Run::members`.
match::Register stored_register(Transaction& transaction);

struct RegisterUpdate {
  std::size_t added = 0;
  std::size_t changed = 0;
  std::size_t unchanged = 0;
  std::size_t not_in_file = 0;  ///< These stay members.
};

/// Adds the file's new members and updates the known ones. Columns that the file lacks keep their values. If anything
/// has changed, all players are then matched with the register again.
RegisterUpdate import_register(Run& run, const RegisterFile& file);

/// Records that a player is the member with this id or, if the id is "none", that they are no member. This applies to
/// the given events, or to all events if `events` is empty. Returns the member, or null for "none".
const Member* assign_player(Run& run, std::int32_t player, const std::string& id, const std::vector<EventId>& events);
void withdraw_assignment(Run& run, std::int32_t player, const std::vector<EventId>& events);

}  // namespace walkover
