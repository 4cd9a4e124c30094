#pragma once

#include "match/overlap.hpp"

// Whether two accounts are of one event, judged from their names, their days and how their games compare.

namespace walkover::match {

/// What keeps two accounts apart whatever else they share.
bool other_seasons(const Account& a, const Account& b);

/// So many of the pairings are otherwise that the two cannot be one event.
bool contradict(const Overlap& overlap);

bool one_event_by_games(const Account& a, const Account& b, const Overlap& overlap);

/// The strength of a game or two in common and nothing else: enough to place a scrap, not to join two events.
constexpr int faint_link = 1;

/// How strongly the evidence says that two accounts are one event; 0 when it does not.
int strength(const std::vector<Account>& accounts, AccountPair pair, Overlaps& overlaps);

}  // namespace walkover::match
