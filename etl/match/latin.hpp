#pragma once

#include <string>
#include <string_view>

namespace walkover::match {

/// Transliterates a text of any script into Latin letters without accents. A character that has no such form is
/// dropped.
std::string ascii_spelling(std::string_view text);

/// The text's words in lower-case ASCII, with one space between them: "Grünholz, J." gives "grunholz j".
std::string latin_words(std::string_view text);

/// Like `latin_words`, but it keeps accents and the script, and drops no punctuation but commas and full stops.
std::string caseless_words(std::string_view text);

/// Calls `visit` with each word of a text that `latin_words` has made.
template <typename Visit>
void for_each_word(std::string_view words, Visit visit) {
  for (std::size_t start = 0; start < words.size();) {
    const std::string_view one = words.substr(start, words.find(' ', start) - start);
    start += one.size() + 1;
    visit(one);
  }
}

}  // namespace walkover::match
