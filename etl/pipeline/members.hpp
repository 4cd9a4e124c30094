#pragma once

// Keeps the register, and settles which player is which member. Each throws Failure when what it names does not exist.

#include "match/players/register.hpp"
#include "pipeline/run.hpp"
#include "readers/people/read_register.hpp"

namespace walkover {

/// The register for a command that only reads.
match::Register stored_register(Transaction& transaction);

struct RegisterUpdate {
  std::size_t added = 0;
  std::size_t changed = 0;
  std::size_t unchanged = 0;
  std::size_t not_in_file = 0;  ///< These stay members.
};

/// Adds the file's members and updates those whose ids are known, in the columns that the file has. Then finds every
/// player's member afresh.
RegisterUpdate import_register(Run& run, const RegisterFile& file);

/// Says that a player is the member of this id, or with "none" that they are no member: in these events, or with no
/// events in all. Returns the member, or null for none.
const Member* assign_player(Run& run, std::int32_t player, const std::string& id, const std::vector<EventId>& events);
void withdraw_assignment(Run& run, std::int32_t player, const std::vector<EventId>& events);

}  // namespace walkover
