#pragma once

// Stores the lists that walkover keeps: their settings, opening ratings and players.

#include "db/database.hpp"
#include "model/list.hpp"

namespace walkover {

std::vector<rating::List> load_lists(Transaction& transaction);
/// By name, in any case. Throws Failure when there is none.
rating::List find_list(Transaction& transaction, std::string_view name);
/// Sets the list's id.
void insert_list(Transaction& transaction, rating::List& list, const std::vector<rating::Opening>& openings);
void delete_list(Transaction& transaction, const rating::List& list);

/// Stores the list's `rated_run` and `rated_sha256`, and what its view needs to know of the system.
void mark_list_rated(Transaction& transaction, const rating::List& list, double most_deviation,
                     double provisional_deviation);
/// Has every list start from its opening ratings when it is next rated.
void rate_lists_afresh(Transaction& transaction);
bool is_up_to_date(Transaction& transaction, const rating::List& list);

std::vector<rating::Opening> load_openings(Transaction& transaction, const rating::List& list);

std::vector<rating::ListPlayer> load_list_players(Transaction& transaction, const rating::List& list);
/// Writes those that are new or differ from the `stored` ones.
void save_list_players(Transaction& transaction, const rating::List& list,
                       const std::vector<rating::ListPlayer>& stored, const std::vector<rating::ListPlayer>& players);
/// Every player and every member, once each, as a list would have them.
std::vector<rating::ListPlayer> load_people(Transaction& transaction);

/// A player as a list would have them now, and as it had them when it was last rated.
struct PlacedPerson {
  rating::ListPlayer now;
  rating::ListPlayer stored;
  Index place = no_index;  ///< None if the list does not have them.
};
std::vector<PlacedPerson> load_placed_people(Transaction& transaction, const rating::List& list,
                                             const std::vector<std::int32_t>& players);

}  // namespace walkover
