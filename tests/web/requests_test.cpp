// What the site refuses, and how it behaves when the database or another person gets in the way.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <future>

#include "support/files.hpp"
#include "web/served.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

/// Sends a request exactly as it is written, with a pause before its body, and returns the reply as it comes.
std::string call_verbatim(int port, const std::string& head, std::chrono::milliseconds pause = {},
                          const std::string& body = "") {
  const int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  send(line, head.data(), head.size(), MSG_NOSIGNAL);
  std::this_thread::sleep_for(pause);
  send(line, body.data(), body.size(), MSG_NOSIGNAL);
  std::string reply;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = recv(line, block.data(), block.size(), 0)) > 0;) {
    reply.append(block.data(), static_cast<std::size_t>(count));
  }
  close(line);
  return reply;
}

/// Asks for a page with more cookies than the server can read. A browser names the host before it sends them, whereas
/// the client library sends headers in any order.
std::string call_with_crowded_cookies(int port, const std::string& host, const std::string& path) {
  return call_verbatim(
      port, fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\nCookie: other={}\r\n\r\n", path, host, std::string(8400, 'x')));
}

TEST_F(Served, WithoutTheTokenThereIsNoData) {
  import_disputes(1);
  serve();
  const std::string wrong(token.size(), '0');
  for (const HttpCall& call :
       std::vector<HttpCall>{{.path = "/review"},
                             {.path = "/site.js"},
                             {.path = "/review?token=" + wrong},
                             {.path = base + "/review"},
                             {.path = "/review", .headers = {{"Cookie", cookie()}}},
                             {.path = base + "/review", .headers = {{"Cookie", "walkover=" + wrong}}},
                             {.method = "POST", .path = "/review", .headers = {{"Origin", origin()}}}}) {
    const HttpReply reply = call_loopback(port, call);
    EXPECT_EQ(reply.status, 401) << call.path;
    EXPECT_THAT(reply.body, AllOf(Not(HasSubstr("Alder")), Not(HasSubstr(token)), Not(HasSubstr(base))));
    EXPECT_FALSE(reply.headers.contains("Set-Cookie"));
  }
  HttpReply first = call_loopback(port, {.path = "/review?token=" + token});
  EXPECT_THAT(first.body, AllOf(HasSubstr("Alder"), Not(HasSubstr(token))));
  EXPECT_EQ(first.headers["Set-Cookie"], cookie() + "; Path=" + base + "/; HttpOnly; SameSite=Strict");
  EXPECT_THAT(first.headers["Content-Security-Policy"], StartsWith("default-src 'none'; script-src 'self';"));
}

TEST_F(Served, OtherProgramsCookiesDoNotLockTheBrowserOut) {
  serve();
  EXPECT_EQ(call_loopback(port, {.path = base + "/", .headers = {{"Cookie", "other=a%00b; " + cookie()}}}).status, 200);
  const std::string path = "/?token=" + token;
  EXPECT_THAT(call_with_crowded_cookies(port, "127.0.0.1:9000", path),
              HasSubstr("Location: http://localhost:9000" + path + "\r\n"));
  EXPECT_THAT(call_with_crowded_cookies(port, "walkover.localhost:9000", path), HasSubstr("too many cookies"));
}

TEST_F(Served, TheTokenIsNotSentOnToAnotherProgramThatAnswersAsLocalhost) {
  const auto bind_ipv6 = [](int line, int wanted) {
    sockaddr_in6 place{
        .sin6_family = AF_INET6, .sin6_port = htons(static_cast<std::uint16_t>(wanted)), .sin6_addr = in6addr_loopback};
    socklen_t size = sizeof place;
    auto* any = reinterpret_cast<sockaddr*>(&place);
    return bind(line, any, size) == 0 && getsockname(line, any, &size) == 0 ? ntohs(place.sin6_port) : 0;
  };
  const int early = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int taken = bind_ipv6(early, 0);
  if (taken == 0) {
    close(early);
    GTEST_SKIP() << "This machine has no IPv6.";
  }
  serve({}, taken);
  const std::string reply = call_with_crowded_cookies(port, fmt::format("127.0.0.1:{}", port), "/?token=" + token);
  close(early);
  EXPECT_THAT(reply, AllOf(Not(HasSubstr("Location:")), HasSubstr("too many cookies")));

  serve();
  const int late = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
  EXPECT_EQ(bind_ipv6(late, port), 0);
  close(late);
}

TEST_F(Served, AnUploadMayPauseLongerThanTheLibraryWouldWait) {
  serve();
  const std::string body =
      "--b\r\nContent-Disposition: form-data; name=\"files\"; filename=\"a.pgn\"\r\n\r\n" + pgn({{}}) + "\r\n--b--\r\n";
  const std::string head = fmt::format(
      "POST {}/upload HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nOrigin: {}\r\nCookie: {}\r\n"
      "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: {}\r\n\r\n",
      base, port, origin(), cookie(), body.size());
  EXPECT_THAT(call_verbatim(port, head, std::chrono::milliseconds(5500), body), StartsWith("HTTP/1.1 303"));
}

TEST_F(Served, OnlyAPostFromItsOwnPagesChangesAnything) {
  import_disputes(1);
  serve();
  const std::vector<FormPart> form = ruling_form(game_of_round(1), "draw");
  for (HttpHeaders headers : std::vector<HttpHeaders>{{},
                                                      {{"Origin", "null"}},
                                                      {{"Origin", "http://club.example"}},
                                                      {{"Origin", "http://127.0.0.1:1"}},
                                                      {{"Origin", "http://club.example"}, {"Host", "club.example"}}}) {
    headers["Cookie"] = cookie();
    EXPECT_EQ(call_loopback(port, {.method = "POST", .path = base + "/review", .headers = headers}).status, 403);
  }
  EXPECT_EQ(call_loopback(port, {.path = base + "/", .headers = {{"Cookie", cookie()}, {"Host", "localhost.example"}}})
                .status,
            403);
  EXPECT_EQ(
      call_loopback(port, {.path = base + "/", .headers = {{"Cookie", cookie()}, {"Host", "localhost:9000"}}}).status,
      200);
  EXPECT_EQ(get("/review?choice=draw&who=a&why=b&item=" + form.at(3).value).status, 200);
  EXPECT_EQ(get("/decisions/1/undo").status, 404);
  EXPECT_THAT(verdicts(), ElementsAre(HasSubstr("hold")));
}

TEST_F(Served, OfTwoPeopleDecidingOneGameTheSecondIsRefusedAndARepeatDoesNothing) {
  import_disputes(1);
  serve();
  const std::vector forms = {ruling_form(game_of_round(1), "draw"), ruling_form(game_of_round(1), "white_wins")};
  auto other = std::async([&] { return post("/review", forms[1]).status; });
  const std::vector statuses = {post("/review", forms[0]).status, other.get()};
  EXPECT_THAT(statuses, UnorderedElementsAre(303, 409));
  EXPECT_EQ(post("/review", forms[statuses[0] == 303 ? 0 : 1]).status, 303);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM walkover.rulings"), 1);
}

TEST_F(Served, AFormNeedsAReasonAndLeadsNowhereElse) {
  import_disputes(1);
  serve();
  std::vector<FormPart> form = ruling_form(game_of_round(1), "draw");
  form.at(2).value = " ";
  EXPECT_THAT(post("/review", form).body, HasSubstr("needs your name and a reason"));
  form.at(2).value = "\xff";
  EXPECT_EQ(post("/review", form).status, 400);
  form.at(2).value = "agreed";
  form.back().value = "//club.example/";
  EXPECT_THAT(post("/review", form).headers["Location"], StartsWith(base + "/?done="));
}

TEST_F(Served, AnAddressThatNamesNothingGetsAClearPage) {
  serve();
  for (const char* path :
       {"/games/9", "/events/9", "/players/9", "/players/99999999999", "/findings/9", "/sources/9", "/runs/9",
        "/lists/9", "/uploads/9", "/compare/events?one=1&other=2", "/games/99999999999999999999", "/nothing"}) {
    EXPECT_EQ(get(path).status, 404) << path;
  }
  for (const char* path : {"/review?event=x", "/review?page=-1", "/search?q=%00", "/search?q=%ff", "/audit?kind=x",
                           "/audit?year=99999", "/audit/games?by=x"}) {
    EXPECT_EQ(get(path).status, 400) << path;
  }
  for (const char* path : {"/review", "/events", "/players", "/players/similar", "/members", "/members/unmatched",
                           "/search?q=a", "/lists", "/audit", "/decisions", "/runs", "/sources"}) {
    EXPECT_THAT(get(path).body, HasSubstr(R"(class="empty")")) << path;
  }
  EXPECT_THAT(walkover({"serve", "--port", std::to_string(port)}).err, HasSubstr("cannot listen on port"));
}

TEST_F(Served, AGameThatTablesDisagreeAboutShowsTheOtherEntry) {
  workshop.import(
      "late.trf",
      trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Cedar, Cat", "4 w 1"}, {"Damson, Dev", "3 b 0"}}));
  workshop.import(
      "early.trf",
      trf({{"Alder, Ann", "0 - U"}, {"Birch, Ben", "0 - Z"}, {"Cedar, Cat", "4 w 1"}, {"Damson, Dev", "3 b 0"}}));
  serve();
  EXPECT_THAT(get("/games/" + workshop.lines("SELECT game_id FROM chess.games WHERE rated = 'hold'").at(0)).body,
              AllOf(HasSubstr("What else these players have"), HasSubstr("bye given by the pairing"),
                    HasSubstr("But early.trf gives Alder, Ann no opponent.")));
}

TEST_F(Served, ReadOnlyOffersAndTakesNoChange) {
  import_disputes(1);
  serve({"--read-only"});
  for (const std::string& path : std::vector<std::string>{"/games/" + game_of_round(1), "/review?code=records_disagree",
                                                          "/upload", "/events/1/change", "/players/1/change",
                                                          "/sources/1", "/runs/1", "/members", "/lists/new"}) {
    EXPECT_THAT(get(path).body, AllOf(HasSubstr("read-only"), Not(HasSubstr(R"(method="post")")))) << path;
  }
  EXPECT_EQ(post("/review", {{"choice", "draw"}}).status, 403);
  EXPECT_EQ(post("/upload", {{"files", pgn({{}}), "a.pgn"}}).status, 403);
}

TEST_F(Served, AnUploadHasALimitAndNeverChoosesItsPath) {
  serve();
  const HttpReply large =
      call_loopback(port, {.method = "POST",
                           .path = base + "/upload",
                           .headers = {{"Cookie", cookie()}, {"Origin", origin()}, {"Content-Length", "300000000"}}});
  EXPECT_EQ(large.status, 413);
  EXPECT_THAT(large.body, HasSubstr("256 MB"));
  EXPECT_EQ(post("/upload", std::vector<FormPart>(501, {"files", "", "a"})).status, 413);
  EXPECT_THAT(post("/upload", {{"files", "x", "a/b.pgn"}, {"files", "y", "c/b.pgn"}}).body,
              HasSubstr("Two files are called"));

  const std::string page = post("/upload", {{"files", pgn({{}}), path("../escaped.pgn")}}).headers["Location"];
  await([&] { return get(page).body.find("Import these files") != std::string::npos; });
  post(page + "/import", {{"folder", "1"}});
  await([&] { return get(page).body.find("<bdi>Imported") != std::string::npos; });
  post(page + "/import", {{"folder", "1"}});
  EXPECT_THAT(workshop.lines("SELECT path FROM walkover.sources"), ElementsAre("upload:escaped.pgn"));
  EXPECT_FALSE(std::filesystem::exists(path("../escaped.pgn")));
}

}  // namespace
}  // namespace walkover
