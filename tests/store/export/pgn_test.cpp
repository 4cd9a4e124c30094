#include <gmock/gmock.h>

#include "store/export/exported.hpp"
#include "support/files.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string mate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
const std::string knights = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";

/// The record's export, which pgn-extract must take in silence and which must come back as it was.
std::string export_of(const Record& record) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({record}));
  std::string text = exported_pgn(workshop);
  EXPECT_EQ(complaints_about(text), "");
  const Lines before = verdicts(workshop);
  EXPECT_EQ(verdicts_of(text), before);
  workshop.import("export.pgn", text);
  EXPECT_EQ(verdicts(workshop), before);
  return text;
}

/// "result|played|rated|reason|cause" of the ruled game once it has been exported and imported, marked if it changed.
std::string after_ruling(const Record& record, const Ruling& ruling) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({record}));
  rule_on_game(workshop, ruling);
  const std::string text = exported_pgn(workshop);
  EXPECT_EQ(complaints_about(text), "");
  const Lines before = verdicts(workshop);
  workshop.import("export.pgn", text);
  EXPECT_EQ(verdicts(workshop), before);
  const std::string back = verdicts_of(text).at(0);
  const std::size_t start = back.find("Ben|") + 4;
  return (back == before.at(0) ? "" : "changed: ") + back.substr(start, back.size() - start - 2);
}

TEST(PgnExport, WritesAForfeitAsAPlainWinWithItsVerdictInTags) {
  Workshop workshop;
  workshop.import("table.trf", trf({{"Alder, Ann", "2 w +", 990000101}, {"Birch, Ben", "1 b A"}}));
  workshop.import("games.pgn",
                  pgn({{.round = "1.4", .moves = "1.e4", .tags = {{"ECO", "B00"}, {"WhiteElo", "2100"}}}}));
  EXPECT_EQ(exported_pgn(workshop), R"([Event "Thornfield Open"]
[Site "?"]
[Date "2026.03.06"]
[Round "1"]
[White "Alder, Ann"]
[Black "Birch, Ben"]
[Result "1-0"]
[Board "4"]
[Cause "absent"]
[ECO "B00"]
[FideResult "+/-"]
[Played "no"]
[Rated "no"]
[Reason "forfeit"]
[WhiteElo "2100"]
[WhiteFideId "990000101"]

1. e4 1-0

)");
}

TEST(PgnExport, EscapesTagsAndKeepsEachOnce) {
  const std::string text =
      export_of({.white = R"(O\"Dell \\ Jo)",
                 .round = "1.2.3",
                 .date = "2026.??.??",
                 .tags = {{"Time-Left", "a\x7f\u009bb"}, {"Note", "one"}, {"Note", "two"}, {"Rated", "true"}}});
  EXPECT_THAT(text, HasSubstr("[Date \"2026.??.??\"]\n[Round \"1.2.3\"]\n"
                              R"([White "O\"Dell \\ Jo"])"));
  EXPECT_THAT(text, HasSubstr("[Note \"one\"]\n[Played \"yes\"]\n[Rated \"yes\"]\n[Reason \"unspecified\"]\n"
                              "[Time_Left \"a  b\"]\n\n"));
}

TEST(PgnExport, CompletesAStartPosition) {
  const std::string text = export_of({.moves = "1... Kd7 2. Ra7+", .tags = {{"FEN", "4k3/8/8/8/8/8/8/R3K3 b KQ"}}});
  EXPECT_THAT(text, HasSubstr("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\"]\n"));
  EXPECT_THAT(text, EndsWith("[SetUp \"1\"]\n\n1... Kd7 2. Ra7+ 1-0\n\n"));
}

TEST(PgnExport, NamesChess960AsOtherProgramsDo) {
  const std::string text =
      export_of({.moves = "1. O-O O-O-O",
                 .tags = {{"Variant", "fischerandom"}, {"FEN", "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"}}});
  EXPECT_THAT(text, EndsWith("[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n1. O-O O-O-O 1-0\n\n"));
}

