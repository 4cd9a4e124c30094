// The built-in sites, imitated on 127.0.0.1. A file of sites gives one of them that address, and keeps the rest of its
// entry.
#include "cli/downloading.hpp"

#include "fuzz/sample_files.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class KnownSite : public Downloading {
 protected:
  std::string sites_with(const std::string& name) const {
    return write("sites.yaml",
                 fmt::format("sites:\n  - {{name: {}, address: '{}', mirrors: '127.0.0.1:*', pause_seconds: 0}}", name,
                             server.url("")));
  }
  Finished paste(const std::string& site, const std::string& url) const {
    return run_with({"import", url, "--sites", sites_with(site)});
  }
  Lines verdicts() const {
    return workshop.lines("SELECT round, result, rated, coalesce(plies, 0) FROM chess.games ORDER BY round, result");
  }
  std::int64_t events() const { return workshop.number("SELECT count(*) FROM chess.events"); }
};

/// Its main host sends every request to a mirror. A page shows the time, an unpaired round is a page too, a list is cut
/// short unless all rows are asked for, and the PGN comes from a form.
class ChessResults : public KnownSite {
 protected:
  ChessResults() {
    intercept = [this](const HttpCall& call) { return redirect_to(mirror.url(call.path + "&SNode=S0")); };
  }

  static std::string table(const std::vector<std::string>& rows, bool all_rows) {
    std::string html = "<table class=CRs1>";
    for (std::size_t i = 0; i < (all_rows ? rows.size() : 2); ++i) {
      html += "<tr><td>";
      for (const char each : rows[i]) {
        html += each == '|' ? "<td>" : std::string(1, each);
      }
    }
    return html + "</table>";
  }

  std::string view(const std::string& path) const {
    const auto has = [&](const char* field) { return path.find(fmt::format("&{}&", field)) != std::string::npos; };
    const bool all = has("zeilen=99999");
    if (is_team_event && has("art=3&rd=1")) {
      return "<h2>Board Pairings</h2>" +
             table({"Round 1 on 2026/03/06 at 14:30", "Bo.|1|Mossgate|Rtg|-|2|Thornfield|Rtg|1 : 1",
                    "1.1||Alder, Ann|1900|-||Birch, Ben|1800|1 - 0", "1.2||Cedar, Cat|1700|-||Damson, Dev|1600|- - +"},
                   all);
    }
    if (is_team_event ? has("art=16") : has("art=0") || has("art=3")) {
      return "<h2>Starting rank</h2>" +
             table({"No.|Name|FideID|Rtg", "1|Alder, Ann|99000011|1900", "2|Birch, Ben|99000020|1800",
                    "3|Cedar, Cat|99000038|1700", "4|Damson, Dev|99000046|1600"},
                   all);
    }
    if (has("art=5")) {
      return "<h2>Starting rank crosstable</h2>" +
             table({"No.|Name|Rtg|1.Rd|2.Rd", "1|Alder Ann|1900|2w1|4b0", "2|Birch Ben|1800|1b0|3w1",
                    is_corrected ? "3|Cedar Cat|1700|4w-|2b0" : "3|Cedar Cat|1700|4w0|2b0",
                    is_corrected ? "4|Damson Dev|1600|3b+|1w1" : "4|Damson Dev|1600|3b1|1w1"},
                   all);
    }
    const std::string header = "Bo.|White|Rtg|Result|Black|Rtg";
    if (has("art=2&rd=1")) {
      return "<h2>Pairings/Results</h2><h3>Round 1 on 2026/03/06 at 14:30</h3>" +
             table({header, "1|Alder, Ann|1900|1 - 0|Birch, Ben|1800",
                    fmt::format("2|Cedar, Cat|1700|{}|Damson, Dev|1600", is_corrected ? "- - +" : "0 - 1")},
                   all);
    }
    return !has("art=2&rd=2") ? ""
                              : "<h2>Pairings/Results</h2><h3>Round 2 on 2026/03/07 at 14:30</h3>" +
                                    table({header, "1|Damson, Dev|1600|1 - 0|Alder, Ann|1900",
                                           "2|Birch, Ben|1800|1 - 0|Cedar, Cat|1700"},
                                          all);
  }

