#include "readers/pgn/pgn_sample.hpp"

namespace walkover::pgn {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* twelve_plies = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 ";

Reading closed_with(const std::string& result, const std::string& ending) {
  return read(game(result, twelve_plies + ending));
}

TEST(PgnAsSaved, AResultMayBeGluedToTheLastMove) {
  const std::string opening = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O ";
  for (const auto& [ending, move, mark] :
       {std::tuple("Rg81-0", "Rg8", Mark::win), std::tuple("Rg80-1", "Rg8", Mark::loss),
        std::tuple("d61/2-1/2", "d6", Mark::draw), std::tuple("O-O0-1", "O-O", Mark::loss),
        std::tuple("0-01-0", "O-O", Mark::win)}) {
    const Reading reading = read(game("*", opening + ending));
    EXPECT_THAT(moves_of(reading), ElementsAre(std::string("e4 e5 Nf3 Nf6 Be2 Be7 O-O ") + move)) << ending;
    EXPECT_EQ(reading.claims.at(0).mark, mark) << ending;
    EXPECT_THAT(codes_of(reading), IsEmpty()) << ending;
  }
}

TEST(PgnAsSaved, AClosingCommentGivesAMissingResult) {
  for (const auto& [comment, mark] :
       {std::pair("{1-0}", Mark::win), std::pair("{½-½}", Mark::draw), std::pair("{Black resigns}", Mark::win),
        std::pair("{Draw agreed}", Mark::draw), std::pair("{0-1 White resigns.}", Mark::loss),
        std::pair("{White resigned, 0-1}", Mark::loss)}) {
    const Reading reading = closed_with("*", std::string(comment) + " *");
    EXPECT_EQ(reading.claims.at(0).mark, mark) << comment;
    EXPECT_THAT(codes_of(reading), ElementsAre("result_from_comment")) << comment;
  }
  for (const std::string comment : {"{+/-}", "{0-0}", "{1-0 in Cedar - Dock, 2019}", "{Black left the game}"}) {
    EXPECT_EQ(closed_with("*", comment + " *").claims.at(0).mark, Mark::pending) << comment;
  }
}

TEST(PgnAsSaved, AClosingCommentThatContradictsTheResultHoldsTheGame) {
  for (const std::string comment :
       {"{0-1}", "{Draw agreed}", "{1-0 White resigns}", "{0-1 White resigns}", "{0-1} {Black resigns}"}) {
    EXPECT_THAT(codes_of(closed_with("1-0", comment + " 1-0")), ElementsAre("comment_contradicts_result")) << comment;
  }
  EXPECT_TRUE(closed_with("1/2-1/2", "{Black resigns} 1/2-1/2").claims.at(0).doubtful);
  EXPECT_FALSE(closed_with("1/2-1/2", "{White lost on time} 1/2-1/2").claims.at(0).doubtful);
}

TEST(PgnAsSaved, AForfeitInTheClosingCommentCountsUnlessItIsMentionedInPassing) {
  EXPECT_EQ(read(game("1-0", "1. e4 e5 {Black did not turn up; two moves entered} 1-0")).claims.at(0).ending,
            Ending::forfeit);
  EXPECT_EQ(read(game("1-0", "1. e4 e5 {+/-} 1-0")).claims.at(0).ending, Ending::unstated);
  EXPECT_EQ(closed_with("1-0", "{White wins by forfeit} 1-0").claims.at(0).ending, Ending::forfeit);
  EXPECT_EQ(closed_with("1-0", "{My last opponent did not turn up} 1-0").claims.at(0).ending, Ending::unstated);
}

TEST(PgnAsSaved, OtherPieceLettersAreReadWhenTheyMakeTheWholeGameLegal) {
  for (const std::string moves :
       {"2. Sf3 Sc6 3. Lb5 De7 4. Tg1 Kd8", "2. Cf3 Cc6 3. Fb5 De7 4. Tg1 Rd8", "2. Pf3 Pc6 3. Lb5 De7 4. Tg1 Kd8",
        "2. Hf3 Hc6 3. Fb5 Ve7 4. Bg1 Kd8", "2. Кf3 Кc6 3. Сb5 Фe7 4. Лg1 Крd8"}) {
    const Reading reading = read(game("1-0", "1. e4 e5 " + moves + " 1-0"));
    EXPECT_THAT(moves_of(reading), ElementsAre("e4 e5 Nf3 Nc6 Bb5 Qe7 Rg1 Kd8")) << moves;
    EXPECT_THAT(codes_of(reading), ElementsAre("foreign_piece_letters")) << moves;
  }
  EXPECT_THAT(moves_of(read(game("1-0", "1. e4 d5 2. exd5 c6 3. dxc6 Sf6 4. cxb7 Ld7 5. bxa8=D 1-0"))),
              ElementsAre("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Bd7 bxa8=Q"));
}

TEST(PgnAsSaved, LettersThatAreMixedOrAmbiguousAreNotGuessed) {
  // The last S is a knight in German and a bishop in Czech.
  for (const std::string moves : {"2. Nf3 Sc6", "2. Re2", "2. Se2"}) {
    EXPECT_THAT(codes_of(read(game("1-0", "1. e4 e5 " + moves + " 1-0"))), ElementsAre("illegal_move")) << moves;
  }
}

TEST(PgnAsSaved, AFenMayBeTheFinalPosition) {
  const Reading reading = read(game("0-1", "1. f3 e5 2. g4 Qh4# 0-1",
                                    "[FEN \"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\"]\n"));
  EXPECT_EQ(reading.claims.at(0).play.variant, Variant::standard);
  EXPECT_EQ(reading.claims.at(0).play.position, FinalPosition::black_mates);
  EXPECT_THAT(codes_of(reading), ElementsAre("fen_is_final_position"));
}

TEST(PgnAsSaved, Chess960WithoutItsPositionIsNotReplayed) {
  const Reading reading = read(game("0-1", "1. Nb3 Ng6 0-1", "[Variant \"Chess960\"]\n[FEN \"?\"]\n"));
  EXPECT_EQ(reading.claims.at(0).play.replay, Replay::unreplayed);
  EXPECT_THAT(codes_of(reading), ElementsAre("invalid_fen"));
}

TEST(PgnAsSaved, AVariantShowsWithoutItsTag) {
  for (const std::string& text :
       {game("1-0", "1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0"),
        game("1-0", "1. e4 d5 1-0", "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1\"]\n"),
        replaced(game("1-0", "1. e4 f5 2. Qh5 fxe4 1-0"), "Grove Open", "Grove Antichess Night")}) {
    EXPECT_EQ(read(text).claims.at(0).play.variant, Variant::other) << text;
    EXPECT_THAT(codes_of(read(text)), ElementsAre("untagged_variant")) << text;
  }
}

TEST(PgnAsSaved, ASideWithOnlyNullMovesHasNotMoved) {
  for (const auto& [moves, plies] :
       {std::pair("1. e4 --", 1), std::pair("1. Z0 Z0", 0), std::pair("1. e4 -- 2. d4 --", 1), std::pair("1. -- e5", 0),
        std::pair("1. e4 -- 2. d4 d5", 4)}) {
    EXPECT_EQ(read(game("1-0", std::string(moves) + " 1-0")).claims.at(0).play.plies, plies) << moves;
  }
}

TEST(PgnAsSaved, APlaceholderIsNoOpponent) {
  for (const auto& [name, tags, mark] :
       {std::tuple("?", "[Termination \"bye\"]\n", Mark::unplayed_win), std::tuple("Bye 2", "", Mark::unplayed_win),
        std::tuple("Anyone", "[BlackUSCFId \"25000000\"]\n", Mark::forfeit_win)}) {
    const Claim claim = read(replaced(game("1-0", "1-0", tags), "Birch, Ben", name)).claims.at(0);
    EXPECT_EQ(claim.opponent, no_index) << name;
    EXPECT_EQ(claim.mark, mark) << name;
  }
}

TEST(PgnAsSaved, ATitleOrRatingIsTakenOutOfAName) {
  for (const auto& [written, name, rating] :
       {std::tuple("WFM Ann Alder", "Ann Alder", 0), std::tuple("Ann Alder 2010", "Ann Alder", 2010),
        std::tuple("Alder, Ann (WFM) (945)", "Alder, Ann", 945),
        std::tuple("GM Alder, Ann [2510]", "Alder, Ann", 2510)}) {
    const Reading reading = read(replaced(game("1-0", "1. e4 e5 1-0"), "Alder, Ann", written));
    EXPECT_EQ(reading.player_names.at(0).name, name);
    EXPECT_EQ(reading.claims.at(0).player_rating, rating) << written;
    EXPECT_THAT(codes_of(reading), Contains("title_or_rating_in_name"));
  }
  for (const std::string name : {"IM Sung", "Alder,Ann 1981", "Gearwright 2000", "ann2010", "Ann Alder (2)"}) {
    EXPECT_EQ(read(replaced(game("1-0", "1. e4 e5 1-0"), "Alder, Ann", name)).player_names.at(0).name, name);
  }
  const std::string born = replaced(game("1-0", "1. e4 e5 1-0", "[WhiteElo \"2200\"]\n"), "Ann", "Ann (1981)");
  EXPECT_EQ(read(born).player_names.at(0).name, "Alder, Ann (1981)");
}

}  // namespace
}  // namespace walkover::pgn
