#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "readers/pgn/record.hpp"

/// The words of a movetext that are not plain moves.
namespace walkover::pgn {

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

/// A NAG, an evaluation, another sign, or a word that qualifies the move before it: "e.p.", "N".
bool is_annotation(std::string_view word);

/// A short word with a square in it has the form of a move, if not one that can be read: "Sf3", "N@e4".
bool names_square(std::string_view word);

}  // namespace walkover::pgn
