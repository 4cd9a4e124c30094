#pragma once

#include <string>
#include <vector>

#include "match/days.hpp"
#include "match/dossier.hpp"

namespace walkover::match {

/// One account of an event: a table's section, or the PGN records of one name and place on neighbouring days.
struct Account {
  std::vector<Index> headings;
  std::vector<Index> claims;
  std::vector<Index> entries;
  Origin origin = Origin::pgn;
  /// Hashes of the plain words; 0 when not given.
  std::uint64_t name = 0;
  std::uint64_t section = 0;
  std::uint64_t site = 0;
  int year_in_name = 0;
  bool numbered = false;  ///< Its name has a digit, so it is no bare "Open".
  bool assigned = false;
  std::int32_t pin = 0;
  Days days;
};

/// Every heading that has claims or entries is in one account. Their order depends only on their content.
std::vector<Account> accounts_of(const Dossier& dossier);

}  // namespace walkover::match
