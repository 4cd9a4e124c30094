#include "report/table.hpp"

#include <gmock/gmock.h>

#include "support/test_database.hpp"

namespace walkover {
namespace {

TEST(ResultTable, AlignsByWhatATerminalShows) {
  ResultTable table{{"player", "points", "rated"}};
  table.add({"Mu\u0308ller", 10.5, true});
  table.add({"王小明", 3, false});
  table.add({"Иванова", std::optional<int>(), std::nullopt});
  table.add({"سَمير", 2, true});
  EXPECT_EQ(render(table, OutputFormat::table),
            "player   points  rated\n"
            "-------  ------  -----\n"
            "Mu\u0308ller     10.5  yes\n"
            "王小明        3  no\n"
            "Иванова\n"
            "\xe2\x81\xa8سَمير\xe2\x81\xa9          2  yes\n");
}

TEST(ResultTable, CsvQuotesAndNeverHoldsAFormula) {
  ResultTable table{{"a", "b", "c"}};
  table.add({"Berg, \"Al\"", "", std::nullopt});
  table.add({"+/-", "=1+1", -3});
  table.add({"@x", "-/-", "two\nlines"});
  EXPECT_EQ(render(table, OutputFormat::csv),
            "a,b,c\n\"Berg, \"\"Al\"\"\",\"\",\n'+/-,'=1+1,-3\n'@x,'-/-,\"two\nlines\"\n");
}

TEST(ResultTable, JsonIsTypedAsTheQueryWas) {
  Database database(test_server().url());
  const QueryRows rows = Transaction(database).query(
      "SELECT '007' AS name, 0.50 AS points, 9007199254740993 AS id, true AS played, NULL::int AS board, "
      "'NaN'::float8 AS share");
  EXPECT_EQ(render(table_of(rows), OutputFormat::json),
            "[\n  {\"name\": \"007\", \"points\": 0.50, \"id\": 9007199254740993, \"played\": true, \"board\": null, "
            "\"share\": \"NaN\"}\n]\n");
}

TEST(ResultTable, JsonStaysValidWithNoRowsOrBadText) {
  ResultTable table{{"a"}};
  EXPECT_EQ(render(table, OutputFormat::json), "[]\n");
  table.add({"\"\n\xff"});
  EXPECT_EQ(render(table, OutputFormat::json), "[\n  {\"a\": \"\\\"\\n\ufffd\"}\n]\n");
}

TEST(ResultTable, RefusesARowOfTheWrongLength) {
  ResultTable table{{"a"}};
  EXPECT_THROW(table.add({1, 2}), std::logic_error);
}

}  // namespace
}  // namespace walkover
