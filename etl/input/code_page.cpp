#include "input/code_page.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <vector>

#include "input/converter.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"

namespace walkover {
namespace {

/// One odd character is not evidence: another page must lead the default by more than it can earn.
constexpr int least_lead = 6;
constexpr int oddity = -3;
constexpr int telltale = 3;

struct CodePage {
  std::string name;
  std::u32string letters;
  std::vector<std::u32string> telltales;
};

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    characters += take_character(text);
  }
  return characters;
}

std::vector<CodePage> load_code_pages() {
  std::vector<CodePage> pages;
  for (const auto& [name, entry] : Yaml::builtin("config/code_pages.yaml").pairs()) {
    CodePage page{name.text(), characters_of(entry.at("letters").text())};
    for (const Yaml& item : entry.at("telltales").items()) {
      page.telltales.push_back(characters_of(item.text()));
    }
    pages.push_back(std::move(page));
  }
  return pages;
}

bool is_alphabetic(char32_t c) {
  return u_isalpha(static_cast<UChar32>(c)) != 0;
}

bool is_latin(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  return uscript_getScript(static_cast<UChar32>(c), &status) == USCRIPT_LATIN;
}

char32_t lower(char32_t c) {
  return static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
}

/// How much a character outside ASCII looks at home between its neighbours.
int fit(const CodePage& page, char32_t before, char32_t c, char32_t after) {
  const bool in_word = is_alphabetic(before) && is_alphabetic(after);
  if (!is_alphabetic(c)) {
    constexpr std::u32string_view joiners = U"’´–\u00A0";
    constexpr std::u32string_view signs = U"½±°«»‘“”„—…•·×№€§،";
    const bool usual = joiners.find(c) != joiners.npos || (!in_word && signs.find(c) != signs.npos);
    return usual ? 1 : oddity;
  }
  const bool foreign_neighbour = (is_alphabetic(before) && is_latin(before) != is_latin(c)) ||
                                 (is_alphabetic(after) && is_latin(after) != is_latin(c));
  const bool only_accents = is_latin(c) && in_word && before >= 0x80 && after >= 0x80;
  const bool late_capital = lower(c) != c && u_islower(static_cast<UChar32>(before)) != 0;
  if (foreign_neighbour || only_accents || late_capital) {
    return oddity;
  }
  return page.letters.find(lower(c)) != std::u32string::npos && (is_alphabetic(before) || is_alphabetic(after)) ? 1 : 0;
}

int score(const CodePage& page, std::string_view sample) {
  std::string text = " ";
  Converter(page.name).convert(sample, true, text);
  std::u32string characters = characters_of(text + ' ');
  int total = 0;
  for (std::size_t i = 1; i + 1 < characters.size(); ++i) {
    total += characters[i] < 0x80 ? 0 : fit(page, characters[i - 1], characters[i], characters[i + 1]);
  }
  std::ranges::transform(characters, characters.begin(), lower);
  for (const std::u32string& letters : page.telltales) {
    for (auto at = characters.find(letters); at != std::u32string::npos; at = characters.find(letters, at + 1)) {
      total += telltale;
    }
  }
  return total;
}

}  // namespace

std::string guess_code_page(std::string_view sample) {
  static const std::vector<CodePage> pages = load_code_pages();
  const auto usual = std::ranges::find(pages, default_code_page, &CodePage::name);
  const CodePage* best = &*usual;
  int to_beat = std::max(0, score(*usual, sample) + least_lead - 1);
  for (const CodePage& page : pages) {
    if (const int points = score(page, sample); points > to_beat) {
      best = &page;
      to_beat = points;
    }
  }
  return best->name;
}

}  // namespace walkover
