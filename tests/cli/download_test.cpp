// Sources on the web, from a real server on 127.0.0.1.
#include <gmock/gmock.h>

#include <atomic>
#include <mutex>

#include "fetch/download.hpp"
#include "fetch/robots.hpp"
#include "input/sha256.hpp"
#include "support/files.hpp"
#include "support/http.hpp"
#include "support/night.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

std::string round_file(int round, const std::string& result = "1-0") {
  const std::vector<std::string> opponents = {"Birch, Ben", "Cedar, Cat", "Damson, Dev", "Elm, Eve"};
  return pgn({{.black = opponents.at(round - 1), .result = result, .round = std::to_string(round)}});
}

/// A club's site, whose files have an ETag unless a test gives them other headers.
class Downloading : public Night {
 protected:
  void put(const std::string& address, HttpReply reply) {
    const std::scoped_lock lock(mutex);
    files[address] = std::move(reply);
  }
  void put(const std::string& address, const std::string& body) {
    put(address, {.body = body, .headers = {{"ETag", '"' + sha256(body) + '"'}}});
  }

  HttpReply answer(HttpCall call) {
    const std::scoped_lock lock(mutex);
    last_headers = call.headers;
    if (std::optional<HttpReply> reply = intercept ? intercept(call) : std::nullopt) {
      return *reply;
    }
    if (!files.contains(call.path)) {
      return {.status = 404};
    }
    HttpHeaders given = files[call.path].headers;
    const auto same = [&](const char* asked, const char* name) {
      return given.contains(name) && call.headers[asked] == given[name];
    };
    return same("If-None-Match", "ETag") || same("If-Modified-Since", "Last-Modified") ? HttpReply{.status = 304}
                                                                                       : files[call.path];
  }

  Finished run_with(std::vector<std::string> arguments, std::map<std::string, std::string> environment = {}) const {
    Surroundings around = surroundings();
    environment.insert({{"no_proxy", "127.0.0.1"}, {"HOME", path("home")}});
    around.environment.merge(environment);
    return run_walkover(std::move(arguments), around);
  }
  Finished night(const std::string& source) { return run_with(job("sources:\n  - " + source)); }
  Lines results() const { return workshop.lines("SELECT result FROM chess.games ORDER BY round"); }

  fetch::Downloads fetched(const fetch::WebSource& source, fetch::FetchLimits limits = {}) const {
    limits.first_pause = std::chrono::milliseconds(1);
    setenv("no_proxy", "127.0.0.1", 1);
    fetch::Client client("test", limits, {});
    fetch::Downloads downloads;
    fetch::download(client, source, {}, downloads);
    return downloads;
  }
  std::string problem(const std::string& address, const fetch::FetchLimits& limits = {}) {
    const fetch::Downloads downloads = fetched({server.url(address)}, limits);
    EXPECT_THAT(downloads.files, IsEmpty());
    return downloads.failed.at(0).message;
  }

  std::mutex mutex;
  std::map<std::string, HttpReply> files;
  HttpHeaders last_headers;
  std::function<std::optional<HttpReply>(const HttpCall&)> intercept;
  LoopbackServer server{[this](const HttpCall& call) { return answer(call); }};
};

TEST_F(Downloading, AnAddressIsAPathWhoseUnchangedFileCostsOne304) {
  put("/a.pgn", round_file(1));
  put("/b.pgn", {.body = round_file(2), .headers = {{"Last-Modified", "Fri, 06 Mar 2026 10:00:00 GMT"}}});
  const std::vector<std::string> import = {"import", server.url("/a.pgn#top"), server.url("/b.pgn")};
  EXPECT_THAT(run_with({"check", server.url("/a.pgn")}).out, HasSubstr("unspecified"));
  EXPECT_EQ(run_with(import).status, 0);
  EXPECT_THAT(last_headers["User-Agent"], StartsWith("walkover/"));
  server.take_log();
  EXPECT_EQ(run_with(import).status, 0);
  EXPECT_THAT(server.take_log(), ElementsAre("304 /a.pgn", "304 /b.pgn"));

  put("/a.pgn", round_file(1, "0-1"));
  run_with(import);
  EXPECT_THAT(results(), ElementsAre("0-1", "1-0"));
  EXPECT_THAT(workshop.lines("SELECT path FROM chess.sources WHERE next_version_id IS NOT NULL"),
              ElementsAre(server.url("/a.pgn")));
  walkover({"sources", "remove", "2"});
  run_with(import);
  EXPECT_THAT(results(), SizeIs(2));
}

TEST_F(Downloading, AnOlderCopyFromACacheIsNoNewVersion) {
  const auto serve = [&](const char* result, const char* day) {
    put("/a.pgn",
        {.body = round_file(1, result), .headers = {{"Last-Modified", std::string(day) + " Mar 2026 10:00:00 GMT"}}});
    return run_with({"import", server.url("/a.pgn")});
  };
  serve("1-0", "Fri, 06");
  serve("0-1", "Sat, 07");
  EXPECT_THAT(serve("1-0", "Fri, 06").err, HasSubstr("older than the one that is stored"));
  EXPECT_THAT(results(), ElementsAre("0-1"));
  serve("1-0", "Sun, 08");
  EXPECT_THAT(results(), ElementsAre("1-0"));
}

