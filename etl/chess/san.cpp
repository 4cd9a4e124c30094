#include <array>

#include "chess/san.hpp"

namespace walkover::chess {
namespace {

/// A cursor over a text. Past the end it gives NUL, so callers need no bounds checks.
class Letters {
 public:
  explicit Letters(std::string_view text) : text_(text) {}

  unsigned char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : 0; }
  void skip(std::size_t count = 1) { at_ += count; }
  bool take(std::string_view word) {
    const bool found = text_.substr(at_).starts_with(word);
    at_ += found ? word.size() : 0;
    return found;
  }
  std::size_t taken() const { return at_; }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

constexpr std::array<Role, 256> roles_by_letter = [] {
  std::array<Role, 256> roles{};
  for (const Role role : {pawn, knight, bishop, rook, queen, king}) {
    roles[role_letters[role]] = roles[role_letters[role] - 'A' + 'a'] = role;
  }
  return roles;
}();

/// The file or rank that a character names; 8 or more when it names none.
unsigned file_named(unsigned char c) {
  return (c | 0x20U) - 'a';
}

unsigned rank_named(unsigned char c) {
  return c - unsigned{'1'};
}

bool is_alphanumeric(unsigned char c) {
  return file_named(c) < 26 || c - unsigned{'0'} < 10;
}

bool is_separator(unsigned char c) {
  return c == 'x' || c == '-' || c == ':' || c == 'X';
}

Role take_figurine(Letters& letters) {
  // U+2654 to U+265F: the king to the pawn, in white and then in black.
  const unsigned place = letters.peek(2) - 0x94U;
  if (letters.peek() != 0xE2 || letters.peek(1) != 0x99 || place >= 12) {
    return no_role;
  }
  letters.skip(3);
  return static_cast<Role>(king - place % 6);
}

Role take_mover(Letters& letters) {
  const unsigned char c = letters.peek();
  if (c == 0xE2) {
    return take_figurine(letters);
  }
  // "b" is read as a file here, and `resolve` tries the bishop if no pawn fits. "B4" is the pawn move b4.
  const bool file = c == 'b' || (c == 'B' && rank_named(letters.peek(1)) < 8 && !is_alphanumeric(letters.peek(2)) &&
                                 !is_separator(letters.peek(2)));
  const Role role = file ? no_role : roles_by_letter[c];
  letters.skip(role == no_role ? 0 : 1);
  return role;
}

Role take_promotion(Letters& letters) {
  Letters ahead = letters;
  const bool bracket = ahead.take("(");
  if (!bracket && !ahead.take("=")) {
    ahead.take("/");
  }
  Role role = take_figurine(ahead);
  if (role == no_role) {
    role = roles_by_letter[ahead.peek()];
    ahead.skip(role == no_role ? 0 : 1);
  }
  if (role <= pawn || role == king || (bracket && !ahead.take(")"))) {
    return no_role;
  }
  letters = ahead;
  return role;
}

bool take_squares(Letters& letters, WrittenMove& written) {
  written.role = take_mover(letters);
  unsigned file = file_named(letters.peek());
  letters.skip(file < 8 ? 1 : 0);
  unsigned rank = rank_named(letters.peek());
  letters.skip(rank < 8 ? 1 : 0);
  const std::size_t gap = is_separator(letters.peek()) ? 1 : 0;
  if (file_named(letters.peek(gap)) < 8 && rank_named(letters.peek(gap + 1)) < 8) {
    written.from_file = static_cast<std::int8_t>(file < 8 ? file : -1);
    written.from_rank = static_cast<std::int8_t>(rank < 8 ? rank : -1);
    file = file_named(letters.peek(gap));
    rank = rank_named(letters.peek(gap + 1));
    letters.skip(gap + 2);
    // No pawn's move names its own file twice, so "bb5" is a bishop's.
    if (written.role == no_role && written.from_file == 1 && written.from_rank < 0 && file == 1) {
      written.role = bishop;
      written.from_file = -1;
    }
  } else if (file >= 8 || rank >= 8) {
    return false;
  }
  written.form = WrittenMove::to_square;
  written.to = static_cast<std::uint8_t>(rank * 8 + file);
  if (written.role <= pawn && letters.peek() > ' ') {
    if (rank == 0 || rank == 7) {
      written.promotion = take_promotion(letters);
    } else if (!letters.take("e.p.") && !letters.take("e.p")) {
      letters.take("ep");
    }
  }
  return true;
}

bool take_castling_or_null(Letters& letters, WrittenMove& written) {
  if (letters.take("--") || letters.take("Z0") || letters.take("0000") || letters.take("@@@@")) {
    written.form = WrittenMove::null;
    return true;
  }
  const auto is_letter_o = [](unsigned char c) { return c == 'O' || c == '0' || c == 'o'; };
  int count = 0;
  for (std::size_t dash = 0; is_letter_o(letters.peek(dash)); dash = letters.peek() == '-' ? 1 : 0) {
    letters.skip(dash + 1);
    ++count;
  }
  written.form = count == 2 ? WrittenMove::short_castling : WrittenMove::long_castling;
  return count == 2 || count == 3;
}

}  // namespace

std::size_t read_move(std::string_view text, WrittenMove& written) {
  Letters letters(text);
  written = {};
  if (!take_squares(letters, written)) {
    letters = Letters(text);
    written = {};
    if (!take_castling_or_null(letters, written)) {
      written = {};
      return 0;
    }
  }
  if (is_alphanumeric(letters.peek())) {
    written = {};
    return 0;
  }
  while (letters.peek() == '+' || letters.peek() == '#') {
    letters.skip();
  }
  return letters.taken();
}

}  // namespace walkover::chess
