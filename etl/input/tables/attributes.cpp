#include "input/tables/attributes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::size_t max_attributes = 1'000;

bool same_letter(char a, char b) {
  return to_lower(a) == to_lower(b);
}

/// Where the comment, script or style at this place ends; else the place itself.
std::size_t end_of_free_text(std::string_view markup, std::size_t at) {
  constexpr std::pair<std::string_view, std::string_view> kinds[] = {
      {"<!--", "-->"}, {"<script", "</script"}, {"<style", "</style"}};
  for (const auto& [opening, closing] : kinds) {
    if (std::ranges::equal(markup.substr(at, opening.size()), opening, same_letter) &&
        (opening == "<!--" || markup.find_first_of("> \t\r\n", at) == at + opening.size())) {
      const auto end = std::search(markup.begin() + at, markup.end(), closing.begin(), closing.end(), same_letter);
      return static_cast<std::size_t>(end - markup.begin());
    }
  }
  return at;
}

/// Moves to the end of the tag, and gives the number of its attributes.
std::size_t count_attributes(std::string_view markup, std::size_t& at) {
  std::size_t count = 0;
  bool in_word = true;
  bool in_value = false;
  for (; at < markup.size() && markup[at] != '>'; ++at) {
    const char c = markup[at];
    if (in_value && (c == '"' || c == '\'')) {
      at = std::min(markup.find(c, at + 1), markup.size() - 1);
      in_word = in_value = false;
    } else if (is_blank(c)) {
      in_word = false;
    } else {
      count += in_word || in_value || c == '=' ? 0 : 1;
      in_word = true;
      in_value = c == '=';
    }
  }
  return count;
}

}  // namespace

void refuse_crowded_tags(std::string_view markup) {
  for (std::size_t at = markup.find('<'); at != std::string_view::npos && at + 1 < markup.size();
       at = markup.find('<', at + 1)) {
    if (const std::size_t end = end_of_free_text(markup, at); end != at) {
      at = end;
    } else if (is_letter(markup[at + 1]) && count_attributes(markup, at) > max_attributes) {
      throw BadFile("markup_too_deep",
                    fmt::format("a tag has more than {} attributes; save the table alone, or as CSV", max_attributes));
    }
  }
}

}  // namespace walkover
