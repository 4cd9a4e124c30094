#include <gmock/gmock.h>

#include "fuzz/sample_files.hpp"
#include "input/process.hpp"
#include "input/tables/aligned.hpp"
#include "input/tables/delimited.hpp"
#include "input/tables/html.hpp"
#include "input/tables/json_tables.hpp"
#include "input/tables/markdown.hpp"
#include "input/tables/pdf.hpp"
#include "input/tables/workbook.hpp"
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

TEST(Html, ACellThatSpansGamesIsRepeatedInEach) {
  EXPECT_THAT(shown(read_html("<table><tr><td rowspan=2>3 May<td>Alder<td>Birch<tr><td>Cedar<td>Elm</table>").sheet),
              ElementsAre("1:3 May|Alder|Birch", "1:3 May|Cedar|Elm"));
}

TEST(Html, KeepsWhatAPictureShowsApartFromTheText) {
  const Sheet sheet = read_html("<table><tr><td><img src=a alt=WLS title=Wales><td><img title=SCO>x</table>").sheet;
  EXPECT_THAT(shown(sheet), ElementsAre("1:|x"));
  EXPECT_EQ(sheet.rows()[0][0].markup->picture, "WLS");
  EXPECT_EQ(sheet.rows()[0][1].markup->picture, "SCO");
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
  EXPECT_THAT(shown(read_workbook(bytes).shown), ElementsAre("3:Alder||4.5|2026-03-01|2w1"));
  EXPECT_THAT(failure_of<BadFile>([&] { read_workbook(bytes.substr(0, 300)); }), HasSubstr("damaged"));
}

TEST(Xlsx, JoinsTheRunsOfACellAndDoubtsAnImpossibleRowNumber) {
  EXPECT_THAT(shown(read_workbook(workbook(R"(<worksheet><row r="4000000000"><c t="inlineStr"><is><t>Al</t><t>der </t>)"
                                           R"(<t>Ann</t></is></c></row></worksheet>)"))
                        .shown),
              ElementsAre("1:Alder Ann"));
}

std::string text_cell(std::string_view text) {
  return "<c t='inlineStr'><is><t>" + std::string(text) + "</t></is></c>";
}

TEST(Xlsx, AFormatIsADateOnlyByLettersThatAreNotLiteral) {
  const auto read = [](const std::string& format) {
    const std::string styles = format.size() == 2 ? "<s><cellXfs><xf numFmtId='" + format + "'/></cellXfs></s>"
                                                  : "<s><numFmts><numFmt numFmtId='164' formatCode='" + format +
                                                        "'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs></s>";
    return read_workbook(fuzz::workbook("<w><row><c><v>1850</v></c></row></w>", "", styles)).shown.rows()[0].text();
  };
  for (const char* format : {R"(0\ \D\W\Z)", R"(0 "DWZ [y]")", "[Red]0", "0_d", "General", "10"}) {
    EXPECT_EQ(read(format), "1850") << format;
  }
  for (const char* format : {"[$-407]d.m.yy", R"(\[dd\])", "14", "31", "57"}) {
    EXPECT_EQ(read(format), "1905-01-23") << format;
  }
}

TEST(Xlsx, LeavesOutEscapesAndPhoneticGuides) {
  const std::string cells = text_cell("Alder_x000D_Ann") + text_cell("a_x005F_x000D_b_xyz") +
                            "<c t='inlineStr'><is><t>榛木</t><rPh><t>ハンノキ</t></rPh></is></c>" + text_cell("Elm");
  EXPECT_THAT(shown(read_workbook(fuzz::workbook("<w><row>" + cells + "</row></w>")).shown),
              ElementsAre("1:Alder Ann|a_x000D_b_xyz|榛木|Elm"));
}

