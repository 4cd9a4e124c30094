#include "cli/job.hpp"

#include <absl/strings/str_replace.h>

#include <nlohmann/json.hpp>

#include "support/night.hpp"

namespace walkover {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

using NightlyJob = Night;

std::string game(const std::string& white, const std::string& moves = "1. e4 e5") {
  return pgn({{white, white + "'s opponent", "1-0", "1", moves, white + " Cup"}});
}

std::vector<json> log_entries(const std::string& text) {
  std::vector<json> entries;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    entries.push_back(json::parse(line));
  }
  return entries;
}

TEST_F(NightlyJob, ReadsEachSourceWithItsOwnOptionsFromTheJobsFolder) {
  write("inbox/alder.pgn", game("Alder"));
  write("inbox/2026/03/BIRCH-results.PGN", game("Birch", ""));
  write("russian/a.pgn", game("\xC1\xF3\xEA"));
  write("russian/notes.doc", "not a game");
  const Finished run = walkover(job(R"(
sources:
  - {path: inbox/**/*-results.pgn, results-only: true}
  - inbox
  - {path: "russ*/*.pgn", encoding: windows-1251, event: Winter Cup})"));
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(workshop.lines("SELECT event, white, rated FROM chess.games ORDER BY 1"),
              ElementsAre("Alder Cup|Alder|yes", "Birch Cup|Birch|yes", "Winter Cup|Бук|yes"));
  EXPECT_THAT(workshop.lines("SELECT command, new_files FROM chess.runs"), ElementsAre("run|3"));
}

TEST_F(NightlyJob, ANightWithNothingNewIsRecordedAndChangesNothing) {
  for (int i = 0; i < 120; ++i) {
    write("inbox/" + std::to_string(i) + ".pgn",
          game("Alder" + std::string(i / 26 + 1, static_cast<char>('a' + i % 26))));
  }
  walkover(job("sources: inbox"));
  const Lines before = workshop.state();
  fs::rename(path("inbox/7.pgn"), path("inbox/renamed.pgn"));
  const json summary = json::parse(walkover(job("sources: inbox", {"--format", "json"})).out);
  EXPECT_EQ(summary["run"]["run_id"], 2);
  EXPECT_EQ(summary["files"], json({{"read", 120}, {"new", 0}, {"unchanged", 120}, {"rejected", 0}}));
  EXPECT_EQ(workshop.state(), before);
  EXPECT_THAT(workshop.lines("SELECT new_files, unchanged_files FROM chess.runs ORDER BY run_id"),
              ElementsAre("120|0", "0|120"));
}

TEST_F(NightlyJob, PassesOverAWebSitesOtherFilesAndKeepsNationalRatingsApart) {
  const std::string style = write("site/style.css", "body { color: black; }\n");
  write("site/standings.html", "<table><tr><td>Pos<td>Name<td>Rtg<tr><td>1<td>Alder<td>1900</table>");
  write("site/open.csv", "No.;Name;RtgN;1.Rd\n1;Alder;1980;2w1\n2;Birch;1700;1b0\n");
  const Finished run = walkover(job("sources: [site]"));
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("Files passed over, as they hold no results: 2."));
  EXPECT_THAT(workshop.lines("SELECT format FROM chess.sources"), ElementsAre("chess-results"));
  EXPECT_THAT(workshop.lines("SELECT name, rating, national_rating FROM chess.entries ORDER BY 1"),
              ElementsAre("Alder|1980|1980", "Birch|1700|1700"));
  EXPECT_EQ(walkover({"reconcile"}).status, 0);
  EXPECT_THAT(workshop.lines("SELECT white_rating, black_rating FROM chess.games"), ElementsAre("1980|1700"));
  EXPECT_THAT(walkover({"export", "--format", "csv"}).out, HasSubstr("1980"));
  for (const char* format : {"pgn", "trf"}) {
    EXPECT_THAT(walkover({"export", "--format", format}).out,
                testing::AllOf(HasSubstr("Alder"), testing::Not(HasSubstr("1980"))));
  }
  EXPECT_EQ(walkover({"import", style}).status, 3);
  EXPECT_EQ(walkover(job("sources: [site/style.css]")).status, 3);
}

TEST_F(NightlyJob, LeavesFilesThatAreStillBeingWritten) {
  write("inbox/alder.pgn", game("Alder"));
  write("inbox/birch.pgn.part", game("Birch"));
  std::ofstream upload(path("inbox/cedar.pgn"));
  upload << game("Cedar") << std::flush;
  const Finished run = walkover(job("sources: inbox"));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, AllOf(HasSubstr("birch.pgn.part: has a temporary name; it is left for the next run"),
                             HasSubstr("cedar.pgn: is open for writing")));
  EXPECT_THAT(workshop.lines("SELECT white FROM chess.games"), ElementsAre("Alder"));

  upload.close();
  fs::rename(path("inbox/birch.pgn.part"), path("inbox/birch.pgn"));
  walkover(job("sources: inbox"));
  EXPECT_THAT(workshop.lines("SELECT white FROM chess.games ORDER BY 1"), ElementsAre("Alder", "Birch", "Cedar"));
}

