// The one queue: every held game is in it, and one cause is one item.

#include "cli/keeper.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Queue : public Keeper {
 protected:
  /// For each item, its code, how many games it holds, and whether it only waits.
  Lines items() const {
    return workshop.lines(
        "SELECT code, count(game_id), waiting FROM chess.review_queue GROUP BY item_id, code, waiting ORDER BY 1, 2");
  }
};

TEST_F(Queue, GamesThatWaitForResultsAreOneItemAndAnAbortedGameWaitsForNothing) {
  import_list("Moss Cup", {"2026-01-10;1;Alder, Ann;Birch, Ben;*", "2026-01-10;1;Cedar, Cat;Damson, Dev;*"});
  workshop.import("server.pgn", R"([Event "Rated Blitz game"]
[Site "https://lichess.org/Aa1Bb2Cc"]
[White "reedrook"]
[Black "mosspawn"]
[Result "*"]
[Termination "Abandoned"]

*
)");
  EXPECT_THAT(items(), ElementsAre("no_result|2|t"));
  EXPECT_THAT(said({"review"}), AllOf(HasSubstr("[no_result]"), HasSubstr("games held: 1 2")));
  EXPECT_THAT(workshop.lines("SELECT rated, reason FROM chess.games WHERE white = 'reedrook'"),
              ElementsAre("no|cancelled"));
}

TEST_F(Queue, AnIdOnAnotherNameIsOneItemThatBlocksPublishingUntilItIsAccepted) {
  const auto import_with_id = [&](const std::string& event, const std::string& day, const std::string& name) {
    const std::string guest = event.substr(0, event.find(' ')) + ", Sam";
    import_list(event,
                {day + ";1;" + name + ";Birch, Ben;1-0;990000001", day + ";1;" + guest + ";Fir, Finn;1-0;",
                 day + ";2;" + name + ";" + guest + ";0-1;990000001"},
                ";White FIDE ID");
  };
  import_with_id("Moss Cup", "2026-01-10", "Alder, Ann");
  import_with_id("Reed Cup", "2026-02-14", "Cedar, Cy");
  import_with_id("Rush Cup", "2026-03-21", "Cedar, Cy");
  EXPECT_THAT(items(), ElementsAre("id_name_mismatch|0|f"));
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-01"});
  EXPECT_THAT(refusal({"lists", "publish", "club", "--through", "2026-03"}), HasSubstr("gives one id to two names"));

  said({"decide", "--finding", workshop.lines("SELECT item_id FROM chess.review_queue").at(0), "--why", "renamed"});
  const std::string acceptance = last_run();
  import_with_id("Sedge Cup", "2026-04-25", "Cedar, Cy");
  EXPECT_THAT(items(), ElementsAre());
  said({"lists", "publish", "club", "--through", "2026-04"});
  said({"runs", "undo", acceptance, "--why", "a slip"});
  EXPECT_THAT(items(), ElementsAre("id_name_mismatch|0|f"));
}

TEST_F(Queue, OneUnknownWordIsOneItemHoweverManyGamesAndTwinFilesHaveIt) {
  const std::string page =
      "Event;Round;White;Black;Result;Reason\nCup;1;Alder, Ann;Birch, Ben;1-0;zork\nCup;1;Cedar, Cat;Damson, "
      "Dev;1-0;zork\n"
      "Cup;1;Elm, Eve;Fir, Finn;1-0;quux\n";
  workshop.import("cup.csv", page);
  workshop.import("cup.txt", page + '\n');
  EXPECT_THAT(items(), ElementsAre("unknown_reason|1|f", "unknown_reason|2|f"));
  // A held game stays in the queue when its finding is closed.
  said({"decide", "--finding", workshop.lines("SELECT max(item_id) FROM chess.review_queue").at(0), "--why", "seen"});
  EXPECT_THAT(items(), ElementsAre("on_hold|1|f", "unknown_reason|2|f"));
  said({"events", "exclude", "cup"});
  EXPECT_THAT(items(), ElementsAre());
}

TEST_F(Queue, AnItemNamesBothSidesOfADisagreement) {
  const std::string head =
      "Event;Date;Round;White;Black;Result\nCup;2026-01-10;1;Cedar, Cat;Damson, Dev;1-0\nCup;2026-01-10;1;Alder, "
      "Ann;Birch, Ben;";
  workshop.import("captain.csv", head + "1-0\n");
  workshop.import("arbiter.csv", head + "0-1\n");
  EXPECT_THAT(said({"review"}),
              HasSubstr("Ben: loss (arbiter.csv:3); Alder, Ann against Birch, Ben: win (captain.csv:3)"));
}

TEST_F(Queue, AFileThatWasRefusedWaitsUntilItIsAccepted) {
  EXPECT_EQ(walkover({"import", write("empty.csv", "White,Black,Result\n")}).status, 3);
  EXPECT_THAT(items(), ElementsAre("empty_table|0|f"));
  EXPECT_THAT(said({"review"}), HasSubstr("empty.csv"));
  said({"decide", "--finding", workshop.lines("SELECT item_id FROM chess.review_queue").at(0), "--why", "seen"});
  EXPECT_THAT(items(), ElementsAre());
}

}  // namespace
}  // namespace walkover
