#include <fmt/chrono.h>

#include <set>

#include "cli/importing.hpp"
#include "cli/job.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/shared_options.hpp"
#include "input/encoding.hpp"
#include "input/inbox.hpp"
#include "input/text.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "store/lists/lists.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

std::chrono::year_month_day local_today() {
  return std::chrono::sys_days(std::chrono::days(today().first_day()));
}

std::string normal(const fs::path& path) {
  return fs::absolute(path).lexically_normal().string();
}

/// The job's own files may lie among its sources, and what it wrote last night is no new evidence.
std::set<std::string> own_files(const Job& job, const Arguments& settings) {
  std::set<std::string> files;
  const auto add = [&](const std::optional<std::string>& path) {
    if (path) {
      files.insert(normal(*path));
    }
  };
  add(settings.operands.front());
  add(settings.value(rules_option.name));
  add(settings.value(matching_option.name));
  add(settings.value(metrics_option.name));
  for (const JobSource& source : job.sources) {
    add(source.reading.value("profile"));
    add(source.reading.value("vocabulary"));
  }
  for (const JobOutput& output : job.outputs) {
    add(output.file);
  }
  return files;
}

/// A file belongs to the first source that fits it.
std::vector<InputGroup> gather(const Job& job, const Arguments& settings, Summary& summary) {
  std::set<std::string> taken = own_files(job, settings);
  std::vector<InputGroup> input_groups;
  std::vector<std::string> all;
  for (const JobSource& source : job.sources) {
    Arguments reading = source.reading;
    if (const auto jobs = settings.value(jobs_option.name)) {
      reading.options[std::string(jobs_option.name)] = {*jobs};
    }
    try {
      reading.operands = matching_files(job.folder.empty() ? "." : job.folder, source.pattern);
    } catch (const Failure& failure) {
      source.place.fail(failure.what());
    }
    log(LogLevel::debug,
        at_place(source.place.file(), source.place.line(), fmt::format("files that fit: {}", reading.operands.size())));
    std::erase_if(reading.operands, [&](const std::string& file) { return !taken.insert(normal(file)).second; });
    all.insert(all.end(), reading.operands.begin(), reading.operands.end());
    input_groups.push_back(input_group_of(reading));
    input_groups.back().options.read.paths_named =
        reading.operands.size() == 1 && normal(reading.operands.front()) == normal(job.folder / source.pattern);
  }
  const auto unfinished = unfinished_files(all, job.rest);
  for (const auto& [file, sign] : unfinished) {
    summary.notices.push_back({.file = decode(file).text,
                               .code = std::string(unfinished_file_code),
                               .message = fmt::format("{}; it is left for the next run", sign)});
  }
  for (InputGroup& input_group : input_groups) {
    std::erase_if(input_group.paths, [&](const std::string& file) { return unfinished.contains(file); });
  }
  return input_groups;
}

/// A list that is not there must not cost the night's import, so it is left for `run_job` to complain of.
void rate_lists(const Job& job, Run& run) {
  for (rating::List& list : load_lists(run.transaction())) {
    if (std::ranges::any_of(job.lists, [&](const Yaml& name) { return fold(name.text()) == fold(list.name); })) {
      say(describe_replay(list, rate_list(run, list)));
    }
  }
}

bool has_all_lists(const Job& job, const Arguments& settings) {
  bool all = true;
  for (const Yaml& name : job.lists) {
    try {
      Database database = open_for_reading(settings);
      Transaction transaction(database, Access::read);
      find_list(transaction, name.text());
    } catch (const Failure& failure) {
      complain(at_place(name.file(), name.line(), failure.what()));
      all = false;
    }
  }
  return all;
}

/// One that fails keeps its old file, and does not stop the others.
bool write_job_output(const JobOutput& output, const Arguments& settings) {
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
    return true;
  } catch (const std::runtime_error& error) {
    complain(at_place(output.place.file(), output.place.line(),
                      fmt::format("{} was not written: {}", output.file, error.what())));
    return false;
  }
}

int run_job(const Job& job, const Arguments& settings, Readout& readout) {
  const Summary& summary = readout.summary.emplace(import_as_run(
      "run", settings, [&](Summary& now) { return gather(job, settings, now); },
      [&](Run& run) { rate_lists(job, run); }));
  report_import(summary, settings);
  if (settings.has(dry_run_option.name)) {
    return exit_status_of(summary, settings, findings_to_review(summary));
  }
  bool written = has_all_lists(job, settings);
  for (const JobOutput& output : job.outputs) {
    written = write_job_output(output, settings) && written;
  }
  // What an earlier night left open counts too, so that an alarm cannot be lost.
  if (fails_on_review(settings) || settings.has(metrics_option.name)) {
    Database database = open_for_reading(settings);
    Transaction transaction(database, Access::read);
    readout.backlog = backlog_of(transaction);
  }
  const int status = exit_status_of(summary, settings, readout.backlog.value_or(Backlog{}).findings_to_review);
  return written ? status : exit_failed;
}

int run_job_command(const Arguments& arguments) {
  const Job job = load_job(arguments.operands.front(), local_today());
  // The command line outranks the file.
  Arguments settings = arguments;
  settings.options.insert(job.settings.options.begin(), job.settings.options.end());
  return monitored(settings, [&](Readout& readout) { return run_job(job, settings, readout); });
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
