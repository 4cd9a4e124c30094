#pragma once

#include <functional>
#include <optional>
#include <string>

#include <future>
#include <stdexcept>
#include "match/weights.hpp"
#include "model/rated_game.hpp"
#include "pipeline/summary.hpp"
#include "rules/rule_set.hpp"
#include "store/decisions/rulings.hpp"
#include "store/write/deferred_indexes.hpp"

namespace walkover {

namespace match {
class Register;
}

/// These two return the rules and the weights that the stored games follow. A built-in file is taken from this program,
/// since its text is not stored.
RuleSet rules_of(const StoredSettings& settings);
match::Weights weights_of(const StoredSettings& settings);

struct RunOptions {
  std::string command;
  std::string version;
  std::optional<RuleSet> rules;           ///< Replaces the database's rules.
  std::optional<match::Weights> weights;  ///< Replaces the database's weights.
  std::function<void()> waiting;          ///< Called if another writer has the lock.
  bool describes_events = false;
};

/// Thrown if a run assumed a new database to be empty, but another walkover wrote to it first. The run must start
/// again.
struct NoLongerEmpty : std::runtime_error {
  NoLongerEmpty() : std::runtime_error("another walkover has written to this new database first") {}
};

/// The state of one command: its rules and weights, its counters of ids, and what it has done. With a database, a run
/// is one transaction under the writers' lock, and nothing is stored unless `commit` is called.
class Run {
 public:
  /// Starts a run with no database, as `check` does.
  explicit Run(RunOptions options);
  Run(Database& database, RunOptions options);
  /// Starts a run in a new database, while another thread is still creating its `schema`. The run assumes that the
  /// database is empty, so files can be read in the meantime. The first call of `transaction` waits for the schema, and
  /// may throw NoLongerEmpty.
  Run(Database& database, RunOptions options, std::future<void> schema);

  bool has_database() const { return database_ != nullptr; }
  /// False if there is nothing to look up, because there is no database or only a new one.
  bool may_have_stored() const { return transaction_.has_value(); }
  Transaction& transaction();
  std::int32_t id() const { return id_; }
  const std::string& version() const { return version_; }
  const RuleSet& rules() const { return rules_; }
  const match::Weights& weights() const { return weights_; }
  /// The register, which is read when it is first needed, and again after `forget_members`.
  const match::Register& members();
  void forget_members() { members_.reset(); }
  Counters& counters() { return counters_; }
  Summary& summary() { return summary_; }

  /// Matches and decides all stored games again if they follow other rules or weights, and commits.
  void commit();

  unsigned jobs = 1;                 ///< Threads for matching. The result never depends on it.
  std::uint64_t stored_records = 0;  ///< About how many claims the database has by now.
  bool settings_changed = false;     ///< The stored games follow other rules or weights than this run's.
  bool keys_outdated = false;        ///< The stored match keys are missing or were computed differently.
  bool wrote = false;                ///< The run has changed something besides its own row.
  bool by_decision = false;          ///< A user asked for the change, so games that it removes need no review.
  bool can_be_undone = true;         ///< If it is false, a decision's steps are not kept.
  Signature signature;               ///< Who asked for it and why, if it is a decision.
  std::string seen;                  ///< The version of the decision's subjects that the user saw, if they gave one.
  std::string version_found;         ///< The subjects' version when the run began, once that has been looked up.
  bool describes_events = false;     ///< Whether to fill `Summary::events`.
  DeferredIndexes deferred_indexes;  ///< The indexes that a large import has dropped until it ends.
  /// Used only with no database. It collects the rated games of all batches, which are checked for second copies at the
  /// end.
  RatedGames rated;

 private:
  void record_start(GameId first_game);

  Database* database_ = nullptr;
  std::future<void> schema_;
  std::string command_;
  std::function<void()> waiting_;
  std::string version_;
  std::optional<Transaction> transaction_;
  Counters counters_;
  StoredSettings before_;
  RuleSet rules_;
  match::Weights weights_;
  std::int32_t id_ = 0;
  Summary summary_;
  std::shared_ptr<const match::Register> members_;
};

}  // namespace walkover
