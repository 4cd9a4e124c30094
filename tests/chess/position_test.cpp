#include "chess/position.hpp"

#include <gtest/gtest.h>

namespace walkover::chess {
namespace {

Position position_of(std::string_view fen) {
  const auto position = Position::from_fen(fen);
  EXPECT_TRUE(position) << fen;
  return position.value_or(Position::start());
}

std::size_t perft(const Position& position, int depth) {
  const std::vector<Move> moves = position.legal_moves();
  if (depth == 1) {
    return moves.size();
  }
  std::size_t leaves = 0;
  for (const Move move : moves) {
    Position next = position;
    next.play(move);
    leaves += perft(next, depth - 1);
  }
  return leaves;
}

TEST(Perft, StandardPositionsHaveThePublishedCounts) {
  EXPECT_EQ(perft(Position::start(), 5), 4'865'609U);
  EXPECT_EQ(perft(position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4), 4'085'603U);
  EXPECT_EQ(perft(position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5), 674'624U);
  EXPECT_EQ(perft(position_of("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"), 4), 422'333U);
  EXPECT_EQ(perft(position_of("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 4), 2'103'487U);
}

TEST(Perft, Chess960PositionsHaveThePublishedCounts) {
  EXPECT_EQ(perft(position_of("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"), 4), 326'672U);
  EXPECT_EQ(perft(position_of("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9"), 4), 667'366U);
  EXPECT_EQ(perft(position_of("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9"), 4), 273'318U);
  EXPECT_EQ(perft(position_of("1nbbnrkr/p1p1ppp1/3p4/1p3P1p/3Pq2P/8/PPP1P1P1/QNBBNRKR w HFhf - 0 9"), 4), 1'171'749U);
}

TEST(Castling, IsIllegalWhenTheRookItselfShieldsTheKingsTarget) {
  EXPECT_FALSE(position_of("4k3/8/8/8/8/8/8/rRK5 w B - 0 1").castling(false));
  EXPECT_TRUE(position_of("4k3/8/8/8/8/8/8/1RK5 w B - 0 1").castling(false));
}

TEST(Fen, ThreeNotationsGiveTheSameRights) {
  EXPECT_EQ(position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1"), Position::start());
  EXPECT_EQ(position_of("4k3/8/8/8/8/8/8/4KR1R w K -").castling_rooks(), only(7));
  EXPECT_EQ(position_of("4k3/8/8/8/8/8/8/4KR1R w F -").castling_rooks(), only(5));
}

TEST(Fen, DropsRightsThatTheBoardRulesOut) {
  const Position odds = position_of("4k3/8/8/8/4P3/8/8/4K2R b KQkq e3 0 1");
  EXPECT_EQ(odds.castling_rooks(), only(7));
  EXPECT_EQ(odds.en_passant(), 0U);
}

TEST(Fen, RefusesWhatCannotBePlayedFrom) {
  for (const char* fen : {"", "8/8/8/8/8/8/8/8 w - -", "4k3/8/8/8/8/8/8/3KK3 w - -", "4k3/8/8/8/8/8/8/P3K3 w - -",
                          "4k3/8/8/8/8/8/4R3/4K3 w - -", "4k3/8/8/8/8/8/4K3 w - -", "4k4/8/8/8/8/8/8/4K3 w - -",
                          "4k3/8/8/8/8/8/8/4K3 x - -"}) {
    EXPECT_FALSE(Position::from_fen(fen)) << fen;
  }
}

TEST(Material, TellsWhoCanStillMate) {
  EXPECT_FALSE(position_of("4k3/8/8/8/8/8/8/4KN2 w").can_mate(white));
  EXPECT_FALSE(position_of("3qk3/8/8/8/8/8/8/4KN2 w").can_mate(white));
  EXPECT_TRUE(position_of("3rk3/8/8/8/8/8/8/4KN2 w").can_mate(white));
  EXPECT_TRUE(position_of("4k3/8/8/8/8/8/8/4KNN1 w").can_mate(white));
  EXPECT_FALSE(position_of("2b1k3/8/8/8/8/8/8/4KB2 w").can_mate(white));
  EXPECT_TRUE(position_of("3bk3/8/8/8/8/8/8/4KB2 w").can_mate(white));
  EXPECT_FALSE(position_of("3rk3/8/8/8/8/8/8/4KB2 w").can_mate(white));
  EXPECT_FALSE(position_of("4k3/8/8/8/8/8/P7/4K3 w").can_mate(black));
}

}  // namespace
}  // namespace walkover::chess
