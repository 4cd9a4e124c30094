#pragma once

#include <vector>

#include "match/claim_set.hpp"
#include "match/days.hpp"

namespace walkover::match {

/// One account of an event: a table's section, or PGN records of one name and place on one day or neighbouring days.
struct Account {
  std::vector<Index> headings;
  std::vector<Index> claims;
  std::vector<Index> entries;
  Origin origin = Origin::pgn;
  /// Hashes of the plain words; 0 when not given.
  std::uint64_t name = 0;
  std::uint64_t name_without_year = 0;
  std::uint64_t section = 0;
  std::uint64_t site = 0;
  std::uint64_t chain = 0;  ///< Equal for accounts that may follow on from each other.
  std::uint64_t file = 0;   ///< A table's, equal for its versions.
  int edition = 0;  ///< Within its chain, which begins a new one when the rounds begin again; 0 when not chained.
  int year_in_name = 0;
  bool numbered = false;   ///< Its name has a digit, so it is no bare "Open".
  bool bare_year = false;  ///< Its date has no month.
  bool assigned = false;
  std::int32_t manual_group = 0;
  Days days;
};

/// Two accounts, the earlier in their list first.
using AccountPair = std::pair<Index, Index>;

/// An account for every heading that has claims or entries. Their order depends only on their content.
std::vector<Account> accounts_of(const ClaimSet& claim_set, unsigned jobs);

/// Joins PGN accounts of one name and place whose days follow each other, but for those that `stand_alone`.
void chain_days(const ClaimSet& claim_set, std::vector<Account>& accounts, const std::vector<bool>& stand_alone);

}  // namespace walkover::match
