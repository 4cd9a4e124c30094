#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/claim.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// What a record's tags, markers and comments together say of how the game ended.
struct Outcome {
  Marks marks;
  Ending ending = Ending::unstated;
  Cause cause = Cause::unstated;
  bool marker_differs = false;
  std::optional<ExportedVerdict> exported;
};

/// The nearest of PGN's four tokens; `*` when neither side scores.
std::string_view nearest_token(Result result);

/// The verdict in the tags that `export` writes, if the record has them. Tags that are malformed, or that its Result
/// no longer agrees with, give a finding instead.
std::optional<Verdict> read_verdict_tags(Record& record);

Outcome outcome_of(const Verdict& tagged);

class OutcomeReader {
 public:
  explicit OutcomeReader(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// Reads the result and how the game ended, and adds any findings to the record.
  Outcome read(Record& record);

 private:
  /// What the comments after the last move say.
  struct Closing {
    Statement statement;
    std::optional<Marks> result;
  };

  Outcome read_result(Record& record) const;
  Statement read_termination(const Record& record);
  Statement read_reason(const Record& record) const;
  Closing read_closing_comment(const Record& record) const;

  const Vocabulary& vocabulary_;
  /// Most games of a file have the same Termination as the one before.
  std::string last_termination_;
  Statement last_statement_;
};

}  // namespace walkover::pgn
