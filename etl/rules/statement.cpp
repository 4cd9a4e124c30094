#include "rules/statement.hpp"

#include <algorithm>

namespace walkover {
namespace {

enum class Manner : std::uint8_t { none, game, forfeit, unrated };

Manner manner_of(Mark mark) {
  switch (mark) {
    case Mark::win:
    case Mark::draw:
    case Mark::loss:
      return Manner::game;
    case Mark::forfeit_win:
    case Mark::forfeit_draw:
    case Mark::forfeit_loss:
      return Manner::forfeit;
    case Mark::unrated_win:
    case Mark::unrated_draw:
    case Mark::unrated_loss:
      return Manner::unrated;
    default:
      return Manner::none;
  }
}

/// Collects the outcome that several claims give one side, and notes whether they disagree.
struct Side {
  Mark mark = Mark::pending;
  bool disputed = false;

  void hear(Mark other) {
    if (is_outcome(other)) {
      disputed = disputed || (is_outcome(mark) && mark != other);
      mark = other;
    }
  }
};

/// Whether a cell has no result although the opponent's row of the same table has one.
bool half_entered(const Pairing& pairing, const PairingClaim& cell) {
  return cell.claim->mark == Mark::pending && cell.claim->opponent_mark == Mark::unstated &&
         std::any_of(pairing.claims.begin(), pairing.claims.end(), [&](const PairingClaim& other) {
           return other.claim->heading == cell.claim->heading && is_outcome(other.claim->mark);
         });
}

}  // namespace

bool is_outcome(Mark mark) {
  return manner_of(mark) != Manner::none;
}

StatedResult statement_of(Mark white, Mark black) {
  if (!is_outcome(white) && !is_outcome(black)) {
    return {Stated::none, Result::none};
  }
  white = is_outcome(white) ? white : mirror(black);
  black = is_outcome(black) ? black : mirror(white);
  const Result result = game_result(points_of(white), points_of(black));
  if (manner_of(white) != manner_of(black) || result == Result::none) {
    return {Stated::split, Result::none};
  }
  const bool decisive = result == Result::white_wins || result == Result::black_wins;
  if (manner_of(white) == Manner::unrated) {
    return {Stated::unrated, result};
  }
  if (manner_of(white) == Manner::forfeit) {
    const Stated undecided = result == Result::both_lose ? Stated::double_forfeit : Stated::unplayed_draw;
    return {decisive ? Stated::forfeit : undecided, as_forfeit(result)};
  }
  if (decisive || result == Result::draw) {
    return {decisive ? Stated::win : Stated::draw, result};
  }
  return {result == Result::both_lose ? Stated::double_loss : Stated::penalty_score, result};
}

StatedResult table_statement(const Pairing& pairing, bool superseded, TableAgreement& consistency) {
  Side white;
  Side black;
  bool listed = false;
  bool broken = false;
  for (const PairingClaim& attached : pairing.claims) {
    if (attached.origin == Origin::table && attached.superseded == superseded) {
      listed = true;
      white.hear(attached.white_mark());
      black.hear(attached.black_mark());
      broken = broken || attached.claim->unmirrored || half_entered(pairing, attached);
    }
  }
  if (white.disputed || black.disputed) {
    consistency = TableAgreement::tables_disagree;
    return {Stated::split, Result::none};
  }
  const StatedResult statement = listed ? statement_of(white.mark, black.mark) : StatedResult{};
  consistency = broken || statement.kind == Stated::split ? TableAgreement::rows_disagree : TableAgreement::consistent;
  return statement;
}

StatedResult pgn_statement(const Pairing& pairing, bool superseded, RecordAgreement& consistency) {
  StatedResult agreed;
  const Play* longest = nullptr;
  consistency = RecordAgreement::consistent;
  const auto note = [&](RecordAgreement fault) { consistency = std::max(consistency, fault); };
  for (const PairingClaim& attached : pairing.claims) {
    if (attached.origin != Origin::pgn || attached.superseded != superseded) {
      continue;
    }
    const Claim& claim = *attached.claim;
    const StatedResult said = statement_of(attached.white_mark(), attached.black_mark());
    if (claim.marker_differs) {
      note(RecordAgreement::marker_differs);
    }
    if (said.has_result() && agreed.has_result() && as_game(said.result) != as_game(agreed.result)) {
      note(RecordAgreement::results_differ);
    }
    // If two records agree on the score and one has a forfeit sign, that one is kept, since it says more.
    if (!agreed.has_result() || (said.has_result() && manner_of(claim.mark) != Manner::game)) {
      agreed = said;
    }
    if (longest != nullptr && !longest->digest.shares_start_with(claim.play.digest)) {
      note(RecordAgreement::moves_differ);
    }
    longest = longest == nullptr || claim.play.plies > longest->plies ? &claim.play : longest;
  }
  return consistency == RecordAgreement::results_differ ? StatedResult{Stated::split, Result::none} : agreed;
}

StatedResult board_statement(const PairingClaim& record) {
  const FinalPosition position = record.claim->play.position;
  if (position == FinalPosition::white_mates || position == FinalPosition::black_mates) {
    const bool white_won = (position == FinalPosition::white_mates) != record.reversed;
    return {Stated::win, white_won ? Result::white_wins : Result::black_wins};
  }
  if (position == FinalPosition::stalemate || position == FinalPosition::dead_position) {
    return {Stated::draw, Result::draw};
  }
  return {Stated::none, Result::none};
}

}  // namespace walkover
