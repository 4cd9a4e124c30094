#pragma once

// Tells from an event's lists of players which rating is a player's FIDE rating, and which a national one.
//
// A column that is only called "Rtg" is taken for FIDE's unless the event's tables say otherwise. They do if one of
// them gives the player a rating that is labelled as FIDE's, or if the plain ratings mostly repeat the national ones.
// Example: a crosstable has Rtg 1780, and the list of players has RtgF 1915 and RtgN 1780. FIDE's rating is 1915.

#include "match/players/roster.hpp"

namespace walkover::match {

struct ListedRatings {
  std::uint16_t fide = 0;
  std::uint16_t national = 0;
  bool is_certain = false;  ///< `fide` outranks the plain rating in any row or record, even if it is 0.
};

/// By participant; empty if the event has no list of players.
std::vector<ListedRatings> listed_ratings(const ClaimSet& set, std::vector<Index> entries, const Roster& roster);

}  // namespace walkover::match
