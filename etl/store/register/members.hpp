#pragma once

// Stores the register and the assignments of players to members; pipeline/members.hpp checks and applies them.

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/player.hpp"
#include "store/read/listings.hpp"

namespace walkover {

std::vector<Member> load_members(Transaction& transaction);
std::vector<Assignment> load_assignments(Transaction& transaction);

struct MemberChange {
  std::string member;
  std::string_view field;  ///< "member" for a new one.
  std::string before;
  std::string after;
};

/// Stores these members, replacing any that have the same ids.
void save_members(Transaction& transaction, std::int32_t run, const std::vector<Member>& members,
                  const std::vector<MemberChange>& changes);

/// Assigns these names to a member in all events. An empty `member` records that they belong to no member.
void insert_assignments(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& names,
                        const std::string& member);
/// Deletes the assignments that apply to these names in all events, and returns how many there were.
std::uint64_t delete_assignments(Transaction& transaction, const std::vector<std::int32_t>& names);
/// Deletes the assignments that apply to these names in single events, and returns those events. If `events` is not
/// empty, only the assignments in those events are deleted.
std::vector<EventId> delete_event_assignments(Transaction& transaction, const std::vector<std::int32_t>& names,
                                              const std::vector<EventId>& events);
/// Returns the member's player id, or 0 if the member has no games.
std::int32_t player_of_member(Transaction& transaction, const std::string& member);

struct UnmatchedPlayer {
  std::int32_t id = 0;
  PlayerName name;
  std::int64_t games = 0;
};

/// The players who are no member, those with the most games first.
std::vector<UnmatchedPlayer> unmatched_players(Transaction& transaction);

/// Returns each player's other spellings, joined by "; ". Players who have only one spelling are left out.
std::map<std::int32_t, std::string> other_spellings(Transaction& transaction, const std::vector<std::int32_t>& players);

QueryRows list_members(Transaction& transaction, const Filter& filter);
/// The id and name of up to six members who have this name, or else its words in a name, or this FIDE id.
QueryRows members_called(Transaction& transaction, const std::string& text);

}  // namespace walkover
