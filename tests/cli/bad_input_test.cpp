#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "cli/command.hpp"
#include "fuzz/sample_files.hpp"
#include "input/limits.hpp"
#include "support/files.hpp"
#include "support/repeated.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Letters that PostgreSQL cannot compress into an index's page.
std::string noise(std::size_t size) {
  std::mt19937 random(1);
  std::string text(size, ' ');
  std::ranges::generate(text, [&] { return static_cast<char>('a' + random() % 26); });
  return text;
}

std::string game_of(const std::string& white, const std::string& moves = "1. e4 e5") {
  return pgn({{.white = white, .black = "Rowan, Ray", .moves = moves, .event = "Elmton Cup"}});
}

/// An inbox that holds one good game, which must load whatever lies beside it.
class BadInput : public testing::Test {
 protected:
  void add(const std::string& name, const std::string& bytes) const { folder.write("inbox/" + name, bytes); }

  Finished walkover(std::vector<std::string> arguments) const {
    return run_walkover(std::move(arguments),
                        {.environment = {{"WALKOVER_DB", database.url()}}, .folder = folder.path()});
  }

  /// Returns the messages.
  std::string import(int status) const {
    add("good.pgn", pgn({{}}));
    const Finished run = walkover({"import", "inbox"});
    EXPECT_EQ(run.status, status) << run.err;
    EXPECT_THAT(database.lines("SELECT white FROM chess.games WHERE event = 'Thornfield Open'"),
                ElementsAre("Alder, Ann"));
    return run.err;
  }

  /// An import only counts it.
  std::string advice() const { return walkover({"review", "--all"}).out; }

  std::vector<std::string> other_games() const {
    return database.lines("SELECT white, moves FROM chess.games WHERE event <> 'Thornfield Open' ORDER BY game_id");
  }

  /// "file|line|code".
  std::vector<std::string> rejects() const {
    return database.lines(
        "SELECT regexp_replace(path, '.*/inbox/', ''), line, code FROM walkover.rejects ORDER BY 1, 2");
  }

  TestDatabase database{migrated_template()};
  TemporaryFolder folder;
};

