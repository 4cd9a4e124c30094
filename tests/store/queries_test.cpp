// The compiler cannot check a query's name or its SQL, so these tests do.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <re2/re2.h>

#include <filesystem>
#include <set>

#include "input/builtin.hpp"
#include "input/yaml.hpp"
#include "store/queries.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

std::set<std::string> names_of_query_files() {
  std::set<std::string> names;
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with("schema/queries/")) {
      names.insert(std::filesystem::path(file.path).stem());
    }
  }
  return names;
}

TEST(Queries, TheCodeNamesEveryFileAndNoOther) {
  const RE2 call(R"re(run_(?:query|teams)\(\s*[\w.()]+,\s*"(\w+)")re");
  std::set<std::string> named;
  for (const auto& file : std::filesystem::recursive_directory_iterator(WALKOVER_ROOT "/etl")) {
    const std::string code = file.path().extension() == ".cpp" ? read_config_file(file.path()) : "";
    re2::StringPiece rest(code);
    for (std::string name; RE2::FindAndConsume(&rest, call, &name);) {
      named.insert(name);
    }
  }
  EXPECT_THAT(named, testing::Contains("game_details"));
  EXPECT_THAT(named, testing::ContainerEq(names_of_query_files()));
}

TEST(Queries, EachHasACommentAndFitsTheSchema) {
  const Workshop workshop;
  Database database = workshop.database().open();
  for (const std::string& name : names_of_query_files()) {
    EXPECT_TRUE(query_sql(name).starts_with("-- ")) << name;
    Transaction transaction(database, Access::read);
    EXPECT_NO_THROW(transaction.execute(fmt::format("PREPARE {} AS {}", name, query_sql(name)))) << name;
  }
}

TEST(Queries, ColumnsAreReadByName) {
  const Workshop workshop;
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  const QueryRows rows = transaction.query("SELECT 7 AS round, 'Alder' AS white, NULL AS black, true AS played");
  EXPECT_EQ(rows[0].integer("round"), 7);
  EXPECT_EQ(rows[0].get<std::string>("white"), "Alder");
  EXPECT_TRUE(rows[0].is_null("black"));
  EXPECT_TRUE(rows[0].boolean("played"));
  EXPECT_THROW(rows[0].text("board"), std::logic_error);
}

}  // namespace
}  // namespace walkover
