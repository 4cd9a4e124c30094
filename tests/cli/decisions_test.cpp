// Every decision has who and why, a dry run and an undo, and no decision spoils another.

#include "cli/keeper.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using CommandLine = std::vector<std::string>;

class Decisions : public Keeper {
 protected:
  Decisions() {
    import_list("Moss Cup", {"2026-01-10;1;Alder, Ann;Birch, Ben;1-0", "2026-01-10;1;Cedar, Cat;Damson, Dev;0-1"});
    import_list("Reed Open", {"2026-02-14;1;Elm, Eve;Fir, Finn;1-0", "2026-02-14;1;Alder, A.;Gorse, Gus;1/2-1/2"});
  }

  /// Without ids, since a source that comes back gives its games new ones.
  Lines state() const {
    return workshop.lines(R"(
      SELECT event, played_on, white, black, result, rated, rule, kind FROM chess.games
      UNION ALL SELECT alias, NULL, name, '', '', '', '', '' FROM walkover.event_aliases ORDER BY 1, 2, 3, 4)");
  }
  std::string decide(CommandLine words) const {
    words.insert(words.end(), {"--who", "R. Hale", "--why", "a test"});
    said(words);
    return last_run();
  }
  std::string first_game() const {
    return workshop.lines("SELECT game_id FROM chess.games WHERE black = 'Birch, Ben'").at(0);
  }
  std::vector<CommandLine> all_kinds() const {
    return {{"decide", first_game(), "--result", "0-1"},
            {"events", "exclude", "moss"},
            {"events", "set", "moss", "--kind", "rapid"},
            {"events", "alias", "moss", "Reed Open"},
            {"events", "merge", "moss", "reed"},
            {"players", "merge", "Alder, Ann", "Alder, A."},
            {"sources", "remove", workshop.lines("SELECT source_id FROM chess.sources WHERE path LIKE '%Moss%'").at(0),
             "--force"}};
  }
};

TEST_F(Decisions, EachKindIsSignedHasADryRunAndCanBeUndone) {
  const Lines before = state();
  for (std::size_t kind = 0; kind < all_kinds().size(); ++kind) {
    const CommandLine words = all_kinds()[kind];
    SCOPED_TRACE(words[0] + ' ' + words[1]);
    CommandLine dry = words;
    dry.insert(dry.end(), {"--dry-run", "--why", "a test"});
    const std::string run_before = last_run();
    EXPECT_THAT(said(dry), HasSubstr("add --seen "));
    EXPECT_EQ(last_run(), run_before);

    const std::string run = decide(words);
    EXPECT_NE(state(), before);
    EXPECT_THAT(workshop.lines("SELECT who, why FROM walkover.decisions WHERE run_id = " + run),
                ElementsAre("R. Hale|a test"));
    said({"runs", "undo", run});
    EXPECT_EQ(state(), before);
    EXPECT_THAT(refusal({"runs", "undo", run}), HasSubstr("undone already"));
  }
}

TEST_F(Decisions, UndoingTheSecondOfTwoLeavesJustTheFirst) {
  const Lines before = state();
  const auto joins_events = [](const CommandLine& words) {
    return words[0] == "events" && (words[1] == "merge" || words[1] == "alias");
  };
  // Nothing can be decided about a source that is gone, so its removal only comes second.
  for (std::size_t first = 0; first + 1 < all_kinds().size(); ++first) {
    const CommandLine one = all_kinds()[first];
    const std::string first_run = decide(one);
    const Lines after_first = state();
    for (std::size_t second = 0; second < all_kinds().size(); ++second) {
      CommandLine other = all_kinds()[second];
      if (second == first || (joins_events(one) && joins_events(other))) {
        continue;
      }
      if (other[0] == "events") {
        other[2] = workshop.lines("SELECT event_id FROM chess.games WHERE black = 'Birch, Ben'").at(0);
      }
      SCOPED_TRACE(one[0] + ' ' + one[1] + ", then " + other[0] + ' ' + other[1]);
      said({"runs", "undo", decide(other)});
      EXPECT_EQ(state(), after_first);
    }
    said({"runs", "undo", first_run});
    EXPECT_EQ(state(), before) << one[0] << ' ' << one[1];
  }
}

TEST_F(Decisions, ARulingInAnExcludedEventIsRatedOnceTheEventIs) {
  decide({"events", "exclude", "moss"});
  decide({"decide", "1", "--result", "0-1"});
  decide({"decide", "2", "--rated", "no"});
  decide({"decide", "2", "--result", "1-0"});
  const std::string query = "SELECT result, rated FROM chess.games WHERE event_id = 1 ORDER BY game_id";
  EXPECT_THAT(workshop.lines(query), ElementsAre("0-1|no", "1-0|no"));
  decide({"events", "include", "moss"});
  EXPECT_THAT(workshop.lines(query), ElementsAre("0-1|yes", "1-0|no"));
}

