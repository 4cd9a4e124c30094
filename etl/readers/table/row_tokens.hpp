#pragma once

// Cuts a row into words and tells what each may be, which is the first step of cut_words.hpp.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/tables/sheet.hpp"
#include "readers/table/profile.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {

enum class TokenKind : std::uint8_t { text, title, rating, number, date, versus, bracket, sign, result };

/// A word, a name of several words, or what stands in brackets.
struct RowToken {
  TokenKind kind = TokenKind::sign;
  std::string text;
  bool starts_cell = false;
};

using RowTokens = std::vector<RowToken>;
using TokenSpan = std::span<const RowToken>;

RowTokens tokens_of(const Row& row, const Profile& profile, const Vocabulary& vocabulary);

/// Joins the words of each name. With `initials`, a single letter after a word belongs to the name too.
RowTokens with_names_joined(TokenSpan words, bool initials);

/// Appends a word, after a space unless the text is empty.
void add_word(std::string& text, std::string_view word);

}  // namespace walkover
