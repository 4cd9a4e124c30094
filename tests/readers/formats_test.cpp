#include <gmock/gmock.h>

#include "fuzz/sample_files.hpp"
#include "readers/result_signs.hpp"
#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

const std::string games_as_json = R"({"name": "Thornfield Open", "rounds": [[
  {"white": "Alder", "black": "Birch", "result": "1-0"}, {"white": "Cedar", "black": "Elm", "result": "-/+"}]]})";

std::string ods_worksheet(std::string_view lines, std::string_view style) {
  return "<table style-name='" + std::string(style) + "'><table-row><table-cell><p>" +
         with(with(std::string(lines), "|", "</p></table-cell><table-cell><p>"), "\n",
              "</p></table-cell></table-row><table-row><table-cell><p>") +
         "</p></table-cell></table-row></table>";
}

std::string ods_file(std::string_view shown, std::string_view hidden) {
  return fuzz::spreadsheet("<o><s><style name='h'><table-properties display='false'/></style></s><b><s>" +
                           ods_worksheet(shown, "") + ods_worksheet(hidden, "h") + "</s></b></o>");
}

const std::string games_in_cells = "Thornfield Open\nRound|White|Black|Result\n1|Alder|Birch|1-0\n1|Cedar|Elm|-/+";

TEST(Formats, TheSameGamesComeFromEachFormat) {
  for (const std::string& bytes :
       {games_as_json, ods_file(games_in_cells, "Notes"),
        std::string("---\ntitle: Thornfield Open\n---\n# Standings\n## Round 1\n|White|Black|Result|\n|-|-|-|\n"
                    "|**Alder**|Birch|1-0|\n|Cedar|Elm|-/+|\n"),
        "---\nlayout: page\n---\n" + with(games_in_cells, "|", "\t"),
        fuzz::pdf("50:Thornfield Open\n50:Round 1\n50:White|200:Black|350:Result\n50:Alder|200:Birch|350:1-0\n"
                  "50:Cedar|200:Elm|350:-/+")}) {
    const TableSample sample = read_files({{"sample", bytes}});
    EXPECT_THAT(sample.claims(),
                ElementsAre("1 Alder white win Birch loss", "1 Cedar white forfeit_loss Elm forfeit_win"));
    EXPECT_THAT(sample.headings(), ElementsAre("Thornfield Open/")) << bytes.substr(0, 20);
    EXPECT_THAT(sample.findings(), IsEmpty());
  }
}

TEST(Formats, ASitesOtherFilesArePassedOver) {
  const TableSample sample = read_files(
      {{"about.md",
        "---\ntitle: About us\n---\nWe meet on **Tuesdays**.\n\n| Day | Time |\n|--|--|\n| Tue | 19:30 |\n"},
       {"entry.pdf", fuzz::pdf("50:Entry form\n50:Adults|200:20|300:euros")},
       {"package.json", R"({"name": "site", "files": [{"path": "a", "size": 1}, {"path": "b", "size": 0}]})"},
       {"_index.md", ""},
       {"lands.json", R"([{"name": "Wales", "code_1": "WL", "code_2": "WLS"}, {"name": "Malta", "code_1": "MT"}])"},
       {"settings.json", R"({"strict": true, "paths": ["a",],})"},
       {"pages.json", R"({"index.html": {"rows": []}, "about.html": {"rows": []}})"}});
  EXPECT_EQ(sample.passed_over, 7);
  EXPECT_EQ(sample.refusal, "");
}

TEST(Formats, WhatMayHoldResultsIsNeverPassedOver) {
  EXPECT_THAT(read_files({{"cut.json", games_as_json.substr(0, games_as_json.size() - 20)}}).refusal,
              StartsWith("damaged_json"));
  EXPECT_THAT(
      read_files({{"pages.json", R"({"index.html": {"rows": []}, "round1.html": )" + games_as_json + "}"}}).findings(),
      ElementsAre("copy_of_pages"));
  EXPECT_THAT(read_files({{"scan.pdf", fuzz::pdf("")}}).findings(), ElementsAre("pdf_without_text"));
  EXPECT_THAT(read_table(fuzz::pdf("")).refusal, StartsWith("pdf_without_text"));
  EXPECT_THAT(read_files({{"book.ods", ods_file("Notes", games_in_cells)}}).refusal, StartsWith("hidden_sheet"));
}

