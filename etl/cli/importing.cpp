#include "cli/importing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <future>
#include <optional>
#include <thread>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "fetch/url.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "match/context.hpp"
#include "model/error.hpp"
#include "pipeline/downloads.hpp"
#include "pipeline/empty_sources.hpp"
#include "report/printable.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

/// A run prints only the first few findings, since `review` lists them all later. Every rejection is printed.
constexpr std::size_t max_findings_said = 10;

/// These notices are printed even under --quiet, because they are not stored and would otherwise go unseen.
constexpr std::array warning_codes = {old_version_code, link_skipped_code, no_match_code,
                                      file_gone_code,   not_reread_code,   empty_file_code};

/// A shorter pause between two requests only shows in the progress bar.
constexpr std::chrono::seconds shortest_wait_said{10};

void say_notices(const Summary& summary) {
  const bool verbose = log_settings().level == LogLevel::debug;
  std::size_t findings = 0;
  for (const Notice& notice : summary.notices) {
    if (notice.rejected || std::ranges::count(warning_codes, notice.code) != 0) {
      log(LogLevel::warning, notice);
    } else if (notice.code == nothing_found_code) {
      log(notice.severity == Severity::review ? LogLevel::warning : LogLevel::info, notice);
    } else {
      const bool explains_an_empty_run = notice.code == "no_results" && summary.records() == 0 &&
                                         std::ranges::count(summary.notices, nothing_found_code, &Notice::code) == 0;
      const bool said =
          notice.severity == Severity::review
              ? verbose || ++findings <= max_findings_said
              : notice.code == unfinished_file_code || notice.code == rounds_dropped_code || explains_an_empty_run;
      log(said ? LogLevel::info : LogLevel::debug, notice);
    }
  }
  if (findings > max_findings_said) {
    say(fmt::format("{} more to review; `walkover review` lists them.", findings - max_findings_said));
  }
}

bool has_web_source(const std::vector<InputGroup>& input_groups) {
  return std::ranges::any_of(input_groups, [](const InputGroup& each) { return !each.web_sources.empty(); });
}

void download_showing_progress(const Arguments& arguments, std::vector<InputGroup>& input_groups,
                               const std::vector<fetch::KnownDownloads>& known) {
  ProgressBar bar;
  const auto show = [&](std::string_view url, std::uint64_t done, std::uint64_t total) { bar.show(url, done, total); };
  const auto wait = [&](const std::string& url, std::chrono::milliseconds time) {
    if (time >= shortest_wait_said) {
      say(fmt::format("Waiting {} s before the next request to {}.",
                      std::chrono::ceil<std::chrono::seconds>(time).count(), fetch::host_of(url)));
    }
    show(url, 0, 0);
    std::this_thread::sleep_for(time);
  };
  fetch::PoliteClient client(fetch::Client(std::string(program_version()), {}, show),
                             fetch::Sites(arguments.value(sites_option.name).value_or("")), wait);
  download_groups(input_groups, known, client);
}

void import_showing_progress(Run& run, const std::vector<InputGroup>& input_groups) {
  ProgressBar bar;
  const Watcher watcher{
      [&](std::string_view label, std::uint64_t done, std::uint64_t total) { bar.show(label, done, total); },
      [](const Source& source, std::string_view fate) { log(LogLevel::debug, at_place(source.shown, 0, fate)); }};
  import_files(run, input_groups, watcher);
  sort_notices(run.summary());
}

void commit_import(Run& run) {
  run.commit();
  note_work_stored();
  log(LogLevel::debug, fmt::format("Run {} is committed.", run.id()));
}

/// Creating the schema takes as long as reading a small site, so the two are done at the same time. Gives nothing if
/// the database has a schema already, if an input could not be read a second time, or if another walkover writes first.
std::optional<Summary> import_into_new_database(Database& database, RunOptions options,
                                                const std::vector<InputGroup>& input_groups) {
  const auto can_be_read_twice = [](const InputGroup& group) {
    return group.web_sources.empty() && std::ranges::all_of(group.paths, [](const std::string& path) {
             std::error_code error;
             return path != "-" &&
                    (std::filesystem::is_regular_file(path, error) || std::filesystem::is_directory(path, error));
           });
  };
  if (!std::ranges::all_of(input_groups, can_be_read_twice) || has_schema(database)) {
    return std::nullopt;
  }
  try {
    Run run(database, std::move(options),
            std::async(std::launch::async, [&] { migrate(database, builtin_schema(), say_waiting); }));
    import_showing_progress(run, input_groups);
    commit_import(run);
    return std::move(run.summary());
  } catch (const NoLongerEmpty&) {
    return std::nullopt;
  }
}

using Clock = std::chrono::system_clock;

