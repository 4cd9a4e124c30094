#pragma once

#include <string>

#include "report/table.hpp"
#include "store/read/audit.hpp"

namespace walkover {

/// The answers of the three queries that the overview and the page begin with.
struct AuditOverview {
  explicit AuditOverview(const AuditAnswers& answers);

  /// A line for each figure, with one column for pairings that a table lists and one for those known from PGN alone.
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
