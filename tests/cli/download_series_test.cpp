// Where a numbered series ends, and which of its numbers are asked for again.
#include "cli/downloading.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

TEST_F(Downloading, ASeriesGoesOnTheNextNight) {
  put("/week09.pgn", round_file(1));
  put("/week10.pgn", round_file(2));
  const std::string series = "{url: '" + server.url("/week{nn}.pgn") + "', from: 9}";
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(server.take_log(),
              ElementsAre("200 /week09.pgn", "404 /robots.txt", "200 /week10.pgn", "404 /week11.pgn"));
  put("/week11.pgn", round_file(3));
  put("/week12.pgn", "<!DOCTYPE html><p>No such page");
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(server.take_log(), ElementsAre("304 /week09.pgn", "404 /robots.txt", "304 /week10.pgn", "200 /week11.pgn",
                                             "200 /week12.pgn"));
  EXPECT_THAT(results(), SizeIs(3));
}

TEST_F(Downloading, ASeriesEndsHoweverItsSiteSaysThatThereIsNoMore) {
  const std::string xhtml = "<?xml version=\"1.0\"?>\n<!DOCTYPE html><html><body>{} was not found</body></html>";
  const std::map<std::string, std::function<HttpReply(const std::string&)>> ways = {
      {"forbidden.pgn", [](const std::string&) { return HttpReply{.status = 403}; }},
      {"xhtml.pgn", [&](const std::string& path) { return HttpReply{.body = fmt::format(fmt::runtime(xhtml), path)}; }},
      {"words.pgn", [](const std::string& path) { return HttpReply{.body = "No such file: " + path}; }},
      {"empty.pgn", [](const std::string&) { return HttpReply{.body = "\n"}; }},
      {"unpaired", [](const std::string& path) { return HttpReply{.body = "<html><h1>Larch Open</h1>" + path}; }},
      {"first", [](const std::string&) { return HttpReply{.body = round_page(1)}; }},
      {"renumbered", [](const std::string& path) {
         std::string page = round_page(2);
         return HttpReply{.body = page.replace(page.find("<td>2"), 5, "<td>" + path.substr(1, 1))};
       }}};
  intercept = [&](const HttpCall& call) -> std::optional<HttpReply> {
    const int round = call.path[1] - '0';
    if (call.path == "/robots.txt") {
      return std::nullopt;
    }
    return round > 2 ? ways.at(call.path.substr(3))(call.path)
                     : HttpReply{.body = call.path.ends_with(".pgn") ? round_file(round) : round_page(round)};
  };
  for (const auto& way : ways) {
    const fetch::Downloads downloads = fetched({{.url = server.url("/{n}/" + way.first), .from = 1}});
    EXPECT_THAT(downloads.files, SizeIs(2)) << way.first;
    EXPECT_THAT(downloads.failed, IsEmpty()) << way.first;
    EXPECT_THAT(server.take_log(), SizeIs(4)) << way.first;
  }
}

TEST_F(Downloading, ASeriesOfUnreadableFilesEndsAfterThree) {
  intercept = [](const HttpCall& call) {
    return HttpReply{.body = "\x93\xFF\x89\x44 is how Swiss-Manager's own files start" + call.path};
  };
  const Finished run = night(source_at("/{n}", "from: 1"));
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(server.take_log(), ElementsAre("200 /1", "200 /robots.txt", "200 /2", "200 /3"));
}

TEST_F(Downloading, AFileThatWasAcceptedAsUnreadableDoesNotEndItsSeries) {
  const std::string series = source_at("/{n}.zip", "from: 1");
  put("/1.zip", "\x1F\x8B\x08 is how gzip starts, and the rest is damaged");
  EXPECT_EQ(night(series).status, 3);
  walkover(
      {"decide", "--finding", workshop.lines("SELECT reject_id FROM chess.rejects").at(0), "--why", "never mended"});
  EXPECT_EQ(night(series).status, 0);
  put("/2.zip", round_file(2));
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(results(), SizeIs(1));
}

