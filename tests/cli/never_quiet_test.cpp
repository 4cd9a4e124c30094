// What a job must say once, and faults that must not end with status 0.
#include <gmock/gmock.h>

#include "cli/job.hpp"
#include "fuzz/sample_files.hpp"
#include "input/process.hpp"
#include "support/files.hpp"
#include "support/lists.hpp"
#include "support/night.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class NeverQuiet : public Night {
 protected:
  /// What a quiet run says, which must succeed.
  std::string said(const std::string& text) const {
    const Finished run = walkover(job(text, {"--quiet"}));
    EXPECT_EQ(run.status, 0) << run.err;
    return run.err;
  }
  std::int64_t rated() const { return workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"); }

  const Record first{};
  const Record beside{.white = "Cedar, Cat", .black = "Damson, Dev", .moves = "1. d4 d5 2. c4 e6"};
  const Record later{.black = "Cedar, Cat", .round = "2", .moves = "1. c4 c5 2. g3 g6"};
};

TEST_F(NeverQuiet, AFolderOrAnArchiveThatGivesNoResultsSaysSo) {
  write("entrants/list.html",
        "<html><h1>Thornfield Open</h1><table><tr><th>No.<th>Name<th>FideID<th>Rtg"
        "<tr><td>1<td>Alder, Ann<td>99000011<td>1900<tr><td>2<td>Birch, Ben<td>99000020<td>1800</table>");
  write("games/a.pgn", pgn({first}));
  write("games/notes.txt", "Bring a pen.");
  write("none/.hidden", "");
  const std::string archive = write("notes.zip", fuzz::pack({{"notes.txt", "Tea is at four."}}, ARCHIVE_FORMAT_ZIP));
  // The second time, the files are unchanged.
  for (int again = 0; again < 2; ++again) {
    const Finished run = walkover({"import", path("entrants/"), path("games"), path("none"), archive, "--quiet"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err,
                AllOf(HasSubstr("entrants/: holds no results in its one file"), HasSubstr("none: holds no files"),
                      HasSubstr("notes.zip: holds no results"), Not(HasSubstr("games:"))));
  }
  EXPECT_EQ(walkover({"check", path("entrants"), "--fail-on", "review"}).status, 4);
}

TEST_F(NeverQuiet, AJobsSourceWithoutResultsWarnsOnceAndStaysInItsOutput) {
  write("inbox/notes.txt", "Bring a pen.");
  EXPECT_THAT(said("sources: inbox"), HasSubstr("inbox: holds no results in its one file"));
  EXPECT_EQ(said("sources: inbox"), "");
  EXPECT_THAT(walkover(job("sources: inbox")).err, HasSubstr("inbox: holds no results"));
  write("inbox/a.pgn", pgn({first}));
  EXPECT_EQ(walkover(job("sources: inbox")).err, "");
}

TEST_F(NeverQuiet, AnEmptyPlaceholderIsMentionedOnceButAFileThatIsEmptiedFails) {
  write("inbox/round1.pgn", pgn({first}));
  write("inbox/round2.pgn", "");
  EXPECT_THAT(said("sources: inbox"), HasSubstr("round2.pgn: is empty, and is passed over"));
  EXPECT_EQ(said("sources: inbox"), "");
  write("inbox/round2.pgn", pgn({later}));
  EXPECT_EQ(said("sources: inbox"), "");
  write("inbox/round2.pgn", "");
  EXPECT_EQ(walkover(job("sources: inbox")).status, 3);
  EXPECT_EQ(rated(), 2);
}

TEST_F(NeverQuiet, DistributeWithoutCitusSaysSoAndCreatesNothing) {
  const TestDatabase plain;
  const Finished refused = walkover({"db", "distribute", "--db", plain.url()});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("does not have the citus extension"));
  EXPECT_THAT(plain.lines("SELECT 1 FROM pg_namespace WHERE nspname = 'walkover'"), IsEmpty());
}

