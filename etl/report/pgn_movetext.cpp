#include "report/pgn_movetext.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "chess/game.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/result.hpp"
#include "readers/pgn/signs.hpp"
#include "report/pgn_lines.hpp"

namespace walkover {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::uint32_t highest_nag = 255;

constexpr std::pair<std::string_view, int> glyphs[] = {
    {"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},  {"!?", 5},  {"?!", 6},   {"=", 10}, {"∞", 13},
    {"+=", 14}, {"⩲", 14},   {"+/=", 14}, {"=+", 15}, {"⩱", 15},  {"=/+", 15}, {"±", 16}, {"+/-", 16},
    {"∓", 17},  {"-/+", 17}, {"+-", 18},  {"+−", 18}, {"-+", 19}, {"−+", 19}};

int ply_of(const chess::Position& position) {
  return 2 * (position.move_number() - 1) + (position.turn() == chess::black ? 1 : 0);
}

std::string_view take_san(std::string_view& line) {
  const std::string_view san = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(san.size() + 1, line.size()));
  return san;
}

struct MovetextPart {
  enum Kind : std::uint8_t { move, nag, comment, bracket };

  Kind kind;
  std::string text;
  int number = 0;  ///< A move's ply, or the NAG.
};

/// Takes a source's movetext apart, replaying every line of it.
class Annotations {
 public:
  explicit Annotations(const StoredMoves& moves) : rest_(moves.as_written), expected_(moves.main_line) {
    read_line(moves.start, 0);
  }

  /// False when its main line is not the one that the importer found, so that nothing can be placed with certainty.
  bool aligned() const { return expected_.empty(); }
  const std::vector<MovetextPart>& parts() const { return parts_; }

 private:
  struct Line {
    chess::Game game;
    chess::Position before;         ///< The last move.
    std::size_t after_nags = npos;  ///< The place in `parts_` for the last move's next NAG.
    int depth = 0;
  };

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void add_comment(std::string_view text) { parts_.push_back({MovetextPart::comment, std::string(text)}); }

  /// Whether the line has a move.
  bool read_line(const chess::Position& start, int depth) {
    Line line{.depth = depth};
    line.game.restart(start);
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (static_cast<unsigned char>(c) <= ' ' || c == '.' || c == ')') {
        take(1);
        if (c == ')' && depth > 0) {
          break;
        }
      } else if (c == '{' || c == ';') {
        add_comment(take(c == '{' ? rest_.find('}') : rest_.find_first_of("\r\n")).substr(1));
        take(1);
      } else if (c == '(') {
        take(1);
        read_variation(line);
      } else if (const auto tag = pgn::read_tag(rest_); tag && !tag->malformed) {
        add_comment(take(tag->length));
      } else if (!read_token(line)) {
        add_comment(take_rest_of_line(depth));
        break;
      }
    }
    return line.after_nags != npos;
  }

  void read_variation(const Line& line) {
    if (line.after_nags == npos || line.depth >= limits::variation_depth) {
      add_comment(take_rest_of_line(line.depth + 1));
      return;
    }
    const auto opening = static_cast<std::ptrdiff_t>(parts_.size());
    if (read_line(line.before, line.depth + 1)) {
      parts_.insert(parts_.begin() + opening, {MovetextPart::bracket, "("});
      parts_.push_back({MovetextPart::bracket, ")"});
    }
  }

  /// Up to the bracket that closes the variation, or to the result that closes the game.
  std::string_view take_rest_of_line(int depth) {
    if (depth == 0) {
      const std::string_view all = take(npos);
      const std::size_t last = all.find_last_of(" \r\n") + 1;
      return pgn::standard_result(all.substr(last)) ? all.substr(0, last) : all;
    }
    std::size_t at = 0;
    for (int open = 1; at < rest_.size(); ++at) {
      at = rest_[at] == '{' ? std::min(rest_.find('}', at), rest_.size() - 1) : at;
      open += rest_[at] == '(' ? 1 : rest_[at] == ')' ? -1 : 0;
      if (open == 0) {
        break;
      }
    }
    const std::string_view inside = take(at);
    take(1);
    return inside;
  }

  /// False, taking nothing, at a move that cannot be written as one.
  bool read_token(Line& line) {
    const std::string_view word = rest_.substr(0, pgn::word_length(rest_));
    // "+/-" and "0-0" are results only at the very end.
    if (pgn::standard_result(word) || (word.size() == rest_.size() && aligned() && from_word<Result>(word))) {
      take(word.size());
      return true;
    }
    chess::WrittenMove written;
    if (const std::size_t length = chess::read_move(rest_, written); length != 0) {
      return read_move(line, written, length);
    }
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    if (digits > 0 && (digits == word.size() || word[digits] == '.' || is_letter(word[digits]) ||
                       word.substr(digits).starts_with("…"))) {
      take(digits);
    } else if (word.front() != '$' && pgn::names_square(word)) {
      return false;
    } else if (take(word.size()) != "…" && !trim(word).empty()) {
      read_remark(line, word);
    }
    return true;
  }

