#pragma once

// Tells who is who in a list. A list's player keeps their place for good, while players are merged and become members.
//
// Each member, each player who is no member, and each opening name that nobody has is one person. A person takes the
// stored place of their member, or else of their player, or else of their opening row. Example: players 12 and 40 are
// merged into 12. The place of 12 goes on; that of 40 is left to nobody, and keeps only what was published.

#include <unordered_map>

#include "db/database.hpp"
#include "model/list.hpp"
#include "rating/system.hpp"

namespace walkover {

/// Which players are loaded. A list that is up to date has each player's place stored, so a few can be loaded alone.
enum class PlayerScope : std::uint8_t { all, as_needed };

class ListPlayers {
 public:
  /// It only reads. `as_needed` starts with nobody, and is only for a list that is up to date.
  ListPlayers(Transaction& transaction, const rating::List& list, const rating::System& system, PlayerScope scope);

  bool loads_as_needed() const { return scope_ == PlayerScope::as_needed; }
  /// Makes sure that these players of chess.players are known.
  void load(std::vector<std::int32_t> players);

  const std::vector<rating::ListPlayer>& all() const { return players_; }
  const std::vector<rating::ListPlayer>& stored() const { return stored_; }
  /// Whether somebody now has another place, opening rating or age than the stored ratings were worked out with.
  bool changed() const { return changed_; }
  /// A sentence for each opening rating that could not be given to one player.
  const std::vector<std::string>& doubts() const { return doubts_; }

  bool is_member(std::int32_t player) const { return !people_[by_player_.at(player)].member.empty(); }
  /// The place of a player of chess.players, who is added if they are new.
  Index place_of(std::int32_t player);

  /// The place under which the list's tables have the player who has this place in `all`.
  Index stored_place(Index place) const { return loads_as_needed() ? stored_places_[place] : place; }

  /// Everybody's stored standing before a period. If `places` are given, those of the others are left empty.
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
  std::vector<Index> places_;         ///< By person.
  std::vector<Index> stored_places_;  ///< Beside `players_`, if they are loaded as needed.
  // Each of these leads to a person.
  std::unordered_map<std::int32_t, Index> by_player_;
  std::unordered_map<std::string, Index> by_member_;
  std::unordered_map<std::uint32_t, Index> by_opening_;
  std::vector<std::string> doubts_;
  bool changed_ = false;
};

}  // namespace walkover
