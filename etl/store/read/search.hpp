#pragma once

// Patterns for PostgreSQL's `~`. Its own `lower` and `ILIKE` follow the database's locale, and under C know only ASCII.

#include <string>
#include <string_view>
#include <vector>

namespace walkover {

/// A regular expression for the text in any case: "Ça" gives "[Çç][Aa]".
std::string any_case(std::string_view text);
/// One for each word of the text, in any case and, for Latin letters, with or without accents.
std::vector<std::string> any_spelling(std::string_view text);

/// The same words as patterns for LIKE, in lower case and without accents. They do for a text that is all ASCII.
std::vector<std::string> plain_spelling(std::string_view text);

}  // namespace walkover
