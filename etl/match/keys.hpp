#pragma once

// The one search for event parts that are worth comparing. A part is one table, or one day of PGN under one heading.
//
// Each part gives keys from its own content: its name, each pair of players, each long game's moves, and its file's
// path. No key has a date in it, since dates are often wrong. The database keeps exactly these keys, so the same
// function finds the candidates among new and stored parts alike, whatever the order of the imports.
//
// Example: a table has the pair Alder-Birch, and so has a day of PGN with another event's name and a wrong year. If
// half of that day's pairs are in the table, the two parts are compared.

#include <cstdint>
#include <span>
#include <vector>

#include "match/context.hpp"

namespace walkover::match {

/// Enough parts that handing them to a thread costs nothing.
inline constexpr std::size_t parts_a_task = 4096;

struct EventPart {
  Index heading = 0;
  std::vector<Index> claims;
  std::vector<Index> entries;
};

/// Sorts claims and entries into parts, in an order that depends only on their content. A PGN heading that several
/// sources use is one part, unless `by_source`.
std::vector<EventPart> make_parts(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                                  bool by_source);

/// The lowest two bits of a key. `content` is a long game's moves, or a table's whole list of players.
enum class KeyKind : std::uint8_t { name, pair, content, file };

inline KeyKind kind_of_key(std::uint64_t key) {
  return static_cast<KeyKind>(key & 3U);
}

struct PartKey {
  std::uint64_t key = 0;
  Index part = 0;
  // Of the game that gave a pair's key; otherwise 0.
  std::uint16_t round = 0;
  std::int16_t opening = 0;  ///< A hash of its first moves.
};

/// Sorted by key, with each key once a part. The keys of kind `file` serve only to find a file's earlier versions.
std::vector<PartKey> keys_of(const Context& context, std::span<const EventPart> parts, bool with_file_keys);

/// Puts lists of keys together, sorted as `keys_of` sorts them.
std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs);

/// The keys of a claim's two players; none for a bye or an unknown player.
std::vector<std::uint64_t> pair_keys_of(const Context& context, const Claim& claim);

/// Changes whenever the keys of the same content would, so that stored keys can be made again.
std::string key_version(const Limits& limits);

/// What the search needs to know of a part besides its keys.
struct PartOutline {
  Days days;
  std::uint32_t games = 0;
  bool table = false;
};

PartOutline outline_of(const Context& context, const EventPart& part);

struct Candidates {
  std::vector<std::pair<Index, Index>> pairs;  ///< Parts, the lower first.
  /// Keys that too many parts share even on the same days and in the same round, so that they were not followed.
  std::vector<PartKey> crowded;
};

/// `keys` must be sorted by key.
Candidates find_candidates(std::vector<PartKey> keys, std::span<const PartOutline> parts, const Limits& limits);

}  // namespace walkover::match
