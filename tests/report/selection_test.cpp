#include "store/read/selection.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;

class Selecting : public testing::Test {
 protected:
  Selecting() {
    std::vector<Record> records;
    for (const char* date : {"2026.02.01", "2026.02.28", "2026.02.??", "2026.??.??", "????.??.??"}) {
      const std::string name(6, static_cast<char>('a' + records.size()));
      records.push_back({.white = name + ", White", .black = "Birch, Ben", .event = name, .date = date});
    }
    workshop.import("dates.pgn", pgn(records));
    // It ends on 15 March, and its rounds have no days.
    workshop.import("open.trf", trf({{"Cedar, Cy", "2 w 1"}, {"Damson, Dev", "1 b 0"}}));
  }

  Lines events(const Selection& selection) const {
    return workshop.lines("SELECT left(name, 1) FROM walkover.pairings g JOIN walkover.events USING (event_id) WHERE " +
                          pairing_condition(selection, "g") + " ORDER BY lower(name)");
  }
  std::int64_t vague(const Selection& selection) const {
    Database database = workshop.database().open();
    Transaction transaction(database, Access::read);
    return vaguely_dated(transaction, selection);
  }

  Workshop workshop;
};

TEST_F(Selecting, APartialDateCountsWhenAllOfItIsInTheRange) {
  EXPECT_THAT(events({}), ElementsAre("a", "b", "c", "d", "e", "T"));
  EXPECT_THAT(events({.from = {2026}, .to = {2026}}), ElementsAre("a", "b", "c", "d", "T"));
  EXPECT_THAT(events({.from = {2026, 1, 1}, .to = {2026, 12, 31}}), ElementsAre("a", "b", "c", "d", "T"));
  EXPECT_THAT(events({.from = {2026, 2, 1}, .to = {2026, 2, 28}}), ElementsAre("a", "b", "c"));
  EXPECT_THAT(events({.from = {2026, 2, 2}, .to = {2026, 2}}), ElementsAre("b"));
  EXPECT_THAT(events({.to = {2026, 2, 27}}), ElementsAre("a"));

  EXPECT_EQ(vague({}), 0);
  EXPECT_EQ(vague({.from = {2026}}), 1);
  EXPECT_EQ(vague({.from = {2026, 2}, .to = {2026, 2}}), 2);
  EXPECT_EQ(vague({.to = {2026, 2, 27}}), 3);
}

TEST_F(Selecting, AGameWithNoDayCountsOnItsEventsLast) {
  EXPECT_THAT(events({.from = {2026, 3, 15}, .to = {2026, 3, 15}}), ElementsAre("T"));
  EXPECT_THAT(events({.from = {2026, 3}, .to = {2026, 3, 14}}), ElementsAre());
}

TEST_F(Selecting, EitherPlayerSelectsAGameAndAFederationIsOnlyText) {
  const auto id = static_cast<std::int32_t>(workshop.number("SELECT player_id FROM chess.players WHERE name ~ 'Dev'"));
  EXPECT_THAT(events({.players = {id}}), ElementsAre("T"));
  EXPECT_THAT(events({.to = {2026, 2}, .players = {id}}), ElementsAre());

  workshop.lines("UPDATE walkover.entries SET federation = 'WLS' WHERE number = 2");
  EXPECT_THAT(events({.federations = {"ENG", "wls"}}), ElementsAre("T"));
  EXPECT_THAT(events({.federations = {"') OR true --"}}), ElementsAre());
}

}  // namespace
}  // namespace walkover
