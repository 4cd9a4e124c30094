#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "model/words.hpp"
#include "rules/value_facts.hpp"

namespace walkover {

/// The questions that a rule can ask about a pairing. Each has a short list of answers.
WALKOVER_ENUM(Fact, result, table, pgn, scores, tables, records, moves, source, replay, position, board, ending, cause,
              variant, category, listing, colours, round, players, absentee, overdue, corrected, doubt, exported,
              originals, mark, presence, event);
constexpr std::size_t fact_count = static_cast<std::size_t>(Fact::event) + 1;

/// The kind of result that a source states, whoever it favours.
WALKOVER_ENUM(Stated, absent, none, win, draw, forfeit, double_forfeit, unplayed_draw, double_loss, penalty_score,
              unrated, split);

// The answers to the facts that have no enum in the model. The first of each is the ordinary case.
WALKOVER_ENUM(Agreement, agree, differ);
WALKOVER_ENUM(TableAgreement, consistent, rows_disagree, tables_disagree);
WALKOVER_ENUM(RecordAgreement, consistent, moves_differ, marker_differs, results_differ);
WALKOVER_ENUM(Moves, no_record, none, one_ply, both_moved);
WALKOVER_ENUM(SourceKind, games, results_only);
WALKOVER_ENUM(PositionKind, open, checkmate, stalemate, dead_position, repetition, fifty_moves);
WALKOVER_ENUM(BoardFit, fits, contradicts, winner_cannot_mate);
WALKOVER_ENUM(Players, known, unknown, same);
WALKOVER_ENUM(ExportKind, absent, rated, overturned, unrated, held, pending, split);
WALKOVER_ENUM(Originals, agree, differ, absent);
WALKOVER_ENUM(EventKind, individual, round_robin, teams);

Words answers_of(Fact fact);

/// One answer to every fact.
class Facts {
 public:
  template <typename Answer>
  void set(Fact fact, Answer answer) {
    answers_[static_cast<std::size_t>(fact)] = static_cast<std::uint8_t>(answer);
  }
  std::size_t operator[](Fact fact) const { return answers_[static_cast<std::size_t>(fact)]; }
  std::string_view answer(Fact fact) const { return answers_of(fact)[(*this)[fact]]; }
  std::string_view bytes() const { return {reinterpret_cast<const char*>(answers_.data()), answers_.size()}; }

  bool operator==(const Facts&) const = default;

  /// These are worked out only if the rule set asks about any of them.
  std::optional<FactValues> values;

 private:
  std::array<std::uint8_t, fact_count> answers_{};
};

}  // namespace walkover
