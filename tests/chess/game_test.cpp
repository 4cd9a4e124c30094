#include "chess/game.hpp"

#include <gtest/gtest.h>

#include <random>
#include <sstream>

#include "chess/resolve.hpp"

namespace walkover::chess {
namespace {

std::string text_of(San san) {
  char letters[sizeof san.letters];
  return {letters, san.write(letters)};
}

/// The moves in standard SAN, with "?" for each that is refused.
std::string play(Game& game, const std::string& moves) {
  std::string played;
  std::istringstream words(moves);
  for (std::string word; words >> word;) {
    WrittenMove written;
    Move move;
    const std::string san = read_move(word, written) == word.size() ? text_of(game.play(written, move)) : "";
    played += (played.empty() ? "" : " ") + (san.empty() ? "?" : san);
  }
  return played;
}

Game game_from(std::string_view fen) {
  Game game;
  game.restart(Position::from_fen(fen).value_or(Position::start()));
  return game;
}

std::string play(const std::string& moves, std::string_view fen = "") {
  Game game = game_from(fen);
  return play(game, moves);
}

TEST(San, SloppyMovesComeOutStandard) {
  EXPECT_EQ(play("e2e4 e7-e5 Ng1-f3 nc6 bb5 ♞f6 0-0 Ne4 Pd4 ed4 R:e1+"), "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 exd4 Re1");
  EXPECT_EQ(play("f3 E5 g4 Qh4"), "f3 e5 g4 Qh4#");
  EXPECT_EQ(play("e4 a6 e5 d5 exd6e.p. Z0 bc4"), "e4 a6 e5 d5 exd6 -- Bc4");
}

TEST(San, CastlingMayBeWrittenAsCoordinates) {
  EXPECT_EQ(play("e1g1 e8a8", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"), "O-O O-O-O");
}

TEST(San, PromotionMustNameItsPiece) {
  for (const char* move : {"a8=Q", "a8Q", "a7a8q", "a8(Q)", "a8/Q"}) {
    EXPECT_EQ(play(move, "7k/P7/8/8/8/8/8/K7 w"), "a8=Q+");
  }
  EXPECT_EQ(play("a8 a8=K", "7k/P7/8/8/8/8/8/K7 w"), "? ?");
}

TEST(San, NamesTheOriginOnlyAsFarAsLegalRivalsNeed) {
  const std::string_view queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w";
  EXPECT_EQ(play("Qe1 Qhe1 Qh4e1", queens), "? ? Qh4e1");
  EXPECT_EQ(play("Qe4e1", queens), "Qee1");
  EXPECT_EQ(play("Qh1e1", queens), "Q1e1");
  EXPECT_EQ(play("Nce2 Nge2", "4k3/8/8/b7/8/2N5/8/4K1N1 w"), "? Ne2");
}

TEST(San, RefusesIllegalMoves) {
  EXPECT_EQ(play("e5 Ke2 Bb5 exd3 O-O Nd2 e44 Sf3"), "? ? ? ? ? ? ? ?");
  EXPECT_EQ(play("e4 f5 Qh5 -- a6"), "e4 f5 Qh5+ ? ?");
  EXPECT_EQ(play("c5 bxc6", "7k/2p5/8/KP5r/8/8/8/8 b"), "c5 ?");
}

TEST(Repetition, CountsTheLastPosition) {
  Game game;
  play(game, "Nf3 Nf6 Ng1 Ng8");
  EXPECT_EQ(game.occurrences(), 2);
  play(game, "Nc3 Nc6 Nb1 Nb8");
  EXPECT_EQ(game.occurrences(), 3);
}

TEST(Repetition, ALostRightMakesAnotherPosition) {
  Game castling;
  play(castling, "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8");
  EXPECT_EQ(castling.occurrences(), 2);
  Game passing;
  play(passing, "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  EXPECT_EQ(passing.occurrences(), 2);
}

/// Whether the fast path takes the move. If it does, the general path must give the same SAN and the same game.
bool short_way_takes(const Game& game, const std::string& text) {
  struct Item {
    WrittenMove written;
  } item;
  if (read_move(text, item.written) != text.size()) {
    return false;
  }
  mark_if_simple(text, item.written);
  Game short_way = game;
  if (short_way.play_simple(std::span<const Item>(&item, 1)) == 0) {
    EXPECT_EQ(short_way.position(), game.position()) << text;
    return false;
  }
  Game general = game;
  std::string san = play(general, text);
  std::ranges::replace(san, '#', '+');
  EXPECT_EQ(san, text);
  EXPECT_EQ(short_way.position(), general.position()) << text;
  EXPECT_EQ(short_way.moves().back(), general.moves().back()) << text;
  EXPECT_EQ(short_way.occurrences(), general.occurrences()) << text;
  return true;
}

/// Tries every spelling, right or wrong, of the piece on one square going to another.
void try_spellings(const Game& game, Square from, Square to) {
  const Role role = game.position().role_at(from);
  const std::string piece(role > pawn ? role_letters.substr(role, 1) : "");
  const std::string target{static_cast<char>('a' + file_of(to)), static_cast<char>('1' + rank_of(to))};
  for (const std::string& start : {piece, piece + static_cast<char>('a' + file_of(from))}) {
    for (const char* capture : {"", "x"}) {
      for (const char* check : {"", "+"}) {
        short_way_takes(game, std::string(start).append(capture).append(target).append(check));
      }
    }
  }
}

TEST(Game, BothWaysAgreeWithTheMoveGeneratorOnRandomGames) {
  std::mt19937 random(7);
  int plies = 0;
  int simple = 0;
  for (int number = 0; number < 80 && !HasFailure(); ++number) {
    Game game = game_from(number % 2 == 0 ? "" : "rkbbnrqn/pppppppp/8/8/8/8/PPPPPPPP/RKBBNRQN w FAfa - 0 1");
    for (int ply = 0; ply < 200 && game.position().has_legal_move(); ++ply, ++plies) {
      Position expected = game.position();
      const std::vector<Move> moves = expected.legal_moves();
      const Move move = moves.at(random() % moves.size());
      try_spellings(game, move.from, move.to);
      // A piece's reach on an empty board has the moves that are blocked, pinned or into check.
      for (Squares own = expected.pieces(expected.turn()); own != 0;) {
        const Square from = take_first(own);
        const Role role = expected.role_at(from);
        const auto to = static_cast<Square>(random() % 64);
        if (((role == pawn ? geometry.reach[king][from] : geometry.reach[role][from]) & only(to)) != 0) {
          try_spellings(game, from, to);
        }
      }

      const Squares rivals = expected.origins(expected.role_at(move.from), move.to, ~only(move.from));
      std::string san = text_of(san_of(expected, {true, move, rivals}));
      expected.play(move);
      san += !expected.in_check() ? "" : expected.legal_moves().empty() ? "#" : "+";
      simple += short_way_takes(game, san) ? 1 : 0;
      ASSERT_EQ(play(game, san), san);
      ASSERT_EQ(game.position(), expected);
    }
  }
  EXPECT_GT(simple, plies * 8 / 10);
}

}  // namespace
}  // namespace walkover::chess
