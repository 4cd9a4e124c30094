#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "chess/game.hpp"
#include "model/claim.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Plays through main lines, one record after another.
class Replayer {
 public:
  explicit Replayer(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// Replays the main line up to its first illegal move, and adds any findings to the record. If a side has only null
  /// moves, the record loses its moves from the first of those on.
  Play replay(Record& record);

  /// The last record's legal main line in SAN; as written when it was not replayed.
  std::string_view moves() const { return {buffer_.data(), length_}; }
  /// Whether `moves` has every move of the last record just as it was written.
  bool verbatim() const { return verbatim_; }

 private:
  std::optional<chess::Position> start_of(Record& record, Play& play);
  bool ends_in(const chess::Position& last, const Record& record);
  bool read_otherwise(Record& record, const chess::Position& start, Play& play);
  void copy_moves(const Record& record, Play& play);
  void play_moves(const Record& record, Play& play);
  void report_last_moves(Record& record, Play& play) const;

  const Vocabulary& vocabulary_;
  chess::Game game_;
  std::string buffer_;
  std::size_t length_ = 0;
  bool verbatim_ = true;
};

/// A hash that must never change, because move digests and game tags are stored in the database.
std::uint32_t stable_hash(std::string_view text);

}  // namespace walkover::pgn
