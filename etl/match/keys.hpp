#pragma once

// The one search for event parts that are worth comparing. A part is one table, or one day of a PGN file under one
// heading.
//
// Each part gives keys from its own content: its name or else its folder, the surnames of each pair of players, and
// each long game's moves. No key has a date in it, since dates are often wrong. The database keeps exactly these keys,
// so the same function finds the candidates among new and stored parts alike, whatever the order of the imports.
//
// Example: a table has the pair Alder-Birch, and so has a day of PGN with another event's name and a wrong year. If
// half of that day's pairs are in the table, the two parts are compared.

#include <cstdint>
#include <span>
#include <vector>

#include <functional>
#include "match/context.hpp"

namespace walkover::match {

/// Enough parts that handing them to a thread costs nothing.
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

/// The headings of pages that only describe their event, as far as they are `wanted`.
std::vector<Index> headings_of_details(const ClaimSet& set, const std::function<bool(Index)>& wanted);

/// The lowest two bits of a key. `content` is a long game's moves, or a table's whole list of players.
enum class KeyKind : std::uint8_t { name, pair, content };

inline KeyKind kind_of_key(std::uint64_t key) {
  return static_cast<KeyKind>(key & 3U);
}

struct PartKey {
  std::uint64_t key = 0;
  Index part = 0;
  /// Tells apart two games of the pair that gave the key. It is positive for a hash of the first moves, negative for
  /// one of an address or a start time, and 0 if the game has neither.
  std::int16_t sign = 0;
};

/// Sorted by key, with each key once a part.
std::vector<PartKey> keys_of(const Context& context, std::span<const EventPart> parts);

/// Puts lists of keys together, sorted as `keys_of` sorts them.
std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs);

/// Changes whenever the keys of the same content would, so that stored keys can be made again.
std::string key_version(const Limits& limits);

/// What the search needs to know of a part besides its keys.
struct PartOutline {
  Days days;
  std::uint32_t games = 0;  ///< The games of one pair of players count as one.
  bool table = false;
};

PartOutline outline_of(const Context& context, const EventPart& part);

struct Candidates {
  std::vector<std::pair<Index, Index>> pairs;  ///< Parts, the lower first.
  /// Parts that share a key with so many others of the same days that each was paired only with its neighbours.
  std::vector<Index> crowded;
};

/// `keys` must be sorted by key. For the `versions` of one file, one pair of players in common is enough on any days.
Candidates find_candidates(std::vector<PartKey> keys, std::span<const PartOutline> parts, const Limits& limits,
                           bool versions = false);

}  // namespace walkover::match
