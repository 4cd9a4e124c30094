#pragma once

// Reads the columns of a TRF line, and the 001 record, which has a player and a cell for each round.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/claim.hpp"
#include "readers/section.hpp"

namespace walkover::trf {

/// One line of a TRF file. Columns count characters from 1, as the standard does, and are blank past the end.
class Line {
 public:
  Line(std::string_view text, std::uint32_t number);

  std::uint32_t number() const { return number_; }
  /// The last column that is not blank.
  int width() const { return static_cast<int>(characters_.size()); }
  /// The bytes beyond one a character up to this column. If the writer padded by bytes, later fields are that much
  /// early.
  int extra_bytes(int up_to) const;

  std::string code() const { return text(1, 3); }
  /// What follows the code.
  std::string value() const { return text(4, width()); }
  /// The text in these columns, trimmed.
  std::string text(int from, int to) const;
  bool blank(int column) const { return column > width() || characters_[static_cast<std::size_t>(column - 1)] == ' '; }

  struct Word {
    std::string text;
    int column = 0;
  };
  std::vector<Word> words(int from) const;

 private:
  std::u32string characters_;
  std::uint32_t number_;
};

constexpr int first_cell_column = 92;
constexpr int cell_width = 10;

/// One player's round as written: "  12 w 1".
struct Cell {
  std::uint32_t opponent = 0;
  Colour colour = Colour::unknown;
  char result = ' ';  ///< In lower case.
};

/// The cell that starts at a column; nothing when its parts are not where they belong.
std::optional<Cell> read_cell(const Line& line, int column);

/// The claim's mark, colour, ending and cause. In a team event a point against nobody is an empty board.
Claim claim_of(const Cell& cell, bool teams);

/// How many columns late (or early) the fields after the name of a 001 record are. A name of 35 characters in the 33
/// columns gives 2; a writer that counts bytes gives -1 for "Jörn". Each shift is tried, and it fits if the gaps
/// between fields are blank and the cells can be read. Throws BadFile unless one shift fits.
int find_shift(const Line& line, std::vector<Finding>& findings);

/// The player of a 001 record. `federation` is the event's, which issues the ids that are too small to be FIDE's.
Section::Row read_player(const Line& line, int shift, std::string_view federation);

/// Adds what a federation's own record says of a player.
void add_national_record(const Line& line, Section::Row& row);

}  // namespace walkover::trf
