#pragma once

#include "match/overlap.hpp"

// Whether two accounts are of one event, judged from their names, their days and how their games compare.

namespace walkover::match {

/// What keeps two accounts apart whatever else they share.
bool other_seasons(const Account& a, const Account& b);

/// So many of the pairings are otherwise that the two cannot be one event.
bool contradict(const Overlap& overlap);

bool one_event_by_games(const Account& a, const Account& b, const Overlap& overlap);

/// How strongly the evidence says that two accounts are one event; 0 when it does not.
int strength(const std::vector<Account>& accounts, AccountPair pair, Overlaps& overlaps);

}  // namespace walkover::match
