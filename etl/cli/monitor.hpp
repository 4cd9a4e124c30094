#pragma once

#include <functional>
#include <optional>

#include "cli/command.hpp"
#include "pipeline/summary.hpp"
#include "store/read/history.hpp"

// How an unattended import tells others how it went: by its exit status, and in a file for Prometheus.

namespace walkover {

inline constexpr Option fail_on_option{"fail-on", "review", "Exit with 4 if there are findings to review"};
inline constexpr Option metrics_option{"metrics", "FILE", "Write the run's figures for Prometheus, also on failure"};

/// Throws UsageError when --fail-on has another value.
bool fails_on_review(const Arguments& arguments);

std::int64_t findings_to_review(const Summary& summary);

/// 3 if anything was rejected; else 4, with a message, if --fail-on is given and `to_review` is above 0; else 0.
int exit_status_of(const Summary& summary, const Arguments& arguments, std::int64_t to_review);

/// The figures for the metrics file. The work fills them in as it goes, so a failed run reports what it has.
struct Readout {
  std::optional<Summary> summary;
  std::optional<Backlog> backlog;
  std::string failure;  ///< The cause; empty if the run has not failed.
};

/// Returns the exit status of `work`, and then writes the metrics file, if one is named, however the work ended.
/// `failed` is called if it has a failure. A dry run does neither.
int monitored(const Arguments& arguments, const std::function<int(Readout&)>& work,
              const std::function<void(const Readout&)>& failed);

}  // namespace walkover
