#include "report/page/board.hpp"

#include <fmt/format.h>

#include <sstream>

#include "chess/game.hpp"
#include "chess/san.hpp"

namespace walkover {
namespace {

constexpr int squares_on_board = 64;

/// A letter for each square from a1 to h8, as in FEN, with a dot for an empty one.
std::string letters_of(const chess::Position& position) {
  std::string letters;
  for (chess::Square square = 0; square < squares_on_board; ++square) {
    const bool white = (position.pieces(chess::white) & chess::only(square)) != 0;
    letters += std::string_view(white ? ".PNBRQK" : ".pnbrqk").at(position.role_at(square));
  }
  return letters;
}

std::vector<Values> squares_of(const chess::Position& position, chess::Move last) {
  // Both sides get the solid figures, coloured by the style. The selector after the pawn keeps it from being an emoji.
  constexpr std::string_view figures[] = {"", "♟\uFE0E", "♞", "♝", "♜", "♛", "♚"};
  std::vector<Values> squares;
  squares.reserve(squares_on_board);
  for (chess::Square square = 0; square < squares_on_board; ++square) {
    squares.push_back({{"x", chess::file_of(square) * 10},
                       {"y", (7 - chess::rank_of(square)) * 10},
                       {"shade", (chess::dark_squares & chess::only(square)) != 0 ? "dark" : "light"},
                       {"moved", last.from != last.to && (square == last.from || square == last.to)},
                       {"side", (position.pieces(chess::white) & chess::only(square)) != 0 ? "white" : "black"},
                       {"figure", figures[position.role_at(square)]}});
  }
  return squares;
}

}  // namespace

std::optional<Values> board_values(std::string_view fen, std::string_view moves, std::size_t first_marked) {
  const auto start = fen.empty() ? chess::Position::start() : chess::Position::from_fen(fen);
  if (!start) {
    return std::nullopt;
  }
  chess::Game game;
  game.restart(*start);
  chess::Move last;
  std::vector<Values> steps;
  int number = 0;
  std::istringstream words{std::string(moves)};
  for (std::string word; words >> word;) {
    chess::WrittenMove written;
    if (chess::read_move(word, written) == 0 || game.play(written, last).length == 0) {
      return std::nullopt;
    }
    const bool by_white = game.position().turn() != chess::white;
    steps.push_back({{"move", word},
                     {"number", by_white || steps.empty() ? fmt::format("{}{}", ++number, by_white ? "." : "…") : ""},
                     {"position", letters_of(game.position())},
                     {"from", static_cast<int>(last.from)},
                     {"to", static_cast<int>(last.to)},
                     {"marked", steps.size() >= first_marked}});
  }
  return Values{
      {"start", letters_of(*start)}, {"squares", squares_of(game.position(), last)}, {"steps", std::move(steps)}};
}

}  // namespace walkover
