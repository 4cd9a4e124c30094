#include <gmock/gmock.h>

#include "fuzz/sample_files.hpp"
#include "input/tables/aligned.hpp"
#include "input/tables/delimited.hpp"
#include "input/tables/html.hpp"
#include "input/tables/xlsx.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each row as "line:cell|cell".
std::vector<std::string> shown(const Sheet& sheet) {
  std::vector<std::string> rows;
  for (const Row& row : sheet.rows()) {
    std::string& text = rows.emplace_back(std::to_string(row.line));
    for (const Cell& cell : row.cells) {
      text += (&cell == row.cells.data() ? ":" : "|") + cell.text;
    }
  }
  return rows;
}

TEST(Delimited, QuotesHoldSeparatorsQuotesAndLineEnds) {
  EXPECT_THAT(shown(read_delimited("\"a,b\", \"c \"\"d\"\"\",\"e\nf\"\r\n=\"1-0\",,x\n", ',')),
              ElementsAre("1:a,b|c \"d\"|e f", "3:1-0||x"));
}

TEST(Delimited, AStrayQuoteDoesNotSwallowTheRowsAfterIt) {
  EXPECT_THAT(shown(read_delimited("\"a,b\nc,\"d\" e\n", ',')), ElementsAre("1:\"a|b", "2:c|\"d\" e"));
}

TEST(Delimited, MarkdownLosesItsFrontMatterAndRules) {
  const Sheet sheet = read_delimited("---\ntitle: x\n---\n## Open ##\n| a | b |\n|---|:-:|\n| + | - |", '|');
  EXPECT_THAT(shown(sheet), ElementsAre("4:Open", "5:a|b|", "7:+|-|"));
  EXPECT_EQ(sheet.rows().front().heading, 2);
}

TEST(Delimited, RefusesTooManyColumns) {
  EXPECT_THAT(failure_of<BadFile>([] { read_delimited(std::string(5000, ',') + "x", ','); }),
              HasSubstr("2000 columns"));
}

Sheet aligned(std::string_view text) {
  return read_aligned(text, [](std::span<const std::string_view> words) { return words.front() == "No"; });
}

TEST(Aligned, FindsColumnsByTheGapsThatLinesShare) {
  EXPECT_THAT(
      shown(aligned(
          "Open\nNo Name      Loc Id  1\n 1 Ann Alder 7      W 12\n 2 Bob Birch        L  3\nMade by hand at home\n")),
      ElementsAre("1:Open", "2:No|Name|Loc Id|1", "3:1|Ann Alder|7|W 12", "4:2|Bob Birch||L 3",
                  "5:Made by hand at home"));
}

TEST(Aligned, CopesWithPaddingByBytes) {
  EXPECT_THAT(shown(aligned("No Name     A B\n1  Ééé   x y\n2  Birch    x y\n")),
              ElementsAre("1:No|Name|A|B", "2:1|Ééé|x|y", "3:2|Birch|x|y"));
}

TEST(Html, ReadsUnclosedCellsSpansAndEntities) {
  EXPECT_THAT(
      shown(
          read_html("<h2>A&nbsp;B</h2><script>x</script>\n<TABLE><tr><td rowspan=2>a<td colspan=2>&frac12;<td><div>c\n"
                    "<tr><td>d<td>e<td>f</table>")
              .sheet),
      ElementsAre("1:A B", "2:a|½||c", "3:|d|e|f"));
}

TEST(Html, ATableInsideACellIsLayoutOrAPopUp) {
  const std::string pop_up = "<table><tr><td>x<td>y<tr><td>z<td>w</table>";
  EXPECT_THAT(shown(read_html("<table><tr><td>Menu<td>" + pop_up + "</table>").sheet),
              ElementsAre("1:Menu", "1:x|y", "1:z|w"));
  EXPECT_THAT(shown(read_html("<table><tr><td>1<td>Alder" + pop_up + "<td>a<td>b<td>c</table>").sheet),
              ElementsAre("1:1|Alder|a|b|c"));
}

TEST(Html, RefusesEndlessNesting) {
  std::string page;
  for (int depth = 0; depth < 1000; ++depth) {
    page += "<div>";
  }
  EXPECT_THAT(failure_of<BadFile>([&] { read_html(page); }), HasSubstr("nests more than"));
}

std::string workbook(const std::string& worksheet) {
  return fuzz::workbook(worksheet, "<sst><si><r><t>Al</t></r><r><t>der</t></r><rPh><t>x</t></rPh></si></sst>",
                        R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)");
}

TEST(Xlsx, ReadsStringsNumbersAndDatesInTheirColumns) {
  const std::string bytes =
      workbook(R"(<worksheet><row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3"/><c r="C3"><v>4.5000000000000009</v></c>)"
               R"(<c s="1"><v>46082</v></c><c t="inlineStr"><is><t>2w1</t></is></c></row></worksheet>)");
  EXPECT_THAT(shown(read_xlsx(bytes)), ElementsAre("3:Alder||4.5|2026-03-01|2w1"));
  EXPECT_THAT(failure_of<BadFile>([&] { read_xlsx(bytes.substr(0, 300)); }), HasSubstr("damaged"));
}

TEST(Xlsx, JoinsTheRunsOfACellAndDoubtsAnImpossibleRowNumber) {
  EXPECT_THAT(shown(read_xlsx(workbook(R"(<worksheet><row r="4000000000"><c t="inlineStr"><is><t>Al</t><t>der </t>)"
                                       R"(<t>Ann</t></is></c></row></worksheet>)"))),
              ElementsAre("1:Alder Ann"));
}

TEST(Xlsx, NeverExpandsAnEntity) {
  const std::string bytes =
      workbook(R"(<!DOCTYPE worksheet [<!ENTITY e "x">]><worksheet><row><c t="str"><v>&e;</v></c></row></worksheet>)");
  EXPECT_THAT(failure_of<BadFile>([&] { read_xlsx(bytes); }), HasSubstr("document type"));
}

}  // namespace
}  // namespace walkover
