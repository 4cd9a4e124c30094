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
enum class Stated : std::uint8_t {
  absent,
  none,
  win,
  draw,
  forfeit,
  double_forfeit,
  unplayed_draw,
  double_loss,
  penalty_score,
  unrated,
  split,
};

// The answers to the facts that have no enum in the model. The first of each is the ordinary case.
enum class Scores : std::uint8_t { agree, differ };
enum class TableAgreement : std::uint8_t { consistent, rows_disagree, tables_disagree };
enum class RecordAgreement : std::uint8_t { consistent, moves_differ, marker_differs, results_differ };
enum class Moves : std::uint8_t { no_record, none, one_ply, both_moved };
enum class SourceKind : std::uint8_t { games, results_only };
enum class PositionKind : std::uint8_t { open, checkmate, stalemate, dead_position, repetition, fifty_moves };
enum class BoardFit : std::uint8_t { fits, contradicts, winner_cannot_mate };
enum class Players : std::uint8_t { known, unknown, same };
enum class ExportKind : std::uint8_t { absent, rated, overturned, unrated, held, pending, split };
enum class Originals : std::uint8_t { agree, differ, absent };
enum class EventKind : std::uint8_t { individual, round_robin, teams };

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

  /// They are only worked out for a rule set that asks for some.
  std::optional<FactValues> values;

 private:
  std::array<std::uint8_t, fact_count> answers_{};
};

}  // namespace walkover