/// Two games under one merged date, a formula, and a hidden sheet.
std::string club_workbook() {
  const std::string names = "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
  const std::string kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const auto link = [&](const std::string& kind, const std::string& target) {
    return "<Relationship Id='" + target + "' Type='" + kinds + "/" + kind + "' Target='" + target + "'/>";
  };
  const auto links = [](const std::string& each) {
    return "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>" + each +
           "</Relationships>";
  };
  const auto cell = [](const std::string& place, std::string_view text) {
    return text_cell(text).insert(2, " r='" + place + "'");
  };
  return fuzz::pack(
      {{"_rels/.rels", links(link("officeDocument", "xl/workbook.xml"))},
       {"xl/_rels/workbook.xml.rels", links(link("worksheet", "a") + link("worksheet", "b"))},
       {"xl/workbook.xml", "<workbook " + names + " xmlns:r='" + kinds + "'><sheets><sheet name='A' r:id='a'/>" +
                               "<sheet name='B' state='hidden' r:id='b'/></sheets></workbook>"},
       {"xl/a", "<worksheet " + names + "><sheetData><row r='1'>" + cell("A1", "3 May") + cell("B1", "Šorrel") +
                    cell("C1", "Birch") + "<c r='D1'><f>1/2</f><v>0.5</v></c></row><row r='2'>" + cell("B2", "Cedar") +
                    cell("C2", "Elm") +
                    "</row></sheetData><mergeCells><mergeCell ref='A1:A2'/></mergeCells></worksheet>"},
       {"xl/b",
        "<worksheet " + names + "><sheetData><row r='1'>" + cell("A1", "Sample") + "</row></sheetData></worksheet>"}},
      ARCHIVE_FORMAT_ZIP);
}

std::string saved_as(const std::string& type) {
  return run_converter({"ssconvert", "-I", "Gnumeric_Excel:xlsx", "-T", type, "fd://0", "fd://1"}, "gnumeric",
                       club_workbook())
      .output;
}

TEST(Workbook, GivesTheSameCellsAsXlsxXlsAndOds) {
  for (const std::string& bytes :
       {club_workbook(), saved_as("Gnumeric_Excel:excel_biff8"), saved_as("Gnumeric_OpenCalc:openoffice")}) {
    const Workbook book = read_workbook(bytes);
    EXPECT_THAT(shown(book.shown), ElementsAre("1:3 May|Šorrel|Birch|0.5", "2:3 May|Cedar|Elm"));
    EXPECT_THAT(shown(book.hidden), ElementsAre("1:Sample"));
    EXPECT_THAT(failure_of<BadFile>([&] { read_workbook(bytes.substr(0, bytes.size() * 2 / 3)); }),
                HasSubstr("cut short"));
  }
}

std::string ods_rows(const std::string& rows) {
  return fuzz::spreadsheet("<o><body><spreadsheet><table>" + rows + "</table></spreadsheet></body></o>");
}

TEST(Ods, ReadsRepeatsValuesAndTextWithoutComments) {
  const std::string bytes = ods_rows(
      "<table-row number-rows-repeated='2'><table-cell number-columns-repeated='16384'/></table-row>"
      "<table-row-group><table-row number-rows-repeated='2'><table-cell number-columns-repeated='2'/>"
      "<table-cell><annotation><p>late</p></annotation><p>Al<span>der</span><s/>Ann</p><p>B</p></table-cell>"
      "<table-cell value-type='float' value='0.50' number-columns-repeated='2'><p>0,5</p></table-cell>"
      "<table-cell value-type='date' date-value='2026-03-01T19:30:00'><p>1.3.</p></table-cell>"
      "</table-row></table-row-group><table-row number-rows-repeated='1048000'><table-cell/></table-row>");
  EXPECT_THAT(shown(read_workbook(bytes).shown),
              ElementsAre("3:||Alder Ann B|0.5|0.5|2026-03-01", "4:||Alder Ann B|0.5|0.5|2026-03-01"));
}

TEST(Ods, RefusesRepeatsPastTheLimits) {
  const std::string bytes =
      ods_rows("<table-row><table-cell number-columns-repeated='3000'><p>x</p></table-cell></table-row>");
  EXPECT_THAT(failure_of<BadFile>([&] { read_workbook(bytes); }), HasSubstr("2000 columns"));
}

TEST(Workbook, SaysWhichPackageIsMissing) {
  EXPECT_THAT(failure_of<BadFile>([] { run_converter({"walkover-has-no-such-program"}, "its-package", ""); }),
              HasSubstr("install the package its-package"));
}

Page markdown(std::string_view text) {
  EXPECT_TRUE(is_markdown(text));
  return read_html(markdown_to_html(text));
}

