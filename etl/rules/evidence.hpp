#pragma once

#include <cstdint>
#include <span>

#include "model/claim.hpp"
#include "model/verdict.hpp"
#include "model/words.hpp"
#include "rules/facts.hpp"

namespace walkover {

/// Who can state a result.
WALKOVER_ENUM(Witness, table, pgn, board);

/// What a pairing's live claims add up to. It describes and does not judge.
struct Evidence {
  Facts facts;
  Result result = Result::none;  ///< By the first witness that states one.
  Result table_result = Result::none;
  Result pgn_result = Result::none;
  Result board_result = Result::none;  ///< The one that the final position forces.
  Points points = Points::unknown;     ///< Of a round with no opponent.
  Cause cause = Cause::unstated;
  Verdict exported;  ///< What another database decided, when the fact `exported` says that one did.

  bool operator==(const Evidence&) const = default;

  /// Changes when what the sources say of this pairing does; never 0.
  std::uint64_t digest() const;
};

/// `authority` lists the witnesses, the most trusted first.
Evidence weigh(const Pairing& pairing, std::span<const Witness> authority);

/// The values that a pairing has whatever its event: the plies, the round, the board and the ratings.
FactValues values_of(const Pairing& pairing, const Facts& facts);

}  // namespace walkover
