#include "report/pgn_movetext.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "chess/game.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/result.hpp"
#include "readers/pgn/tokens.hpp"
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

/// Turns the tokens of a source's movetext into parts that are safe to export. Every line is replayed, because other
/// programs refuse illegal moves: from the first such move, the rest of its line becomes a comment. For example,
/// "1. e4!? (1. d4 Ke3 2. c4)" becomes "1. e4 $5 ( 1. d4 { Ke3 2. c4 } )".
class MovetextReplay {
 public:
  explicit MovetextReplay(const StoredMoves& moves) : text_(moves.as_written), expected_(moves.main_line) {
    read_line(moves.start, 0);
  }

  /// False when its main line is not the one that the importer found, so that nothing can be placed with certainty.
  bool aligned() const { return expected_.empty(); }
  const std::vector<MovetextPart>& parts() const { return parts_; }

 private:
  struct Line {
    chess::Game game;
    chess::Position before;         ///< The position before the last move.
    std::size_t after_nags = npos;  ///< The place in `parts_` for the last move's next NAG.
    int depth = 0;
  };

  void add_comment(std::string_view text) { parts_.push_back({MovetextPart::comment, std::string(text)}); }

  /// Reads the main line or a variation, and returns whether it had a move.
  bool read_line(const chess::Position& start, int depth) {
    Line line{.depth = depth};
    line.game.restart(start);
    while (at_ < text_.size()) {
      if (static_cast<unsigned char>(text_[at_]) <= ' ') {
        ++at_;
        continue;
      }
      const pgn::Token token = pgn::read_token(text_, at_);
      if (token.kind == pgn::Token::move && !is_result(token) && !add_move(line, token.written)) {
        add_comment(take_rest_of_line(depth));
        break;
      }
      const bool is_word =
          (token.kind == pgn::Token::annotation || token.kind == pgn::Token::stray) && !is_result(token);
      at_ += token.text.size();
      if (is_word) {
        add_remark(line, token.text);
      } else if (token.kind == pgn::Token::comment || token.kind == pgn::Token::tag) {
        add_comment(token.kind == pgn::Token::comment ? token.content : token.text);
      } else if (token.kind == pgn::Token::variation_start) {
        read_variation(line);
      } else if (token.kind == pgn::Token::variation_end && depth > 0) {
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
    const std::size_t start = at_;
    if (depth == 0) {
      const std::string_view all = text_.substr(std::exchange(at_, text_.size()));
      const std::size_t last = all.find_last_of(" \r\n") + 1;
      return pgn::standard_result(all.substr(last)) ? all.substr(0, last) : all;
    }
    const pgn::VariationEnd end = pgn::end_of_variation(text_, start);
    at_ = end.closed ? end.at + 1 : end.at;
    return text_.substr(start, end.at - start);
  }

  /// For the token at `at_`. "+/-" and "0-0" are results only at the very end.
  bool is_result(const pgn::Token& token) const {
    return pgn::standard_result(token.text) ||
           (at_ + token.text.size() == text_.size() && aligned() && from_word<Result>(token.text));
  }

  /// False for a move that is illegal, null, or not the next of the stored main line.
  bool add_move(Line& line, const chess::WrittenMove& written) {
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
    parts_.push_back({MovetextPart::move, std::string(text), ply_of(before)});
    line.before = before;
    line.after_nags = parts_.size();
    return true;
  }

  void add_remark(Line& line, std::string_view word) {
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

  std::string_view text_;
  std::size_t at_ = 0;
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
  if (const MovetextReplay replay(moves); replay.aligned()) {
    add_parts(replay.parts(), lines);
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