TEST(Markdown, KeepsItsTitleAndTheLinesOfTheFile) {
  const Page page = markdown(
      "---\nlayout: [\ntitle: \"A & B: Open\"\n---\n\n## Round 1\nPlayed *today*\n| **White** | Black |\n|--|--|\n"
      "| [Alder](a.html) | Birch | &frac12; |\n\nElm | Fir\n--|--\n\n- Elm v Fir 1-0\nOak v Yew 0-1\n");
  EXPECT_EQ(page.sheet.title.text(), "A & B: Open");
  EXPECT_THAT(shown(page.sheet), ElementsAre("1:A & B: Open", "6:Round 1", "7:Played today", "8:White|Black",
                                             "10:Alder|Birch|½", "12:Elm|Fir", "15:Elm v Fir 1-0", "16:Oak v Yew 0-1"));
}

TEST(Markdown, APlainFirstLineIsTheTitle) {
  EXPECT_EQ(markdown("Thornfield Open\n|a|b|\n|-|-|\n").sheet.title.text(), "Thornfield Open");
  EXPECT_EQ(markdown("## Round 1\n|a|b|\n|-|-|\n").sheet.title.text(), "");
}

TEST(Markdown, LeavesCodeAsItIsTyped) {
  EXPECT_THAT(markdown("# Open\n```\n 1 | Alder  | W2\n---|--------|---\n```\n").preformatted,
              HasSubstr("\n\n 1 | Alder  | W2\n---|--------|---"));
}

TEST(Markdown, IsNoCsvWithACommentAndNoWebPage) {
  EXPECT_FALSE(is_markdown("# Open\nWhite,Black,Result\n"));
  EXPECT_FALSE(is_markdown("<pre>\n|---|---|\n</pre>"));
}

std::vector<std::string> json(std::string_view text) {
  EXPECT_TRUE(is_json(text));
  return shown(read_json_tables(parse_json(text).root));
}

TEST(Json, RepeatsOuterValuesAndSpreadsInnerOnes) {
  EXPECT_THAT(
      json(R"([{"round": 1, "games": [
                {"white": {"name": "Alder", "elo": 1850}, "black": "Birch", "r": [0.5, null]},
                {"black": "Elm", "rated": false}]}])"),
      ElementsAre("2:round|white name|white elo|black|r 1|r 2|rated", "2:1|Alder|1850|Birch|0.5||", "3:1|||Elm|||no"));
}

TEST(Json, LabelsAListByItsPlaceKeyOrName) {
  EXPECT_THAT(json(R"({"rounds": [[{"w": "a"}], [{"w": "b"}]]})"), ElementsAre("1:round|w", "1:1|a", "1:2|b"));
  EXPECT_THAT(json(R"({"Round 4": [{"w": "a"}]})"), ElementsAre("1:Round|w", "1:Round 4|a"));
  EXPECT_THAT(json(R"({"Open": [{"w": "a"}], "Minor": [{"w": "b"}]})"),
              ElementsAre("1:section|w", "1:Open|a", "1:Minor|b"));
  EXPECT_THAT(
      json(R"({"site": "Elmwood", "sections": [{"name": "Open", "rounds": [{"number": 3, "games": [{"w": "a"}]}]}]})"),
      ElementsAre("1:site|Elmwood", "1:section|round|w", "1:Open|3|a"));
}

TEST(Json, ReadsLinesOfRecordsAndArraysOfRows) {
  EXPECT_THAT(json("{\"w\": \"a\"}\r\n{\"w\": \"b\"}\r\n"), ElementsAre("1:w", "1:a", "2:b"));
  EXPECT_THAT(json(R"(/* Round 1 */ [["w", "b"], ["x", "y"]])"), ElementsAre("1:w|b", "1:x|y"));
}

TEST(Json, KeepsEveryValueOfLongArraysAndOfRecordsThatShareNoKeys) {
  std::string numbers = "0";
  std::string records = "{}";
  for (int number = 1; number <= 3000; ++number) {
    numbers += ",7";
    records += ",{\"key " + std::to_string(number) + "\": \"1-0\"}";
  }
  EXPECT_EQ(json(R"([{"data": [)" + numbers + "]}]").size(), 3001);
  EXPECT_THAT(json(R"({"list": [)" + records + "]}"), testing::AllOf(testing::SizeIs(3000), testing::Each("1:1-0")));
}

