#pragma once

// Works out from an event's lists of players which of a player's ratings is FIDE's and which is national.
//
// A column that is only called "Rtg" is taken for FIDE's rating, with two exceptions. Another table may give the player
// a rating that is labelled as FIDE's. Or most of the "Rtg" values may equal the ratings that are labelled as national.
//
// Example: a crosstable has Rtg 1780, and the list of players has RtgF 1915 and RtgN 1780. FIDE's rating is 1915.

#include "match/players/roster.hpp"

namespace walkover::match {

struct ListedRatings {
  std::uint16_t fide = 0;
  std::uint16_t national = 0;
  /// `fide` is known to be right, even if it is 0, so it outranks an unlabelled rating in any row or record.
  bool is_certain = false;
};

/// Returns the ratings by participant, or nothing if the event has no list of players.
std::vector<ListedRatings> listed_ratings(const ClaimSet& set, std::vector<Index> entries, const Roster& roster);

}  // namespace walkover::match
