#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

// An inbox is a folder into which people and programs drop files. These functions find the ones that are ready.

namespace walkover {

/// The files that a path or a pattern stands for, in order of name. A folder stands for all that is visible below it.
/// A pattern may have `*`, `?`, `[…]`, `{a,b}` and `**`, and matches in any case. It starts from `base` unless it is
/// absolute. Throws Failure when the part before the first wildcard does not exist.
std::vector<std::string> matching_files(const std::filesystem::path& base, const std::filesystem::path& pattern);

bool is_pattern(const std::filesystem::path& path);

/// Whether a pattern fits a relative path or an end of it, in any case: `*.css` and `img/*` fit "2026/img/a.css".
bool fits_any(const std::vector<std::string>& patterns, const std::string& path);

/// The files that are still being written, each with the reason for thinking so. If any file changed within the last
/// `rest`, this waits for that time to pass and states again.
std::map<std::string, std::string_view> unfinished_files(const std::vector<std::string>& files,
                                                         std::chrono::seconds rest);

}  // namespace walkover
