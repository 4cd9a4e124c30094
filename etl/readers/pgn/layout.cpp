#include "readers/pgn/layout.hpp"

#include <algorithm>

#include "chess/san.hpp"
#include "input/text.hpp"
#include "readers/pgn/tag.hpp"

namespace walkover::pgn {
namespace {

/// Looks for the next game's first tag inside a comment. A closed comment may just quote a tag, so there the tag counts
/// only after a result.
std::size_t next_game_within(std::string_view text, std::size_t from, std::size_t to, bool closed) {
  const std::string_view before = text.substr(0, to);
  if (before.find('"', from) == std::string_view::npos) {
    return std::string_view::npos;
  }
  for (std::size_t line = end_of_line(before, from) + 1; line < to; line = end_of_line(before, line) + 1) {
    if (starts_with_tag(text.substr(line)) && (!closed || ends_in_marker(text.substr(0, line)))) {
      return line;
    }
  }
  return std::string_view::npos;
}

}  // namespace

bool starts_line(std::string_view text, std::size_t at) {
  return at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
}

bool follows_blank_line(std::string_view text, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && is_blank(text[start - 1])) {
    --start;
  }
  return count_line_ends(text.substr(start, at - start)) >= 2;
}

bool ends_in_marker(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) {
    text.remove_suffix(1);
  }
  return text.ends_with("1-0") || text.ends_with("0-1") || text.ends_with("1/2-1/2") || text.ends_with('*');
}

bool starts_with_first_move(std::string_view text) {
  if (!text.starts_with("1.")) {
    return false;
  }
  chess::WrittenMove move;
  return chess::read_move(text.substr(std::min(text.find_first_not_of(' ', 2), text.size())), move) != 0 &&
         move.form == chess::WrittenMove::to_square;
}

// Searches only up to the next opening brace at a time. Otherwise many unclosed comments would take quadratic time.
CommentEnd end_of_comment(std::string_view text, std::size_t open) {
  while (open < text.size()) {
    const std::size_t next_open = std::min(text.find('{', open + 1), text.size());
    const std::size_t close = text.substr(0, next_open).find('}', open);
    if (const std::size_t game =
            next_game_within(text, open, std::min(close, next_open), close != std::string_view::npos);
        game != std::string_view::npos) {
      return {game, false};
    }
    if (close != std::string_view::npos) {
      return {close, true};
    }
    open = next_open;
  }
  return {text.size(), false};
}

bool is_pgn(std::string_view head) {
  for (std::size_t line = 0, end = 0; line < head.size(); line = end + 1) {
    end = end_of_line(head, line);
    std::string_view rest = trim(head.substr(line, end - line));
    for (auto tag = read_tag(rest); tag; tag = read_tag(rest = trim(rest.substr(tag->length)))) {
      // A section header of a settings file looks like a tag, but has none of these names.
      if (tag->field != Field::other && tag->field != Field::section &&
          (!tag->malformed || tag->field == Field::white)) {
        return true;
      }
    }
  }
  std::string_view start = trim(head);
  if (start.starts_with('{')) {
    start = trim(start.substr(std::min(start.find('}'), start.size() - 1) + 1));
  }
  return starts_with_first_move(start);
}

}  // namespace walkover::pgn
