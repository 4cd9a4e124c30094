#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "db/database.hpp"

namespace walkover {

struct Invariant {
  std::string statement;  ///< What must be true.
  std::int64_t faults = 0;
  std::string example;  ///< The key of one row that contradicts the statement.
};

/// Checks the conditions that walkover relies on, which a restore or an edit by hand could break. It reads every table.
std::vector<Invariant> check_invariants(Transaction& transaction);

/// A query for the pairings whose verdict contradicts itself. It is the SQL twin of `contradiction`, except for the
/// cases that the table's CHECK already refuses.
inline constexpr std::string_view inconsistent_verdicts = R"(
      SELECT game_id FROM walkover.pairings WHERE NOT (first_copy_id IS NULL OR rated = 'hold') OR (
        CASE WHEN black_name_id IS NULL THEN status IS NOT NULL AND result IS NULL AND reason IS NULL AND rated = 'no'
             WHEN status IS NOT NULL OR points IS NOT NULL OR result IS NULL THEN false
             WHEN result IN ('+/-', '-/+') THEN reason = 'forfeit' AND NOT played
             WHEN result = '-/-' THEN reason = 'double_forfeit' AND NOT played
             WHEN reason IN ('forfeit', 'double_forfeit') THEN false
             WHEN reason IN ('checkmate', 'resignation') THEN result IN ('1-0', '0-1')
             WHEN reason IN ('stalemate', 'dead_position', 'repetition', 'fifty_moves', 'agreement') THEN result = '1/2-1/2'
             WHEN reason IN ('pending', 'cancelled') THEN result = '*'
             ELSE reason IN ('disputed', 'unplayed') OR (result <> '*' AND reason IS NOT NULL) END) IS NOT TRUE)";

}  // namespace walkover