TEST_F(NightlyJob, WritesItsExportsAndReportsAndDoesNotImportThem) {
  fs::copy(WALKOVER_ROOT "/examples", path("."));
  const auto command = job(R"(
sources: .
exports:
  - {file: out/rated.pgn, rated: true}
  - {file: out/all.txt, format: jsonl, rated: false}
reports:
  - out/audit.html
  - {file: out/review.json, command: review})");
  for (int night = 0; night < 2; ++night) {
    const Finished run = walkover(command);
    EXPECT_EQ(run.status, 0) << run.err;
  }
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.sources"), 2);
  EXPECT_EQ(content_of(path("out/rated.pgn")), walkover({"export", "--format", "pgn", "--rated"}).out);
  EXPECT_EQ(log_entries(content_of(path("out/all.txt"))).size(), workshop.number("SELECT count(*) FROM chess.games"));
  EXPECT_THAT(content_of(path("out/audit.html")), HasSubstr("</html>"));
  EXPECT_EQ(json::parse(content_of(path("out/review.json"))).at(0)["game_id"], 8);
}

TEST_F(NightlyJob, AReportThatFailsKeepsItsOldFileAndStopsNoOther) {
  write("inbox/alder.pgn", game("Alder"));
  write("changes.csv", "last night's");
  const Finished run = walkover(job(R"(sources: inbox
reports:
  - {file: changes.csv, command: changes, since: some time}
  - {file: rejects.json, command: rejects})"));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, AllOf(HasSubstr("job.yaml:3: "), HasSubstr("changes.csv was not written: --since cannot be")));
  EXPECT_EQ(content_of(path("changes.csv")), "last night's");
  EXPECT_EQ(json::parse(content_of(path("rejects.json"))), json::array());
  EXPECT_EQ(workshop.games().size(), 1U);
  EXPECT_EQ(std::distance(fs::directory_iterator(path(".")), {}), 4);
}

TEST_F(NightlyJob, TheShippedOneRuns) {
  fs::copy(WALKOVER_ROOT "/examples", path("inbox"));
  for (const auto& file : fs::directory_iterator(path("inbox"))) {
    fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  fs::copy(WALKOVER_ROOT "/config/job.yaml", path("job.yaml"));
  const Finished run = walkover({"run", path("job.yaml"), "--quiet"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out + run.err, "");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("out")), {}), 6);
}

TEST_F(NightlyJob, TheShippedOneKeepsTheDaysChangesWhenItRunsAgain) {
  const std::string text = content_of(WALKOVER_ROOT "/config/job.yaml");
  write("job.yaml", absl::StrReplaceAll(text, {{"rest_seconds: 5", "rest_seconds: 0"}, {"-${today}", ""}}));
  for (const std::string result : {"1-0", "0-1", "0-1"}) {
    write("inbox/cup.csv", "White,Black,Result\nAlder,Birch," + result + "\nCedar,Damson,1-0\n");
    EXPECT_EQ(walkover({"run", path("job.yaml"), "--quiet"}).status, 0);
  }
  EXPECT_THAT(content_of(path("out/changes.csv")), HasSubstr("Alder,Birch"));
}

TEST_F(NightlyJob, ADryRunWritesNothingAnywhere) {
  write("inbox/alder.pgn", game("Alder"));
  const Finished run = walkover(job("sources: inbox\nexports: all.pgn\nmetrics: m.prom", {"--dry-run"}));
  EXPECT_THAT(run.out, HasSubstr("unspecified"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.runs"), 0);
  EXPECT_FALSE(fs::exists(path("all.pgn")) || fs::exists(path("m.prom")));
}

TEST_F(NightlyJob, MistakesAreRefusedWithTheirLineBeforeAnythingIsDone) {
  write("inbox/alder.pgn", game("Alder"));
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"sources: inbox\nexprots: a.pgn", ":2: 'exprots' is not known here; did you mean 'exports'?"},
           {"sources:\n  - path: inbox\n    profil: x", ":3: 'profil' is not known here; did you mean 'profile'?"},
           {"sources:\n  - path: inbox\n    profile: papy", ":3: 'papy' is neither a profile nor a file"},
           {"sources:\n  - path: inbox\n    encoding: klingon", ":3: "},
           {"sources:\n  - inbox\n  - outbox/*.pgn", ":3: " + path("outbox").string() + ": no such file or folder"},
           {"sources:\n  - event: Cup", ":2: 'path' is missing"},
           {"rules: fide", ":1: 'sources' is missing"},
           {"sources: inbox\nrules: fdie", ":2: "},
           {"sources: inbox\nfail_on: advice", ":2: --fail-on cannot be 'advice'"},
           {"sources: inbox\nexports: games.docx", ":2: 'docx' is not a format for this"},
           {"sources: inbox\nexports: [a.pgn, a.pgn]", ":2: another export or report has this file"},
           {"sources: inbox\nexports:\n  - file: a.pgn\n    ratde: yes", ":4: 'ratde' is not known here; did you mean"},
           {"sources: inbox\nreports:\n  - {file: a.txt, command: decide}", ":3: 'decide' is not known here"},
           {"sources: inbox\nreports: a-${week}.csv", ":2: '${week}' is not known"}}) {
    const Finished run = walkover(job(text));
    EXPECT_EQ(run.status, 1) << text;
    EXPECT_THAT(run.err, HasSubstr("job.yaml" + message));
  }
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.runs WHERE failure IS NULL"), 0);
}

