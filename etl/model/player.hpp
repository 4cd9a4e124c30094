#pragma once

#include <string>
#include <vector>

#include <array>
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

/// For each of up to two words that may be a player's surname, a hash of its sound, and in the lowest five bits the
/// class of the initial, or 0 if there is none. The second is 0 if only one word can be. The check against rating a
/// game twice looks games up by these, and they are stored.
using SurnameKeys = std::array<std::int32_t, 2>;
inline constexpr unsigned initial_bits = 5;

/// One human being or engine, across events.
struct Player {
  PlayerName name;  ///< The fullest spelling, with the ids.
  std::vector<PlayerAppearance> appearances;
  std::string member;  ///< Empty for none. No two players have one member.
  SurnameKeys surnames{};
};

}  // namespace walkover
