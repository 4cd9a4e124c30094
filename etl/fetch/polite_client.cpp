#include "fetch/polite_client.hpp"

#include <absl/strings/numbers.h>
#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "fetch/url.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"

namespace walkover::fetch {
namespace {

/// In robots.txt only `*` and a final `$` are special, and a pattern fits all that begins with it.
std::string shell_pattern(std::string_view rule) {
  const bool whole = rule.ends_with('$');
  std::string pattern;
  for (const char each : unescaped(rule.substr(0, rule.size() - (whole ? 1 : 0)))) {
    pattern.append(each == '?' || each == '[' || each == '\\' ? "\\" : "").push_back(each);
  }
  return whole ? pattern : pattern + '*';
}

void add_line(Robots& robots, const std::string& key, const std::string& value) {
  constexpr double seconds_per_year = 365 * 86'400;
  if (key != "crawl-delay") {
    robots.rules.push_back((key == "allow" ? '+' : '-') + value);
  } else if (double delay = 0; absl::SimpleAtod(value, &delay) && delay > 0) {
    robots.pause =
        std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(std::min(delay, seconds_per_year)));
  }
}

using std::chrono::milliseconds;
using std::chrono::seconds;

/// RFC 9309 asks that at least 500 kB of a robots.txt be read.
constexpr std::size_t robots_bytes = 512'000;

constexpr int retries = 3;
constexpr int failures_to_give_up = 3;
constexpr int rate_limits_to_give_up = 10;
/// It is the longest wait that a server can ask for, and also what Lichess asks for after a 429 with no Retry-After.
constexpr seconds minute{60};

}  // namespace

Robots read_robots(std::string_view text) {
  Robots own;
  Robots general;
  bool named = false;
  bool group_is_own = false;
  bool group_is_general = false;
  bool in_rules = false;
  for (std::string_view line : split_lines(text)) {
    line = line.substr(0, line.find('#'));
    const std::size_t colon = line.find(':');
    const std::string key = fold(trim(line.substr(0, colon)));
    const std::string value(colon == std::string_view::npos ? "" : trim(line.substr(colon + 1)));
    if (key == "user-agent") {
      const std::string agent = fold(value.substr(0, value.find('/')));
      group_is_own = (group_is_own && !in_rules) || agent == "walkover";
      group_is_general = (group_is_general && !in_rules) || agent == "*";
      named = named || group_is_own;
      in_rules = false;
    } else if (key == "allow" || key == "disallow" || key == "crawl-delay") {
      in_rules = true;
      if (!value.empty() && (group_is_own || group_is_general)) {
        add_line(group_is_own ? own : general, key, value);
      }
    }
  }
  return named ? own : general;
}

bool Robots::allows(std::string_view path) const {
  const std::string plain = unescaped(path);
  std::pair<std::size_t, bool> best = {0, true};
  for (const std::string& rule : rules) {
    if (::fnmatch(shell_pattern(rule.substr(1)).c_str(), plain.c_str(), 0) == 0) {
      best = std::max(best, {rule.size(), rule.front() == '+'});
    }
  }
  return best.second;
}

std::optional<seconds> PoliteClient::listed_pause(const std::string& url) const {
  const Site* const site = sites_.find(url);
  return site == nullptr ? std::nullopt : site->pause;
}

Reply PoliteClient::get(const Request& request) {
  if (server_of(request.url).was_asked && !listed_pause(request.url)) {
    robots_for(request.url);
  }
  Reply reply = send_with_retries(request);
  // libcurl sends the conditions after a redirect too, where they may be about another file than the one we have.
  if (reply.kind == Reply::Kind::unchanged && reply.url != request.known.url) {
    return send_with_retries({.url = request.url});
  }
  return reply;
}

const Robots& PoliteClient::robots_for(const std::string& url) {
  Server& server = server_of(url);
  if (server.robots) {
    return *server.robots;
  }
  const Reply reply = send_with_retries({.url = origin_of(url) + "/robots.txt"});
  const Robots& robots = server.robots.emplace(reply.kind == Reply::Kind::file
                                                   ? read_robots(decode(reply.start(robots_bytes)).text)
                                                   : Robots{.problem = reply.is_denial() ? "" : reply.problem});
  if (robots.pause > minute && !listed_pause(url)) {
    server.left_alone_because = fmt::format(
        "its server's robots.txt asks for {} s between requests, which is more than {} s; to wait that long, give the "
        "site an entry with pause_seconds",
        std::chrono::ceil<seconds>(robots.pause).count(), minute.count());
  }
  return robots;
}

Reply PoliteClient::send_with_retries(const Request& request) {
  Server& server = server_of(request.url);
  if (!server.left_alone_because.empty()) {
    return {.problem = server.left_alone_because};
  }
  const auto listed = listed_pause(request.url);
  const milliseconds pause = listed ? *listed : server.robots ? server.robots->pause : milliseconds(0);
  milliseconds wait = std::exchange(server.was_asked, true) ? pause : milliseconds(0);
  for (int tries = 0;; ++tries) {
    if (wait > milliseconds(0)) {
      wait_(request.url, wait);
    }
    Reply reply = client_.send(request);
    const bool is_limited = reply.status == status_too_many_requests;
    server.rate_limits_met += is_limited ? 1 : 0;
    if (reply.retry_after > minute) {
      reply.problem =
          fmt::format("the server answers {} and asks to be left alone for {} s, which is more than {} s; try later",
                      reply.status, reply.retry_after.count(), minute.count());
    }
    if (reply.retry_after > minute ||
        (is_limited && (wait >= minute || tries == retries || server.rate_limits_met == rate_limits_to_give_up))) {
      server.left_alone_because = "its server has asked to be left alone; the next run tries again";
      return reply;
    }
    if (!reply.may_pass || tries == retries) {
      // A circle of redirects or a stalled body has a status too, and is as much the server's fault.
      const bool is_fault = reply.kind == Reply::Kind::failed && !reply.is_denial();
      server.failures_in_a_row = is_fault ? server.failures_in_a_row + 1 : 0;
      if (server.failures_in_a_row == failures_to_give_up) {
        server.left_alone_because = "its server has failed on the files before it; the next run tries again";
      }
      return reply;
    }
    const seconds asked = is_limited && reply.retry_after <= seconds(0) ? minute : reply.retry_after;
    wait = std::max<milliseconds>({asked, pause, seconds(1 << tries)});
  }
}

}  // namespace walkover::fetch
