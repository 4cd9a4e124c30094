#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace walkover::fetch {

/// What a robots.txt (RFC 9309) asks of walkover: that of the groups that name it, or else that for all agents.
struct Robots {
  std::vector<std::string> rules;      ///< Each is a path pattern after "+" for Allow or "-" for Disallow.
  std::chrono::milliseconds pause{0};  ///< Its Crawl-delay.
  std::string problem;                 ///< Why the server failed to give the file, which forbids every link.

  /// Whether the rules allow a path with its query. The longest pattern that fits decides, and Allow wins a tie.
  bool allows(std::string_view path) const;
};

Robots read_robots(std::string_view text);

}  // namespace walkover::fetch
