#include "store/read/search.hpp"
#include <fmt/format.h>
#include <map>
#include "input/text.hpp"

namespace walkover {
namespace {

/// Each character is written as its number, so that none has a meaning of its own.
std::string bracketed(std::u32string_view characters) {
  std::string pattern = "[";
  for (const char32_t character : characters) {
    pattern += fmt::format("\\U{:08x}", static_cast<std::uint32_t>(character == no_character ? U'\uFFFD' : character));
  }
  return pattern + ']';
}

/// The Latin letters by their plain form.
const std::map<std::string, std::u32string>& latin_letters() {
  static const auto letters = [] {
    std::map<std::string, std::u32string> found;
    for (const auto& [first, last] :
         {std::pair(U'A', U'Z'), {U'a', U'z'}, {U'\u00C0', U'\u024F'}, {U'\u1E00', U'\u1EFF'}}) {
      for (char32_t character = first; character <= last; ++character) {
        std::string text;
        append_character(text, character);
        found[fold(text)] += character;
      }
    }
    return found;
  }();
  return letters;
}

}  // namespace

std::string any_case(std::string_view text) {
  std::string pattern;
  while (!text.empty()) {
    pattern += bracketed(cases_of(take_character(text)));
  }
  return pattern;
}

std::vector<std::string> any_spelling(std::string_view text) {
  std::vector<std::string> patterns(1);
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const std::string letter = fold(before.substr(0, before.size() - text.size()));
    if (character == ' ' || character == ',') {
      patterns.emplace_back();
    } else if (!letter.empty()) {
      const auto found = latin_letters().find(letter);
      patterns.back() += bracketed(cases_of(character) + (found == latin_letters().end() ? U"" : found->second));
    }
  }
  std::erase(patterns, "");
  return patterns;
}

std::vector<std::string> plain_spelling(std::string_view text) {
  std::vector<std::string> patterns = {"%"};
  for (const char each : fold(text)) {
    if (each == ' ' || each == ',') {
      patterns.back() += '%';
      patterns.emplace_back("%");
    } else {
      patterns.back().append(each == '%' || each == '_' || each == '\\' ? "\\" : "").push_back(each);
    }
  }
  patterns.back() += '%';
  std::erase(patterns, "%%");
  return patterns;
}

}  // namespace walkover
