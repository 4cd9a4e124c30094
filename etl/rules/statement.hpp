#pragma once

#include "model/claim.hpp"
#include "model/result.hpp"
#include "rules/facts.hpp"

namespace walkover {

/// A result as one kind of source states it.
struct StatedResult {
  Stated kind = Stated::absent;
  Result result = Result::none;

  bool operator==(const StatedResult&) const = default;
  bool has_result() const { return kind != Stated::absent && kind != Stated::none; }
};

/// Whether a mark gives a game's outcome, as opposed to a bye or no result.
bool is_outcome(Mark mark);

/// The result that two marks give. If only one side has an outcome, the other is taken to have the opposite.
StatedResult statement_of(Mark white, Mark black);

/// What the tables' cells and rows say together. This reads the live claims, or with `superseded` the replaced ones.
StatedResult table_statement(const Pairing& pairing, bool superseded, TableAgreement& consistency);

/// The same for the PGN records.
StatedResult pgn_statement(const Pairing& pairing, bool superseded, RecordAgreement& consistency);

/// The result that a final position forces, if any.
StatedResult board_statement(const PairingClaim& record);

}  // namespace walkover
