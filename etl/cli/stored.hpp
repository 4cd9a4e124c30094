#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/change.hpp"
#include "report/table.hpp"
#include "store/read/listings.hpp"

// What the commands that list, show and change stored things have in common.

namespace walkover {

inline constexpr Option limit_option{"limit", "N", "List at most so many rows"};
inline constexpr Option seen_option{"seen", "VERSION", "Refuse if its subject has changed since a dry run"};

/// Throws UsageError when the text is no id. `thing` comes with its article: "a game".
std::int64_t id_of(std::string_view text, std::string_view thing);
/// The operands from the `first` on, as the ids of runs, sources, headings or names.
std::vector<std::int32_t> ids_of(const Arguments& arguments, std::string_view thing, std::size_t first = 0);

/// The first operand as the text to look for, and `--limit`.
Filter filter_of(const Arguments& arguments);

/// Prints what `read` makes of one snapshot of the database.
int show(const Arguments& arguments, const std::function<std::string(Transaction&, OutputFormat)>& read);
int show_table(const Arguments& arguments, const std::function<ResultTable(Transaction&)>& read);
int show_rows(const Arguments& arguments, const std::function<QueryRows(Transaction&)>& read);

/// Throws Failure when a `thing` that was asked for by its id is not there.
QueryRows required(QueryRows rows, std::string_view thing, std::int64_t id);

/// A command's own options, and those that every decision takes.
std::vector<Option> with_decision_options(std::vector<Option> own = {});

/// Makes the change as one run, with --dry-run and --seen if they are given. The caller says the outcome's sentence.
ChangeOutcome carry_out(std::string_view command, const Arguments& arguments, std::optional<Signature> signature,
                        const ChangeFunction& write);
/// The same for upkeep. It also prints the verdicts that changed.
int change(std::string_view command, const Arguments& arguments, const ChangeFunction& write);
/// The same for a decision, which is signed with --who and --why.
int change_by_decision(std::string_view command, const Arguments& arguments, const ChangeFunction& decide);
Signature signature_of(const Arguments& arguments);

}  // namespace walkover
