#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <set>
#include <vector>

#include "cli/importing.hpp"
#include "cli/job.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "input/encoding.hpp"
#include "input/inbox.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/empty_sources.hpp"
#include "pipeline/import.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "store/lists/lists.hpp"
#include "store/write/jobs.hpp"

namespace walkover {
namespace {

/// The files that a job saw and the warnings that it gave in its last run, so that it does not repeat them every night.
class JobMemory {
 public:
  JobMemory(Run& run, const Arguments& settings);

  /// Notes the subject for the next run, and returns whether the last run had not noted it.
  bool is_new(std::string_view code, const std::string& subject);

  /// Notes the job's files, and tells of the stored ones that were among the last run's and are gone.
  void note_files(const std::vector<std::string>& files);

  /// Call this after the import. It drops the warnings about empty files that were given before, and saves the notes.
  /// A source that still gives no results stays in the summary, but only as advice.
  void close();

 private:
  Run& run_;
  std::string job_;
  JobNotes before_;
  JobNotes now_;
};

namespace fs = std::filesystem;

std::string normal(const fs::path& path) {
  return fs::absolute(path).lexically_normal().string();
}

/// The job's configuration and output files. They may lie among its sources, but must not be imported.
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

/// Whether an `ignore` pattern fits the file or one of its folders. Only folders below the job file's own are tried.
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

/// One group for each of the job's sources, as yet without local files.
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

/// Adds the local files that are ready to those groups. It also tells of a pattern that has never fitted a file and a
/// stored file that has gone, and drops the skipped links that were mentioned before.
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
    // The pattern is remembered even when it fits files, so that emptying an inbox later gives no warning.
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

std::chrono::year_month_day local_today() {
  return std::chrono::sys_days(std::chrono::days(today().first_day()));
}

/// An unknown list is skipped here, because an error would roll the import back. `check_lists` reports it afterwards.
void rate_lists(const Job& job, Run& run) {
  for (rating::List& list : load_lists(run.transaction())) {
    if (std::ranges::any_of(job.lists, [&](const Yaml& name) { return fold(name.text()) == fold(list.name); })) {
      say(describe_replay(list, rate_list(run, list)));
    }
  }
}

/// Records a fault that comes after the import. The job goes on, but it will exit as failed.
void note_fault(JobResult& result, const std::string& message) {
  complain(message);
  result.failure += (result.failure.empty() ? "" : ". ") + message;
}

void check_lists(const Job& job, const Arguments& settings, JobResult& result) {
  for (const Yaml& name : job.lists) {
    try {
      Database database = open_for_reading(settings);
      Transaction transaction(database, Access::read);
      find_list(transaction, name.text());
    } catch (const Failure& failure) {
      note_fault(result, at_place(name.file(), name.line(), failure.what()));
    }
  }
}

/// If an output cannot be written, its old file stays and the other outputs are still written.
void write_job_output(const JobOutput& output, const Arguments& settings, JobResult& result) {
  Arguments arguments = output.arguments;
  if (const auto url = settings.value(db_option.name)) {
    arguments.options[std::string(db_option.name)] = {*url};
  }
  try {
    std::error_code said_on_writing;
    fs::create_directories(fs::path(output.file).parent_path(), said_on_writing);
    OutputFile file(output.file);
    output.command.run(arguments);
    file.keep();
    say(fmt::format("Wrote {}.", output.file));
  } catch (const std::runtime_error& error) {
    note_fault(result, at_place(output.place.file(), output.place.line(),
                                fmt::format("{} was not written: {}", output.file, error.what())));
  }
}

int run_job(const Job& job, const Arguments& settings, JobResult& result) {
  std::optional<JobMemory> memory;
  const Summary& summary = result.summary.emplace(import_as_run(
      "run", settings, groups_of_job(job, settings),
      [&](Run& run, std::vector<InputGroup>& groups) {
        gather_files(job, settings, run, memory.emplace(run, settings), groups);
      },
      [&](Run& run) {
        memory->close();
        rate_lists(job, run);
      }));
  report_import(summary, settings);
  if (settings.has(dry_run_option.name)) {
    return exit_status_of(summary, settings, findings_to_review(summary));
  }
  check_lists(job, settings, result);
  for (const JobOutput& output : job.outputs) {
    write_job_output(output, settings, result);
  }
  // Findings from earlier nights count too, so the alarm repeats until someone deals with them.
  if (fails_on_review(settings) || settings.has(metrics_option.name)) {
    Database database = open_for_reading(settings);
    Transaction transaction(database, Access::read);
    result.backlog = backlog_of(transaction);
  }
  const int status = exit_status_of(summary, settings, result.backlog.value_or(Backlog{}).findings_to_review);
  return result.failure.empty() ? status : exit_failed;
}

/// Stores the cause of a failure with the job's run. If that run was rolled back, a new run is stored to hold it.
void record_failure(const Arguments& settings, const JobResult& result) {
  try {
    Database database = open_for_writing(settings);
    const std::string cause = decode(result.failure).text;
    if (result.summary) {
      Transaction transaction(database);
      note_failure(transaction, result.summary->run, cause, false);
      transaction.commit();
    } else {
      Run run(database, {.command = "run", .version = std::string(program_version()), .waiting = say_waiting});
      note_failure(run.transaction(), run.id(), cause, true);
      run.transaction().commit();
    }
  } catch (const std::runtime_error& error) {
    // This nearly always means that the database caused the job's failure, which has already been reported.
    log(LogLevel::debug, fmt::format("The failure was not recorded: {}", error.what()));
  }
}

int run_job_command(const Arguments& arguments) {
  const std::string& path = arguments.operands.front();
  std::optional<Job> job;
  std::exception_ptr fault;
  try {
    job = load_job(path, local_today());
  } catch (const std::runtime_error&) {
    fault = std::current_exception();
  }
  const std::optional<Arguments> from_file = job ? job->settings : settings_of_faulty_job(path, local_today());
  // The command line outranks the file.
  Arguments settings = arguments;
  if (from_file) {
    settings.options.insert(from_file->options.begin(), from_file->options.end());
  }
  // A first run may fail before any other output has made the folder that the metrics share with it.
  if (const auto metrics = settings.value(metrics_option.name); metrics && !settings.has(dry_run_option.name)) {
    std::error_code said_on_writing;
    fs::create_directories(fs::path(*metrics).parent_path(), said_on_writing);
  }
  const auto work = [&](JobResult& result) {
    if (!job) {
      std::rethrow_exception(fault);
    }
    return run_job(*job, settings, result);
  };
  return monitored(settings, work, [&](const JobResult& result) {
    // If the job file is unreadable, its database is unknown, and the failure must not be recorded in another.
    if (from_file || named_database(arguments)) {
      record_failure(settings, result);
    }
  });
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .summary = "Run a job: import what is new, then write exports and reports",
          .usage = "JOB.yaml",
          .example = "walkover run job.yaml --quiet --fail-on review",
          .options = {dry_run_option,
                      fail_on_option,
                      metrics_option,
                      jobs_option,
                      format_option,
                      {db_option.name, db_option.value, "The database, in place of the job's"}},
          .run = run_job_command};
}

}  // namespace walkover
