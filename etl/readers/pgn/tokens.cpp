#include "readers/pgn/tokens.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/pgn/layout.hpp"

namespace walkover::pgn {
namespace {

constexpr std::size_t longest_marker = 32;

bool is_gap(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

bool ends_marker(char c) {
  return is_gap(c) || c == '{' || c == '[' || c == ';';
}

/// A NAG, an evaluation, another sign, or a word that qualifies the move before it: "e.p.", "N".
bool is_annotation(std::string_view word) {
  constexpr std::string_view qualifiers[] = {"e.p.", "e.p", "ep", "N", "TN", "D"};
  if (word.starts_with('$') || std::ranges::count(qualifiers, word) != 0) {
    return true;
  }
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c == ')' || c == '}' || u_isalnum(static_cast<UChar32>(c)) != 0) {
      return false;
    }
  }
  return true;
}

/// A short word with a square in it looks like a move, even if we cannot read it: "Sf3", "N@e4".
bool names_square(std::string_view word) {
  constexpr std::size_t longest_move = 12;
  for (std::size_t at = 0; at + 1 < word.size() && word.size() <= longest_move; ++at) {
    if (word[at] >= 'a' && word[at] <= 'z' && is_digit(word[at + 1])) {
      return true;
    }
  }
  return false;
}

bool starts_comment(std::string_view text, std::size_t at) {
  return text[at] == '{' || text[at] == ';' || (text[at] == '%' && starts_line(text, at));
}

Token comment_at(std::string_view text, std::size_t at) {
  const bool braces = text[at] == '{';
  const CommentEnd end = braces ? end_of_comment(text, at) : CommentEnd{end_of_line(text, at)};
  return {Token::comment, text.substr(at, end.at - at + (end.closed ? 1 : 0)), text.substr(at + 1, end.at - at - 1),
          braces && !end.closed};
}

/// The length of "12." or "12" at the start of the text; 0 if the digits start something else, such as "1-0".
std::size_t move_number_length(std::string_view text) {
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  const std::string_view after = text.substr(digits);
  if (digits != 0 && after.starts_with('.')) {
    return digits + 1;
  }
  return after.empty() || is_blank(after[0]) || is_letter(after[0]) || after.starts_with("…") ||
                 after.starts_with("\u00A0")
             ? digits
             : 0;
}

/// The length of a move that has the game's result straight after it, as in "Re81-0" or "O-O0-1"; else 0.
std::size_t length_before_result(std::string_view word) {
  for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "1–0", "0–1", "1:0", "0:1", "0.5-0.5", "1/2"}) {
    if (word.size() > result.size() && word.ends_with(result)) {
      const std::string_view move = word.substr(0, word.size() - result.size());
      chess::WrittenMove written;
      return chess::read_move(move, written) == move.size() || names_square(move) ? move.size() : 0;
    }
  }
  return 0;
}

/// Whether `read_move` took the wrong part of a word: "O-O0" of "O-O0-1", or "e8" of "e8=D", whose piece is foreign.
bool is_misread(const chess::WrittenMove& written, std::string_view after) {
  if (written.form == chess::WrittenMove::long_castling) {
    return after.starts_with("-1");
  }
  return after.size() > 1 && after[0] == '=' && written.role <= chess::pawn && (written.to < 8 || written.to >= 56) &&
         (is_letter(after[1]) || static_cast<unsigned char>(after[1]) > 127);
}

}  // namespace

std::optional<Marks> standard_result(std::string_view text) {
  if (text == "1-0") {
    return Marks{Mark::win, Mark::loss};
  }
  if (text == "0-1") {
    return Marks{Mark::loss, Mark::win};
  }
  if (text == "1/2-1/2") {
    return Marks{Mark::draw, Mark::draw};
  }
  return text == "*" ? std::optional(Marks{}) : std::nullopt;
}

