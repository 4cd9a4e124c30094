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
       {"pages.json", R"({"index.html": {"rows": []}, "round1.html": )" + games_as_json + "}"}});
  EXPECT_EQ(sample.passed_over, 7);
  EXPECT_EQ(sample.refusal, "");
}

TEST(Formats, WhatMayHoldResultsIsNeverPassedOver) {
  EXPECT_THAT(read_files({{"cut.json", games_as_json.substr(0, games_as_json.size() - 20)}}).refusal,
              StartsWith("damaged_json"));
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

TEST(Formats, AHiddenWorksheetGivesNoGames) {
  const TableSample sample = read_table(ods_file(games_in_cells, "White|Black|Result\nSample|Example|1-0"));
  EXPECT_EQ(sample.claims().size(), 2);
  EXPECT_THAT(sample.findings(), Contains("hidden_sheet"));
}

}  // namespace
}  // namespace walkover
