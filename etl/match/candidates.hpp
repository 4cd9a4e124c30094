#pragma once

// Finds the pairs of event parts that are worth comparing, from the keys that they share.
//
// Example: a table has the pair Alder-Birch, and so has one day of a PGN file that gives another event name and the
// wrong year. If half of that day's pairs are in the table or in others of its name, the two parts are compared.

#include "match/keys.hpp"

namespace walkover::match {

/// What the search needs to know of a part besides its keys.
struct PartOutline {
  Days days;
  std::uint32_t games = 0;  ///< The games of one pair of players count as one.
  bool table = false;
  bool without_moves = false;  ///< It is a table, or its PGN file never has moves.
  std::uint64_t name = 0;      ///< A hash of the event's name.
};

PartOutline outline_of(const Context& context, const EventPart& part);

struct Candidates {
  std::vector<IndexPair> pairs;  ///< Pairs of parts, with the lower number first.
  /// Parts that share a key with so many others of the same days that each was paired with only a few of them.
  std::vector<Index> crowded;
};

/// Equal keys must be adjacent. `versions` says that the parts come from versions of one file. One pair of players in
/// common is then enough, however far apart the dates are.
Candidates find_candidates(const Context& context, std::vector<PartKey> keys, std::span<const PartOutline> parts,
                           bool versions = false);

}  // namespace walkover::match