TEST_F(Downloading, ABodyOfNoStatedLengthMayBeCutAndIsFetchedWholeAgain) {
  put("/a.pgn", {.body = round_file(1), .headers = {{"ETag", "\"1\""}}, .no_length = true});
  run_with({"import", server.url("/a.pgn")});
  put("/a.pgn", {.body = round_file(1) + round_file(2), .headers = {{"ETag", "\"1\""}}});
  run_with({"import", server.url("/a.pgn")});
  EXPECT_THAT(results(), SizeIs(2));
}

TEST_F(Downloading, AFileThatMovesOnItsSiteIsCorrectedAtItsNewAddress) {
  put("/a.pgn", round_file(1));
  night(server.url("/a.pgn"));
  put("/2026/a.pgn", round_file(1));
  night(server.url("/2026/a.pgn"));
  put("/2026/a.pgn", round_file(1, "0-1"));
  night(server.url("/2026/a.pgn"));
  EXPECT_THAT(workshop.lines("SELECT result, rated FROM chess.games"), ElementsAre("0-1|yes"));
}

TEST_F(Downloading, ASeriesGoesOnTheNextNight) {
  put("/week09.pgn", round_file(1));
  put("/week10.pgn", round_file(2));
  const std::string series = "{url: '" + server.url("/week{nn}.pgn") + "', from: 9}";
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(server.take_log(), ElementsAre("200 /week09.pgn", "200 /week10.pgn", "404 /week11.pgn"));
  put("/week11.pgn", round_file(3));
  put("/week12.pgn", "<!DOCTYPE html><p>No such page");
  EXPECT_EQ(night(series).status, 0);
  EXPECT_THAT(server.take_log(), ElementsAre("304 /week10.pgn", "200 /week11.pgn", "200 /week12.pgn"));
  EXPECT_THAT(results(), SizeIs(3));
}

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
  EXPECT_THAT(server.take_log(), ElementsAre("200 /club/", "200 /robots.txt", "200 /club/spring/", "404 /club/dead.pgn",
                                             "200 /club/spring/Round%201.PGN"));

  put("/club/spring/Round%201.PGN", round_file(1, "0-1"));
  EXPECT_THAT(night(source).err, Not(HasSubstr("link")));
  EXPECT_THAT(server.take_log(), ElementsAre("304 /club/", "304 /robots.txt", "304 /club/spring/", "404 /club/dead.pgn",
                                             "200 /club/spring/Round%201.PGN"));
  EXPECT_THAT(results(), ElementsAre("0-1"));

  EXPECT_THAT(fetched({.url = server.url("/club/"), .links = {"*"}}, {.linked_files = 1}).failed.at(0).message,
              HasSubstr("more than 1 files"));
  put("/robots.txt", HttpReply{.status = 500});
  EXPECT_THAT(fetched({.url = server.url("/club/"), .links = {"*"}}).files, SizeIs(1));
}

TEST(Robots, TheOwnGroupAndTheLongestRuleDecide) {
  const auto rules = fetch::robots_rules(
      "User-agent: *\nDisallow: /\n\nUser-agent: other\nuser-agent: Walkover\n"
      "Disallow: /a # why\nAllow: /a/open\nDisallow: /*.zip$\nDisallow: /x%20y?b\nDisallow:\n");
  for (const char* allowed : {"/", "/a/open/1", "/b.zip?x", "/x%20yzb"}) {
    EXPECT_TRUE(fetch::robots_allow(rules, allowed)) << allowed;
  }
  for (const char* forbidden : {"/a", "/about", "/b/c.zip", "/x%20y?b=1"}) {
    EXPECT_FALSE(fetch::robots_allow(rules, forbidden)) << forbidden;
  }
}

TEST_F(Downloading, PassingFaultsAreTriedAgainAndOthersNamed) {
  const std::vector<HttpReply> faults = {
      {.status = 503}, {.status = 429, .headers = {{"Retry-After", "1"}}}, {.body = round_file(2), .breaks_off = true}};
  std::size_t given = 0;
  intercept = [&](const HttpCall&) { return given < faults.size() ? std::optional(faults[given++]) : std::nullopt; };
  put("/a.pgn", round_file(1));
  EXPECT_EQ(fetched({server.url("/a.pgn")}).files.at(0).content.bytes, round_file(1).size());
  EXPECT_THAT(server.take_log(), SizeIs(4));

  put("/later", HttpReply{.status = 429, .headers = {{"Retry-After", "3600"}}});
  EXPECT_THAT(problem("/later"), HasSubstr("3600 s"));
  EXPECT_THAT(server.take_log(), SizeIs(1));
  put("/short", HttpReply{.body = round_file(1), .breaks_off = true});
  EXPECT_THAT(problem("/short"), HasSubstr("shorter than the server said"));
  EXPECT_THAT(problem("/a.pgn", {.body_bytes = 10}), HasSubstr("it has more than"));
  put("/loop", HttpReply{.status = 302, .headers = {{"Location", "/loop"}}});
  EXPECT_THAT(problem("/loop"), HasSubstr("redirects more than 10 times"));
  put("/local", HttpReply{.status = 302, .headers = {{"Location", "file://" + write("own.pgn", round_file(1))}}});
  EXPECT_THAT(problem("/local"), HasSubstr("other than http or https"));

  std::atomic<bool> given_up = false;
  const LoopbackServer silent([&](const HttpCall&) {
    await([&] { return given_up.load(); });
    return HttpReply();
  });
  EXPECT_THAT(fetched({silent.url("/")}, {.stalling = std::chrono::seconds(1)}).failed.at(0).message,
              HasSubstr("timed out"));
  given_up = true;
}

