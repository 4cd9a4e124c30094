#pragma once

// The keys by which event parts find each other, since comparing every part with every other would be too
// slow. A part is one table, or the games of a PGN file that have the same event and day.
//
// Each part gives keys from its own content: its name (or its folder, if it has no name), the surnames of each pair of
// players, and the moves of each long game. Parts that share a key are candidates. No key includes a date, because
// dates are often wrong. The database stores exactly these keys, so new and stored parts are searched in the same way,
// and the order of the imports does not matter.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>
#include "match/context.hpp"

namespace walkover::match {

/// A thread is given this many parts at a time, which makes the cost of handing them over negligible.
inline constexpr std::size_t parts_per_task = 4096;

struct EventPart {
  Index heading = 0;
  std::vector<Index> claims;
  std::vector<Index> entries;
};

/// Sorts claims and entries into parts, in an order that depends only on their content. Each of `headings` gets a part
/// even if it has neither.
std::vector<EventPart> make_parts(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                                  std::span<const Index> headings = {});

/// The headings that `wanted` accepts, among those of pages that describe an event and have neither players nor games.
std::vector<Index> headings_of_details(const ClaimSet& set, const std::function<bool(Index)>& wanted);

/// What a key was made from. It is kept in the key's lowest two bits. `content` stands for the moves of a long game, or
/// for a table's whole list of players.
enum class KeyKind : std::uint8_t { name, pair, content };

/// The `sign` of two players who have several games in one part, with different addresses or start times.
inline constexpr std::int16_t several_tags = -1;

struct PartKey {
  std::uint64_t key = 0;
  Index part = 0;
  /// For a `pair` key, this tells one game of the two players from another. A positive value is a hash of the first
  /// moves, and a negative one is a hash of the game's address or start time. It is 0 if the game has neither.
  std::int16_t sign = 0;
};

inline KeyKind kind_of(const PartKey& holder) {
  return static_cast<KeyKind>(holder.key & 3U);
}

/// The keys of all the parts, sorted by key. No part has the same key twice.
std::vector<PartKey> keys_of(const Context& context, std::span<const EventPart> parts);

/// Puts lists of keys together, sorted as `keys_of` sorts them.
std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs);

/// A text that changes whenever the same content would give other keys. Stored keys are then made again.
std::string key_version(const Limits& limits);

}  // namespace walkover::match
