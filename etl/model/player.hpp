#pragma once

#include <string>
#include <vector>

#include "model/member.hpp"
#include "model/player_name.hpp"
#include "model/words.hpp"

namespace walkover {

/// The strongest thing that ties a name to its player.
enum class MatchedBy : std::uint8_t { name, national_id, fide_id, decision };

inline Words words_of(MatchedBy) {
  static constexpr std::string_view words[] = {"name", "national_id", "fide_id", "decision"};
  return words;
}

/// A name under which somebody takes part in an event.
struct Appearance {
  PlayerName name;
  std::uint64_t identity = 0;     ///< As in `NameParts`.
  std::int32_t manual_group = 0;  ///< As in `ClaimSet`.
  Membership membership;
};

struct PlayerAppearance {
  Index appearance = 0;
  MatchedBy matched_by = MatchedBy::name;
  std::string comparison;  ///< The weights by which it was joined to the player's other names; empty for the first.
};

/// One human being or engine, across events.
struct Player {
  PlayerName name;  ///< The fullest spelling, with the ids.
  std::vector<PlayerAppearance> appearances;
  std::string member;  ///< Empty for none. No two players have one member.
};

}  // namespace walkover
