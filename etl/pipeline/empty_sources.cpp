#include "pipeline/empty_sources.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <span>

#include "input/encoding.hpp"

namespace walkover {
namespace {

Notice nothing_found(const std::string& file, std::string message) {
  return {.file = file,
          .code = std::string(nothing_found_code),
          .severity = Severity::review,
          .message = std::move(message)};
}

std::string lack_in(std::size_t files) {
  return files == 0 ? "holds no files; check the path"
                    : fmt::format("holds no results in its {}; add the crosstable, the pairings or the games",
                                  files == 1 ? "one file" : fmt::format("{} files", files));
}

}  // namespace

EmptySources::EmptySources(const InputGroup& group) : group_(&group) {
  namespace fs = std::filesystem;
  if (group.job_source) {
    return;
  }
  for (const std::string& path : group.paths) {
    std::error_code error;
    const fs::path whole = (fs::absolute(path, error) / "").lexically_normal().parent_path();
    by_path_[decode(whole.string()).text] = {decode(path).text, fs::is_directory(path, error)};
  }
}

void EmptySources::note(const Source& source, bool counts) {
  ++in_all_.files;
  in_all_.counts = in_all_.counts || counts;
  // The file counts for each folder and archive that contains it, and their paths are prefixes of its own.
  const std::string& path = source.path;
  for (std::size_t end = path.size(); end != std::string::npos && end > 0; end = path.rfind('/', end - 1)) {
    if (const auto found = by_path_.find(path.substr(0, end)); found != by_path_.end()) {
      found->second.files += end < path.size() ? 1 : 0;
      found->second.counts = found->second.counts || counts;
    }
    if (counts && !group_->downloads.without_results.empty()) {
      counting_addresses_.insert(path.substr(0, end));
    }
  }
}

std::vector<Notice> EmptySources::notices() const {
  std::vector<Notice> notices;
  if (group_->only) {
    return notices;
  }
  for (const auto& [url, message] : group_->downloads.without_results) {
    if (!counting_addresses_.contains(url)) {
      notices.push_back(nothing_found(url, message));
    }
  }
  // A plain file that the user named needs no notice here, because it is refused or gets advice of its own.
  for (const auto& [path, found] : by_path_) {
    if (!found.counts && (found.is_folder || found.files > 0)) {
      notices.push_back(nothing_found(found.shown, lack_in(found.files)));
    }
  }
  if (group_->job_source && !in_all_.counts) {
    notices.push_back(nothing_found(*group_->job_source, lack_in(in_all_.files)));
  }
  return notices;
}

}  // namespace walkover
