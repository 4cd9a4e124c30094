// A file with so many versions that matching leaves the oldest out.

#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/removal.hpp"
#include "store/read/load.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string version_of_table(int number, bool alder_wins, const std::string& event = "Spring Cup") {
  return trf({{"Alder, Ann", alder_wins ? "2 w 1" : "2 w 0"},
              {"Birch, Ben", alder_wins ? "1 b 0" : "1 b 1"},
              {"Cedar, Cat", "4 w 1"},
              {"Damson, Dev", "3 b 0"}},
             {event, "2026/03/06", "2026/03/07"}) +
         "102 Arbiter " + std::to_string(number) + "\n";
}

void import_versions(Workshop& workshop) {
  for (int number = 1; number <= 8; ++number) {
    workshop.import("a.trf", version_of_table(number, number % 2 == 0));
  }
}

/// Matching everything again, with all versions, must find nothing to change.
void expect_settled(Workshop& workshop) {
  const Lines before =
      workshop.lines("SELECT game_id, source_id, ordinal, superseded FROM walkover.claims ORDER BY 2, 3");
  EXPECT_THAT(workshop.run(rematch_all).changes, IsEmpty());
  EXPECT_EQ(workshop.lines("SELECT game_id, source_id, ordinal, superseded FROM walkover.claims ORDER BY 2, 3"),
            before);
}

TEST(OldVersions, AreLeftOutAndComeBackWhenTheLaterOnesAreRemoved) {
  Workshop workshop;
  import_versions(workshop);
  {
    Database database = workshop.database().open();
    Transaction transaction(database, Access::read);
    EXPECT_THAT(replaced_versions(transaction, {1}), testing::UnorderedElementsAre(1, 2, 3));
  }
  expect_settled(workshop);
  for (std::int32_t source = 8; source > 1; --source) {
    workshop.run([&](walkover::Run& run) { remove_sources(run, {source}); });
  }
  EXPECT_THAT(workshop.lines("SELECT result FROM chess.games ORDER BY white"), ElementsAre("0-1", "1-0"));
}

TEST(OldVersions, GoWithTheirGamesWhenEventsOrGamesAreJoined) {
  for (const bool same_event : {false, true}) {
    Workshop workshop;
    // Under a name and with a spelling that matching cannot join to the table's until its last version.
    workshop.import(
        "b.pgn",
        pgn({{.white = "Elm, Eve", .black = "Fir, Fay", .event = same_event ? "Spring Cup" : "Harbour Open"}}));
    import_versions(workshop);
    workshop.import(
        "a.trf", trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Elm, Eve", "4 w 1"}, {"Fir, Fay", "3 b 0"}},
                     {same_event ? "Spring Cup" : "Harbour Open", "2026/03/06", "2026/03/07"}));
    EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE white = 'Elm, Eve'"), 1);
    expect_settled(workshop);
  }
}

TEST(OldVersions, OfAPgnFileLeaveItsEventWhole) {
  Workshop workshop;
  for (int number = 1; number <= 9; ++number) {
    workshop.import("a.pgn", pgn({{.result = number % 2 == 0 ? "1-0" : "0-1",
                                   .date = number < 3 ? "2026.03.05" : "2026.03.06",
                                   .tags = {{"Annotator", std::to_string(number)}}}}));
  }
  EXPECT_THAT(workshop.lines("SELECT result FROM chess.games"), ElementsAre("0-1"));
  expect_settled(workshop);
}

}  // namespace
}  // namespace walkover
