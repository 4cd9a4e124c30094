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

/// The rules and weights that the stored games follow, with the built-in ones as this program has them.
RuleSet rules_of(const StoredSettings& settings);
match::Weights weights_of(const StoredSettings& settings);

struct RunOptions {
  std::string command;
  std::string version;
  std::optional<RuleSet> rules;           ///< In place of the database's own.
  std::optional<match::Weights> weights;  ///< Likewise.
  std::function<void()> waiting;          ///< Called if another writer has the lock.
  bool describes_events = false;
};

/// Another walkover was the first to write to a new database, so the work that took it for empty must be done again.
struct NoLongerEmpty : std::runtime_error {
  NoLongerEmpty() : std::runtime_error("another walkover has written to this new database first") {}
};

/// One command's work: its rules and weights, its ids, and what it has done. With a database it is one transaction
/// under the writers' lock, and nothing is kept without `commit`.
class Run {
 public:
  /// With no database, as `check` has it.
  explicit Run(RunOptions options);
  Run(Database& database, RunOptions options);
  /// For a new database, whose `schema` another thread is still creating. The run takes the database for empty, so that
  /// files can be read meanwhile. The first use of `transaction` waits for the schema, and may throw NoLongerEmpty.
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
  bool keys_outdated = false;        ///< The stored keys were made in another way, or not yet.
  bool wrote = false;                ///< It has changed something besides its own row.
  bool by_decision = false;          ///< A person has asked for what it changes, so games that go need no second look.
  bool can_be_undone = true;         ///< If it is false, a decision's steps are not kept.
  Signature signature;               ///< Who asked for it and why, if it is a decision.
  std::string seen;                  ///< The version of its subjects that the person saw; empty if they did not say.
  std::string version_found;         ///< The version that they had when the run began; empty until that is looked up.
  bool describes_events = false;     ///< The summary is to have `events`.
  DeferredIndexes deferred_indexes;  ///< Those that a large import has taken off, until it ends.
  /// With no database, the rated games of all batches so far, which are checked for second copies at the end.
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
