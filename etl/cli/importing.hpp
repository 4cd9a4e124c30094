#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/import.hpp"
#include "pipeline/run.hpp"
#include "pipeline/summary.hpp"
#include "store/read/history.hpp"

// What the commands that import files have in common: their options, the import itself, and how an unattended import
// reports its outcome, by its exit status and in a file for Prometheus.

namespace walkover {

inline constexpr Option rules_option{"rules", "RULES",
                                     "fide, uschess, ecf or a YAML file; default: the database's, else fide"};
inline constexpr Option matching_option{"matching", "FILE", "Matching weights, or default; default: the database's"};
inline constexpr Option sites_option{"sites", "FILE", "Add this file's sites to the built-in ones, for addresses"};
inline constexpr Option jobs_option{"jobs", "N", "Threads for reading and matching; default: one a core"};

/// The options that say how files are read.
std::vector<Option> reading_options();

std::optional<RuleSet> named_rules(const Arguments& arguments);
RunOptions run_options(std::string_view command, const Arguments& arguments);

unsigned threads_of(const Arguments& arguments);
/// The name that a user gives to an event. Throws UsageError if it cannot be one.
std::string checked_event_name(const std::string& typed);

/// The operands, to be read as the options say. Throws when an option is wrong.
InputGroup input_group_of(const Arguments& arguments);

/// Downloads and imports with a progress bar, and with no database.
Summary import_nowhere(const Arguments& arguments, std::vector<InputGroup> input_groups, RunOptions options);

/// Downloads, and then imports as one run into the database that `arguments` name, unless they ask for a dry run.
/// `prepare` is called once the run has its turn, which may be much later. It may add paths to the groups, and
/// notices. `finish` is called after the import, in the same run.
Summary import_as_run(std::string_view command, const Arguments& arguments, std::vector<InputGroup> input_groups,
                      const std::function<void(Run&, std::vector<InputGroup>&)>& prepare = {},
                      const std::function<void(Run&)>& finish = {});

/// Says an import's rejections and first findings, and prints its summary.
void report_import(const Summary& summary, const Arguments& arguments);

inline constexpr Option fail_on_option{"fail-on", "review", "Exit with 4 if there are findings to review"};
inline constexpr Option metrics_option{"metrics", "FILE", "Write the run's figures for Prometheus, also on failure"};

/// Throws UsageError when --fail-on has another value.
bool fails_on_review(const Arguments& arguments);

std::int64_t findings_to_review(const Summary& summary);

/// 3 if anything was rejected; else 4, with a message, if --fail-on is given and `to_review` is above 0; else 0.
int exit_status_of(const Summary& summary, const Arguments& arguments, std::int64_t to_review);

/// The figures for the metrics file. The work fills them in as it goes, so a failed run reports what it has.
struct JobResult {
  std::optional<Summary> summary;
  std::optional<Backlog> backlog;
  std::string failure;  ///< The cause; empty if the run has not failed.
};

/// Returns the exit status of `work`, and then writes the metrics file, if one is named, however the work ended.
/// `failed` is called if it has a failure. A dry run does neither.
int monitored(const Arguments& arguments, const std::function<int(JobResult&)>& work,
              const std::function<void(const JobResult&)>& failed);

}  // namespace walkover
