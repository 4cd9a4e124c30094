#include <gmock/gmock.h>

#include "store/export/exported.hpp"
#include "store/situations.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::Each;
using testing::HasSubstr;

class ExportedSituation : public testing::TestWithParam<std::size_t> {
 protected:
  ExportedSituation() { play_out(situation, false, workshop); }

  /// Each player's points round by round, with the kind of bye, or whether the game is a forfeit and is rated.
  static Lines scores(const Workshop& of) {
    return of.lines(
        "SELECT r.round, player, points, colour, CASE WHEN r.game_id IS NULL THEN status END, result, rated "
        "FROM chess.player_rounds r LEFT JOIN chess.games USING (game_id) ORDER BY 1, 2");
  }

  Yaml situation = situations().at(GetParam());
  Workshop workshop;
};

TEST_P(ExportedSituation, ComesBackFromPgn) {
  const Lines before = verdicts(workshop);
  ASSERT_EQ(before.size(), situation.at("games").items().size());
  const std::string text = exported_pgn(workshop);
  EXPECT_EQ(complaints_about(text), "");
  const std::string to_rate = "SELECT rating_result FROM chess.games WHERE rating_result <> result";
  Workshop again;
  again.run([](walkover::Run&) {}, rules_of(situation));
  again.import("export.pgn", text);
  EXPECT_EQ(verdicts(again), before);
  EXPECT_EQ(again.lines(to_rate), lines_of(situation, "rated_as"));

  workshop.import("export.pgn", text);
  EXPECT_EQ(verdicts(workshop), before);
  EXPECT_EQ(workshop.lines(to_rate), lines_of(situation, "rated_as"));
}

TEST_P(ExportedSituation, ComesBackFromTrfOrIsRefused) {
  if (workshop.number("SELECT count(*) FROM chess.games WHERE round IS NULL OR rating_result <> result "
                      "OR (rated = 'hold' AND result IN ('1-0', '0-1', '1/2-1/2'))") > 0) {
    EXPECT_THAT(failure_of([&] { exported_trf(workshop); }), HasSubstr("TRF cannot hold"));
    return;
  }
  const TrfReport report = exported_trf(workshop);
  Workshop again;
  again.import("export.trf", report.text);
  EXPECT_THAT(again.findings(), Each(testing::Not(HasSubstr("total_differs"))));
  if (report.notes.empty()) {
    // A player whom no source mentions in a round comes back with a round off.
    EXPECT_THAT(scores(again), testing::IsSupersetOf(scores(workshop)));
  }
  const std::string totals = "SELECT player, coalesce(sum(points), 0) FROM chess.player_rounds GROUP BY 1 ORDER BY 1";
  EXPECT_EQ(again.lines(totals), workshop.lines(totals));
  EXPECT_EQ(verdicts(again).size(), verdicts(workshop).size());

  workshop.import("export.trf", report.text);
  EXPECT_EQ(verdicts(workshop).size(), verdicts(again).size());
}

INSTANTIATE_TEST_SUITE_P(Export, ExportedSituation, testing::Range<std::size_t>(0, situations().size()),
                         [](const auto& one) { return situations().at(one.param).at("name").text(); });

}  // namespace
}  // namespace walkover