TEST_F(Decisions, AnExclusionStaysWithItsOwnEventThroughAMergeAndASplit) {
  decide({"events", "exclude", "moss"});
  const std::string merge = decide({"events", "merge", "1", "2"});
  const std::string setting = decide({"events", "set", "1", "--kind", "blitz"});
  EXPECT_THAT(refusal({"runs", "undo", merge}), HasSubstr("undo the later decision first"));
  said({"runs", "undo", setting});
  decide({"events", "split", "1", "2"});
  EXPECT_THAT(workshop.lines("SELECT DISTINCT event, rated FROM chess.games ORDER BY 1"),
              ElementsAre("Moss Cup|no", "Reed Open|yes"));
}

TEST_F(Decisions, ADecisionIsRefusedIfItsSubjectHasChangedSinceItWasSeen) {
  const auto version = [&](CommandLine words) {
    words.insert(words.end(), {"--dry-run", "--why", "a test"});
    const std::string text = said(words);
    return text.substr(text.find("--seen ") + 7, 16);
  };
  const std::string of_game = version({"decide", "1", "--rated", "no"});
  const std::string of_event = version({"events", "exclude", "moss"});
  const std::string of_other = version({"events", "exclude", "reed"});
  import_list("Moss Cup", {"2026-01-10;1;Alder, Ann;Birch, Ben;0-1", "2026-01-10;1;Cedar, Cat;Damson, Dev;0-1"});
  EXPECT_THAT(refusal({"decide", "1", "--rated", "no", "--why", "x", "--seen", of_game}),
              HasSubstr("has changed since"));
  EXPECT_THAT(refusal({"decide", "--file", write("rulings.csv", "game_id,rated,why,seen\n1,no,x," + of_game)}),
              HasSubstr("rulings.csv:2: "));
  EXPECT_THAT(refusal({"events", "exclude", "moss", "--seen", of_event}), HasSubstr("has changed since"));
  said({"events", "exclude", "reed", "--seen", of_other});
}

TEST_F(Decisions, ARemovalIsNotUndoneOverALaterFileOrWithoutItsFile) {
  const std::string removal = decide({"sources", "remove", "1"});
  import_list("Moss Cup", {"2026-01-10;1;Alder, Ann;Birch, Ben;0-1"});
  EXPECT_THAT(refusal({"runs", "undo", removal}), HasSubstr("imported again since"));

  said({"import", write("games.pgn", pgn({{}}))});
  const std::string of_pgn =
      decide({"sources", "remove", workshop.lines("SELECT max(source_id) FROM chess.sources").at(0)});
  std::filesystem::rename(path("games.pgn"), path("away.pgn"));
  EXPECT_THAT(refusal({"runs", "undo", of_pgn}), HasSubstr("put the file back"));
  std::filesystem::rename(path("away.pgn"), path("games.pgn"));
  said({"runs", "undo", of_pgn});
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE plies > 0"), 1);
}

TEST_F(Decisions, ARemovalThatCouldBeUndoneOnlyInPartIsNotUndone) {
  import_list("Moss Cup", {"2026-01-17;2;Birch, Ben;Cedar, Cat;1-0", "2026-01-17;2;Damson, Dev;Alder, Ann;0-1"});
  EXPECT_THAT(said({"sources", "remove", "1", "3"}), HasSubstr("cannot be undone"));
  EXPECT_THAT(refusal({"runs", "undo", last_run()}), HasSubstr("no decision that can be undone"));
}

TEST_F(Decisions, AMergeCanBeUndoneAfterAnEarlierExclusionWas) {
  const std::string exclusion = decide({"events", "exclude", "moss"});
  workshop.import("moss.pgn", pgn({{.event = "Moss Cup", .date = "2026.01.10"}}));
  const std::string merge = decide({"events", "merge", "1", "2"});
  said({"runs", "undo", exclusion});
  said({"runs", "undo", merge});
  EXPECT_THAT(workshop.lines("SELECT DISTINCT event, rated FROM chess.games ORDER BY 1"),
              ElementsAre("Moss Cup|yes", "Reed Open|yes"));
}

TEST_F(Decisions, AFileOfRulingsMayHaveColumnsOfItsOwnButNoMisspeltOne) {
  EXPECT_THAT(said({"decide", "--file", write("a.csv", "game_id,rated,why,Remarks\n1,no,late,see letter")}),
              HasSubstr("'Remarks' is not used"));
  EXPECT_THAT(refusal({"decide", "--file", write("b.csv", "game_id,rated,resutl,why\n1,no,0-1,late")}),
              HasSubstr("did you mean 'result'"));
}

TEST_F(Decisions, ANameOrAnyPrintedIdWillDo) {
  load_register("id,name,fide_id\n701,\"Birch, Ben\",99000002\n702,\"Hazel, Hal\",\n");
  for (const char* player : {"Birch, Ben", "ben birch", "701", "member:701"}) {
    EXPECT_THAT(said({"players", "show", player}), HasSubstr("Birch, Ben")) << player;
  }
  for (const char* member : {"701", "member:701", "birch", "fide:99000002"}) {
    EXPECT_THAT(said({"members", "show", member}), HasSubstr("Birch, Ben")) << member;
  }
  EXPECT_THAT(said({"events", "show", "reed open"}), HasSubstr("Gorse, Gus"));
  EXPECT_THAT(said({"players", "assign", "gorse", "hazel"}), HasSubstr("member 702"));
  EXPECT_THAT(refusal({"players", "show", "alder"}), HasSubstr("fits 2 players"));
}

}  // namespace
}  // namespace walkover