TEST(PgnExport, PutsWhatOtherReadersWouldRefuseInAComment) {
  EXPECT_THAT(export_of({.moves = "1. e4 Ke3 2. d4"}), EndsWith("\n1. e4 { Ke3 2. d4 } 1-0\n\n"));
  EXPECT_THAT(export_of({.moves = "1. e4 e5 2. -- d5"}), EndsWith("\n1. e4 e5 { -- d5 } 1-0\n\n"));
  EXPECT_THAT(export_of({.result = "0-1", .moves = mate}), EndsWith("Nf6 { Qxf7# } 0-1\n\n"));
  EXPECT_THAT(export_of({.moves = "1. e4 d5 2. exd5 P@e4", .tags = {{"Variant", "Crazyhouse"}}}),
              EndsWith("[Variant \"Crazyhouse\"]\n\n{ e4 d5 2. exd5 P@e4 } 1-0\n\n"));
  EXPECT_THAT(export_of({.tags = {{"FEN", "8/8/8"}, {"SetUp", "1"}}}),
              EndsWith("[SourceFEN \"8/8/8\"]\n\n{ e4 e5 Nf3 Nc6 } 1-0\n\n"));
}

TEST(PgnExport, TurnsARecordRoundWithItsGame) {
  Workshop workshop;
  workshop.import("table.trf", trf({{"Alder, Ann", "2 b +"}, {"Birch, Ben", "1 w -"}}));
  workshop.import("games.pgn", pgn({{.moves = "1. e4", .tags = {{"WhiteTitle", "FM"}}}}));
  const std::string text = exported_pgn(workshop);
  EXPECT_THAT(text, HasSubstr("[Black \"Alder, Ann\"]\n[Result \"0-1\"]\n[BlackTitle \"FM\"]\n"));
  EXPECT_THAT(text, EndsWith("\n{ e4 } 0-1\n\n"));
}

TEST(PgnExport, KeepsUnknownColoursUnknownAndNamesakesApart) {
  Workshop workshop;
  workshop.import("table.trf", trf({{"Alder", "2 - +"}, {"Birch", "1 - -"}, {"Poplar", "4 w 1"}, {"Poplar", "3 b 0"}}));
  const Lines expected = {"1|Alder|Birch|+/-|f|no|forfeit||f", "1|Poplar|Poplar|1-0|t|yes|unspecified||t"};
  ASSERT_EQ(verdicts(workshop), expected);
  EXPECT_EQ(verdicts_of(exported_pgn(workshop)), expected);
  workshop.import("export.pgn", exported_pgn(workshop));
  EXPECT_EQ(verdicts(workshop), expected);
}

TEST(PgnExport, DoesNotLetManySuspectedForfeitsPassForAListOfResults) {
  Workshop workshop;
  for (const std::string round : {"1", "2", "3", "4", "5"}) {
    workshop.import(round + ".pgn", pgn({{.round = round, .moves = ""}}));
  }
  const Lines back = verdicts_of(exported_pgn(workshop));
  EXPECT_EQ(back.size(), 5U);
  EXPECT_THAT(back, testing::Each(HasSubstr("|1-0||hold|suspected_forfeit|")));
}

TEST(PgnExport, CarriesVerdictsThatNeedNoTable) {
  EXPECT_THAT(export_of({.result = "1/2-1/2", .moves = ""}), HasSubstr("[Played \"unknown\"]\n[Rated \"hold\"]"));
  EXPECT_THAT(export_of({.result = "0-1/2", .moves = ""}), HasSubstr("[Result \"0-1\"]\n[FideResult \"0-1/2\"]"));
  EXPECT_THAT(export_of({.result = "*", .moves = "{not played}"}), HasSubstr("[Reason \"unplayed\"]"));
  EXPECT_THAT(export_of({.black = "NN", .moves = mate}), HasSubstr("[Rated \"no\"]\n[Reason \"checkmate\"]"));
  EXPECT_THAT(export_of({.result = "+/-", .tags = {{"Termination", "unplayed"}}}), HasSubstr("[Reason \"disputed\"]"));
  EXPECT_THAT(export_of({.tags = {{"Termination", "death"}}}), HasSubstr("[Cause \"death\"]"));
}

