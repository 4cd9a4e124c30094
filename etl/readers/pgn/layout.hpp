#pragma once

#include <cstddef>
#include <string_view>

// Tests on the lines of a PGN file that need no parsing. They work on bytes in any encoding that extends ASCII.
namespace walkover::pgn {

bool starts_line(std::string_view text, std::size_t at);

/// Whether an empty line lies between this place and the last character before it that is not blank.
bool follows_blank_line(std::string_view text, std::size_t at);

/// Whether the text ends, blanks aside, in one of the four standard results.
bool ends_in_marker(std::string_view text);

/// Whether the text starts with "1." and a move, as a game without tags does.
bool starts_with_first_move(std::string_view text);

struct CommentEnd {
  std::size_t at = 0;  ///< The closing brace; else the line on which the next game starts, or the end of the text.
  bool closed = false;
};

/// The end of the comment that starts at `open`. One that lacks its brace must not swallow the following games.
CommentEnd end_of_comment(std::string_view text, std::size_t open);

/// Whether the start of a file is PGN, perhaps after other text.
bool is_pgn(std::string_view head);

}  // namespace walkover::pgn
