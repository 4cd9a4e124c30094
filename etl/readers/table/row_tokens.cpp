#include "readers/table/row_tokens.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// A lower number in brackets is a score or a start number. English grades once ran from about 50 to 280.
constexpr std::uint32_t lowest_grade = 50;

/// The cells of a grid's row that is written without spaces, as in "10x½1". Empty for any other word.
std::vector<std::string> packed_cells(std::string_view word) {
  constexpr std::size_t least_players = 4;
  std::vector<std::string> cells;
  int diagonals = 0;
  for (; !word.empty(); word.remove_prefix(cells.back().size())) {
    const bool half = word.starts_with("½");
    const bool diagonal = word.front() == 'x' || word.front() == 'X' || word.front() == '*';
    if (!half && !diagonal && std::string_view("01=+-").find(word.front()) == std::string_view::npos) {
      return {};
    }
    diagonals += diagonal ? 1 : 0;
    cells.emplace_back(half ? std::string_view("½") : word.substr(0, 1));
  }
  return diagonals == 1 && cells.size() >= least_players ? cells : std::vector<std::string>();
}

TokenKind token_kind(std::string_view word, const Profile& profile, const Vocabulary& vocabulary) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  if (may_be_date(word)) {
    return TokenKind::date;
  }
  if (digits > 3 || (digits == 3 && word.size() == 3)) {
    return TokenKind::rating;
  }
  if (profile.versus.contains(word)) {
    return TokenKind::versus;
  }
  if (starts_with_number(word)) {
    return TokenKind::number;
  }
  if (vocabulary.is_title(word)) {
    return TokenKind::title;
  }
  return may_be_name(word) || (word.size() > 1 && word[1] == '.' && is_letter(word[0])) ? TokenKind::text
                                                                                        : TokenKind::sign;
}

}  // namespace

RowTokens tokens_of(const Row& row, const Profile& profile, const Vocabulary& vocabulary) {
  RowTokens tokens;
  for (const Cell& cell : row.cells) {
    bool first = true;
    for (std::string_view rest = cell.text; !rest.empty(); first = false) {
      const std::size_t close = rest.front() == '(' || rest.front() == '[' ? rest.find_first_of(")]") : 0;
      const bool bracket = close != 0 && close != std::string_view::npos;
      std::string_view word = rest.substr(0, bracket ? close + 1 : rest.find_first_of(" (", 1));
      rest = trim(rest.substr(word.size()));
      const std::string_view inner = bracket ? trim(word.substr(1, word.size() - 2)) : word;
      word.remove_suffix(word.size() > 1 && word.back() == ':' ? 1 : 0);
      if (const std::vector<std::string> packed = packed_cells(word); !packed.empty()) {
        for (const std::string& one : packed) {
          tokens.push_back({token_kind(one, profile, vocabulary), one, true});
        }
      } else if (!bracket) {
        tokens.push_back({token_kind(word, profile, vocabulary), std::string(word), first});
      } else if (is_digit(word[1]) && first_number(inner) >= lowest_grade && !may_be_date(inner)) {
        tokens.push_back({TokenKind::rating, std::string(inner), first});
      } else {
        tokens.push_back({TokenKind::bracket, std::string(word), first});
      }
    }
  }
  return tokens;
}

RowTokens with_names_joined(TokenSpan words, bool initials) {
  RowTokens tokens;
  for (const RowToken& word : words) {
    const bool initial = initials && word.kind == TokenKind::sign && !fold_words(word.text).empty() &&
                         std::ranges::none_of(word.text, is_digit);
    if ((word.kind == TokenKind::text || initial) && !word.starts_cell && !tokens.empty() &&
        tokens.back().kind == TokenKind::text) {
      add_word(tokens.back().text, word.text);
    } else {
      tokens.push_back({initial ? TokenKind::text : word.kind, word.text, word.starts_cell});
    }
  }
  return tokens;
}

void add_word(std::string& text, std::string_view word) {
  text.append(text.empty() ? "" : " ").append(word);
}

}  // namespace walkover
