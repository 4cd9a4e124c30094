#include "fetch/robots.hpp"

#include <absl/strings/numbers.h>
#include <fnmatch.h>
#include <algorithm>

#include "fetch/url.hpp"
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

}  // namespace walkover::fetch