std::optional<Record::Marker> read_marker(std::string_view text, const Vocabulary& vocabulary) {
  constexpr int most_words = 3;
  const bool bracketed_sign = text.size() > 2 && text[2] == ')';
  if (is_letter(text.front()) || text.front() == '$' || (text.front() == '(' && !bracketed_sign)) {
    return std::nullopt;
  }
  text = text.substr(0, longest_marker);
  std::optional<Record::Marker> longest;
  std::size_t end = 0;
  for (int words = 0; words < most_words && end < text.size() && !ends_marker(text[end]); ++words) {
    while (end < text.size() && !ends_marker(text[end])) {
      ++end;
    }
    const std::string_view spelling = text.substr(0, end);
    if (const auto marks = standard_result(spelling)) {
      longest = {spelling, *marks};
    } else if (const auto other = vocabulary.result(spelling); other && other->white != Mark::pending) {
      longest = {spelling, *other};
    }
    end += text.substr(end, 1) == " " ? 1 : 0;
  }
  return longest;
}

bool may_be_evaluation(std::string_view marker) {
  return std::ranges::none_of(marker, is_digit) && marker != "*" && plain(trim(marker)).find_first_of("+-=") == 0;
}

bool is_zeros(std::string_view word) {
  return plain(trim(word)) == "0-0";
}

std::size_t word_length(std::string_view text) {
  const auto stands_alone = [](std::string_view character) {
    return character == "…" || character == ")" || character == "}" || trim(character).empty();
  };
  std::string_view rest = text;
  while (!rest.empty()) {
    const std::size_t length = text.size() - rest.size();
    std::string_view after = rest;
    take_character(after);
    const std::string_view character = rest.substr(0, rest.size() - after.size());
    const bool invisible = !is_gap(character[0]) && plain(character).empty();
    if (stands_alone(character) && (length == 0 || !invisible)) {
      return length == 0 ? character.size() : length;
    }
    const bool ends_nag = text.front() == '$' && !is_digit(character[0]);
    if (length > 0 &&
        (ends_nag || std::string_view("{([;$").find(character[0]) != std::string_view::npos || is_gap(character[0]))) {
      return length;
    }
    rest = after;
  }
  return text.size();
}

Token read_token(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  const char c = rest.front();
  if (starts_comment(text, at)) {
    return comment_at(text, at);
  }
  if (c == '.' || c == '(' || c == ')') {
    return {c == '.' ? Token::filler : c == '(' ? Token::variation_start : Token::variation_end, rest.substr(0, 1)};
  }
  if (c == '[') {
    const auto tag = read_tag(rest);
    const bool is_tag = tag && (!tag->malformed || starts_line(text, at));
    return {is_tag ? Token::tag : Token::stray, rest.substr(0, tag ? tag->length : word_length(rest))};
  }
  chess::WrittenMove written;
  if (const std::size_t length = c >= '1' && c <= '9' ? 0 : chess::read_move(rest, written);
      length != 0 && !is_misread(written, rest.substr(length))) {
    return {
        .kind = Token::move, .text = rest.substr(0, length), .unusual = !is_letter(c) && c != '0', .written = written};
  }
  if (const std::size_t length = move_number_length(rest); length != 0) {
    return {Token::number, rest.substr(0, length)};
  }
  std::string_view word = rest.substr(0, word_length(rest));
  if (const std::size_t length = length_before_result(word); length != 0) {
    word = word.substr(0, length);
  }
  if (trim(word).empty() || word == "…") {
    return {Token::filler, word};
  }
  if (chess::read_move(plain(word), written) != 0 || names_square(word)) {
    return {.kind = Token::move, .text = word, .unusual = true, .written = written};
  }
  return {is_annotation(word) ? Token::annotation : Token::stray, word};
}

VariationEnd end_of_variation(std::string_view text, std::size_t at) {
  VariationEnd end{at};
  for (int depth = 1; end.at < text.size() && !(starts_line(text, end.at) && starts_with_tag(text.substr(end.at)));) {
    if (starts_comment(text, end.at)) {
      const Token comment = comment_at(text, end.at);
      end.unclosed_comment = comment.unclosed ? std::optional(comment) : std::nullopt;
      end.at += comment.text.size();
      continue;
    }
    depth += text[end.at] == '(' ? 1 : text[end.at] == ')' ? -1 : 0;
    end.depth = std::max(end.depth, depth);
    if (depth == 0) {
      end.closed = true;
      break;
    }
    ++end.at;
  }
  return end;
}

}  // namespace walkover::pgn
