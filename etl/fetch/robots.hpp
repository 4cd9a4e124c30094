#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace walkover::fetch {

/// The rules of a robots.txt (RFC 9309) that bind walkover: those of the groups that name it, or else those for all.
/// Each is a path pattern after "+" for Allow or "-" for Disallow.
std::vector<std::string> robots_rules(std::string_view text);

/// Whether they allow a path with its query. The longest pattern that fits decides, and Allow wins a tie.
bool robots_allow(const std::vector<std::string>& rules, std::string_view path);

}  // namespace walkover::fetch
