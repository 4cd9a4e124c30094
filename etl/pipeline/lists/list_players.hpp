#pragma once

// Gives each person in a list a place, which is their `list_player_id` in the list's tables. A place is permanent,
// whereas player ids change as players are merged or become members.
//
// A person is a member, a player who is no member, or a name in the opening file that fits neither. A person takes the
// place that is stored for their member id, or else for their player id, or else for their row of the opening file.
//
// Example: player 40 is merged into player 12. The person keeps the place of 12. The place of 40 belongs to nobody from
// then on, and keeps only the ratings that were published for it.

#include <unordered_map>

#include "db/database.hpp"
#include "model/list.hpp"
#include "rating/system.hpp"

namespace walkover {

/// Which players are loaded. A list that is up to date has each player's place stored, so a few can be loaded alone.
enum class PlayerScope : std::uint8_t { all, as_needed };

class ListPlayers {
 public:
  /// Loads the list's players, and writes nothing. With `as_needed` nobody is loaded until `load` is called, and the
  /// list must be up to date.
  ListPlayers(Transaction& transaction, const rating::List& list, const rating::System& system, PlayerScope scope);

  bool loads_as_needed() const { return scope_ == PlayerScope::as_needed; }
  /// Loads those of these players who are not loaded yet. The ids are those of chess.players.
  void load(std::vector<std::int32_t> players);

  const std::vector<rating::ListPlayer>& all() const { return players_; }
  const std::vector<rating::ListPlayer>& stored() const { return stored_; }
  /// Whether anybody's place, opening rating or age has changed since the stored ratings were calculated.
  bool changed() const { return changed_; }
  /// A sentence for each opening rating that could not be given to one player.
  const std::vector<std::string>& doubts() const { return doubts_; }

  bool is_member(std::int32_t player) const { return !people_[by_player_.at(player)].member.empty(); }
  /// Returns the place of the player with this id in chess.players. A player who has none gets a new place.
  Index place_of(std::int32_t player);

  /// Turns an index into `all` into a `list_player_id`. The two differ only when players are loaded as needed.
  Index stored_place(Index place) const { return loads_as_needed() ? stored_places_[place] : place; }

  /// Returns each player's stored standing before a period. If `places` is given, only those players' standings are
  /// loaded, and the rest are empty.
  std::vector<rating::Standing> standings_before(rating::Month period,
                                                 std::optional<std::vector<Index>> places = {}) const;
  /// Everybody's standing before the first period.
  std::vector<rating::Standing> opening_standings() const;

 private:
  void give_out_openings();
  void find_places();
  Index place_person(Index person);

  rating::ListPlayer without_unused_dates(rating::ListPlayer one) const;

  Transaction& transaction_;
  PlayerScope scope_;
  const rating::List& list_;
  const rating::System& system_;
  bool uses_ages_;
  std::vector<rating::Opening> openings_;
  std::vector<rating::ListPlayer> stored_;
  std::vector<rating::ListPlayer> players_;
  std::vector<rating::ListPlayer> people_;
  std::vector<Index> places_;         ///< The place of each of `people_`.
  std::vector<Index> stored_places_;  ///< The stored place of each of `players_`, when loading as needed.
  // These three map to indexes into `people_`.
  std::unordered_map<std::int32_t, Index> by_player_;
  std::unordered_map<std::string, Index> by_member_;
  std::unordered_map<std::uint32_t, Index> by_opening_;
  std::vector<std::string> doubts_;
  bool changed_ = false;
};

}  // namespace walkover