TEST_F(NightlyJob, FillsInDates) {
  const Job loaded =
      load_job(write("job.yaml", "sources: inbox\nexports: ${today} ${yesterday} ${last_month} ${year}.pgn"),
               std::chrono::year(2027) / 1 / 1);
  EXPECT_EQ(loaded.outputs.at(0).file, path("2027-01-01 2026-12-31 2026-12 2027.pgn"));
}

TEST_F(NightlyJob, FailOnReviewWakesUntilTheFindingIsSettled) {
  write("inbox/alder.pgn", game("Alder", "1. e4"));
  EXPECT_EQ(walkover({"check", path("inbox"), "--fail-on", "review"}).status, 4);
  EXPECT_EQ(walkover({"import", path("inbox"), "--fail-on", "review"}).status, 4);
  EXPECT_EQ(walkover(job("sources: inbox")).status, 0);
  const Finished woken = walkover(job("sources: inbox\nfail_on: review", {"--quiet"}));
  EXPECT_EQ(woken.status, 4);
  EXPECT_EQ(woken.err, "Findings to review: 1.\n");
  walkover({"decide", "1", "--result", "+/-", "--who", "Hale", "--why", "the arbiter's letter"});
  EXPECT_EQ(walkover(job("sources: inbox", {"--fail-on", "review"})).status, 0);
}

TEST_F(NightlyJob, WritesMetricsAlsoWhenItFails) {
  write("inbox/alder.pgn", game("Alder", "1. e4"));
  write("inbox/picture.pgn", std::string(100, '\1'));
  EXPECT_EQ(walkover(job("sources: inbox\nmetrics: night.prom")).status, 3);
  EXPECT_THAT(content_of(path("night.prom")),
              AllOf(HasSubstr("\nwalkover_last_run_exit_status 3\n"), HasSubstr("\nwalkover_held_games 1\n"),
                    HasSubstr("\nwalkover_last_run_files{state=\"rejected\"} 1\n"),
                    HasSubstr("\nwalkover_findings_to_review 2\n")));
  EXPECT_EQ(walkover(job("sources: gone\nmetrics: new/night.prom")).status, 1);
  EXPECT_THAT(content_of(path("new/night.prom")),
              AllOf(HasSubstr("\nwalkover_last_run_exit_status 1\n"), Not(HasSubstr("held_games"))));
}

TEST_F(NightlyJob, LogsAsJsonQuietlyOrVerbosely) {
  write("inbox/alder.pgn", game("Alder"));
  write("inbox/e\x1b.pgn", "");
  const Finished quiet = walkover(job("sources: inbox", {"--quiet", "--log-format", "json"}));
  EXPECT_EQ(quiet.out, "");
  EXPECT_THAT(quiet.err, Not(HasSubstr("\x1b")));
  const std::vector<json> entries = log_entries(quiet.err);
  ASSERT_EQ(entries.size(), 1U);
  EXPECT_EQ(entries[0]["level"], "warning");
  EXPECT_EQ(entries[0]["code"], "empty_file");
  EXPECT_EQ(entries[0]["file"], path("inbox/e\x1b.pgn").string());

  EXPECT_THAT(walkover(job("sources: inbox")).err, Not(HasSubstr("alder.pgn")));
  EXPECT_THAT(walkover(job("sources: inbox", {"--verbose"})).err, HasSubstr("alder.pgn: unchanged, as source 1\n"));
  EXPECT_EQ(log_entries(walkover({"--log-format=json", "rnu"}).err).at(0)["level"], "error");
  EXPECT_EQ(walkover({"review", "--quiet", "--verbose"}).status, 2);
}

}  // namespace
}  // namespace walkover
