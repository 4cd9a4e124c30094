#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace walkover {

/// A place in one of the lists that claims refer to.
using Index = std::uint32_t;
constexpr Index no_index = UINT32_MAX;

/// Whatever else a source says, as label and value in the source's order.
using Details = std::vector<std::pair<std::string, std::string>>;

/// FIDE has given out no lower id.
constexpr std::uint32_t least_fide_id = 100'000;

/// Names of people and events are indexed, so readers refuse a record whose name is longer.
constexpr std::size_t max_name_bytes = 600;

/// A player as one source spells them. Which persons are the same player is for `match` to say.
struct PlayerName {
  std::string name;
  std::uint32_t fide_id = 0;
  std::string national_id;  ///< With its issuer: "USA:12345678".
  std::string namesake;     ///< Tells apart rows of one table that are otherwise equal; empty for all others.
  bool unknown = false;     ///< "?", "NN" or no name: somebody, but not the same somebody each time.

  auto operator<=>(const PlayerName&) const = default;
};

/// One line of a table's list of players.
struct Entry {
  Index heading = 0;
  Index player_name = 0;
  std::uint32_t line = 0;
  std::uint32_t number = 0;  ///< The number by which the table names this row; 0 when it has none.
  std::uint16_t rating = 0;
  std::uint16_t birth_year = 0;
  std::string federation;
  std::string title;
  std::string team;
  std::string total;  ///< The declared score as a plain decimal ("4.5") on the event's own scale, or empty.
  Details details;
};

}  // namespace walkover