TEST(PgnExport, CarriesRulings) {
  const Record bare{.moves = ""};
  const Record on_time{.tags = {{"Termination", "time forfeit"}}};
  EXPECT_EQ(after_ruling({}, {.result = Result::black_wins_by_forfeit, .cause = Cause::ineligible}),
            "-/+|f|no|forfeit|ineligible");
  EXPECT_EQ(after_ruling({.moves = mate}, {.result = Result::double_forfeit}), "-/-|f|no|double_forfeit|");
  EXPECT_EQ(after_ruling({.moves = mate}, {.result = Result::black_wins}), "0-1|t|yes|unspecified|");
  EXPECT_EQ(after_ruling({.moves = mate}, {.result = Result::none, .played = Played::no}), "*|f|no|cancelled|");
  EXPECT_EQ(after_ruling({.moves = mate}, {.rated = Rated::no}), "1-0|t|no|checkmate|");
  EXPECT_EQ(after_ruling({.moves = mate}, {.rated = Rated::hold}), "1-0|t|hold|checkmate|");
  EXPECT_EQ(after_ruling({.result = "1/2-1/2", .moves = knights}, {.rated = Rated::no}), "1/2-1/2|t|no|repetition|");
  EXPECT_EQ(after_ruling(on_time, {.rated = Rated::no, .cause = Cause::fair_play}), "1-0|t|no|time|fair_play");
  EXPECT_EQ(after_ruling({.result = "0-0"}, {.rated = Rated::no}), "0-0|t|no|penalty|");
  EXPECT_EQ(after_ruling({}, {.result = Result::white_wins, .played = Played::no}), "1-0|f|no|unplayed|");
  EXPECT_EQ(after_ruling({}, {.result = Result::white_wins, .played = Played::no, .reason = Reason::before_moves}),
            "1-0|f|no|before_moves|");
  EXPECT_EQ(after_ruling({}, {.rated = Rated::no, .reason = Reason::disputed}), "1-0|t|no|disputed|");
  EXPECT_EQ(after_ruling(bare, {.played = Played::yes}), "1-0|t|yes|unspecified|");
  EXPECT_EQ(after_ruling(bare, {.played = Played::yes, .reason = Reason::time}), "1-0|t|yes|time|");
  EXPECT_EQ(after_ruling(bare, {.played = Played::yes, .rated = Rated::no}), "1-0|t|no|unspecified|");
  EXPECT_EQ(after_ruling({.result = "0-0"}, {.rated = Rated::yes}), "0-0|t|yes|penalty|");
  EXPECT_EQ(after_ruling({}, {.rating_result = Result::draw}), "1-0|t|yes|overturned|");
  EXPECT_EQ(after_ruling({}, {.rated = Rated::no, .reason = Reason::resignation}), "1-0|t|no|resignation|");
  EXPECT_EQ(after_ruling({}, {.played = Played::unknown}), "1-0||hold|unspecified|");
  EXPECT_EQ(after_ruling({.round = "?", .moves = ""}, {.result = Result::black_wins}), "0-1|t|yes|unspecified|");
  EXPECT_EQ(after_ruling({.round = "?", .moves = mate}, {.result = Result::black_wins}), "0-1|t|yes|unspecified|");
}

/// The export of a short game, after a ruling.
std::string ruled_export(const Ruling& ruling) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{}}));
  rule_on_game(workshop, ruling);
  return exported_pgn(workshop);
}

/// "result|played|rated|reason" and the findings of the one game in the files, which must not depend on their order.
Lines side_by_side(const std::string& one, const std::string& other) {
  std::vector<Lines> outcomes;
  for (const bool swapped : {false, true}) {
    Workshop workshop;
    workshop.import("one", swapped ? other : one);
    workshop.import("other", swapped ? one : other);
    Lines& outcome = outcomes.emplace_back(workshop.lines("SELECT result, played, rated, reason FROM chess.games"));
    std::ranges::copy(workshop.findings(), std::back_inserter(outcome));
  }
  EXPECT_EQ(outcomes[0], outcomes[1]);
  return outcomes[0];
}

TEST(PgnExport, SettlesWhatARecordLeavesOpenButNotWhatItContradicts) {
  const std::string forfeit = ruled_export({.result = Result::white_wins_by_forfeit});
  EXPECT_THAT(side_by_side(forfeit, pgn({{.moves = "1. e4"}})), ElementsAre("+/-|f|no|forfeit"));
  EXPECT_THAT(side_by_side(forfeit, pgn({{.result = "0-1"}})),
              ElementsAre("0-1|t|hold|unspecified", "review export_differs"));
  EXPECT_THAT(side_by_side(ruled_export({.rated = Rated::hold}), pgn({{}})),
              ElementsAre("1-0|t|hold|unspecified", "review exported_on_hold"));
}

TEST(PgnExport, YieldsToATableButHoldsWhatItDidNotRate) {
  const std::string table = trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}});
  EXPECT_THAT(side_by_side(ruled_export({.result = Result::draw}), table),
              ElementsAre("1-0|t|yes|unspecified", "advice export_differs"));
  EXPECT_THAT(side_by_side(ruled_export({.rated = Rated::hold}), table), ElementsAre("1-0|t|yes|unspecified"));
  for (const Ruling& ruling : {Ruling{.rated = Rated::no}, Ruling{.rating_result = Result::draw}}) {
    EXPECT_THAT(side_by_side(ruled_export(ruling), table),
                ElementsAre("1-0|t|hold|unspecified", "review export_differs"));
  }
}