TEST_F(NeverQuiet, AFailedRunLeavesItsCauseAndTheRulesAsTheyWere) {
  walkover({"import", write("a.pgn", pgn({first})), "--rules", "ecf"});
  EXPECT_EQ(walkover(job("sources: lost\"folder\nrules: uschess\nmetrics: m.prom")).status, 1);
  EXPECT_THAT(content_of(path("m.prom")),
              AllOf(HasSubstr("walkover_last_run_failure{cause=\""), HasSubstr("lost\\\"folder")));
  EXPECT_EQ(walkover(job("sourcs: inbox\nmetrics: m.prom")).status, 1);
  EXPECT_THAT(content_of(path("m.prom")), HasSubstr("sourcs"));
  EXPECT_EQ(walkover(job("sources: a.pgn\nexports: a.pgn/out.pgn")).status, 1);
  EXPECT_THAT(workshop.lines("SELECT rules, failure FROM chess.runs ORDER BY run_id"),
              ElementsAre("ecf|", AllOf(HasSubstr("ecf|"), HasSubstr("folder")), HasSubstr("sourcs"),
                          HasSubstr("was not written")));
  EXPECT_THAT(walkover({"runs", "list"}).out, HasSubstr("sourcs"));
  said("sources: a.pgn\nmetrics: m.prom");
  EXPECT_THAT(content_of(path("m.prom")), Not(HasSubstr("failure")));
}

TEST_F(NeverQuiet, PatternsHaveAlternativesAndOneThatNeverFittedIsNamedOnce) {
  write("inbox/a.pgn", pgn({first}));
  write("inbox/b.TXT", pgn({beside}));
  write("inbox/draft-c.pgn", pgn({later}));
  write("inbox/old/d.pgn", pgn({later}));
  const std::string text = "ignore: ['draft-*', old]\nsources:\n  - inbox/**/*.{pgn,txt}\n  - inbox/*.png";
  EXPECT_THAT(said(text), AllOf(HasSubstr("job.yaml:4: 'inbox/*.png' has never fitted"), Not(HasSubstr("txt"))));
  EXPECT_EQ(rated(), 2);
  EXPECT_EQ(said(text), "");

  std::filesystem::remove(path("inbox/a.pgn"));
  EXPECT_THAT(said(text), HasSubstr("a.pgn: is gone, and its games stay"));
  EXPECT_EQ(said(text), "");
  EXPECT_EQ(rated(), 2);
}

TEST_F(NeverQuiet, ChangedOptionsReachWhatIsStoredAndTheGamesKeepTheirIds) {
  write("inbox/a.pgn", pgn({first}));
  said("sources: inbox");
  const Lines ids = workshop.lines("SELECT game_id FROM chess.games");
  EXPECT_EQ(said("sources: {path: inbox, event: Spring Cup}"), "");
  EXPECT_THAT(workshop.lines("SELECT name FROM chess.events"), ElementsAre("Spring Cup"));
  EXPECT_EQ(workshop.lines("SELECT game_id FROM chess.games"), ids);
  EXPECT_THAT(workshop.findings(), IsEmpty());
}

TEST_F(NeverQuiet, WhatWasRemovedOrAcceptedComesBackOnlyIfItChanges) {
  write("inbox/a.pgn", pgn({first}));
  write("inbox/b.pgn", "No games yet.");
  EXPECT_EQ(walkover(job("sources: inbox")).status, 3);
  walkover({"sources", "remove", workshop.lines("SELECT source_id FROM chess.sources").at(0)});
  const Finished accepted =
      walkover({"decide", "--finding", workshop.lines("SELECT reject_id FROM chess.rejects").at(0), "--why", "a note"});
  EXPECT_EQ(accepted.status, 0) << accepted.err;
  EXPECT_EQ(said("sources: inbox"), "");
  EXPECT_EQ(rated(), 0);

  write("inbox/a.pgn", pgn({first, beside}));
  write("inbox/b.pgn", "No games so far.");
  EXPECT_EQ(walkover(job("sources: inbox")).status, 3);
  EXPECT_EQ(rated(), 2);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.rejects WHERE open"), 1);
}

TEST_F(NeverQuiet, AGameThatACorrectedFileLacksIsHeld) {
  const auto import = [&](const std::vector<Record>& records) {
    return walkover({"import", write("a.pgn", pgn(records))}).err;
  };
  import({first, beside, later});
  EXPECT_THAT(import({first}), AllOf(HasSubstr("has this game's round, but not this game"), HasSubstr("whole rounds")));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice rounds_dropped", "review outdated_record"));
  EXPECT_EQ(rated(), 2);
  EXPECT_THAT(import({beside, first, later}), Not(HasSubstr("lacks")));
  EXPECT_THAT(workshop.findings(), IsEmpty());
  EXPECT_EQ(rated(), 3);
}

