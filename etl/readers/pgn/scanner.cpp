#include "readers/pgn/scanner.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/movetext.hpp"

namespace walkover::pgn {

/// Joined files leave byte order marks and end-of-file characters between games.
void Scanner::skip_blanks() {
  while (at_ < text_.size()) {
    const auto c = static_cast<unsigned char>(text_[at_]);
    if (c <= ' ') {
      ++at_;
      continue;
    }
    if (c < 0x80) {
      return;
    }
    std::string_view rest = text_.substr(at_);
    take_character(rest);
    if (!trim(text_.substr(at_, text_.size() - at_ - rest.size())).empty()) {
      return;
    }
    at_ = text_.size() - rest.size();
  }
}

void Scanner::skip_ignored_lines() {
  for (skip_blanks(); !at_end() && (text_[at_] == ';' || text_[at_] == '%'); skip_blanks()) {
    at_ = end_of_line(text_, at_);
  }
}

std::string_view Scanner::skip_junk() {
  skip_ignored_lines();
  const std::size_t start = at_;
  std::size_t unclosed_until = 0;
  while (!at_end() && !read_tag(text_.substr(at_)) && !starts_with_first_move(text_.substr(at_))) {
    if (text_[at_] == '{' && at_ >= unclosed_until) {
      const CommentEnd end = end_of_comment(text_, at_);
      unclosed_until = end.at;
      at_ = end.closed ? end.at + 1 : end_of_line(text_, at_);
    } else {
      const std::size_t event = text_.substr(at_, end_of_line(text_, at_) - at_).find("[Event \"", 1);
      at_ = event == std::string_view::npos ? end_of_line(text_, at_) : at_ + event;
    }
    skip_ignored_lines();
  }
  return text_.substr(start, at_ - start);
}

/// True if this tag starts a new game. A repeated tag usually does, as a game may have no moves, but some programs
/// write one tag twice.
bool Scanner::starts_next_game(const Tag& tag, const Record& record) const {
  if (tag.field == Field::other ? record.tags.empty() || tag.name != record.tags.front().name
                                : record.find(tag.field) == nullptr) {
    return false;
  }
  if (tag.name == record.tags.back().name && tag.value == record.tags.back().value) {
    return false;
  }
  return tag.field == Field::white || tag.name == record.tags.front().name ||
         (tag.field == Field::event && record.find(Field::white) != nullptr) || follows_blank_line(text_, at_);
}

/// Comments are the start of the movetext, unless more of this game's tags follow them.
bool Scanner::skip_comments_among_tags(Record& record) {
  if (at_end() || (text_[at_] != '{' && text_[at_] != ';' && text_[at_] != '%')) {
    return false;
  }
  const std::size_t start = at_;
  for (skip_ignored_lines(); !at_end() && text_[at_] == '{'; skip_ignored_lines()) {
    const CommentEnd end = end_of_comment(text_, at_);
    at_ = end.closed ? end.at + 1 : text_.size();
  }
  const auto tag = read_tag(text_.substr(at_));
  const std::string_view comments = text_.substr(start, at_ - start);
  if (!tag || record.has_tag(tag->name) || (tag->field <= Field::date && record.find(Field::result) != nullptr) ||
      comments.starts_with("{[%SevillaID")) {
    at_ = start;
    return false;
  }
  record.add({.name = "Comment", .value = trim(comments), .needs_cleaning = true});
  return true;
}

void Scanner::read(Record& record) {
  record.clear();
  const std::size_t start = at_;
  std::size_t end = at_;
  do {
    while (const auto tag = read_tag(text_.substr(at_))) {
      if (starts_next_game(*tag, record)) {
        record.text = text_.substr(start, end - start);
        return;
      }
      record.add(*tag);
      end = at_ += tag->length;
      skip_blanks();
    }
  } while (skip_comments_among_tags(record));
  thread_local PlainMoves plain_moves;  // Its cache of moves is kept from one stretch to the next.
  at_ = read_movetext(text_, at_, vocabulary_, plain_moves, record);
  record.text = text_.substr(start, (record.movetext.empty() ? end : at_) - start);
}

}  // namespace walkover::pgn
