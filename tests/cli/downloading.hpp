// Sites on 127.0.0.1 for the tests of downloads. Everyone in their pages is invented.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>
#include <mutex>

#include "input/sha256.hpp"
#include "pipeline/downloads.hpp"
#include "support/files.hpp"
#include "support/http.hpp"
#include "support/night.hpp"

namespace walkover {

inline std::string round_file(int round, const std::string& result = "1-0") {
  const std::vector<std::string> opponents = {"Birch, Ben", "Cedar, Cat", "Damson, Dev", "Elm, Eve"};
  return pgn({{.black = opponents.at(round - 1), .result = result, .round = std::to_string(round)}});
}

/// A page with one round's table, which shows a time that is another at each call.
inline std::string round_page(int round, const std::string& result = "1-0", const std::string& more = "") {
  static std::atomic<int> seconds = 0;
  return fmt::format(
      "<!DOCTYPE html><html><body><p>Shown at 12:00:{:02}</p>{}<h1>Larch "
      "Open</h1><table><tr><th>Round<th>White<th>Black"
      "<th>Result<tr><td>{}<td>Alder, Ann<td>Birch, {}<td>{}</table></body></html>",
      seconds++ % 60, more, round, std::array{"Ben", "Cat", "Dev", "Eve"}.at(round - 1), result);
}

inline HttpReply redirect_to(const std::string& address, int status = 302) {
  return {.status = status, .headers = {{"Location", address}}};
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
  /// A job's source with an address on this site, and with these other keys.
  std::string source_at(const std::string& address, const std::string& keys) const {
    return fmt::format("{{url: '{}', {}}}", server.url(address), keys);
  }
  Lines results() const { return workshop.lines("SELECT result FROM chess.games ORDER BY round"); }

  /// Downloads in this process, where `waits` notes each pause in place of letting it pass.
  fetch::Downloads fetched(const std::vector<fetch::WebSource>& sources, const fetch::FetchLimits& limits = {},
                           const std::string& sites = "") {
    setenv("no_proxy", "127.0.0.1", 1);
    waits.clear();
    fetch::PoliteClient client(
        fetch::Client("test", limits, {}), fetch::Sites(sites),
        [&](const std::string&, std::chrono::milliseconds time) { waits.push_back(time.count()); });
    std::vector<InputGroup> groups = {{.web_sources = sources}};
    download_groups(groups, {}, client);
    return groups.front().downloads;
  }
  std::string problem(const std::string& address, const fetch::FetchLimits& limits = {}) {
    const fetch::Downloads downloads = fetched({{.url = server.url(address)}}, limits);
    EXPECT_THAT(downloads.files, testing::IsEmpty());
    return downloads.failed.at(0).message;
  }

  std::vector<std::int64_t> waits;  ///< In milliseconds.
  std::mutex mutex;
  std::map<std::string, HttpReply> files;
  HttpHeaders last_headers;
  std::function<std::optional<HttpReply>(const HttpCall&)> intercept;
  LoopbackServer server{[this](const HttpCall& call) { return answer(call); }};
};

}  // namespace walkover
