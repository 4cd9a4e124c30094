#pragma once

#include <vector>

#include "match/claim_set.hpp"

namespace walkover::match {

/// The headings that speak of one event, with their claims and entries. It may yet turn out to hold several sections.
struct Gathering {
  std::vector<Index> headings;
  std::vector<Index> claims;
  std::vector<Index> entries;
  bool decreed = false;  ///< A person said that this is one event.
  bool has_table = false;
  bool ambiguous = false;  ///< These records fit the tables of several events equally well, and are left with none.
  /// A great many games with no table and no rounds, as a server's. Nothing ties one pair's games to another's, so a
  /// pool can be matched a pair at a time.
  bool pool = false;
};

constexpr std::size_t min_pool_claims = 20'000;

/// Tells which headings are one event, from names, dates, players and shared pairings.
std::vector<Gathering> gather_events(const ClaimSet& claim_set, unsigned jobs = 1);

}  // namespace walkover::match
