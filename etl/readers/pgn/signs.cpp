#include "readers/pgn/signs.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover::pgn {
namespace {

constexpr std::size_t longest_marker = 32;

bool is_gap(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

bool ends_marker(char c) {
  return is_gap(c) || c == '{' || c == '[' || c == ';';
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

bool is_annotation(std::string_view word) {
  constexpr std::string_view qualifiers[] = {"e.p.", "e.p", "ep", "N", "TN", "D", "[#]"};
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

bool names_square(std::string_view word) {
  constexpr std::size_t longest_move = 12;
  for (std::size_t at = 0; at + 1 < word.size() && word.size() <= longest_move; ++at) {
    if (word[at] >= 'a' && word[at] <= 'z' && is_digit(word[at + 1])) {
      return true;
    }
  }
  return false;
}

}  // namespace walkover::pgn
