#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// One unit of movetext. Import and export both read tokens, so they agree on what is a move.
///
/// "12. Nf3!? {good} (12. d4)" is a number, a move, an annotation, a comment, and a variation's start, number, move and
/// end. Results are no kind of token: whether "0-0" or "+/-" is one depends on its place, which the caller knows.
struct Token {
  enum Kind : std::uint8_t { move, number, filler, annotation, comment, variation_start, variation_end, tag, stray };

  Kind kind = stray;
  std::string_view text;
  std::string_view content;    ///< Of a comment, without its braces or leading sign.
  bool unclosed = false;       ///< The comment lacks its closing brace.
  bool unusual = false;        ///< The move is not in ordinary letters: figurines, "--", typographic dashes.
  chess::WrittenMove written;  ///< Of a move; unreadable for a word such as "Sf3" that only looks like one.
};

/// The token that starts at `at`, where the text must not be blank. It has at least one byte.
Token read_token(std::string_view text, std::size_t at);

struct VariationEnd {
  std::size_t at = 0;  ///< The closing bracket; else the start of the next game, or the end of the text.
  bool closed = false;
  int depth = 1;  ///< The deepest nesting on the way.
  std::optional<Token> unclosed_comment;
};

/// Finds the end of the variation that `at` is in, without reading its moves.
VariationEnd end_of_variation(std::string_view text, std::size_t at);

/// One of PGN's four results, without the cost of the vocabulary.
std::optional<Marks> standard_result(std::string_view text);

/// The result that starts the text, in any spelling. It may have spaces in it: "1-0 ff", "+ - -".
std::optional<Record::Marker> read_marker(std::string_view text, const Vocabulary& vocabulary);

/// "+/-" and the like are results or evaluations by their place; a spelling with a digit is always a result.
bool may_be_evaluation(std::string_view marker);

/// "0-0" with any dash: castling, or a result in which neither side scores.
bool is_zeros(std::string_view word);

/// The length, at least 1, of the word that starts the text.
std::size_t word_length(std::string_view text);

constexpr bool is_judgement(char c) {
  return c > ' ' && (c == '!' || c == '?' || c == '-' || c == '/' || c == '=' || c == '+');
}

}  // namespace walkover::pgn
