#include <fmt/chrono.h>

#include <exception>
#include <set>

#include "cli/importing.hpp"
#include "cli/job.hpp"
#include "cli/job_sources.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/shared_options.hpp"
#include "input/encoding.hpp"
#include "input/inbox.hpp"
#include "input/text.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "store/lists/lists.hpp"
#include "store/write/jobs.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

std::chrono::year_month_day local_today() {
  return std::chrono::sys_days(std::chrono::days(today().first_day()));
}

/// A list that is not there must not cost the night's import, so it is left for `run_job` to complain of.
void rate_lists(const Job& job, Run& run) {
  for (rating::List& list : load_lists(run.transaction())) {
    if (std::ranges::any_of(job.lists, [&](const Yaml& name) { return fold(name.text()) == fold(list.name); })) {
      say(describe_replay(list, rate_list(run, list)));
    }
  }
}

/// A fault after the import does not stop the job, but it is the job's failure.
void note_fault(Readout& readout, const std::string& message) {
  complain(message);
  readout.failure += (readout.failure.empty() ? "" : ". ") + message;
}

void check_lists(const Job& job, const Arguments& settings, Readout& readout) {
  for (const Yaml& name : job.lists) {
    try {
      Database database = open_for_reading(settings);
      Transaction transaction(database, Access::read);
      find_list(transaction, name.text());
    } catch (const Failure& failure) {
      note_fault(readout, at_place(name.file(), name.line(), failure.what()));
    }
  }
}

/// One that fails keeps its old file, and does not stop the others.
void write_job_output(const JobOutput& output, const Arguments& settings, Readout& readout) {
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
    note_fault(readout, at_place(output.place.file(), output.place.line(),
                                 fmt::format("{} was not written: {}", output.file, error.what())));
  }
}

int run_job(const Job& job, const Arguments& settings, Readout& readout) {
  std::optional<JobMemory> memory;
  const Summary& summary = readout.summary.emplace(import_as_run(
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
  check_lists(job, settings, readout);
  for (const JobOutput& output : job.outputs) {
    write_job_output(output, settings, readout);
  }
  // What an earlier night left open counts too, so that an alarm cannot be lost.
  if (fails_on_review(settings) || settings.has(metrics_option.name)) {
    Database database = open_for_reading(settings);
    Transaction transaction(database, Access::read);
    readout.backlog = backlog_of(transaction);
  }
  const int status = exit_status_of(summary, settings, readout.backlog.value_or(Backlog{}).findings_to_review);
  return readout.failure.empty() ? status : exit_failed;
}

/// Keeps the cause with the job's run, or as a run of its own if that was never committed.
void record_failure(const Arguments& settings, const Readout& readout) {
  try {
    Database database = open_for_writing(settings);
    const std::string cause = decode(readout.failure).text;
    if (readout.summary) {
      Transaction transaction(database);
      note_failure(transaction, readout.summary->run, cause, false);
      transaction.commit();
    } else {
      Run run(database, {.command = "run", .version = std::string(program_version()), .waiting = say_waiting});
      note_failure(run.transaction(), run.id(), cause, true);
      run.transaction().commit();
    }
  } catch (const std::runtime_error& error) {
    // Nearly always the database is itself the cause, which has been said.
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
  const auto work = [&](Readout& readout) {
    if (!job) {
      std::rethrow_exception(fault);
    }
    return run_job(*job, settings, readout);
  };
  return monitored(settings, work, [&](const Readout& readout) {
    // A file that cannot be read at all may have named any database.
    if (from_file || named_database(arguments)) {
      record_failure(settings, readout);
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
