#include "readers/trf/line.hpp"

#include <unicode/utf8.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover::trf {

Line::Line(std::string_view text, std::uint32_t number) : number_(number) {
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c != U'\uFEFF') {
      characters_ += c <= ' ' || c == U'\u00A0' ? ' ' : c;
    }
  }
  characters_.erase(characters_.find_last_not_of(' ') + 1);
}

int Line::extra_bytes(int up_to) const {
  const std::string bytes = text(1, up_to);
  return static_cast<int>(std::ranges::count_if(bytes, [](char c) { return U8_IS_TRAIL(c); }));
}

std::string Line::text(int from, int to) const {
  std::string text;
  for (int column = from; column <= std::min(to, width()); ++column) {
    append_character(text, characters_[static_cast<std::size_t>(column - 1)]);
  }
  return std::string(trim(text));
}

std::vector<Line::Word> Line::words(int from) const {
  std::vector<Word> words;
  for (int column = from; column <= width(); ++column) {
    const int start = column;
    while (!blank(column)) {
      ++column;
    }
    if (column > start) {
      words.push_back({text(start, column), start});
    }
  }
  return words;
}

}  // namespace walkover::trf
