#pragma once

#include <cstdint>
#include <span>

#include "model/claim.hpp"
#include "model/verdict.hpp"
#include "model/words.hpp"
#include "rules/facts.hpp"

namespace walkover {

/// What can state a result: a table, a PGN record's tag, or the final position on the board.
WALKOVER_ENUM(Witness, table, pgn, board);

/// A summary of what a pairing's live claims say. The rules draw the conclusions from it.
struct Evidence {
  Facts facts;
  Result result = Result::none;  ///< From the most trusted witness that states one.
  Result table_result = Result::none;
  Result pgn_result = Result::none;
  Result board_result = Result::none;  ///< The one that the final position forces.
  Points points = Points::unknown;     ///< Of a round with no opponent.
  Cause cause = Cause::unstated;
  Verdict exported;  ///< What another database decided, when the fact `exported` says that one did.

  bool operator==(const Evidence&) const = default;

  /// A hash that changes when the sources say something else about this pairing. It is never 0.
  std::uint64_t digest() const;
};

/// `authority` lists the witnesses, the most trusted first.
Evidence weigh(const Pairing& pairing, std::span<const Witness> authority);

/// The values that depend on the pairing alone: the plies, the round, the board and the ratings. The caller adds those
/// that depend on its event.
FactValues values_of(const Pairing& pairing, const Facts& facts);

}  // namespace walkover
