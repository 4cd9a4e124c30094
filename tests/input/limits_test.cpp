// Small files that expand to huge tables.
#include <gmock/gmock.h>

#include "fuzz/sample_files.hpp"
#include "input/tables/html.hpp"
#include "input/tables/workbook.hpp"
#include "input/tables/xml.hpp"
#include "input/yaml.hpp"
#include "model/error.hpp"
#include "support/failure.hpp"
#include "support/repeated.hpp"

namespace walkover {
namespace {

using testing::HasSubstr;

TEST(Limits, CellsAndTextAreCountedOverAllRows) {
  TableSize size;
  size.add(max_table_cells, max_table_text, 1);
  EXPECT_THAT(failure_of<BadFile>([&] { TableSize(size).add(1, 0, 2); }), HasSubstr("4000000 cells"));
  EXPECT_THAT(failure_of<BadFile>([&] { TableSize(size).add(0, 1, 2); }), HasSubstr("128 MB of text"));
}

TEST(Limits, EmptyRowsAreNotFree) {
  const std::string row = "<tr>" + repeated("<td colspan=100>", 20);
  EXPECT_THAT(failure_of<BadFile>([&] { read_html("<table>" + repeated(row, 16'001)); }),
              HasSubstr("cells in empty rows"));
}

TEST(Limits, APageHasNoMoreLinesOrColumnsThanATable) {
  EXPECT_THAT(failure_of<BadFile>([] { read_html("<table>" + std::string(max_table_cells + 1, '\n')); }),
              HasSubstr("4000000 lines"));
  EXPECT_THAT(failure_of<BadFile>([] { read_html("<table><tr>" + repeated("<td>", 3000)); }),
              HasSubstr("2000 columns"));
}

TEST(Limits, AClassCountsForEachTextThatItCovers) {
  const std::string page = "<table><tr><td>a<td class=" + std::string(100'000, 'x') + ">";
  EXPECT_THAT(failure_of<BadFile>([&] { read_html(page + repeated("<b class=y></b>z", 2000)); }),
              HasSubstr("MB of text"));
}

TEST(Limits, ATagHasAtMostAThousandAttributes) {
  for (const std::string_view attribute : {" a", " a=b", " a = 'b c'", " a=\">\"", " a=''"}) {
    EXPECT_NO_THROW(refuse_crowded_tags("<p><td" + repeated(attribute, 1000) + "><")) << attribute;
    EXPECT_THROW(read_html("<p><td" + repeated(attribute, 1001) + ">"), BadFile) << attribute;
  }
  EXPECT_THAT(failure_of<BadFile>([] { read_workbook(fuzz::workbook("<w" + repeated(" a=''", 1001) + "/>")); }),
              HasSubstr("1000 attributes"));
}

TEST(Limits, TheWordsOfAScriptOrACommentAreNoAttributes) {
  const std::string words = "a<b" + repeated(" c", 2000);
  EXPECT_NO_THROW(refuse_crowded_tags("<SCRIPT>" + words + "</script><!-- " + words + " --><style a>" + words));
  EXPECT_THROW(refuse_crowded_tags("<script></script><styleSheet>" + words), BadFile);
}

TEST(Limits, AWorkbooksXmlNestsOnlySoDeep) {
  EXPECT_THROW(read_workbook(fuzz::workbook(repeated("<a>", 1000) + repeated("</a>", 1000))), BadFile);
}

TEST(Limits, YamlIsRefusedWhenItIsEndlessOrNoText) {
  EXPECT_THAT(failure_of<Failure>([] { Yaml::parse("&a [*a]", "x.yaml"); }), HasSubstr("too deeply nested"));
  EXPECT_THAT(failure_of<Failure>([] { Yaml::parse("a: b\nc: \"d\\0\"", "x.yaml"); }),
              HasSubstr("x.yaml:2: an escape here gives no character"));
}

}  // namespace
}  // namespace walkover
