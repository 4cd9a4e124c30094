#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/import.hpp"
#include "pipeline/run.hpp"

// What the commands that read files or write to the database have in common.

namespace walkover {

inline constexpr Option rules_option{"rules", "RULES",
                                     "fide, uschess, ecf or a YAML file; default: the database's, else fide"};
inline constexpr Option matching_option{"matching", "FILE", "Matching weights, or default; default: the database's"};
inline constexpr Option sites_option{"sites", "FILE", "Add this file's sites to the built-in ones, for addresses"};
inline constexpr Option jobs_option{"jobs", "N", "Threads for reading and matching; default: one a core"};
inline constexpr Option dry_run_option{"dry-run", "", "Show what would happen, and write nothing"};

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

}  // namespace walkover
