#pragma once

#include <vector>

#include "match/accounts.hpp"

// Which accounts are worth comparing, found through hashes so that the work grows only with the claims.

namespace walkover::match {

/// One of each pair is a table, and the other has two of its players meeting at about the same time.
std::vector<AccountPair> sharing_pairs_with_tables(const ClaimSet& claim_set, const std::vector<Account>& accounts);

/// Both are PGN, and seem to have a game in common.
std::vector<AccountPair> sharing_games(const ClaimSet& claim_set, const std::vector<Account>& accounts);

/// All those, and accounts that share a name or a path.
std::vector<AccountPair> candidates(const ClaimSet& claim_set, const std::vector<Account>& accounts);

}  // namespace walkover::match