TEST(Formats, EveryWayOfWritingResultsIsASignOfThem) {
  for (const char* text : {"Alder - Birch 1-0.", "Alder\tBirch\t0 : 1F", "Alder,Birch,+/-", "Alder 3½", "Alder\tdraw",
                           "Alder\t1\t0\tBirch\nCedar\t0,5\t0,5\tElm", "1 Alder W 2 | D 3\n2 Birch L1 H--- W3  W4",
                           "1 Alder 2w1 3z=\n2 Birch 1z0 4w+f", "1 Ольха 2б1 3ч0\n2 Берёза 1ч0 4б1",
                           "1 Alder +2W -3B\n2 Birch -1B =4W", "Alder;X;1;0\nBirch;0;X;1"}) {
    EXPECT_TRUE(has_signs_of_results(text)) << text;
  }
  EXPECT_FALSE(has_signs_of_results("Open on 2021-01-10, 19:30-21:00\nFees 10 20 euros\nVersion 1.0-1.2"));
}

TEST(Formats, AJsonFileMayBeOneGame) {
  EXPECT_THAT(read_files({{"game.json", R"({"white": "Alder", "black": "Birch", "result": "1-0"})"}}).claims(),
              ElementsAre("0 Alder white win Birch loss"));
}

TEST(Formats, RecordsMayBeYamlAndMayNameTheirPlayersById) {
  for (const char* text :
       {R"({"players": [{"id": 7, "name": "Alder"}, {"id": 8, "name": "Birch"}],
            "games": [{"whiteId": 7, "blackId": 8, "result": "1-0"}, {"whiteId": 8, "blackId": 7, "result": "0-1"}]})",
        "- white: Alder\n  black: Birch\n  result: 1-0\n- white: Birch\n  black: Alder\n  result: 0-1\n",
        "---\ngames:\n- {white: Alder, black: Birch, result: 1-0}\n- {white: Birch, black: Alder, result: "
        "0-1}\n---\nWell played.\n"}) {
    EXPECT_THAT(read_files({{"games", text}}).claims(),
                ElementsAre("0 Alder white win Birch loss #1", "0 Birch white loss Alder win #2"))
        << text;
  }
  EXPECT_THAT(read_files({{"games", "- Ann Alder: 1\n  Bo Birch: 0\n- Cy Cedar: 0.5\n  Di Damson: 0.5\n"}}).claims(),
              ElementsAre("0 Ann Alder win Bo Birch loss", "0 Cy Cedar draw Di Damson draw"));
  EXPECT_THAT(read_table("- a: &a [*a]\n  b: 1\n- a: 2\n  b: 3\n").refusal, StartsWith("table_too_large"));
}

TEST(Formats, APagesTableOutranksAGameThatItShows) {
  const std::string game = "<pre>\n[White \"Alder\"]\n[Black \"Birch\"]\n\n1. e4 e5 1-0\n</pre>";
  const TableSample sample = read_table("<html>" + html_table(games_in_cells) + game);
  EXPECT_EQ(sample.claims().size(), 2);
  EXPECT_THAT(sample.findings(), Contains("pgn_in_page"));
  EXPECT_EQ(read_table("<html>" + game).format, "pgn");
}

TEST(Formats, CellsThatTouchInAPdfAreParted) {
  const TableSample sample =
      read_table(fuzz::pdf("50:Nr.|80:Teilnehmer|200:1|222:2\n50:1|80:Alder|200:2w13s1\n50:2|80:Birch|200:1s0|226:4w1\n"
                           "50:3|80:Cedar|200:4w1|226:1w0\n50:4|80:Damson|200:3s0|226:2s0"));
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("1 Alder white win Birch", "2 Alder black win Cedar"));
}

TEST(Formats, AHiddenWorksheetGivesNoGames) {
  const TableSample sample = read_table(ods_file(games_in_cells, "White|Black|Result\nSample|Example|1-0"));
  EXPECT_EQ(sample.claims().size(), 2);
  EXPECT_THAT(sample.findings(), Contains("hidden_sheet"));
}

}  // namespace
}  // namespace walkover
