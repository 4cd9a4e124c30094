#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// The text with a space for each control character, which no line of PGN or TRF may have.
std::string without_controls(std::string_view text);

/// Fills lines of fewer than 80 characters with the tokens of a movetext.
class MovetextLines {
 public:
  explicit MovetextLines(std::string& out) : out_(out), line_start_(out.size()) {}

  void add(std::string_view token);
  /// Writes a move's number first if it is White's, or does not follow White's move directly. `ply` is 0 for White's
  /// first move.
  void add_move(int ply, std::string_view san);
  void add_nag(int nag);
  /// Takes any text. Braces in it become brackets, and a word too long for a line is broken.
  void add_comment(std::string_view text);

 private:
  bool fits(std::size_t length) const;

  std::string& out_;
  std::size_t line_start_;
  bool follows_move_ = false;
};

/// In ASCII, and cut or padded to so many bytes. The programs that read TRF and FIDE's lists count bytes, and agree on
/// no other encoding.
std::string fixed_width(std::string_view text, std::size_t width);

}  // namespace walkover
