#pragma once

// Stores the lists that walkover keeps: their settings, opening ratings and players. It also records which events each
// run may have changed, so that rating a list need not read the other events again.

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/list.hpp"

namespace walkover {

std::vector<rating::List> load_lists(Transaction& transaction);
/// Finds a list by its name, ignoring case. Throws Failure if there is none.
rating::List find_list(Transaction& transaction, std::string_view name);
/// Stores a new list with its opening ratings, and sets `list.id`.
void insert_list(Transaction& transaction, rating::List& list, const std::vector<rating::Opening>& openings);
void delete_list(Transaction& transaction, const rating::List& list);

/// Stores the list's `rated_run` and `rated_sha256`, and the two limits of deviation that the views need from its
/// system.
void mark_list_rated(Transaction& transaction, const rating::List& list, double most_deviation,
                     double provisional_deviation);
/// Makes every list start from its opening ratings the next time that it is rated.
void rate_lists_afresh(Transaction& transaction);
bool is_up_to_date(Transaction& transaction, const rating::List& list);

std::vector<rating::Opening> load_openings(Transaction& transaction, const rating::List& list);

std::vector<rating::ListPlayer> load_list_players(Transaction& transaction, const rating::List& list);
/// Writes those of `players` that are new or differ from the `stored` ones.
void save_list_players(Transaction& transaction, const rating::List& list,
                       const std::vector<rating::ListPlayer>& stored, const std::vector<rating::ListPlayer>& players);
/// Loads all players and all members. A player who is a member appears only once.
std::vector<rating::ListPlayer> load_people(Transaction& transaction);

/// A player's details as they are now, and as the list stored them when it was last rated.
struct PlacedPerson {
  rating::ListPlayer now;
  rating::ListPlayer stored;
  Index place = no_index;  ///< `no_index` if the list does not have the player.
};
std::vector<PlacedPerson> load_placed_people(Transaction& transaction, const rating::List& list,
                                             const std::vector<std::int32_t>& players);

/// These two functions do nothing if the database has no list.
void touch_events(Transaction& transaction, std::int32_t run, const std::vector<EventId>& events);
void touch_events_of_players(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& players);

/// Returns the events that were touched by runs after this one, or all events if `run` is 0.
std::vector<EventId> events_touched_after(Transaction& transaction, std::int32_t run);

}  // namespace walkover
