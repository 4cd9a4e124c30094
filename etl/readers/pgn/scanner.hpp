#pragma once

#include <cstddef>
#include <string_view>

#include "readers/pgn/plain_moves.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Finds the records of a text that starts and ends between games.
class Scanner {
 public:
  Scanner(std::string_view text, const Vocabulary& vocabulary) : text_(text), vocabulary_(vocabulary) {}

  /// Moves to the next record, and gives the text on the way that belongs to no game.
  std::string_view skip_junk();
  bool at_end() const { return at_ == text_.size(); }
  /// Reads the record that `skip_junk` stopped at.
  void read(Record& record);

 private:
  void skip_blanks();
  void skip_ignored_lines();
  bool starts_next_game(const Tag& tag, const Record& record) const;
  bool skip_comments_among_tags(Record& record);

  std::string_view text_;
  const Vocabulary& vocabulary_;
  std::size_t at_ = 0;
};

}  // namespace walkover::pgn