std::string gauge_head(std::string_view name, std::string_view help) {
  return fmt::format("# HELP walkover_{0} {1}\n# TYPE walkover_{0} gauge\n", name, help);
}

template <typename Number>
std::string gauge(std::string_view name, std::string_view help, Number value) {
  return fmt::format("{}walkover_{} {}\n", gauge_head(name, help), name, value);
}

std::string gauge_by_state(std::string_view name, std::string_view help,
                           std::initializer_list<std::pair<std::string_view, std::uint64_t>> counts) {
  std::string text = gauge_head(name, help);
  for (const auto& [state, count] : counts) {
    text += fmt::format("walkover_{}{{state=\"{}\"}} {}\n", name, state, count);
  }
  return text;
}

std::string label_value(std::string_view text) {
  std::string value;
  for (const char each : printable(decode(text).text)) {
    value.append(each == '"' || each == '\\' ? "\\" : "").push_back(each);
  }
  return value;
}

std::string metrics_text(const JobResult& result, int status, Clock::time_point start) {
  const Clock::time_point now = Clock::now();
  std::string text = gauge("last_run_timestamp_seconds", "When the last run ended.", Clock::to_time_t(now));
  text += gauge("last_run_duration_seconds", "How long it took.", std::chrono::duration<float>(now - start).count());
  text += gauge("last_run_exit_status", "Its exit status.", status);
  if (!result.failure.empty()) {
    text += gauge_head("last_run_failure", "1, with the cause, if it failed.");
    text += fmt::format("walkover_last_run_failure{{cause=\"{}\"}} 1\n", label_value(result.failure));
  }
  if (const auto& summary = result.summary) {
    const auto left = std::ranges::count(summary->notices, unfinished_file_code, &Notice::code);
    text += gauge_by_state("last_run_files", "The files that it met.",
                           {{"new", summary->files_imported},
                            {"unchanged", summary->files_unchanged},
                            {"rejected", summary->files_refused},
                            {"passed_over", summary->files_passed_over},
                            {"unfinished", left}});
    text += gauge_by_state("last_run_records", "The records that it read.",
                           {{"new", summary->new_records},
                            {"merged", summary->merged_records},
                            {"unchanged", summary->unchanged_records},
                            {"rejected", summary->rejected_records}});
    text += gauge("last_run_changed_verdicts", "The stored verdicts that it changed.", summary->changes.size());
  }
  if (const auto& backlog = result.backlog) {
    text += gauge("findings_to_review", "Items of the queue that need a decision.", backlog->findings_to_review);
    text += gauge("held_games", "Games that those items hold out of rating.", backlog->held_games);
    text += gauge("waiting_games", "Games that are held only until a result comes.", backlog->waiting_games);
  }
  return text;
}

}  // namespace

std::vector<Option> reading_options() {
  return {{"event", "NAME", "All the files are this one event"},
          {"profile", "PROFILE", "Read tables with this profile, a name or a YAML file"},
          {"encoding", "NAME", "The files' encoding, such as windows-1251; default: detect it"},
          {"results-only", "", "The PGN never has moves, so take its results as played"},
          {"vocabulary", "FILE", "Add this file's words to the built-in vocabulary"},
          rules_option,
          matching_option,
          jobs_option,
          format_option};
}

std::optional<RuleSet> named_rules(const Arguments& arguments) {
  const auto name = arguments.value(rules_option.name);
  return name ? std::optional(load_rule_set(*name)) : std::nullopt;
}

RunOptions run_options(std::string_view command, const Arguments& arguments) {
  const auto weights = arguments.value(matching_option.name);
  return {std::string(command), std::string(program_version()), named_rules(arguments),
          weights ? std::optional(match::load_weights(*weights)) : std::nullopt, say_waiting};
}

unsigned threads_of(const Arguments& arguments) {
  const int cores = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 16U));
  return static_cast<unsigned>(arguments.number(jobs_option.name, 1, 256).value_or(cores));
}

std::string checked_event_name(const std::string& typed) {
  std::string name(trim(decode(typed).text));
  if (match::event_key(name).empty() || name.size() > max_name_bytes) {
    throw UsageError(fmt::format("--event needs a name with a letter or a digit, of {} bytes at most", max_name_bytes));
  }
  return name;
}

InputGroup input_group_of(const Arguments& arguments) {
  ImportOptions options{.read = {arguments.value("encoding").value_or(""), arguments.value("profile").value_or(""),
                                 arguments.value("vocabulary").value_or(""), threads_of(arguments)},
                        .event = arguments.has("event") ? checked_event_name(*arguments.value("event")) : "",
                        .results_only = arguments.has("results-only")};
  InputGroup group{.options = std::move(options)};
  for (const std::string& operand : arguments.operands) {
    if (fetch::is_url(operand)) {
      fetch::check_source(group.web_sources.emplace_back(fetch::WebSource{.url = operand}));
    } else {
      group.paths.push_back(operand);
    }
  }
  return group;
}

