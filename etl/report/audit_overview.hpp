#pragma once

#include <string>

#include "report/table.hpp"
#include "store/read/audit.hpp"

namespace walkover {

/// The answers of the queries that the overview and the page begin with.
struct AuditOverview {
  explicit AuditOverview(const AuditAnswers& answers);

  /// A line for each figure, with one column for pairings that a table lists and one for those known from PGN alone.
  /// A line that begins with spaces belongs to the one above.
  ResultTable summary() const;
  /// Whether the forfeit rates of two kinds of game are so far apart that their intervals do not meet.
  bool kinds_differ(bool in_table) const;
  /// A sentence with the teams' defaults in all; empty if there is no team match.
  std::string team_defaults() const;
  ResultTable defaulting_teams() const;

  ResultTable pairings;
  ResultTable player_rounds;
  ResultTable last_round;
  ResultTable kinds;
  ResultTable teams;
};

/// What `audit` prints when no report is named.
std::string overview_report(Transaction& transaction, const std::string& url, const AuditScope& scope,
                            OutputFormat format);

}  // namespace walkover
