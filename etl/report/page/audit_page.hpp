#pragma once

#include <functional>
#include <string>

#include "report/page/templates.hpp"
#include "report/table.hpp"
#include "store/read/audit.hpp"

namespace walkover {

/// One HTML page that needs no other file, no network and no script. Each list has at most `most_rows`.
std::string audit_page(Transaction& transaction, const std::string& url, const AuditScope& scope,
                       std::size_t most_rows);

/// The games that one bar of a chart counts.
struct BarGames {
  bool in_table = true;
  std::string group;  ///< A column of the report `unplayed`, or empty for all forfeits.
  std::string value;  ///< For the group `reason`, it is the bar's label.
};

/// Where the site shows what the page counts.
struct AuditAddresses {
  std::function<std::string(const BarGames&)> of_games;
  std::function<std::string(std::string_view report)> of_report;
};

/// What that page shows, for _audit.html. With `addresses` it is to stand within the site, and everything is a link.
Values audit_values(Transaction& transaction, const std::string& url, const AuditScope& scope, std::size_t most_rows,
                    const AuditAddresses* addresses);

/// The rows of a report as a page shows them. A web site can hide one forfeit on a dozen pages, so `hidden-forfeits`
/// keeps only each game's first file, and counts the others.
ResultTable rows_for_page(std::string_view report, ResultTable rows);

/// The bar's games among the rows of the report `unplayed`. Throws UsageError for a group that no chart has.
ResultTable games_of_bar(const ResultTable& unplayed, const BarGames& bar);

}  // namespace walkover