TEST(Json, TellsWhereItIsDamagedAndRefusesEndlessNesting) {
  EXPECT_EQ(parse_json("[{\"a\": 1},\n{\"a\": 2}\n{}]").damaged_line, 3);
  EXPECT_THAT(failure_of<BadFile>([] { parse_json(std::string(1000, '[')); }), HasSubstr("nests more than"));
}

TEST(Pdf, AnEmptyCellKeepsItsPlaceAndALabelFindsItsColumn) {
  EXPECT_THAT(shown(read_pdf(fuzz::pdf("50:Thornfield Open Cup\n50:No|70:Title|100:Name|200:Elo|280:Rd 1\n"
                                       "50:1|70:FM|100:Ann Marie Alder|230:2300|280:2w 1\n50:Second page\n"
                                       "50:2|100:Ben Birch|230:1800|280:1b 0\n50:3|100:Cy Cedar|280:bye"))
                        .sheet),
              ElementsAre("1:Thornfield Open Cup", "2:No|Title|Name|Elo|Rd 1", "3:1|FM|Ann Marie Alder|2300|2w 1",
                          "4:Second page", "5:2||Ben Birch|1800|1b 0", "6:3||Cy Cedar||bye"));
}

TEST(Pdf, CellsThatAreCloserThanASpaceStayApart) {
  // "WLS" is 21.7 points wide, and a space 2.8.
  EXPECT_THAT(shown(read_pdf(fuzz::pdf("50:Ann Marie Alder|150:WLS|173.5:1 - 0|250:Ben Birch")).sheet),
              ElementsAre("1:Ann Marie Alder|WLS|1 - 0|Ben Birch"));
}

TEST(Pdf, CellsThatHappenToBeASpaceApartAreToldByTheirColumns) {
  EXPECT_THAT(shown(read_pdf(fuzz::pdf("30:1|50:Ann Alder|150:1|160:0\n30:2|50:Ben Birch|151:0 1")).sheet),
              ElementsAre("1:1|Ann Alder|1|0", "2:2|Ben Birch|0|1"));
}

TEST(Pdf, ANameOfTwoLinesStaysInItsRow) {
  EXPECT_THAT(
      shown(read_pdf(fuzz::pdf("50:1|80:Ann Alder|200:Ben Birch|320:1-0\n80:Cyrus van der\n"
                               "^50:2|200:Eve Elm|320:0-1\n^80:Cedar\n50:3|80:Fay Fir|200:Oda Oak|320:1-0"))
                .sheet),
      ElementsAre("1:1|Ann Alder|Ben Birch|1-0", "2:2|Cyrus van der Cedar|Eve Elm|0-1", "3:3|Fay Fir|Oda Oak|1-0"));
}

TEST(Pdf, ATableWithOtherColumnsIsKeptApart) {
  EXPECT_THAT(shown(read_pdf(fuzz::pdf("50:1|80:Ann Alder|200:Ben Birch|400:1-0\n50:2|80:Cy Cedar|200:Eve Elm|400:0-1\n"
                                       "50:Team|85:1|105:0|205:1|220:2"))
                        .sheet),
              ElementsAre("1:1|Ann Alder|Ben Birch|1-0", "2:2|Cy Cedar|Eve Elm|0-1", "3:Team|1|0|1|2"));
}

TEST(Pdf, TypewriterTextIsGivenAsItWasTyped) {
  EXPECT_EQ(read_pdf(fuzz::pdf("50:No Name       R1\n56:1 Ann Alder  W2", "Courier")).preformatted,
            "No Name       R1\n 1 Ann Alder  W2\n");
}

TEST(Pdf, RefusesAFileThatIsCutShort) {
  const std::string bytes = fuzz::pdf("50:Alder");
  EXPECT_THAT(failure_of<BadFile>([&] { read_pdf(bytes.substr(0, bytes.size() - 20)); }), HasSubstr("cut short"));
}

TEST(Xlsx, NeverExpandsAnEntity) {
  const std::string bytes =
      workbook(R"(<!DOCTYPE worksheet [<!ENTITY e "x">]><worksheet><row><c t="str"><v>&e;</v></c></row></worksheet>)");
  EXPECT_THAT(failure_of<BadFile>([&] { read_workbook(bytes); }), HasSubstr("document type"));
}

}  // namespace
}  // namespace walkover
