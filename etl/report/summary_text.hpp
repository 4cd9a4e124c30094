#pragma once

#include <string>

#include "pipeline/summary.hpp"
#include "report/table.hpp"

namespace walkover {

/// Puts the notices in the order of files and lines.
void sort_notices(Summary& summary);

/// Its severity, or "rejected".
std::string_view severity_of(const Notice& notice);

/// `file:line: what is wrong; what to do [code]`.
std::string notice_line(const Notice& notice);

ResultTable notices_table(const Summary& summary);

struct TitledTable {
  std::string title;
  ResultTable table;
};
/// The tables of `render_summary`, as people get them. Some may be empty.
std::vector<TitledTable> summary_tables(const Summary& summary);

/// The closing tables of a run: records, games by outcome, findings by code, and verdicts that changed.
/// With `list_notices`, each finding as well. JSON always has everything.
std::string render_summary(const Summary& summary, OutputFormat format, bool list_notices);

/// The stored verdicts that a run changed.
ResultTable changes_table(const Summary& summary);

/// "Events joined: 1, parted: 0. Games joined: 9, parted: 0."
std::string joins_and_partings(const Summary& summary);

}  // namespace walkover
