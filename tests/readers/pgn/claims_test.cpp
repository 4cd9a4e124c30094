#include "pgn_sample.hpp"

namespace walkover::pgn {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Claim claim_of(const std::string& text) {
  return read(text).claims.at(0);
}

/// "mark/mark ending", for short comparisons.
std::string outcome_of(const std::string& result, const std::string& movetext, const std::string& tags = "") {
  const Claim claim = claim_of(game(result, movetext, tags));
  return std::string(word(claim.mark)) + '/' + std::string(word(claim.opponent_mark)) +
         (claim.ending == Ending::unstated ? "" : ' ' + std::string(word(claim.ending))) +
         (claim.marker_differs ? " differs" : "") + (claim.doubtful ? " doubtful" : "");
}

TEST(PgnClaim, APlainGameNeedsNoTextButItsMoves) {
  const std::string text = game("1-0", "1. e4 e5 2. Nf3 1-0", "[WhiteElo \"2105\"]\n[BlackFideId \"990001\"]\n");
  const Reading reading = read(text + text);
  const Claim& claim = reading.claims.at(1);
  EXPECT_THAT(reading.headings,
              ElementsAre(Heading{Origin::pgn, "Grove Open", "", "Elmton", {2026, 3, 1}, {2026, 3, 1}}));
  EXPECT_THAT(reading.player_names, ElementsAre(PlayerName{"Alder, Ann"}, PlayerName{"Birch, Ben", 990001}));
  EXPECT_EQ(std::tuple(claim.line, claim.round, claim.board, claim.player_rating), std::tuple(13, 3, 12, 2105));
  EXPECT_EQ(claim.colour, Colour::white);
  EXPECT_EQ(reading.wordings[1].moves, "e4 e5 Nf3");
  EXPECT_EQ(reading.wordings[1].raw, "");
  EXPECT_EQ(reading.wordings[1].tags, "");
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(PgnClaim, TagsThatItCannotGiveBackAreKept) {
  const Reading reading = read(game("½-½", "1/2-1/2", "[Board \"2\"]\n[WhiteFideId \"4191\"]\n[ECO \"A00\"]\n"));
  EXPECT_EQ(reading.wordings[0].tags, "Round\t3.12\nResult\t½-½\nWhiteFideId\t4191\nECO\tA00\n");
  EXPECT_EQ(reading.claims[0].board, 2);
  EXPECT_EQ(reading.player_names[0].fide_id, 0U);
  EXPECT_EQ(read(game("*", "*", "[BlackUSCFId \"30000001\"]\n")).player_names.at(1).national_id, "USA:30000001");
}

TEST(PgnClaim, DatesFallBackAndAreNeverGuessed) {
  const auto dated = [](std::string_view date, const std::string& tags = "") {
    return claim_of(replaced(game("*", "*", tags), "2026.03.01", date)).date.text();
  };
  EXPECT_EQ(dated("2020.9.30"), "2020-09-30");
  EXPECT_EQ(dated("1984.??.??"), "1984");
  EXPECT_EQ(dated("2023.02.30"), "2023-02");
  EXPECT_EQ(dated("25/03/2026"), "2026-03-25");
  EXPECT_LE(dated("01/02/2026").size(), 4U);
  EXPECT_EQ(dated("????.??.??", "[UTCDate \"2025.05.01\"]\n"), "2025-05-01");
  EXPECT_EQ(dated("?", "[EventDate \"2025.05.01\"]\n"), "2025");
}

TEST(PgnClaim, AGamesAddressIsAStampAndNoSite) {
  const Reading online = read(replaced(game("*", "*"), "Elmton", "https://example.org/aB3dE6gH"));
  EXPECT_EQ(online.headings.at(0).site, "");
  EXPECT_EQ(online.wordings[0].tags, "Site\thttps://example.org/aB3dE6gH\n");
  EXPECT_EQ(online.claims[0].game_tag, claim_of(game("*", "*", "[GameId \"aB3dE6gH\"]\n")).game_tag);
  EXPECT_NE(claim_of(game("*", "*", "[UTCTime \"10:00:00\"]\n")).game_tag,
            claim_of(game("*", "*", "[UTCTime \"10:09:00\"]\n")).game_tag);
  EXPECT_EQ(claim_of(game("*", "*")).game_tag, 0U);
}

TEST(PgnClaim, AByeIsNoPerson) {
  const Reading reading = read(replaced(game("0-1", "0-1"), "Alder, Ann", "BYE"));
  EXPECT_THAT(reading.player_names, ElementsAre(PlayerName{"Birch, Ben"}));
  EXPECT_EQ(reading.claims.at(0).opponent, no_index);
  EXPECT_EQ(reading.claims.at(0).mark, Mark::unplayed_win);
  EXPECT_EQ(claim_of(replaced(game("*", "*"), "Birch, Ben", "bye")).mark, Mark::bye);
  EXPECT_EQ(claim_of(replaced(game("*", "*", "[BlackFideId \"990001\"]\n[BlackElo \"1700\"]\n"), "Birch, Ben", "Bye"))
                .opponent,
            1U);
  EXPECT_EQ(claim_of(replaced(game("*", "1. e4 e5 *"), "Birch, Ben", "Bye")).opponent, 1U);
  EXPECT_TRUE(read(replaced(game("*", "*"), "Birch, Ben", "NN")).player_names.at(1).unknown);
}

TEST(PgnOutcome, TheTagAndTheMarkerCompleteEachOther) {
  EXPECT_EQ(outcome_of("1-0", "*"), "win/loss");
  EXPECT_EQ(outcome_of("*", "1. e4 e5 0-1"), "loss/win");
  EXPECT_EQ(outcome_of("1-0", "1. e4 e5 0-1"), "win/loss differs");
  EXPECT_EQ(outcome_of("+/-", "1-0"), "forfeit_win/forfeit_loss");
  EXPECT_EQ(outcome_of("1-0", "1. e4 1-0 ff"), "forfeit_win/forfeit_loss");
  EXPECT_EQ(outcome_of("?", "(-)-(+) (-)-(+)"), "forfeit_loss/forfeit_win");
  EXPECT_EQ(outcome_of("?", "1. e4 e5 ½ - ½"), "draw/draw");
  EXPECT_EQ(outcome_of("2-0", "*"), "pending/pending doubtful");
}

TEST(PgnOutcome, ASignAfterAMoveIsAnEvaluation) {
  EXPECT_EQ(outcome_of("1-0", "1. e4 +/- 1-0"), "win/loss");
  EXPECT_EQ(outcome_of("*", "1. e4 e5 -/+"), "pending/pending");
  EXPECT_EQ(outcome_of("*", "-/+"), "forfeit_loss/forfeit_win");
  EXPECT_EQ(outcome_of("±", "*"), "pending/pending");
  EXPECT_THAT(codes_of(read(game("+−", "*"))), ElementsAre("evaluation_as_result"));
}

TEST(PgnOutcome, ZerosAreCastlingUnlessTheyAreTheResult) {
  const std::string opening = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0";
  EXPECT_EQ(claim_of(game("1-0", opening + " 1-0")).play.plies, 8);
  EXPECT_EQ(claim_of(game("1-0", replaced(opening, "0-0", "0–0") + " 1-0")).play.plies, 8);
  EXPECT_EQ(claim_of(game("0-0", opening)).play.plies, 7);
  EXPECT_EQ(claim_of(game("0-0", "0-0 0-0")).play.written_plies, 0);
  EXPECT_EQ(outcome_of("*", "0-0"), "loss/loss");
}

TEST(PgnOutcome, CommentsAreTrustedOnShortRecordsOnly) {
  EXPECT_EQ(outcome_of("1-0", "1. e4 {Kontumaz} 1-0"), "win/loss forfeit");
  EXPECT_EQ(outcome_of("1-0", "1-0 {[%clk 1:30:00] forfeit}"), "win/loss forfeit");
  EXPECT_EQ(outcome_of("1-0", "{+/-} 1-0"), "win/loss forfeit");
  EXPECT_EQ(outcome_of("1-0", "1. e4 {forfeit} e5 1-0"), "win/loss");
  EXPECT_EQ(outcome_of("*", "{beide verlieren kampflos} *"), "forfeit_loss/forfeit_loss forfeit");
  EXPECT_EQ(outcome_of("1-0", "{Schwarz gewinnt kampflos} 1-0"), "win/loss forfeit doubtful");
  EXPECT_EQ(outcome_of("1-0", "{Missing scoresheet} 1-0", "[Termination \"Unplayed\"]\n"), "win/loss moves_lost");
}

TEST(PgnOutcome, ATagOrTheLastCommentTellsTheEnding) {
  EXPECT_EQ(outcome_of("0-1", "0-1", "[Termination \"Time forfeit\"]\n"), "loss/win time");
  EXPECT_EQ(outcome_of("1-0", "1. e4 e5 1-0", "[ICCResult \"Black resigns\"]\n"), "win/loss resignation");
  EXPECT_EQ(outcome_of("1-0", "1. e4 e5 {Birch, Ben resigns} 1-0"), "win/loss resignation");
  EXPECT_EQ(outcome_of("1-0", "1. e4 e5 {Black resigns} 2. d4 1-0"), "win/loss");
}

TEST(PgnPlay, TellsWhatTheLastPositionShows) {
  const auto from = [](const std::string& fen, const std::string& moves) {
    return claim_of(game("*", moves + " *", "[FEN \"" + fen + "\"]\n")).play;
  };
  EXPECT_EQ(from("", "1. f3 e5 2. g4 Qh4").position, FinalPosition::black_mates);
  EXPECT_EQ(from("", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8").position, FinalPosition::repetition);
  EXPECT_EQ(from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "1. Qg6").position, FinalPosition::stalemate);
  EXPECT_EQ(from("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "1. Kxb2").position, FinalPosition::dead_position);
  const Play quiet = from("7k/8/8/8/8/8/R7/K7 w - - 99 80", "80. Rb2");
  EXPECT_EQ(quiet.position, FinalPosition::fifty_moves);
  EXPECT_EQ(quiet.variant, Variant::set_up);
  EXPECT_FALSE(quiet.black_can_mate);
  EXPECT_EQ(from("rbbnnkrq/pppppppp/8/8/8/8/PPPPPPPP/RBBNNKRQ w KQkq - 0 1", "1. O-O").variant, Variant::chess960);
  EXPECT_EQ(from("8/8 w", "1. e4").replay, Replay::unreplayed);
}

TEST(PgnPlay, AnIllegalMoveKeepsTheGameAndItsText) {
  const Reading reading = read(game("0-1", "1. e4 e5 2. Nf3 Bb6 3. d3 0-1"));
  const Play play = reading.claims.at(0).play;
  EXPECT_EQ(std::tuple(play.plies, play.written_plies, play.replay), std::tuple(3, 5, Replay::illegal_move));
  EXPECT_EQ(reading.wordings[0].raw, "1. e4 e5 2. Nf3 Bb6 3. d3 0-1");
  EXPECT_THAT(reading.findings.at(0).message, testing::StartsWith("2...Bb6 "));
}

TEST(PgnPlay, KingsInTheCentreAreFlagged) {
  EXPECT_THAT(codes_of(read(game("0-1", "1. f3 e5 2. g4 Qh4# 3. Kd4 0-1"))), ElementsAre("king_signal"));
  const std::string walk = "1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Ke4 1-0";
  EXPECT_THAT(codes_of(read(game("1-0", walk))), IsEmpty());
  const Reading board = read(game("1-0", walk, "[ePGN \"0.1\"]\n"));
  EXPECT_THAT(codes_of(board), ElementsAre("possible_king_signal"));
  EXPECT_EQ(board.claims.at(0).play.plies, 7);
}

TEST(PgnPlay, OtherVariantsAreStoredAsWritten) {
  const Reading reading = read(game("*", "1. e4 d5 2. exd5 Qxd5 3. P@e4 *", "[Variant \"crazyhouse\"]\n"));
  EXPECT_THAT(moves_of(reading), ElementsAre("e4 d5 exd5 Qxd5 P@e4"));
  EXPECT_EQ(reading.claims.at(0).play.variant, Variant::other);
}

TEST(PgnPlay, TheDigestIgnoresSpelling) {
  EXPECT_EQ(claim_of(game("*", "1. e2-e4 {x} e5 2. Ng1f3! *")).play, claim_of(game("*", "1.e4 e5 2.Nf3 *")).play);
  EXPECT_NE(claim_of(game("*", "1. e4 e5 2. Nc3 *")).play, claim_of(game("*", "1.e4 e5 2.Nf3 *")).play);
}

}  // namespace
}  // namespace walkover::pgn
