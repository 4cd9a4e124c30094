#pragma once

#include <string>
#include <string_view>

namespace walkover::match {

/// The text in Latin letters without accents, from any script. A sign that has no such form is dropped.
std::string ascii_spelling(std::string_view text);

/// Lower-case ASCII words with one space between them, from any script.
std::string latin_words(std::string_view text);

/// The words without case, commas and full stops, but with their accents and in their own script.
std::string caseless_words(std::string_view text);

}  // namespace walkover::match
