#pragma once

#include <optional>
#include <vector>

#include "readers/formats.hpp"

namespace walkover {

/// All that reading a small file has given, kept so that another thread can read it before its turn.
class RecordedReading : private SourceSink {
 public:
  /// Throws what reading throws. A rating list, which is not kept in memory, gives nothing.
  static std::optional<RecordedReading> of(const Formats& formats, const Document& document, bool named);

  bool is_pgn() const { return source_.format == "pgn"; }

  /// Does to the sink what `Formats::read` would have done, and returns what that would have returned. Call it once.
  Source give_to(SourceSink& sink);

 private:
  struct IsRatingList : std::exception {};

  void columns(const std::vector<ColumnNote>& notes) override { columns_ = notes; }
  void take(Reading reading) override { readings_.push_back(std::move(reading)); }
  void begin_list() override { throw IsRatingList(); }

  Source source_;
  std::optional<std::vector<ColumnNote>> columns_;
  std::vector<Reading> readings_;
};

}  // namespace walkover
