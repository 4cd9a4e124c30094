#include <algorithm>
#include <charconv>

#include "chess/position.hpp"

namespace walkover::chess {
namespace {

std::string_view take_field(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::string_view field = text.substr(0, text.find(' '));
  text.remove_prefix(field.size());
  return field;
}

int count_in(std::string_view field, int least) {
  constexpr int most = 1'000'000;
  int count = least;
  std::from_chars(field.data(), field.data() + field.size(), count);
  return std::clamp(count, least, most);
}

}  // namespace

const Position& Position::start() {
  static const Position position =
      from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1").value_or(Position());
  return position;
}

bool Position::read_board(std::string_view ranks) {
  constexpr std::string_view letters = "PNBRQKpnbrqk";
  int file = 0;
  int rank = 7;
  for (const char c : ranks) {
    if (c == '/' && file == 8 && rank > 0) {
      file = 0;
      --rank;
    } else if (c >= '1' && c <= '8' && file < 8) {
      file += c - '0';
    } else if (const std::size_t place = letters.find(c); place != std::string_view::npos && file < 8) {
      put(place < 6 ? white : black, static_cast<Role>(place % 6 + 1), square_at(file++, rank));
    } else {
      return false;
    }
  }
  return file == 8 && rank == 0 && std::has_single_bit(pieces(white, king)) &&
         std::has_single_bit(pieces(black, king)) && (pieces(pawn) & end_ranks) == 0;
}

bool Position::read_castling(std::string_view rights) {
  for (const char c : rights == "-" ? "" : rights) {
    const Side side = c >= 'a' ? black : white;
    const int letter = side == black ? c : c - 'A' + 'a';
    const Square home = king_square(side);
    const Squares rooks = rank_of(home) == home_rank(side) ? pieces(side, rook) & whole_rank(home_rank(side)) : 0;
    const Squares long_side = only(home) - 1;
    Squares chosen = 0;
    if (letter == 'k') {
      chosen = std::bit_floor(rooks & ~long_side);
    } else if (letter == 'q') {
      chosen = (rooks & long_side) == 0 ? 0 : only(first_of(rooks));
    } else if (letter >= 'a' && letter <= 'h') {
      chosen = rooks & whole_file(letter - 'a');
    } else {
      return false;
    }
    castling_rooks_ |= chosen;
  }
  return true;
}

std::optional<Position> Position::from_fen(std::string_view fen) {
  Position position;
  if (!position.read_board(take_field(fen))) {
    return std::nullopt;
  }
  const std::string_view turn = take_field(fen);
  if ((turn != "w" && turn != "b" && !turn.empty()) || !position.read_castling(take_field(fen))) {
    return std::nullopt;
  }
  const Side mover = position.turn_ = turn == "b" ? black : white;
  const Side opponent = other(mover);
  if (position.attacked(position.king_square(opponent), mover, position.pieces(mover), position.occupied())) {
    return std::nullopt;
  }
  position.in_check_ =
      position.attacked(position.king_square(mover), opponent, position.pieces(opponent), position.occupied());

  const std::string_view passed = take_field(fen);
  if (passed.size() == 2 && passed[0] >= 'a' && passed[0] <= 'h' && passed[1] == (mover == white ? '6' : '3')) {
    const Square square = square_at(passed[0] - 'a', passed[1] - '1');
    if (position.role_at(square) == no_role && (position.pieces(opponent, pawn) & only(square - forward(mover))) != 0) {
      position.offer_en_passant(square);
    }
  }
  position.quiet_plies_ = count_in(take_field(fen), 0);
  position.move_number_ = count_in(take_field(fen), 1);
  return position;
}

}  // namespace walkover::chess