TEST_F(NeverQuiet, AnOutputThatCannotBeWrittenIsAnErrorThatSaysWhatIsStored) {
  Surroundings full = surroundings();
  full.output_file = "/dev/full";
  for (const std::vector<std::string>& command :
       {Lines{"import", write("a.pgn", pgn({first}))}, {"decide", "1", "--result", "0-1", "--why", "a slip"}}) {
    const Finished finished = run_walkover(command, full);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, AllOf(HasSubstr("the work is stored"), HasSubstr("No space left")));
  }
  const Descriptor in = Descriptor::holding("");
  const Descriptor err = Descriptor::holding("");
  const std::string program = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../walkover";
  EXPECT_EQ(wait_for(spawn({.arguments = {"/bin/sh", "-c", R"(exec "$0" export --db "$1" >&-)", program,
                                          workshop.database().url()},
                            .environment = current_environment(),
                            .descriptors = {in.number(), err.number(), err.number()}})),
            1);
  EXPECT_THAT(err.contents(), HasSubstr("cannot write the results: Bad file descriptor"));
}

TEST_F(NeverQuiet, CsvHasNoEscapesAndDecideTakesIdsAlone) {
  workshop.import("a.csv", "White,Black,Result\nAlder \x1b[2J Ann,Birch \xc2\x9b Ben,1-0\nCedar Cat,Damson Dev,1-0\n");
  EXPECT_THAT(walkover({"export", "--format", "csv"}).out,
              AllOf(HasSubstr("Alder"), Not(HasSubstr("\x1b")), Not(HasSubstr("\xc2\x9b"))));
  EXPECT_EQ(walkover({"decide", "--file", write("ids.csv", "From the arbiter\nGame ID\n1\n2\n"), "--played", "no",
                      "--why", "a letter"})
                .status,
            0);
  EXPECT_EQ(rated(), 0);
}

TEST(Placeholders, TakeAForm) {
  const auto day = std::chrono::year(2026) / 3 / 9;
  EXPECT_EQ(with_dates("standard_${month:monyy}frl ${last_month:MON-yyyy} ${yesterday:dd.mm.yy} ${month}", day),
            "standard_mar26frl FEB-2026 08.03.26 2026-03");
  EXPECT_THROW(with_dates("${month:%b}", day), std::runtime_error);
}

TEST_F(NeverQuiet, ItWorksOnAServerThatIsSetUpOtherwise) {
  workshop.lines("CREATE PUBLICATION everything FOR ALL TABLES");
  for (const char* setting : {"statement_timeout = 60000", "idle_in_transaction_session_timeout = 60000",
                              "quote_all_identifiers = on", "standard_conforming_strings = off"}) {
    administer("ALTER DATABASE " + workshop.database().name() + " SET " + setting);
  }
  EXPECT_THAT(workshop.lines("SELECT reset_val, setting FROM pg_settings WHERE name IN ('statement_timeout', "
                             "'idle_in_transaction_session_timeout')"),
              ElementsAre("60000|0", "60000|0"));
  // So many that the indexes are taken off for the load.
  std::vector<Record> many;
  many.reserve(5100);
  for (int i = 0; i < 5100; ++i) {
    many.push_back({.white = "white" + std::to_string(i),
                    .black = "back\\\\slash" + std::to_string(i),
                    .round = "-",
                    .event = "Blitz 2026"});
  }
  write("inbox/many.pgn", pgn(many));
  write("inbox/a.trf", trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}}));
  write("inbox/list.txt", monthly_list("MAR26", {{}}));
  const std::string text = "sources: inbox\nreports: audit.html";
  said(text);
  write("inbox/a.trf", trf({{"Alder, Ann", "2 w 0"}, {"Birch, Ben", "1 b 1"}}));
  said(text);
  for (const std::vector<std::string>& command :
       {Lines{"sources", "remove", "1"}, {"sources", "remove", "2"}, {"db", "verify"}}) {
    const Finished finished = walkover(command);
    EXPECT_EQ(finished.status, 0) << finished.err;
  }
  EXPECT_THAT(workshop.lines(R"(
    SELECT relname FROM pg_class c WHERE relnamespace = 'walkover'::regnamespace AND relkind = 'r' AND relreplident <> 'f'
    AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary AND indimmediate))"),
              IsEmpty());
}

TEST_F(NeverQuiet, VerifyFindsWhatARestoreLost) {
  workshop.import("a.pgn", pgn({first, beside}));
  EXPECT_EQ(walkover({"db", "verify"}).status, 0);
  workshop.is_damaged = true;
  workshop.lines(
      "DELETE FROM walkover.claims WHERE game_id = 1; DELETE FROM walkover.players; "
      "UPDATE walkover.counters SET next = 1 WHERE name = 'game'");
  const Finished verified = walkover({"db", "verify"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, AllOf(HasSubstr("has a live claim"), HasSubstr("all its records"), HasSubstr("next ids"),
                                  HasSubstr("walkover.players")));
}

}  // namespace
}  // namespace walkover