TEST_F(BadInput, EmptyAndBinaryFilesAreNamed) {
  add("empty.pgn", "");
  add("picture.pgn", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\x01\x02"s);
  add("zeros.pgn", std::string(5000, '\0'));
  const std::string messages = import(exit_rejected);
  EXPECT_THAT(messages, HasSubstr("inbox/empty.pgn: is empty; check that it was copied"));
  EXPECT_THAT(messages, HasSubstr("inbox/picture.pgn: is not text or any known format; export it"));
  EXPECT_THAT(rejects(), ElementsAre("empty.pgn||empty_file", "picture.pgn||binary_file", "zeros.pgn||binary_file"));
}

TEST_F(BadInput, AFileCutShortKeepsItsWholeGames) {
  add("cut.pgn", game_of("Cedar, Cy") + "[Event \"Elmton Cup\"]\n[White \"Dam");
  EXPECT_THAT(import(exit_rejected), HasSubstr("inbox/cut.pgn:10: the file ends inside this record's tags; fetch"));
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5"));
  EXPECT_THAT(rejects(), ElementsAre("cut.pgn|10|truncated_record"));
}

TEST_F(BadInput, NothingIsTakenFromWhatIsDamagedInAnArchiveOrAWorkbook) {
  const std::string games = game_of("Cedar, Cy") + game_of("Damson, Di", "1. d4 {" + noise(9000) + "} d5");
  add("a.gz", fuzz::compress(games, ARCHIVE_FILTER_GZIP).substr(0, 3000));
  add("b.zip", fuzz::pack({{"1.pgn", games}}, ARCHIVE_FORMAT_ZIP).substr(0, 3000));
  add("c.xlsx", fuzz::workbook("<worksheet/>").substr(0, 200));
  add("d.dbf", fuzz::dbase("WHITE|BLACK|RESULT\nElm|Fir|1-0\nFir|Elm|1-0").substr(0, 250));
  EXPECT_THAT(import(exit_rejected), HasSubstr("inbox/a.gz: cannot be unpacked (it is cut short); fetch or pack it"));
  EXPECT_THAT(other_games(), IsEmpty());
  EXPECT_THAT(rejects(), ElementsAre("a.gz||damaged_archive", "b.zip||damaged_archive", "c.xlsx||damaged_workbook",
                                     "d.dbf||damaged_dbase"));
}

TEST_F(BadInput, NulBytesAndInvalidUtf8AreReportedAndRead) {
  add("a.pgn", game_of("Cedar,\0Cy"s));
  add("b.pgn", game_of("M\xF6we, Mo"));
  import(exit_done);
  const std::string messages = advice();
  EXPECT_THAT(messages, HasSubstr("inbox/a.pgn:4: NUL bytes (1 from here on) are read as spaces"));
  EXPECT_THAT(messages, HasSubstr("inbox/b.pgn: the file is not UTF-8 and is read as windows-1252"));
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5", "Möwe, Mo|e4 e5"));
}

TEST_F(BadInput, AnUnclosedCommentEndsWithItsGame) {
  add("a.pgn", game_of("Cedar, Cy", "1. e4 e5 {oops 2. f4") + game_of("Damson, Di", "1. d4 {solid} d5"));
  import(exit_done);
  EXPECT_THAT(advice(), HasSubstr("inbox/a.pgn:1: the comment 'oops 2. f4 1-0' is not closed"));
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5", "Damson, Di|d4 d5"));
}

TEST_F(BadInput, ARecordWithALongNameIsKeptByteForByte) {
  const std::string bad = game_of("M\xF6we\0"s + noise(3000));
  add("a.pgn", game_of("Cedar, Cy") + bad + game_of("Damson, Di"));
  EXPECT_THAT(import(exit_rejected), testing::ContainsRegex("inbox/a.pgn:10: the White tag .* is longer than 600"));
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5", "Damson, Di|e4 e5"));
  EXPECT_THAT(rejects(), ElementsAre("a.pgn|10|name_too_long"));

  std::string hex;
  for (const unsigned char byte : bad.substr(0, bad.find_last_not_of('\n') + 1)) {
    hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  }
  EXPECT_THAT(database.lines("SELECT encode(bytes, 'hex') FROM walkover.rejects"), ElementsAre(hex));
}

TEST_F(BadInput, ALongNameCostsAListOnlyItsRows) {
  const std::string name = noise(3000);
  add("a.csv", "White,Black,Result\n" + name + ",Rowan,1-0\nCedar,Rowan,1-0\nRowan," + name + ",1-0\n");
  add("b.txt", "#EVENT DETAILS#EVENT NAME=Fen League#PLAYER LIST#PIN=1#NAME=Elm#PIN=2#NAME=Fir\n#PIN=3#NAME=" + name +
                   "#OTHER RESULTS=x\n#PIN1=1#PIN2=2#SCORE=10#COLOUR=W\n#PIN1=1#PIN2=3#SCORE=10#FINISH#");
  EXPECT_THAT(import(exit_rejected), testing::ContainsRegex("inbox/a.csv:2: the name .* is longer than 600 bytes"));
  EXPECT_THAT(other_games(), ElementsAre("Cedar|", "Elm|"));
  EXPECT_THAT(rejects(), ElementsAre("a.csv|2|name_too_long", "a.csv|4|name_too_long", "b.txt|4|name_too_long"));
}

TEST_F(BadInput, NoOtherLongTextBreaksAnIndex) {
  const std::string text = "1" + noise(3000);
  Record record{.white = "Cedar, Cy", .black = "Rowan, Ray", .round = text, .moves = "1. e4 e5", .event = "Elmton Cup"};
  for (const char* tag :
       {"WhiteTeam", "WhiteUSCF", "WhiteFideId", "WhiteTitle", "Termination", "Link", "TimeControl"}) {
    record.tags.emplace_back(tag, text);
  }
  add("a.pgn", pgn({record}));
  add("b.txt", "#EVENT DETAILS#EVENT NAME=Fen League#PLAYER LIST#PIN=1#NAME=Elm#ECF CODE=" + text + "#CLUB=" + text +
                   "#PIN=2#NAME=Fir#OTHER RESULTS=x#PIN1=1#PIN2=2#SCORE=10#COLOUR=W#COMMENT=" + text + "#FINISH#");
  import(exit_done);
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5", "Elm|"));
}

TEST_F(BadInput, EachLimitRefusesOnlyWhatIsPastIt) {
  add("a.pgn", game_of("Cedar, Cy", "1. e4 " + repeated("(1. d4 ", limits::variation_depth + 1)) +
                   game_of("Damson, Di", repeated("Nf3 Nf6 Ng1 Ng8 ", limits::game_plies / 4 + 1)) +
                   game_of("Elm, Ed"));
  std::string nested = game_of("Fir, Fay");
  for (int layer = 0; layer <= limits::packing_depth; ++layer) {
    nested = fuzz::pack({{"z", nested}}, ARCHIVE_FORMAT_ZIP);
  }
  add("b.zip", nested);
  add("c.zst", fuzz::compress(std::string(2 * limits::expansion_allowance, ' '), ARCHIVE_FILTER_ZSTD));
  add("d.html", "<table>" + repeated("<div>", 300));
  add("e.csv", "White,Black,Result" + repeated(",x", 2000));
  import(exit_rejected);
  EXPECT_THAT(other_games(), ElementsAre("Elm, Ed|e4 e5"));
  EXPECT_THAT(rejects(), ElementsAre("a.pgn|1|variations_too_deep", "a.pgn|10|record_too_large",
                                     "b.zip/z/z/z/z/z/z||archive_too_deep", "c.zst||archive_too_large",
                                     "d.html|1|markup_too_deep", "e.csv|1|table_too_large"));
}

TEST_F(BadInput, AnEntityIsNeverLoaded) {
  const std::string type = "<!DOCTYPE html [<!ENTITY e SYSTEM \"" + folder.write("secret", "Hazel") + "\">]>";
  add("a.html", type + "<table><tr><td>White<td>Black<td>Result<tr><td>Cedar &e;<td>Rowan<td>1-0</table>");
  add("b.xlsx", fuzz::workbook(type + "<html><row><c t=\"str\"><v>&e;</v></c></row></html>"));
  import(exit_rejected);
  EXPECT_THAT(other_games(), ElementsAre("Cedar &e;|"));
  EXPECT_THAT(rejects(), ElementsAre("b.xlsx||damaged_workbook"));
}

TEST_F(BadInput, AMembersNameIsNeverAPathOnDisk) {
  const std::string absolute = folder.path() / "absolute.pgn";
  add("a.tar", fuzz::pack({{"../up.pgn", game_of("Cedar, Cy")}, {absolute, game_of("Damson, Di")}},
                          ARCHIVE_FORMAT_TAR_PAX_RESTRICTED));
  import(exit_done);
  EXPECT_THAT(other_games(), ElementsAre("Cedar, Cy|e4 e5", "Damson, Di|e4 e5"));
  std::vector<std::string> on_disk;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
    on_disk.push_back(entry.path().filename());
  }
  EXPECT_THAT(on_disk, testing::UnorderedElementsAre("inbox", "a.tar", "good.pgn"));
}