  HttpReply answer_on_mirror(const HttpCall& call) {
    const std::string start = fmt::format(
        "<!DOCTYPE html><html><title>Chess-Results Server Chess-results.com</title><span>Servertime 08.03.2026 "
        "12:00:{:02}</span>",
        seconds++ % 60);
    if (!call.path.starts_with("/PartieSuche.aspx")) {
      return {.body = start +
                      "<h2>Thornfield Open</h2><p>Last update 07.03.2026 19:00:00, Creator/Last Upload: Mossgate</p>" +
                      (call.path.starts_with("/tnr7.") ? view(call.path) : "")};
    }
    const auto sent = [&](const char* text) { return call.body.find(text) != std::string::npos; };
    if (has_games && call.method == "POST" && sent("__VIEWSTATE=a%2Fb%2B") && sent("ctl00%24P1%24txt_dbkey=7&") &&
        sent("cb_DownLoadPGN=") && !sent("cb_SuchenPartie")) {
      return {.body = pgn({{}})};
    }
    return {.body =
                start +
                "<form method=post action='./PartieSuche.aspx?lan=1'><input type=hidden name=__VIEWSTATE value='a/b+'>"
                "<input name=ctl00$P1$txt_dbkey><input type=submit name=ctl00$P1$cb_SuchenPartie value=Search>"
                "<input type=submit name=ctl00$P1$cb_DownLoadPGN value='Download as PGN-File'></form>"};
  }

  std::atomic<bool> is_team_event = false;
  std::atomic<bool> is_corrected = false;
  std::atomic<bool> has_games = true;
  std::atomic<int> seconds = 0;
  LoopbackServer mirror{[this](const HttpCall& call) { return answer_on_mirror(call); }};
};

TEST_F(ChessResults, AnyPageOfATournamentGivesAllOfIt) {
  const Finished run = paste("chess-results", mirror.url("/Tnr7.aspx?lan=0&art=9&snr=3"));
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(verdicts(), ElementsAre("1|0-1|yes|0", "1|1-0|yes|4", "2|1-0|yes|0", "2|1-0|yes|0"));
  EXPECT_EQ(events(), 1);
  EXPECT_EQ(workshop.number("SELECT count(fide_id) FROM chess.players"), 4);
  EXPECT_THAT(workshop.lines("SELECT path FROM chess.sources"), AllOf(SizeIs(5), Each(StartsWith(server.url("/")))));
  EXPECT_THAT(server.take_log(), SizeIs(7));
}

TEST_F(ChessResults, AJobStoresNothingNewUntilARoundIsCorrected) {
  has_games = false;
  sites_with("chess-results");
  const auto tonight = [&] {
    const Finished run =
        run_with(job(fmt::format("sites: sites.yaml\nsources: ['{0}?rd=1', '{0}?rd=2']", server.url("/tnr7.aspx"))));
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, Not(HasSubstr("passed over")));
    return workshop.number("SELECT count(*) FROM chess.sources");
  };
  EXPECT_EQ(tonight(), 4);
  EXPECT_THAT(server.take_log(), SizeIs(7));
  workshop.lines("UPDATE walkover.downloads SET changed_on = changed_on - 100");
  EXPECT_EQ(tonight(), 4);
  EXPECT_THAT(server.take_log(), Not(Contains(HasSubstr("art=2&rd=1"))));
  // The change in the crosstable makes the event recent again.
  is_corrected = true;
  EXPECT_EQ(tonight(), 6);
  EXPECT_THAT(verdicts(), ElementsAre("1|-/+|no|0", "1|1-0|yes|0", "2|1-0|yes|0", "2|1-0|yes|0"));
}

