#include "db/server/postgres_programs.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "input/process.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

bool runnable(const fs::path& program) {
  return access(program.c_str(), X_OK) == 0;
}

std::string first_line_from(const fs::path& program, const char* option) {
  const Descriptor nothing("/dev/null", O_RDWR);
  const Descriptor output = Descriptor::holding("");
  wait_for(spawn({.arguments = {program, option},
                  .environment = current_environment(),
                  .descriptors = {nothing.number(), output.number(), nothing.number()}}));
  const std::string text = output.contents();
  return text.substr(0, text.find('\n'));
}

/// The first number in the text; 0 if it has none.
int version_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("123456789"), text.size()));
  return static_cast<int>(whole_number(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0));
}

// From "postgres (PostgreSQL) 15.8 (Debian 15.8-1)".
int major_version(const fs::path& folder) {
  return version_in(first_line_from(folder / "postgres", "--version"));
}

std::vector<fs::path> debian_folders() {
  std::error_code none;
  std::vector<fs::path> folders(fs::directory_iterator("/usr/lib/postgresql", none), {});
  std::ranges::sort(folders, std::greater(), [](const fs::path& path) { return version_in(path.filename().string()); });
  for (fs::path& folder : folders) {
    folder /= "bin";
  }
  return folders;
}

std::vector<fs::path> path_folders() {
  const char* const path = std::getenv("PATH");
  std::istringstream entries(path != nullptr ? path : "");
  std::vector<fs::path> folders;
  for (std::string entry; std::getline(entries, entry, ':');) {
    if (entry.starts_with('/')) {
      folders.emplace_back(entry);
    }
  }
  return folders;
}

std::vector<fs::path> candidate_folders() {
  if (const char* const named = std::getenv("WALKOVER_PG_BIN"); named != nullptr && *named != '\0') {
    return {fs::absolute(named)};
  }
  std::vector<fs::path> folders = debian_folders();
  const std::vector<fs::path> path = path_folders();
  const auto config = std::ranges::find_if(path, [](const fs::path& folder) { return runnable(folder / "pg_config"); });
  if (config != path.end()) {
    if (const fs::path folder = first_line_from(*config / "pg_config", "--bindir"); folder.is_absolute()) {
      folders.push_back(folder);
    }
  }
  folders.insert(folders.end(), path.begin(), path.end());
  return folders;
}

}  // namespace

std::optional<fs::path> find_server_programs(std::optional<int> major) {
  for (const fs::path& folder : candidate_folders()) {
    if (runnable(folder / "initdb") && runnable(folder / "postgres") &&
        (major ? major_version(folder) == *major : major_version(folder) >= oldest_server)) {
      return folder;
    }
  }
  return std::nullopt;
}

fs::path find_psql() {
  for (const fs::path& folder : candidate_folders()) {
    if (runnable(folder / "psql")) {
      return folder / "psql";
    }
  }
  throw Failure("psql is not installed; install the package postgresql-client");
}

}  // namespace walkover
