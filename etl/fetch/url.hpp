#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace walkover::fetch {

/// Whether an operand is meant as an address and not as a path: it begins with a scheme and "://".
bool is_url(std::string_view text);

/// An http or https address in the one spelling under which it is stored: escaped, and without a fragment. Throws
/// Failure for any other, and for one with a password, which the message does not repeat.
std::string checked_url(std::string_view text);

/// Where a link on the page `base` leads, if that is an http or https address. A password in it is dropped.
std::optional<std::string> resolve(const std::string& base, std::string_view link);

/// "https://club.example" of "https://club.example/2026/open.html?round=1".
std::string origin_of(const std::string& url);
/// "https://club.example/2026/" of the same.
std::string folder_of(const std::string& url);
/// With "%20" and the like as the characters that they stand for.
std::string unescaped(std::string_view text);

}  // namespace walkover::fetch
