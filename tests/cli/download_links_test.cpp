// Following links as a browser does, and knowing when to stop.
#include "cli/downloading.hpp"

#include "fuzz/sample_files.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

TEST_F(Downloading, LinksAreFollowedWithinTheFolderAsRobotsAllow) {
  put("/robots.txt", "User-agent: *\nDisallow: /club/private\n");
  put("/club/",
      "<html><a href=spring/>Spring</a> <a href=../other.pgn>x</a> <a href=private.pgn>x</a> <a href=logo.png>x</a>"
      "<a href=dead.pgn>x</a> <a href=old/a.pgn>x</a> <a href='mailto:a.pgn'>x</a> <a href='file:///a.pgn'>x</a>");
  put("/club/spring/", "<html><a href='Round 1.PGN#top'>1</a> <a href=/club/>up</a>");
  put("/club/spring/Round%201.PGN", round_file(1));
  const std::string source = "{url: '" + server.url("/club/") + "', links: ['*/', '*.pgn'], ignore: 'old/*'}";
  const Finished first = night(source);
  EXPECT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.err,
              AllOf(HasSubstr("private.pgn: robots.txt forbids"), HasSubstr("dead.pgn: a link leads nowhere")));
  EXPECT_THAT(server.take_log(), ElementsAre("200 /club/", "200 /robots.txt", "200 /club/spring/",
                                             "200 /club/spring/Round%201.PGN", "404 /club/dead.pgn"));

  put("/club/spring/Round%201.PGN", round_file(1, "0-1"));
  EXPECT_THAT(night(source).err, Not(HasSubstr("link")));
  EXPECT_THAT(server.take_log(), ElementsAre("304 /club/", "200 /robots.txt", "304 /club/spring/",
                                             "200 /club/spring/Round%201.PGN", "404 /club/dead.pgn"));
  EXPECT_THAT(results(), ElementsAre("0-1"));

  EXPECT_THAT(fetched({{.url = server.url("/club/"), .links = {"*"}}}, {.linked_files = 1}).failed.at(0).message,
              HasSubstr("more than 1 files"));
  put("/robots.txt", HttpReply{.status = 500});
  EXPECT_THAT(fetched({{.url = server.url("/club/"), .links = {"*"}}}).files, SizeIs(1));
}

TEST_F(Downloading, EveryWayThatLeadsABrowserToAFileLeadsToIt) {
  const std::string link = "<a href='files/r1.pgn'>1</a>";
  const std::map<std::string, std::string> pages = {
      {"base", "<head><base href=/base/files/></head><a href=r1.pgn>1</a>"},
      {"frames", "<frameset><frame src=menu.php></frameset>"},
      {"iframe", "<iframe src=menu.php></iframe>"},
      {"refresh", "<head><meta http-equiv=Refresh content=\"0; URL='menu.php'\"></head>"},
      {"late", "<head><meta http-equiv=refresh content='1800; url=/logout'></head>" + link},
      {"noscript", "<head><noscript><meta http-equiv=refresh content='0; url=/sorry'></noscript></head>" + link},
      {"named", "<a href=files/r1.pgn name=one>1</a>"},
      {"map", "<map><area href=files/r1.pgn></map>"},
      {"backslash", "<a href='files\\r1.pgn'>1</a>"},
      {"newline", "<a href='files/\n\tr1.pgn'>1</a>"},
      {"spaces", "<a href=' files/../files/r1.pgn#x '>1</a>"},
      {"gzip", link}};
  for (const auto& [name, page] : pages) {
    const std::string folder = "/" + name + "/";
    const std::string html = "<!DOCTYPE html><html>" + page;
    put(folder, name != "gzip" ? HttpReply{.body = html}
                               : HttpReply{.body = fuzz::compress(html, ARCHIVE_FILTER_GZIP),
                                           .headers = {{"Content-Encoding", "gzip"}}});
    put(folder + "menu.php", "<html>" + link);
    put(folder + "files/r1.pgn", round_file(1));
    const fetch::Downloads downloads = fetched({{.url = server.url(folder), .links = {"*.pgn"}}});
    EXPECT_TRUE(downloads.to_keep.contains(server.url(folder + "files/r1.pgn"))) << name;
    EXPECT_THAT(downloads.skipped, IsEmpty()) << name;
  }
}

TEST_F(Downloading, AnAddressAloneGivesWhatItsFramesAndItsRefreshShow) {
  put("/club/", "<html><frameset><frame src=menu.html><frame src=table.html></frameset>");
  put("/club/menu.html", "<html><a href=other.pgn>Not shown without a click</a>");
  put("/club/table.html", round_page(1));
  put("/soon.pgn", "<html><meta http-equiv=refresh content='5;url=/files/2.pgn'>Your download will begin");
  put("/files/2.pgn", round_file(2));
  EXPECT_EQ(run_with({"import", server.url("/club/"), server.url("/soon.pgn")}).status, 0);
  EXPECT_THAT(results(), SizeIs(2));

  put("/club/table.html", round_page(1, "0-1"));
  run_with({"import", server.url("/club/")});
  EXPECT_THAT(results(), ElementsAre("0-1", "1-0"));

  put("/ping", "<html><meta http-equiv=refresh content='0;url=pong'>");
  put("/pong", "<html><meta http-equiv=refresh content='0;url=ping'>");
  EXPECT_THAT(problem("/ping"), HasSubstr("moves on to another page more than 10 times"));
}