  bool read_move(Line& line, const chess::WrittenMove& written, std::size_t length) {
    const chess::Position before = line.game.position();
    chess::Move move;
    const chess::San san = written.form == chess::WrittenMove::null ? chess::San{} : line.game.play(written, move);
    char letters[sizeof san.letters];
    const std::string_view text(letters, san.write(letters));
    std::string_view expected = expected_;
    if (text.empty() || (line.depth == 0 && take_san(expected) != text)) {
      return false;
    }
    expected_ = expected;
    take(length);
    parts_.push_back({MovetextPart::move, std::string(text), ply_of(before)});
    line.before = before;
    line.after_nags = parts_.size();
    return true;
  }

  void read_remark(Line& line, std::string_view word) {
    const auto* glyph = std::ranges::find(glyphs, word, [](const auto& one) { return one.first; });
    const auto nag = glyph != std::end(glyphs) ? std::optional<std::uint32_t>(glyph->second)
                     : word.front() == '$'     ? whole_number(word.substr(1))
                                               : std::nullopt;
    if (nag && *nag <= highest_nag && line.after_nags != npos) {
      // A NAG belongs right after its move, ahead of any comment or variation.
      parts_.insert(parts_.begin() + static_cast<std::ptrdiff_t>(line.after_nags++),
                    {MovetextPart::nag, "", static_cast<int>(*nag)});
    } else if (!parts_.empty() && parts_.back().kind == MovetextPart::comment) {
      parts_.back().text.append(" ").append(word);
    } else {
      add_comment(word);
    }
  }

  std::string_view rest_;
  std::string_view expected_;
  std::vector<MovetextPart> parts_;
};

void add_parts(const std::vector<MovetextPart>& parts, MovetextLines& lines) {
  for (const MovetextPart& part : parts) {
    switch (part.kind) {
      case MovetextPart::move:
        lines.add_move(part.number, part.text);
        break;
      case MovetextPart::nag:
        lines.add_nag(part.number);
        break;
      case MovetextPart::comment:
        lines.add_comment(part.text);
        break;
      case MovetextPart::bracket:
        lines.add(part.text);
        break;
    }
  }
}

std::string castling_of(const chess::Position& position, chess::Side side) {
  const chess::Squares rooks = position.pieces(side, chess::rook) & chess::whole_rank(chess::home_rank(side));
  std::string rights;
  for (int file = 7; file >= 0; --file) {
    const chess::Squares rook = chess::only(chess::square_at(file, chess::home_rank(side)));
    if ((position.castling_rooks() & rook) != 0) {
      const bool short_side = rook > chess::only(position.king_square(side));
      const bool outermost = (rooks & (short_side ? ~(rook | (rook - 1)) : rook - 1)) == 0;
      const char letter = !outermost ? static_cast<char>('A' + file) : short_side ? 'K' : 'Q';
      rights += side == chess::white ? letter : to_lower(letter);
    }
  }
  return rights;
}

}  // namespace

void append_movetext(const StoredMoves& moves, std::string_view result, std::string& out) {
  MovetextLines lines(out);
  if (const Annotations annotations(moves); annotations.aligned()) {
    add_parts(annotations.parts(), lines);
  } else {
    int ply = ply_of(moves.start);
    for (std::string_view rest = moves.main_line; !rest.empty();) {
      lines.add_move(ply++, take_san(rest));
    }
    lines.add_comment(moves.as_written);
  }
  lines.add(result);
}

std::string fen_of(const chess::Position& position) {
  std::string board;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const chess::Square square = chess::square_at(file, rank);
      const char letter = chess::role_letters[position.role_at(square)];
      if (letter != ' ') {
        board += (position.pieces(chess::white) & chess::only(square)) != 0 ? letter : to_lower(letter);
      } else if (!board.empty() && is_digit(board.back())) {
        ++board.back();
      } else {
        board += '1';
      }
    }
    board += rank > 0 ? "/" : "";
  }
  const std::string rights = castling_of(position, chess::white) + castling_of(position, chess::black);
  const chess::Square passed = position.en_passant() == 0 ? 0 : chess::first_of(position.en_passant());
  return fmt::format("{} {} {} {} {} {}", board, position.turn() == chess::white ? 'w' : 'b',
                     rights.empty() ? "-" : rights,
                     passed == 0 ? "-" : fmt::format("{:c}{}", 'a' + passed % 8, passed / 8 + 1),
                     position.quiet_plies(), position.move_number());
}

}  // namespace walkover
