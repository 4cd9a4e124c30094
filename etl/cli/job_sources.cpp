#include "cli/job_sources.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "cli/importing.hpp"
#include "cli/log.hpp"
#include "cli/monitor.hpp"
#include "input/encoding.hpp"
#include "input/inbox.hpp"
#include "model/error.hpp"
#include "pipeline/empty_sources.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

std::string normal(const fs::path& path) {
  return fs::absolute(path).lexically_normal().string();
}

/// The job's own files may lie among its sources, and what it wrote last night is no new evidence.
std::set<std::string> own_files(const Job& job, const Arguments& settings) {
  std::set<std::string> files;
  const auto add = [&](const std::optional<std::string>& path) {
    if (path && !path->empty()) {
      files.insert(normal(*path));
    }
  };
  add(settings.operands.front());
  add(settings.value(rules_option.name));
  add(settings.value(matching_option.name));
  add(settings.value(sites_option.name));
  add(settings.value(metrics_option.name));
  for (const JobSource& source : job.sources) {
    add(source.options.read.profile);
    add(source.options.read.vocabulary);
  }
  for (const JobOutput& output : job.outputs) {
    add(output.file);
  }
  return files;
}

std::vector<std::string> files_of(const Job& job, const JobSource& source) {
  std::vector<std::string> files;
  try {
    files = matching_files(job.folder.empty() ? "." : job.folder, source.pattern);
  } catch (const Failure& failure) {
    source.place.fail(failure.what());
  }
  log(LogLevel::debug,
      at_place(source.place.file(), source.place.line(), fmt::format("files that fit: {}", files.size())));
  return files;
}

/// A pattern may fit the file or a folder that it is in, but none of those that the job file is in.
bool is_ignored(const Job& job, const JobSource& source, const std::string& file) {
  if (source.ignore.empty()) {
    return false;
  }
  const fs::path base = normal(job.folder / ".");
  for (fs::path part = fs::path(normal(file)).lexically_relative(base); !part.empty(); part = part.parent_path()) {
    if (fits_any(source.ignore, part) || fits_any(source.ignore, part / "")) {
      return true;
    }
  }
  return false;
}

/// The kind of note for a file that the job has seen.
constexpr std::string_view seen_file = "file";

}  // namespace

JobMemory::JobMemory(Run& run, const Arguments& settings)
    : run_(run), job_(decode(normal(settings.operands.front())).text) {
  if (run.has_database()) {
    before_ = load_job_notes(run.transaction(), job_);
  }
}

bool JobMemory::is_new(std::string_view code, const std::string& subject) {
  const auto [note, added] = now_.emplace(code, subject);
  return added && !before_.contains(*note);
}

void JobMemory::note_files(const std::vector<std::string>& files) {
  if (!run_.has_database()) {
    return;
  }
  for (const std::string& file : files) {
    now_.emplace(seen_file, decode(normal(file)).text);
  }
  std::vector<std::string> gone;
  for (const auto& note : before_) {
    if (std::error_code error; note.first == seen_file && !now_.contains(note) && !fs::exists(note.second, error)) {
      gone.push_back(note.second);
    }
  }
  for (const std::string& file : stored_among(run_.transaction(), gone)) {
    run_.summary().notices.push_back(
        {.file = file,
         .code = std::string(file_gone_code),
         .message = "is gone, and its games stay; `walkover sources remove` takes them out"});
  }
}

void JobMemory::close() {
  // A path is shown from the folder that the job was started in, which may be another each time.
  const auto is_new_notice = [&](const Notice& notice) {
    return is_new(notice.code, fetch::is_url(notice.file) ? notice.file : decode(normal(notice.file)).text);
  };
  std::vector<Notice>& notices = run_.summary().notices;
  std::erase_if(notices, [&](const Notice& notice) {
    return notice.code == empty_file_code && !notice.rejected && !is_new_notice(notice);
  });
  for (Notice& notice : notices) {
    if (notice.code == nothing_found_code && !is_new_notice(notice)) {
      notice.severity = Severity::advice;
    }
  }
  save_job_notes(run_.transaction(), job_, before_, now_);
}

std::vector<InputGroup> groups_of_job(const Job& job, const Arguments& settings) {
  std::vector<InputGroup> groups;
  for (const JobSource& source : job.sources) {
    InputGroup& group = groups.emplace_back(InputGroup{.options = source.options});
    group.options.read.jobs = threads_of(settings);
    group.options.unattended = true;
    if (source.web) {
      group.web_sources = {*source.web};
    }
  }
  return groups;
}

void gather_files(const Job& job, const Arguments& settings, Run& run, JobMemory& memory,
                  std::vector<InputGroup>& groups) {
  // A file belongs to the first source that fits it.
  std::set<std::string> taken = own_files(job, settings);
  std::vector<std::string> all;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const JobSource& source = job.sources[i];
    InputGroup& group = groups[i];
    std::erase_if(group.downloads.skipped,
                  [&](const fetch::UrlProblem& link) { return !memory.is_new(link_skipped_code, link.url); });
    if (source.web) {
      continue;
    }
    group.paths = files_of(job, source);
    // The note is made even while files fit, so that nothing is said when an inbox has been emptied.
    if (memory.is_new(no_match_code, source.place.text()) && group.paths.empty()) {
      run.summary().notices.push_back(
          {.file = source.place.file(),
           .line = source.place.line(),
           .code = std::string(no_match_code),
           .message = is_pattern(source.pattern)
                          ? fmt::format("'{}' has never fitted a file; check the pattern", source.place.text())
                          : fmt::format("'{}' has never held a file; check the path", source.place.text())});
    }
    std::erase_if(group.paths, [&](const std::string& file) {
      return is_ignored(job, source, file) || !taken.insert(normal(file)).second;
    });
    all.insert(all.end(), group.paths.begin(), group.paths.end());
    group.options.read.paths_named =
        group.paths.size() == 1 && normal(group.paths.front()) == normal(job.folder / source.pattern);
  }
  memory.note_files(all);

  const auto unfinished = unfinished_files(all, job.rest);
  for (const auto& [file, sign] : unfinished) {
    run.summary().notices.push_back({.file = decode(file).text,
                                     .code = std::string(unfinished_file_code),
                                     .message = fmt::format("{}; it is left for the next run", sign)});
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::erase_if(groups[i].paths, [&](const std::string& file) { return unfinished.contains(file); });
    if (!groups[i].paths.empty()) {
      groups[i].job_source = decode((job.folder / job.sources[i].pattern).string()).text;
    }
  }
}

}  // namespace walkover