TEST_F(Downloading, AFileKeepsItsAddressWhicheverMirrorServesIt) {
  const auto mirror = [&](const HttpCall& call) {
    const std::string links = fmt::format("<a href='{}'>1</a><a href='t?rd=2'>2</a>", server.url("/t?rd=1"));
    return HttpReply{.body = call.path == "/t" ? "<html>" + links : round_page(call.path.back() - '0', "1-0", links)};
  };
  for (const LoopbackServer& tonight : {LoopbackServer(mirror), LoopbackServer(mirror)}) {
    intercept = [&](const HttpCall& call) {
      return call.path.starts_with("/t") ? std::optional(redirect_to(tonight.url(call.path))) : std::nullopt;
    };
    EXPECT_EQ(night(source_at("/t", "links: 't?rd=*'")).status, 0);
    EXPECT_THAT(workshop.lines("SELECT path FROM chess.sources ORDER BY 1"),
                ElementsAre(server.url("/t?rd=1"), server.url("/t?rd=2")));
  }
}

TEST_F(Downloading, AWantedLinkOutsideTheFolderIsNamedAndWithinAllowsIt) {
  put("/news/", "<html><a href=/index.html>Home</a> <a href=/uploads/r1.pgn>Games</a>");
  put("/uploads/r1.pgn", round_file(1));
  EXPECT_THAT(night(source_at("/news/", "links: ['*.pgn', '*.html']")).err,
              AllOf(HasSubstr("/uploads/r1.pgn: is outside the first page's folder"), Not(HasSubstr("index.html")),
                    HasSubstr("/news/: holds no results, and no link in its folder fits")));
  EXPECT_THAT(night(source_at("/news/", "links: '*.pgn', within: /uploads")).err, IsEmpty());
  EXPECT_THAT(results(), SizeIs(1));
}

TEST_F(Downloading, AHundredDeadLinksAreOneLine) {
  std::string page = "<html>";
  for (int i = 1; i <= 101; ++i) {
    page += fmt::format("<a href={}.pgn>x</a>", i);
  }
  put("/", page);
  put("/101.pgn", round_file(1));
  const Finished run = night(source_at("/", "links: '*.pgn'"));
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
  EXPECT_THAT(run.err, HasSubstr("/3.pgn and 97 more"));
  EXPECT_THAT(results(), SizeIs(1));
  EXPECT_EQ(night(source_at("/", "links: '*.pgn'")).err, "");
}

TEST_F(Downloading, LinksWithoutEndAreGivenUpAndHideNoResults) {
  put("/", "<html><a href=endless/>x</a> <a href=spring/>x</a>");
  put("/spring/", "<html><a href=a.pgn>x</a>");
  put("/spring/a.pgn", round_file(1));
  intercept = [](const HttpCall& call) {
    const HttpReply page{.body = "<html><a href=a/>x</a> <a href=b/>x</a> <a href=c/>x</a>"};
    return call.path.starts_with("/endless/") ? std::optional(page) : std::nullopt;
  };
  const fetch::Downloads downloads =
      fetched({{.url = server.url("/"), .links = {"*/", "*.pgn"}}}, {.useless_links = 20});
  EXPECT_TRUE(downloads.to_keep.contains(server.url("/spring/a.pgn")));
  EXPECT_THAT(downloads.failed.at(0).message, HasSubstr("20 of its links in a row led to no results"));
  EXPECT_LT(server.take_log().size(), 40U);
}

TEST_F(Downloading, ManyEventsAndManyPlayersPagesAreNotUseless) {
  std::string index = "<html>";
  for (char letter = 'a'; letter <= 'h'; ++letter) {
    index += fmt::format("<a href=player-{}.html>x</a>", letter);
    put(fmt::format("/player-{}.html", letter), fmt::format("<html><h1>Player {}</h1><a href=/>Back</a>", letter));
  }
  for (int i = 1; i <= 8; ++i) {
    index += fmt::format("<a href={}/>x</a>", i);
    put(fmt::format("/{}/", i), "<html><a href=a.pgn>x</a>");
    put(fmt::format("/{}/a.pgn", i), pgn({{.round = std::to_string(i)}}));
  }
  put("/", index);
  const fetch::Downloads downloads = fetched({{.url = server.url("/"), .links = {"*"}}}, {.useless_links = 3});
  EXPECT_THAT(downloads.failed, IsEmpty());
  EXPECT_THAT(downloads.files, SizeIs(25));
}

TEST_F(Downloading, LinksThatAllMoveOnWithoutEndCostFewRequests) {
  std::string page = "<html>";
  for (int i = 1; i <= 200; ++i) {
    page += fmt::format("<a href=moved{0}>x</a> <a href=refreshed{0}>x</a>", i);
  }
  put("/", page);
  intercept = [](const HttpCall& call) -> std::optional<HttpReply> {
    if (call.path.starts_with("/refreshed")) {
      return HttpReply{.body = fmt::format("<html><meta http-equiv=refresh content='0; url={}x'>", call.path)};
    }
    return call.path.starts_with("/moved") ? std::optional(redirect_to(call.path)) : std::nullopt;
  };
  for (const auto& [links, most_requests] : {std::pair("moved*", 40U), {"refreshed*", 170U}}) {
    EXPECT_THAT(fetched({{.url = server.url("/"), .links = {links}}}).failed, testing::Not(IsEmpty()));
    EXPECT_LT(server.take_log().size(), most_requests) << links;
  }
}

TEST_F(Downloading, AServerThatIsDownCostsAFewRequestsAndAFewLines) {
  std::string page = "<html>";
  for (int i = 1; i <= 500; ++i) {
    page += fmt::format("<a href={}.pgn>x</a>", i);
  }
  put("/", page);
  intercept = [](const HttpCall& call) {
    return call.path.ends_with(".pgn") ? std::optional(HttpReply{.status = 503}) : std::nullopt;
  };
  EXPECT_THAT(fetched({{.url = server.url("/"), .links = {"*.pgn"}}}).failed, SizeIs(4));
  EXPECT_THAT(server.take_log(), SizeIs(14));
}

}  // namespace
}  // namespace walkover
