#pragma once

#include <string>

#include "report/table.hpp"
#include "store/read/audit.hpp"

namespace walkover {

/// The answers of the three queries that the overview and the page begin with.
struct AuditOverview {
  explicit AuditOverview(const AuditAnswers& answers);

  /// In words: a line a figure, and a column each for the tables and for PGN alone, where there is any.
  /// A line that begins with spaces belongs to the one above.
  ResultTable summary() const;

  ResultTable pairings;
  ResultTable player_rounds;
  ResultTable last_round;
};

/// What `audit` prints when no report is named.
std::string overview_report(Transaction& transaction, const std::string& url, const AuditScope& scope,
                            OutputFormat format);

}  // namespace walkover