TEST_F(Downloading, ASourceThatFailsCostsNeitherTheOthersNorWhatIsStored) {
  put("/a.pgn", round_file(1));
  put("/b.html", "<table><tr><th>Round<th>White<th>Black<th>Result<tr><td>1<td>Fir, Fay<td>Gorse, Gil<td>0-1</table>");
  const std::string sources =
      server.url("/a.pgn") + "\n  - " + server.url("/b.html") + "\n  - url: " + server.url("/c.pgn");
  const Finished first = night(sources);
  EXPECT_EQ(first.status, 3);
  EXPECT_THAT(first.err, HasSubstr("/c.pgn: cannot be fetched: the server answers 404"));
  EXPECT_THAT(results(), SizeIs(2));

  put("/c.pgn", round_file(2));
  for (const char* address : {"/a.pgn", "/b.html"}) {
    put(address, "<html><h1>Down for maintenance</h1></html>");
  }
  for (int again = 0; again < 2; ++again) {
    const Finished later = night(sources);
    EXPECT_EQ(later.status, 3);
    EXPECT_THAT(later.err,
                AllOf(HasSubstr("/a.pgn: cannot be fetched: the server sends a web page"), HasSubstr("/b.html")));
  }
  EXPECT_THAT(results(), SizeIs(3));
  EXPECT_THAT(workshop.lines("SELECT path FROM chess.rejects WHERE open"), Each(Not(EndsWith("c.pgn"))));
}

TEST_F(Downloading, NothingIsDownloadedUnderTheWritersLock) {
  put("/a.pgn", round_file(1));
  Lines locks = {"never asked"};
  intercept = [&](const HttpCall&) {
    locks = workshop.lines(
        "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE "
        "datname = current_database())");
    return std::nullopt;
  };
  EXPECT_EQ(night(server.url("/a.pgn")).status, 0);
  EXPECT_THAT(locks, IsEmpty());
}

TEST_F(Downloading, CredentialsComeFromNetrcAndProxiesAndCertificatesAreHeeded) {
  put("/a.pgn", round_file(1));
  write("home/.netrc", "machine 127.0.0.1 login ann password s3cret\n");
  EXPECT_THAT(run_with({"import", "--verbose", server.url("/a.pgn")}).err, Not(HasSubstr("s3cret")));
  EXPECT_EQ(last_headers["Authorization"], "Basic YW5uOnMzY3JldA==");
  EXPECT_THAT(workshop.lines("SELECT path FROM chess.sources UNION SELECT url FROM walkover.downloads"),
              ElementsAre(server.url("/a.pgn")));
  EXPECT_THAT(run_with({"check", "http://ann:s3cret@" + server.url("/a.pgn").substr(7)}).err,
              AllOf(HasSubstr(".netrc"), Not(HasSubstr("s3cret"))));

  LoopbackServer proxy([](const HttpCall&) { return HttpReply{.body = round_file(2)}; });
  EXPECT_EQ(
      run_with({"check", server.url("/b.pgn")}, {{"no_proxy", ""}, {"NO_PROXY", ""}, {"http_proxy", proxy.url("")}})
          .status,
      0);
  EXPECT_THAT(proxy.take_log(), ElementsAre("200 " + server.url("/b.pgn")));

  const LoopbackServer secure([](const HttpCall&) { return HttpReply{.body = round_file(2)}; }, path("authority.pem"));
  EXPECT_THAT(run_with({"check", secure.url("/b.pgn")}).out, HasSubstr("certificate is not trusted"));
  EXPECT_EQ(run_with({"check", secure.url("/b.pgn")}, {{"SSL_CERT_FILE", path("authority.pem")}}).status, 0);
}

TEST_F(Downloading, AWrongSourceIsRefusedWithItsLine) {
  for (const std::string& source : Lines{"{url: 'ftp://127.0.0.1/a'}", "{url: '" + server.url("/{n}") + "'}",
                                         "{url: '" + server.url("/") + "', from: 1}", "{path: inbox, links: '*'}",
                                         "{path: inbox, url: '" + server.url("/") + "'}"}) {
    const Finished refused = night(source);
    EXPECT_EQ(refused.status, 1) << source;
    EXPECT_THAT(refused.err, HasSubstr("job.yaml:2: "));
  }
  EXPECT_THAT(server.take_log(), IsEmpty());
}

}  // namespace
}  // namespace walkover