TEST(PgnExport, TakesTheSettledOfTwoExportsAndHoldsTwoThatDisagree) {
  const std::string unrated = ruled_export({.rated = Rated::no});
  EXPECT_THAT(side_by_side(unrated, ruled_export({.rated = Rated::hold})), ElementsAre("1-0|t|no|unspecified"));
  EXPECT_THAT(side_by_side(unrated, ruled_export({.rated = Rated::yes})),
              ElementsAre("*||hold|disputed", "review exports_disagree"));
}

TEST(PgnExport, LetsALaterResultReleaseAGameThatOnlyWaitedForIt) {
  Workshop workshop;
  workshop.import("export.pgn", export_of({.result = "*"}));
  workshop.import("table.trf", trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}}));
  EXPECT_THAT(workshop.games(), ElementsAre("1|Alder, Ann|Birch, Ben|1-0|t|yes|unspecified"));
}

TEST(PgnExport, HoldsAGameWhoseTagsWereSpoilt) {
  const std::string text = export_of({});
  for (const auto& [from, to] : {std::pair{"[FideResult \"1-0\"]", "[FideResult \"0-1\"]"},
                                 {"[Rated \"yes\"]", "[Rated \"maybe\"]"},
                                 {"[Played \"yes\"]", "[Played \"no\"]"},
                                 {"[Reason \"unspecified\"]\n", ""}}) {
    Workshop workshop;
    workshop.import("export.pgn", std::string(text).replace(text.find(from), std::string_view(from).size(), to));
    EXPECT_THAT(workshop.games(), ElementsAre("1|Alder, Ann|Birch, Ben|1-0|t|hold|unspecified")) << to;
    EXPECT_THAT(workshop.findings(), ElementsAre("review verdict_tags_ignored"));
  }
}

TEST(PgnExport, IgnoresOtherProgramsTagsOfTheSameNames) {
  EXPECT_THAT(verdicts_of(pgn({{.tags = {{"Rated", "no"}, {"Reason", "forfeit"}, {"ColoursKnown", "no"}}}})),
              ElementsAre("1|Alder, Ann|Birch, Ben|1-0|t|yes|unspecified||t"));
}

TEST(PgnExport, IsTheSameAfterARoundTrip) {
  const std::string text = export_of({.moves = "1. e4! {Best} (1. d4 d5) e5 2. Nf3 +/-", .tags = {{"ECO", "C40"}}});
  Workshop again;
  again.import("export.pgn", text);
  EXPECT_EQ(exported_pgn(again), text);
}

TEST(RatedExport, GivesEachPlayerANameOfTheirOwn) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{.white = "Poplar, Tom", .tags = {{"WhiteFideId", "990000101"}}},
                                    {.white = "Poplar,T", .round = "2", .tags = {{"WhiteFideId", "990000101"}}},
                                    {.white = "Poplar, Tom", .round = "3", .tags = {{"WhiteFideId", "990000102"}}},
                                    {.white = "Cedar, Cat", .result = "+/-", .round = "4", .moves = ""}}));
  const Lines ids = workshop.lines("SELECT white_id FROM chess.games ORDER BY round");
  const std::string text = exported_pgn(workshop, GameScope::rated);
  for (const int round : {1, 2, 3}) {
    EXPECT_THAT(text, HasSubstr("[Round \"" + std::to_string(round) + "\"]\n[White \"Poplar, Tom #" +
                                ids.at(round - 1) + "\"]\n[Black \"Birch, Ben\"]\n"));
  }
  EXPECT_NE(ids[0], ids[2]);
  EXPECT_THAT(text, Not(HasSubstr("Cedar")));
  const Lines before = verdicts(workshop);
  workshop.import("export.pgn", text);
  EXPECT_EQ(verdicts(workshop), before);
}

TEST(RatedExport, HasTheResultToRate) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{.moves = mate}}));
  rule_on_game(workshop, {.result = Result::black_wins, .rating_result = Result::white_wins});
  const std::string text = exported_pgn(workshop, GameScope::rated);
  EXPECT_THAT(text, HasSubstr("[Result \"1-0\"]\n[FideResult \"0-1\"]"));
  EXPECT_THAT(text, EndsWith("4. Qxf7# 1-0\n\n"));
  EXPECT_THAT(exported_pgn(workshop), HasSubstr("[Result \"0-1\"]\n[FideResult \"0-1\"]"));
}

}  // namespace
}  // namespace walkover