TEST_F(Downloading, EarlierRoundsAreAskedForAgainWhileTheirEventIsRecent) {
  const std::string series = source_at("/round{n}", "from: 1");
  const auto age = [&] { workshop.lines("UPDATE walkover.downloads SET changed_on = changed_on - 100"); };
  for (const int round : {1, 2, 3}) {
    put(fmt::format("/round{}", round), round_page(round));
  }
  night(series);
  put("/round1", round_page(1, "-/+"));
  night(series);
  EXPECT_THAT(results(), ElementsAre("-/+", "1-0", "1-0"));

  age();
  server.take_log();
  put("/round3", round_page(3));
  night(series);
  night(series);
  EXPECT_THAT(server.take_log(), ElementsAre("200 /round3", "404 /robots.txt", "404 /round4", "304 /round3",
                                             "404 /robots.txt", "404 /round4"));

  // A new round makes the whole event recent again.
  put("/round4", round_page(4));
  night(series);
  put("/round2", round_page(2, "0-1"));
  night(series);
  EXPECT_THAT(results(), ElementsAre("-/+", "0-1", "1-0", "1-0"));
}

TEST_F(Downloading, OldIssuesOfAWeeklyAreNotAskedForAgain) {
  for (const int week : {1, 2, 3}) {
    put(fmt::format("/{}.pgn", week),
        {.body = pgn({{.event = fmt::format("Week {} Open", week), .date = fmt::format("2020.03.0{}", week)}}),
         .headers = {{"Last-Modified", "Mon, 09 Mar 2020 10:00:00 GMT"}}});
  }
  night(source_at("/{n}.pgn", "from: 1"));
  server.take_log();
  night(source_at("/{n}.pgn", "from: 1"));
  EXPECT_THAT(server.take_log(), ElementsAre("304 /3.pgn", "404 /robots.txt", "404 /4.pgn"));
}

TEST_F(Downloading, ARefusedIssueNeitherHasTheLaterOnesAskedForAgainNorHidesThem) {
  for (const int week : {1, 3, 4, 5}) {
    put(fmt::format("/{}.pgn", week),
        {.body = pgn({{.event = fmt::format("Week {} Open", week), .date = fmt::format("2020.03.0{}", week)}}),
         .headers = {{"Last-Modified", "Mon, 09 Mar 2020 10:00:00 GMT"}}});
  }
  put("/2.pgn", "\x1F\x8B\x08 is how gzip starts, and the rest is damaged");
  night(source_at("/{n}.pgn", "from: 1"));
  put("/2.pgn", HttpReply{.status = 404});
  put("/6.pgn", round_file(1));
  server.take_log();
  night(source_at("/{n}.pgn", "from: 1"));
  EXPECT_THAT(server.take_log(),
              ElementsAre("404 /2.pgn", "404 /robots.txt", "304 /5.pgn", "200 /6.pgn", "404 /7.pgn"));
  EXPECT_THAT(results(), SizeIs(5));
}

TEST_F(Downloading, ARoundThatLosesItsResultsIsAFailureUntilTheyAreBack) {
  const std::string series = source_at("/round{n}", "from: 1");
  put("/round1", round_page(1));
  night(series);
  put("/round1", "<html><h1>Down for maintenance</h1></html>");
  put("/round2", round_page(2));
  const Finished run = night(series);
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.err, HasSubstr("/round1: held results before and holds none now"));
  EXPECT_THAT(results(), SizeIs(2));
  put("/round1", round_page(1));
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(workshop.lines("SELECT path FROM chess.rejects"), IsEmpty());
}

TEST_F(Downloading, ASeriesWithNoFirstFileSaysSo) {
  EXPECT_THAT(night(source_at("/{n}.pgn", "from: 7")).err, HasSubstr("/7.pgn: the first of the series is not there"));
}

}  // namespace
}  // namespace walkover
