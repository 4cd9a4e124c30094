#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

}  // namespace walkover::trf