TEST_F(BadInput, TextReachesSqlOnlyAsData) {
  const std::string text = "O'Hara'); DROP SCHEMA chess CASCADE; -- $1 $$ %s {a,b} \\N";
  add(text + ".csv",
      "Event\tWhite\tBlack\tResult\t" + text + "\n" + text + "\t" + text + "\tRowan\t1-0\t" + text + "\n");
  import(exit_done);
  // The second import looks the stored names up.
  add("b.pgn", pgn({{.white = text, .black = "Rowan", .event = text}}));
  import(exit_done);
  EXPECT_THAT(database.lines("SELECT DISTINCT event, white FROM chess.games WHERE black = 'Rowan'"),
              ElementsAre(text + "|" + text));
  EXPECT_THAT(database.lines("SELECT path FROM chess.sources WHERE format = 'results'"),
              ElementsAre(testing::EndsWith(text + ".csv")));
}

TEST_F(BadInput, NoCommandPrintsAControlCharacterOfAFile) {
  const std::string text = "Cedar\x1B[2J\a\u009B31m";
  add(text + ".csv", "Event,Round,White,Black,Result,Reason\nCup " + text + ",1," + text + ",Rowan,1-0," + text + "\n");
  add(text + ".pgn", pgn({{.white = text, .black = "Rowan", .moves = "1. e4 {" + text, .event = "Cup " + text}}));
  add(text + ".txt", "");
  std::vector<std::string> printed = {import(exit_rejected)};
  const std::string game = database.lines("SELECT game_id FROM chess.games WHERE black = 'Rowan'").at(0);
  const std::vector<std::vector<std::string>> commands = {{"check", "inbox"},
                                                          {"review"},
                                                          {"explain", game},
                                                          {"sources", "list"},
                                                          {"players", "list"},
                                                          {"events", "list"},
                                                          {"profiles", "check", "results", "inbox/" + text + ".csv"}};
  for (const std::vector<std::string>& command : commands) {
    const Finished run = walkover(command);
    printed.push_back(run.out + run.err);
  }
  for (const std::string& output : printed) {
    EXPECT_THAT(output, HasSubstr("Cedar"));
    EXPECT_THAT(output, Not(testing::AnyOf(HasSubstr("\x1B"), HasSubstr("\a"), HasSubstr("\u009B"))));
  }
}

}  // namespace
}  // namespace walkover
