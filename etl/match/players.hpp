#pragma once

#include <cstdint>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/player_name.hpp"
#include "model/words.hpp"

namespace walkover::match {

/// What makes a person the player that they are.
enum class MatchedBy : std::uint8_t { name, national_id, fide_id, decision };

/// A person who takes part in some event.
struct Appearance {
  PlayerName player_name;
  std::uint64_t identity = 0;  ///< Of the name.
  /// Set by merging or splitting players: equal pins are one player, and different pins never are.
  std::int32_t manual_group = 0;
};

struct Player {
  PlayerName player_name;  ///< The best name, with the ids.
  std::vector<std::pair<Index, MatchedBy>> appearances;
};

/// Tells which persons are one player across events: by decision, by id, or by an identical name that no two ids share.
/// Whoever shares a name, an id or a pin with one of them must be in the list too.
std::vector<Player> gather_players(const std::vector<Appearance>& appearances);

/// Orders the spellings of one name: the greatest is the one to show.
std::tuple<std::size_t, bool, std::size_t, std::size_t, std::string_view> name_rank(std::string_view name);

Words words_of(MatchedBy);

}  // namespace walkover::match