TEST_F(ChessResults, ATeamEventComesFromItsBoardPairings) {
  is_team_event = true;
  has_games = false;
  EXPECT_EQ(paste("chess-results", server.url("/tnr7.aspx")).status, 0);
  EXPECT_THAT(workshop.lines("SELECT board, played FROM chess.games ORDER BY 1"), ElementsAre("1|t", "2|f"));
  EXPECT_EQ(workshop.number("SELECT count(fide_id) FROM chess.players"), 4);
  EXPECT_THAT(server.take_log(), Not(Contains(HasSubstr("art=2"))));
}

TEST_F(ChessResults, ATournamentWithoutResultsSaysSo) {
  EXPECT_THAT(paste("chess-results", server.url("/tnr8.aspx")).err,
              HasSubstr("/tnr8.aspx: the site has no results of this event"));
}

TEST_F(KnownSite, ALichessSwissGivesItsTableAndItsGames) {
  put("/swiss/Ab3dEf7h.trf",
      trf({{"alder77", "2 w 1 | 0 - U"}, {"birchb", "1 b 0 | 0 - Z"}}, {.event = "Thornfield Blitz"}));
  put("/api/swiss/Ab3dEf7h/games", pgn({{.white = "Alder77",
                                         .black = "BirchB",
                                         .round = "-",
                                         .event = "Thornfield Blitz",
                                         .tags = {{"Site", "https://lichess.org/q7ZvsdUF"}}}}));
  EXPECT_EQ(paste("lichess", server.url("/swiss/Ab3dEf7h")).status, 0);
  EXPECT_THAT(workshop.lines("SELECT round, result, plies FROM chess.games"), ElementsAre("1|1-0|4"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.player_rounds WHERE status = 'allocated_bye'"), 1);
}

TEST_F(KnownSite, AnyPageOfALichessBroadcastGivesAllItsRounds) {
  put("/api/broadcast/-/-/Round002",
      R"({"round":{"id":"Round002"},"tour":{"id":"Tour0001","info":{"id":"Another1"}}})");
  put("/api/broadcast/Tour0001.pgn", round_file(1) + round_file(2));
  for (const char* page : {"/Tour0001", "/round-2/Round002#boards", "/round-2/Round002/Game0003/"}) {
    const fetch::Downloads downloads =
        fetched({{.url = server.url("/broadcast/thornfield-open") + page}}, {}, sites_with("lichess"));
    EXPECT_EQ(downloads.files.at(0).name, server.url("/api/broadcast/Tour0001.pgn")) << page;
  }
  const Finished wrong = paste("lichess", server.url("/broadcast/thornfield-open/round-3/Round003"));
  EXPECT_EQ(wrong.status, 3);
  EXPECT_THAT(wrong.err, HasSubstr("Round003: its event cannot be found at"));
}

TEST_F(KnownSite, AGoogleSheetComesAsAWorkbookWithItsName) {
  std::string rows;
  for (const char* line : {"Round|White|Black|Result", "1|Ann Alder|Ben Birch|1-0"}) {
    rows += "<row>";
    for (const std::string_view cell : fuzz::split(line, "|")) {
      rows += fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
    }
    rows += "</row>";
  }
  const auto serve = [&](const std::string& address, const char* padding) {
    put(address,
        {.body = fuzz::workbook(fmt::format("<worksheet><sheetData>{}</sheetData>{}</worksheet>", rows, padding)),
         .headers = {{"Content-Disposition", "attachment; filename=\"Winter Cup.xlsx\""}}});
  };
  // The same cells come in other bytes each time.
  for (const char* padding : {"", " "}) {
    serve("/spreadsheets/d/1a-B_c/export?format=xlsx", padding);
    EXPECT_EQ(paste("google-sheets", server.url("/spreadsheets/d/1a-B_c/edit?gid=0#gid=0")).status, 0);
  }
  EXPECT_THAT(workshop.lines("SELECT event, (SELECT count(*) FROM chess.sources) FROM chess.games"),
              ElementsAre("Winter Cup|1"));

  serve("/spreadsheets/d/e/2PACX-1/pub?output=xlsx", "");
  EXPECT_THAT(
      fetched({{.url = server.url("/spreadsheets/d/e/2PACX-1/pubhtml")}}, {}, sites_with("google-sheets")).files,
      SizeIs(1));
  put("/spreadsheets/d/Private/export?format=xlsx", "<!doctype html><h1>Sign in</h1>");
  EXPECT_THAT(paste("google-sheets", server.url("/spreadsheets/d/Private/edit")).err,
              HasSubstr("the server sends a web page in place of the file"));
}

TEST_F(KnownSite, AUserCanAddASiteWhoseLimitIsThenSaid) {
  const std::string sites = write("sites.yaml", fmt::format(R"(sites:
  - name: league
    address: {}
    events:
      - page: '/show\.php\?event=(?P<id>\d+)'
        files: ["/{{id}}/round{{n}}", {{url: "/{{id}}/games.pgn", most_games: 2}}]
)",
                                                            server.url("")));
  put("/12/round1", round_page(1));
  put("/12/games.pgn", round_file(1) + round_file(2));
  const fetch::Downloads downloads = fetched({{.url = server.url("/show.php?event=12")}}, {}, sites);
  EXPECT_THAT(downloads.files, SizeIs(2));
  EXPECT_THAT(downloads.skipped.at(0).message, HasSubstr("at most 2 games"));
}

TEST_F(KnownSite, AMistakeInAFileOfSitesIsRefusedWithItsLine) {
  for (const auto& [entry, said] : std::map<std::string, std::string>{
           {"{name: new}", "address"},
           {"{name: new, address: 'http://127.0.0.1/results'}", "ends after its host"},
           {"{name: lichess, pause_seconds: -1}", "from 0 to 3600"},
           {"{name: lichess, mirrors: 'http://127.0.0.1'}", "a host's name"},
           {"{name: lichess, events: {page: '(', files: /a}}", "not a regular expression"},
           {"{name: lichess, events: {page: /a, files: '/{id}'}}", "nothing gives {id} a value"},
           {"{name: lichess, events: {page: /a, files: a.pgn}}", "start it with /"}}) {
    const Finished run = run_with({"check", server.url("/a"), "--sites", write("sites.yaml", "sites:\n  - " + entry)});
    EXPECT_EQ(run.status, 1) << entry;
    EXPECT_THAT(run.err, AllOf(HasSubstr("sites.yaml:2: "), HasSubstr(said)));
  }
  EXPECT_THAT(server.take_log(), IsEmpty());
}

/// Nothing is fetched here.
TEST(BuiltInSites, KnowTheirHostsAndLeaveOtherAddressesAlone) {
  const fetch::Sites sites;
  EXPECT_EQ(sites.events_at("http://S2.Chess-Results.com/tnr12.aspx?lan=2").at(1).files.at(1).url,
            "https://chess-results.com/tnr12.aspx?lan=1&art=5&turdet=YES&zeilen=99999");
  EXPECT_EQ(sites.events_at("https://lichess.org/tournament/Ab3dEf7h").at(0).files.at(0).url,
            "https://lichess.org/api/tournament/Ab3dEf7h/games");
  EXPECT_EQ(sites.find("https://www.theweekinchess.com/zips/twic1g.zip")->pause, std::chrono::seconds(2));
  for (const char* url : {"https://lichess.org/swiss/Ab3dEf7h.trf", "https://not-chess-results.com/tnr12.aspx",
                          "https://docs.google.com/spreadsheets/d/1a/export?format=csv"}) {
    EXPECT_THAT(sites.events_at(url), IsEmpty()) << url;
  }
}

}  // namespace
}  // namespace walkover
