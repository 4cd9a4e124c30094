#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/converter.hpp"

namespace walkover::lists {

/// A stream as valid UTF-8 without NUL, a piece or a line at a time. A view lasts until the next call.
class ListText {
 public:
  ListText(ByteStream& stream, const Encoding& encoding);

  /// What `next_piece` would give.
  std::string_view peek();
  /// Empty at the end.
  std::string_view next_piece();

  /// The next line that is not blank, without its end. Throws BadFile for one that no list could have.
  std::optional<std::string_view> next_line();
  /// The number of the last line returned, and whether it had a line end.
  std::uint32_t line() const { return line_; }
  bool line_ended() const { return line_ended_; }

  std::uint64_t bytes() const { return stream_.taken(); }

 private:
  /// Drops the text that has been given out and adds a block; false at the end.
  bool decode_more();

  NarrowStream stream_;
  std::string undecoded_;
  std::string text_;
  std::size_t given_ = 0;
  std::uint32_t line_ = 0;
  bool line_ended_ = true;
  bool more_ = true;
};

}  // namespace walkover::lists
