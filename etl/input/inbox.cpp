#include "input/inbox.hpp"

#include <fnmatch.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <thread>

#include "input/document.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::system_clock;

constexpr std::size_t most_alternatives = 1000;

/// "*.{csv,pgn}" as "*.csv" and "*.pgn". Braces without a comma stand for themselves.
std::vector<std::string> alternatives_of(const std::string& pattern) {
  std::vector<std::string> done;
  std::vector<std::string> waiting = {pattern};
  while (!waiting.empty()) {
    const std::string text = std::move(waiting.back());
    waiting.pop_back();
    std::size_t open = std::string::npos;
    std::size_t close = text.find('}');
    for (; close != std::string::npos; close = text.find('}', close + 1)) {
      open = text.find_last_of("{}", close == 0 ? 0 : close - 1);
      if (open != std::string::npos && text[open] == '{' && text.find(',', open) < close) {
        break;
      }
    }
    if (close == std::string::npos) {
      done.push_back(text);
      continue;
    }
    for (std::size_t start = open + 1; start <= close;) {
      const std::size_t end = std::min(text.find(',', start), close);
      waiting.push_back(text.substr(0, open).append(trim(text.substr(start, end - start))).append(text, close + 1));
      start = end + 1;
    }
    if (done.size() + waiting.size() > most_alternatives) {
      throw Failure("the braces of a pattern give more than 1000 alternatives; use `*`");
    }
  }
  return done;
}

void match(const fs::path& path, std::span<const fs::path> parts, std::set<fs::path>& found) {
  std::error_code error;
  if (parts.empty()) {
    // A folder that cannot be listed stays in, so that reading it gives the reason.
    const auto add = [&](const fs::path& file) { found.insert(file); };
    for_each_file(path, add, [&](const fs::path& folder, const BadFile& /*fault*/) { add(folder); });
    return;
  }
  if (!fs::is_directory(path, error)) {
    return;
  }
  const bool any_depth = parts.front() == "**";
  if (any_depth) {
    match(path, parts.subspan(1), found);
  }
  try {
    for (const fs::path& entry : visible_entries(path)) {
      if (!any_depth && ::fnmatch(parts.front().c_str(), entry.filename().c_str(), FNM_CASEFOLD) == 0) {
        match(entry, parts.subspan(1), found);
      } else if (any_depth && parts.size() > 1 && !fs::is_symlink(entry, error)) {
        match(entry, parts, found);
      }
    }
  } catch (const BadFile&) {
    found.insert(path);
  }
}

/// True for the names that browsers, FTP clients and editors give to unfinished files.
bool has_temporary_name(const fs::path& file) {
  const std::string name = file.filename().string();
  std::string extension = file.extension().string();
  std::ranges::transform(extension, extension.begin(), to_lower);
  constexpr std::array endings = {".part", ".partial", ".filepart", ".crdownload", ".download", ".tmp", ".temp"};
  return name.starts_with("~$") || std::ranges::count(endings, extension) != 0;
}

using FileId = std::pair<dev_t, ino_t>;

/// Files that a process visible to this user has open for writing. A link in /proc/PID/fd shows the open mode.
std::set<FileId> open_for_writing() {
  std::set<FileId> files;
  std::error_code error;
  for (fs::directory_iterator process("/proc", error), end; !error && process != end; process.increment(error)) {
    std::error_code gone;
    for (fs::directory_iterator link(process->path() / "fd", gone); !gone && link != end; link.increment(gone)) {
      struct stat status {};
      if (::lstat(link->path().c_str(), &status) == 0 && (status.st_mode & S_IWUSR) != 0 &&
          ::stat(link->path().c_str(), &status) == 0) {
        files.emplace(status.st_dev, status.st_ino);
      }
    }
  }
  return files;
}

struct FileState {
  FileId id;
  off_t bytes = 0;
  Clock::time_point written;

  bool operator==(const FileState&) const = default;
};

std::optional<FileState> state_of(const std::string& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) {
    return std::nullopt;
  }
  const auto written = std::chrono::seconds(status.st_mtim.tv_sec) + std::chrono::nanoseconds(status.st_mtim.tv_nsec);
  return FileState{{status.st_dev, status.st_ino}, status.st_size, Clock::time_point(written)};
}

}  // namespace

bool is_pattern(const fs::path& path) {
  return path.native().find_first_of("*?[") != std::string::npos;
}

std::vector<std::string> matching_files(const fs::path& base, const fs::path& pattern) {
  std::set<fs::path> found;
  std::error_code error;
  // A name with braces or brackets is taken literally if such a file exists.
  for (const fs::path alternative :
       fs::exists(base / pattern, error) ? std::vector{pattern.string()} : alternatives_of(pattern)) {
    fs::path start = base;
    std::vector<fs::path> parts;
    for (const fs::path& part : alternative) {
      if (parts.empty() && (!is_pattern(part) || fs::exists(start / part, error))) {
        start /= part;
      } else if (!part.empty()) {
        parts.push_back(part);
      }
    }
    require_path(start.string());
    match(start, parts, found);
  }
  return {found.begin(), found.end()};
}

bool fits_any(const std::vector<std::string>& patterns, const std::string& path) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return std::ranges::any_of(alternatives_of(pattern), [&](const std::string& each) {
      return ::fnmatch(("*/" + each).c_str(), ("/" + path).c_str(), FNM_CASEFOLD) == 0;
    });
  });
}

std::map<std::string, std::string_view> unfinished_files(const std::vector<std::string>& files,
                                                         std::chrono::seconds rest) {
  std::map<std::string, std::string_view> unfinished;
  std::vector<std::pair<const std::string*, FileState>> states;
  const std::set<FileId> open = open_for_writing();
  const Clock::time_point now = Clock::now();
  Clock::time_point latest;
  for (const std::string& file : files) {
    const auto state = state_of(file);
    if (has_temporary_name(file)) {
      unfinished.emplace(file, "has a temporary name");
    } else if (state && open.contains(state->id)) {
      unfinished.emplace(file, "is open for writing");
    } else if (state) {
      states.emplace_back(&file, *state);
      // A file server's clock may be ahead of ours.
      latest = std::max(latest, std::min(state->written, now));
    }
  }
  if (latest + rest > now) {
    std::this_thread::sleep_for(latest + rest - now);
    for (const auto& [file, before] : states) {
      if (state_of(*file) != before) {
        unfinished.emplace(*file, "is still changing");
      }
    }
  }
  return unfinished;
}

}  // namespace walkover
