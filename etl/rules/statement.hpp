#pragma once

#include "model/pairing.hpp"
#include "model/result.hpp"
#include "rules/facts.hpp"

namespace walkover {

/// A result as one kind of source states it.
struct Statement {
  Stated kind = Stated::absent;
  Result result = Result::none;

  bool operator==(const Statement&) const = default;
  bool has_result() const { return kind != Stated::absent && kind != Stated::none; }
};

/// Whether a mark gives a game's outcome, as opposed to a bye or no result.
bool is_outcome(Mark mark);

/// A side that has no outcome is taken to mirror the other.
Statement statement_of(Mark white, Mark black);

/// What the live (or else the superseded) table cells and rows say together.
Statement table_statement(const Pairing& pairing, bool superseded, Tables& consistency);

/// What the live (or else the superseded) PGN records say together.
Statement pgn_statement(const Pairing& pairing, bool superseded, Records& consistency);

/// The result that a final position forces, if any.
Statement board_statement(const Testimony& record);

}  // namespace walkover
