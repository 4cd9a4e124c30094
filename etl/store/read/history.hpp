#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"

// What past runs did: the sources that they took, the verdicts that they changed, and what they could not read.

namespace walkover {

struct RunSpan {
  std::int64_t first = 0;
  std::int64_t last = INT32_MAX;
};

/// The latest run's id, or 0 before any run.
std::int64_t latest_run(Transaction& transaction);
/// The id of the latest run that imported files, or 0 if there is none.
std::int64_t latest_import(Transaction& transaction);
/// Returns the runs that ended at or after `moment`, which is a date or a time in any form that PostgreSQL accepts.
RunSpan runs_since(Transaction& transaction, const std::string& moment);

struct SpanTotals {
  std::int64_t runs = 0;
  std::int64_t sources = 0;
  std::int64_t new_games = 0;
  std::int64_t changes = 0;
};

SpanTotals totals_of(Transaction& transaction, RunSpan span);
/// Lists the changes in order of time. For a new game, `before` is null.
QueryRows changed_verdicts(Transaction& transaction, RunSpan span, bool with_new_games, std::optional<int> limit);

struct RejectFilter {
  std::vector<std::int64_t> ids;  ///< Empty for any.
  std::optional<std::int64_t> source;
  bool closed_too = false;  ///< Also those that were accepted, or whose file has a later version.
};

QueryRows list_rejects(Transaction& transaction, const RejectFilter& filter, std::optional<int> limit);

struct RejectedRecord {
  std::int64_t source = 0;
  std::string path;
  std::string bytes;
};

/// Visits the records by source and line. A file that was refused whole has no record.
void for_each_rejected_record(Transaction& transaction, const RejectFilter& filter,
                              const std::function<void(const RejectedRecord&)>& visit);

/// The size of chess.review_queue.
struct Backlog {
  std::int64_t findings_to_review = 0;  ///< The items, except those that only wait for results.
  std::int64_t held_games = 0;          ///< The games that those items hold.
  std::int64_t waiting_games = 0;
};

Backlog backlog_of(Transaction& transaction);

}  // namespace walkover
