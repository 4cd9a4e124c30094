#pragma once

// Compares two players. Each side is one name, or several names that have already been joined.

#include <optional>
#include <string_view>
#include <vector>

#include "match/players/name.hpp"
#include "match/weights.hpp"
#include "model/player.hpp"

namespace walkover::match {

/// Everything that identifies a player besides the name.
struct PlayerIds {
  PlayerIds() = default;
  /// The result points into `name`, which must outlive it.
  PlayerIds(const PlayerName& name, std::int32_t group);

  void add(const PlayerIds& other);

  std::int32_t manual_group = 0;
  std::uint32_t fide_id = 0;
  std::uint16_t birth_year = 0;
  std::vector<std::string_view> national_ids;
  std::string_view namesake;
  Membership membership;
};

/// What the caller has found out about two players' names and games.
struct PlayerEvidence {
  Likeness likeness = Likeness::none;
  bool common_name = false;  ///< One of the names fits another player of the event as well.
  int agreeing = 0;          ///< Games that both seem to have played.
  int conflicts = 0;         ///< Games of one that the other cannot have played.
  bool spelt_apart = false;  ///< One source has both spellings.
  bool ratings_far_apart = false;
  bool known_to_be_two = false;  ///< They are two rows of one table, or opponents.
};

Comparison compare_players(const Weights& weights, const PlayerIds& a, const PlayerIds& b,
                           const PlayerEvidence& evidence);

}  // namespace walkover::match