Summary import_nowhere(const Arguments& arguments, std::vector<InputGroup> input_groups, RunOptions options) {
  if (has_web_source(input_groups)) {
    download_showing_progress(arguments, input_groups, {});
  }
  Run run(std::move(options));
  import_showing_progress(run, input_groups);
  return std::move(run.summary());
}

Summary import_as_run(std::string_view command, const Arguments& arguments, std::vector<InputGroup> input_groups,
                      const std::function<void(Run&, std::vector<InputGroup>&)>& prepare,
                      const std::function<void(Run&)>& finish) {
  RunOptions options = run_options(command, arguments);
  const bool dry = arguments.has(dry_run_option.name);
  std::optional<Database> database(std::in_place, database_url(arguments));
  if (!dry && !prepare && !finish) {
    if (auto summary = import_into_new_database(*database, options, input_groups)) {
      return std::move(*summary);
    }
  }
  // A dry run creates no schema, and without one it has nothing to compare with.
  const auto make_ready = [&] {
    if (!dry) {
      migrate(*database, builtin_schema(), say_waiting);
    }
    if (dry && !has_schema(*database)) {
      database.reset();
    } else {
      require_current(*database);
    }
  };
  make_ready();
  if (has_web_source(input_groups)) {
    std::vector<fetch::KnownDownloads> known;
    if (database) {
      Transaction transaction(*database, Access::read);
      known = known_downloads(transaction, input_groups, options.version);
    }
    // A server may end a connection that is idle for as long as downloads take.
    database.reset();
    download_showing_progress(arguments, input_groups, known);
    database.emplace(database_url(arguments));
    make_ready();
  }

  Run run = database ? Run(*database, std::move(options)) : Run(std::move(options));
  if (run.settings_changed) {
    say(
        fmt::format("The stored games follow other rules or matching weights; matching all of them again and deciding "
                    "them by '{}'.",
                    run.rules().name));
  }
  if (prepare) {
    prepare(run, input_groups);
  }
  import_showing_progress(run, input_groups);
  if (finish && database) {
    finish(run);
  }
  if (!dry) {
    commit_import(run);
  }
  return std::move(run.summary());
}

void report_import(const Summary& summary, const Arguments& arguments) {
  say_notices(summary);
  if (log_settings().level >= LogLevel::info || arguments.has(format_option.name)) {
    write_output(render_summary(summary, output_format(arguments), false));
    flush_output();
  }
  if (arguments.has(dry_run_option.name)) {
    say("This was a dry run; nothing was written.");
  }
}

bool fails_on_review(const Arguments& arguments) {
  const auto level = arguments.value(fail_on_option.name);
  if (level && *level != word(Severity::review)) {
    throw UsageError(fmt::format("--fail-on cannot be '{}'; give review, or leave it out", *level));
  }
  return level.has_value();
}

std::int64_t findings_to_review(const Summary& summary) {
  return std::ranges::count(summary.notices, Severity::review, &Notice::severity);
}

int exit_status_of(const Summary& summary, const Arguments& arguments, std::int64_t to_review) {
  const bool fails = fails_on_review(arguments) && to_review > 0;
  if (fails) {
    log(LogLevel::warning, fmt::format("Findings to review: {}.", to_review));
  }
  return summary.files_refused + summary.rejected_records > 0 ? exit_rejected : fails ? exit_review : exit_done;
}

int monitored(const Arguments& arguments, const std::function<int(JobResult&)>& work,
              const std::function<void(const JobResult&)>& failed) {
  fails_on_review(arguments);
  const Clock::time_point start = Clock::now();
  JobResult result;
  const auto conclude = [&](int status) {
    if (arguments.has(dry_run_option.name)) {
      return status;
    }
    try {
      if (const auto path = arguments.value(metrics_option.name)) {
        OutputFile file(*path);
        write_output(metrics_text(result, status, start));
        file.keep();
      }
    } catch (const Failure& failure) {
      complain(failure.what());
      result.failure = result.failure.empty() ? failure.what() : result.failure;
      status = exit_failed;
    }
    if (!result.failure.empty()) {
      failed(result);
    }
    return status;
  };
  try {
    return conclude(work(result));
  } catch (const std::exception& error) {
    result.failure = error.what();
    conclude(dynamic_cast<const UsageError*>(&error) != nullptr ? exit_usage : exit_failed);
    throw;
  }
}

}  // namespace walkover
