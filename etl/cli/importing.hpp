#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/import.hpp"
#include "store/run.hpp"

// What the commands that read files or write to the database have in common.

namespace walkover {

inline constexpr Option rules_option{"rules", "RULES",
                                     "fide, uschess, ecf or a YAML file; default: the database's, else fide"};

/// The options that say how files are read.
std::vector<Option> reading_options();

std::optional<RuleSet> named_rules(const Arguments& arguments);
RunOptions run_options(std::string_view command, const Arguments& arguments);

/// Imports the operands, with a progress bar.
void import_operands(const Arguments& arguments, const RuleSet& rules, Ledger& ledger, Summary& summary);

int exit_status_of(const Summary& summary);

}  // namespace walkover
