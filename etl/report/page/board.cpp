#include "report/page/board.hpp"
#include <fmt/format.h>
#include <sstream>
#include "chess/game.hpp"
#include "report/pgn_movetext.hpp"

namespace walkover {

std::string board_markup(std::string_view fen, std::string_view moves) {
  const auto start = fen.empty() ? chess::Position::start() : chess::Position::from_fen(fen);
  if (!start) {
    return "";
  }
  chess::Game game;
  game.restart(*start);
  chess::Move last;
  std::istringstream words{std::string(moves)};
  for (std::string word; words >> word;) {
    chess::WrittenMove written;
    if (chess::read_move(word, written) == 0 || game.play(written, last).length == 0) {
      return "";
    }
  }

  // Both sides get the solid figures, coloured by the style. The selector after the pawn keeps it from being an emoji.
  constexpr std::string_view figures[] = {"", "♟&#xFE0E;", "♞", "♝", "♜", "♛", "♚"};
  const chess::Position& position = game.position();
  std::string squares;
  std::string pieces;
  for (chess::Square square = 0; square < 64; ++square) {
    const int x = chess::file_of(square) * 10;
    const int y = (7 - chess::rank_of(square)) * 10;
    const bool moved = last.from != last.to && (square == last.from || square == last.to);
    squares += fmt::format(R"(<rect x="{}" y="{}" width="10" height="10" class="{}{}"/>)", x, y,
                           (chess::dark_squares & chess::only(square)) != 0 ? "dark" : "light", moved ? " moved" : "");
    if (const chess::Role role = position.role_at(square); role != chess::no_role) {
      pieces +=
          fmt::format(R"(<text x="{}" y="{}.4" class="{}">{}</text>)", x + 5, y + 8,
                      (position.pieces(chess::white) & chess::only(square)) != 0 ? "white" : "black", figures[role]);
    }
  }
  return fmt::format(R"(<svg class="board" viewBox="0 0 80 80" role="img" aria-label="Final position: {}">{}{}</svg>)",
                     fen_of(position), squares, pieces);
}

}  // namespace walkover
