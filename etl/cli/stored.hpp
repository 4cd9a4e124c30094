#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/run.hpp"
#include "report/table.hpp"
#include "store/read/listings.hpp"

// What the commands that list, show and change stored things have in common.

namespace walkover {

inline constexpr Option limit_option{"limit", "N", "List at most so many rows"};

/// Throws UsageError when the text is no id. `thing` comes with its article: "a game".
std::int64_t id_of(std::string_view text, std::string_view thing);
/// The operands from the `first` on, as the ids of anything but games.
std::vector<std::int32_t> ids_of(const Arguments& arguments, std::string_view thing, std::size_t first = 0);

/// The first operand as the text to look for, and `--limit`.
Filter filter_of(const Arguments& arguments);

/// Prints what `read` makes of one snapshot of the database.
int show(const Arguments& arguments, const std::function<std::string(Transaction&, OutputFormat)>& read);
int show_table(const Arguments& arguments, const std::function<ResultTable(Transaction&)>& read);
int show_rows(const Arguments& arguments, const std::function<QueryRows(Transaction&)>& read);

/// Throws Failure when a `thing` that was asked for by its id is not there.
QueryRows required(QueryRows rows, std::string_view thing, std::int64_t id);

/// Commits what `write` does as one run, says the sentence that it returns, and prints the verdicts that changed.
int change(std::string_view command, const Arguments& arguments, const std::function<std::string(Run&)>& write);
/// The same for a decision that `runs undo` can take back.
int change_by_decision(std::string_view command, const Arguments& arguments,
                       const std::function<std::string(Run&)>& decide);

}  // namespace walkover
