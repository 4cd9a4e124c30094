// Each folder of releases/ is a database as a released version stored it. See releases/keep.sh.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "db/migrate.hpp"
#include "input/yaml.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> releases() {
  std::vector<fs::path> folders;
  std::ranges::copy_if(fs::directory_iterator(WALKOVER_ROOT "/tests/store/releases"), std::back_inserter(folders),
                       [](const fs::path& path) { return fs::is_directory(path); });
  return folders;
}

/// The rows that only the view or only the file has. Columns that were added since do not count.
Lines differences(const Workshop& workshop, const fs::path& file) {
  const std::string rows = read_config_file(file);
  return workshop.lines(fmt::format(R"(
    WITH kept AS (SELECT line::jsonb FROM string_to_table($rows${}$rows$, E'\n') line WHERE line <> ''),
    v AS MATERIALIZED (TABLE chess.{}),
    now AS (SELECT (SELECT jsonb_object_agg(key, to_jsonb(v) -> key) FROM jsonb_object_keys((TABLE kept LIMIT 1)) key) FROM v)
    (TABLE kept EXCEPT ALL TABLE now) UNION ALL (TABLE now EXCEPT ALL TABLE kept))",
                                    rows, file.stem().string()));
}

class Released : public testing::TestWithParam<fs::path> {
 protected:
  Workshop workshop{read_config_file(GetParam() / "database.sql")};
};

TEST_P(Released, OpensWholeAfterEveryLaterMigration) {
  EXPECT_EQ(workshop.number("SELECT count(*) FROM walkover.migrations"), builtin_schema().migrations.size());
  EXPECT_GT(workshop.number("SELECT count(*) FROM chess.games"), 0);
  for (const fs::path& file : fs::directory_iterator(GetParam())) {
    if (file.extension() == ".jsonl") {
      EXPECT_THAT(differences(workshop, file), testing::IsEmpty()) << file;
    }
  }
}

TEST_P(Released, HasTheSchemaOfANewDatabase) {
  const std::string describe = read_config_file(WALKOVER_ROOT "/schema/describe.sql");
  EXPECT_EQ(workshop.lines(describe), Workshop().lines(describe));
}

TEST_P(Released, KeepsItsUsersViewsAndGrants) {
  const std::string role = new_role();
  const Workshop used(read_config_file(GetParam() / "database.sql") +
                      fmt::format("CREATE VIEW public.mine AS SELECT * FROM chess.games; "
                                  "CREATE VIEW public.my_claims AS SELECT * FROM chess.audit_claims; "
                                  "GRANT USAGE ON SCHEMA chess, walkover TO {0}; "
                                  "GRANT SELECT ON ALL TABLES IN SCHEMA chess, walkover TO {0}",
                                  role));
  EXPECT_GT(used.number("SELECT count(*) FROM public.mine"), 0);
  Database reader = used.database().open(role);
  EXPECT_NO_THROW(require_current(reader));
  EXPECT_GT(Transaction(reader).value<int>("SELECT count(*) FROM chess.audit_claims WHERE hides_forfeit"), 0);
}

/// Names, moves and a ruling's evidence are stored as hashes, which a later version must still arrive at.
TEST_P(Released, KnowsItsGamesWhenTheyComeAgain) {
  const Lines games = workshop.games();
  const Lines players = workshop.players();
  const Lines findings = workshop.findings();
  for (const fs::path& file : fs::directory_iterator(GetParam() / "inbox")) {
    const Summary summary = workshop.import(file.filename(), read_config_file(file) + "\n\n");
    EXPECT_EQ(summary.new_records, 0U);
    EXPECT_GT(summary.merged_records, 0U);
  }
  EXPECT_EQ(workshop.games(), games);
  EXPECT_EQ(workshop.players(), players);
  EXPECT_EQ(workshop.findings(), findings);
}

TEST_P(Released, ReadsItsSourcesAgainAndKeepsEveryIdRulingAndPublishedRating) {
  const auto kept = [&] {
    return workshop.lines(R"(
      SELECT concat_ws('|', 'game', game_id, event_id, white_id, black_id, result, rated) FROM chess.games
      UNION ALL SELECT concat_ws('|', 'ruling', ruling_id, game_id, why) FROM chess.rulings
      UNION ALL SELECT to_jsonb(r)::text FROM chess.list_ratings r ORDER BY 1)");
  };
  const Lines before = kept();
  EXPECT_GT(workshop.import_paths({GetParam() / "inbox"}).files_reread, 0U);
  EXPECT_EQ(kept(), before);
  EXPECT_EQ(workshop.import_paths({GetParam() / "inbox"}).files_imported, 0U);
}

INSTANTIATE_TEST_SUITE_P(Databases, Released, testing::ValuesIn(releases()));

}  // namespace
}  // namespace walkover
