#include "cli/monitor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "cli/importing.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "input/encoding.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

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

std::string metrics_text(const Readout& readout, int status, Clock::time_point start) {
  const Clock::time_point now = Clock::now();
  std::string text = gauge("last_run_timestamp_seconds", "When the last run ended.", Clock::to_time_t(now));
  text += gauge("last_run_duration_seconds", "How long it took.", std::chrono::duration<float>(now - start).count());
  text += gauge("last_run_exit_status", "Its exit status.", status);
  if (!readout.failure.empty()) {
    text += gauge_head("last_run_failure", "1, with the cause, if it failed.");
    text += fmt::format("walkover_last_run_failure{{cause=\"{}\"}} 1\n", label_value(readout.failure));
  }
  if (const auto& summary = readout.summary) {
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
  if (const auto& backlog = readout.backlog) {
    text += gauge("findings_to_review", "Items of the queue that need a decision.", backlog->findings_to_review);
    text += gauge("held_games", "Games that those items hold out of rating.", backlog->held_games);
    text += gauge("waiting_games", "Games that are held only until a result comes.", backlog->waiting_games);
  }
  return text;
}

}  // namespace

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

int monitored(const Arguments& arguments, const std::function<int(Readout&)>& work,
              const std::function<void(const Readout&)>& failed) {
  fails_on_review(arguments);
  const Clock::time_point start = Clock::now();
  Readout readout;
  const auto conclude = [&](int status) {
    if (arguments.has(dry_run_option.name)) {
      return status;
    }
    try {
      if (const auto path = arguments.value(metrics_option.name)) {
        OutputFile file(*path);
        write_output(metrics_text(readout, status, start));
        file.keep();
      }
    } catch (const Failure& failure) {
      complain(failure.what());
      readout.failure = readout.failure.empty() ? failure.what() : readout.failure;
      status = exit_failed;
    }
    if (!readout.failure.empty()) {
      failed(readout);
    }
    return status;
  };
  try {
    return conclude(work(readout));
  } catch (const std::exception& error) {
    readout.failure = error.what();
    conclude(dynamic_cast<const UsageError*>(&error) != nullptr ? exit_usage : exit_failed);
    throw;
  }
}

}  // namespace walkover
