#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "pipeline/ledger.hpp"
#include "pipeline/summary.hpp"
#include "rules/rule_set.hpp"
#include "store/row_ids.hpp"

namespace walkover {

class ListSaver;
class Saver;

/// The rules that the stored verdicts follow, with built-in sets as this program has them; the default before any run.
RuleSet stored_rules(Transaction& transaction);

struct RunOptions {
  std::string command;
  std::string version;
  std::optional<RuleSet> rules;  ///< In place of the database's own.
  std::function<void()> waiting;
};

/// One command's writing: one transaction under the writers' lock, in which verdicts always follow one rule set.
/// Nothing is kept without `commit`.
class Run : public Ledger {
 public:
  Run(Database& database, RunOptions options);
  ~Run() override;

  Transaction& transaction() { return transaction_; }
  std::int32_t id() const { return id_; }
  const RuleSet& rules() const { return rules_; }
  Counters& counters() { return counters_; }
  Summary& summary() { return summary_; }

  /// The rules are not those that the stored verdicts follow, so `commit` will decide every game again.
  bool rules_changed() const { return rules_changed_; }

  /// Matches and decides stored events again.
  void resettle(const std::vector<EventId>& events);
  /// The same after a change that may tie them to other events. `released` are persons whose rows have been deleted.
  void resettle_with_neighbours(const std::vector<EventId>& events, std::vector<std::int32_t> released = {});
  void resettle_all();

  /// It has decided every game again and found nothing to change, so there is nothing to commit.
  bool idle() const { return settled_all_ && !wrote_; }
  void commit();

  bool keeps_text() const override { return true; }
  std::optional<KnownSource> find_source(const std::string& sha256) override;
  std::optional<StoredPgn> find_latest_pgn(const std::string& path) override;
  void refuse(const Source& source, const BadFile& fault) override;
  void recall(Batch& batch) override;
  void recall_around(Batch& batch, const std::set<Index>& headings) override;
  void recall_rest_of_pool(Batch& batch, EventId pool) override;
  void open(const Batch& batch) override;
  void put(const GameRow& game) override;
  void close(Batch& batch, const BatchChanges& changes) override;
  void open_list(std::int32_t source) override;
  void put_row(const ListRow& row) override;
  void close_list(const Source& source, RatingList& list) override;
  void abandon_list() override;

 private:
  Batch load(const std::vector<EventId>& events);
  void read_counters();
  void adopt_rules(const RunOptions& options);

  Transaction transaction_;
  std::int32_t id_ = 0;
  RuleSet rules_;
  bool rules_changed_ = false;
  bool settled_all_ = false;
  bool wrote_ = false;
  Counters counters_;
  Summary summary_;
  std::uint64_t stored_records_ = 0;
  std::size_t sources_sought_ = 0;
  std::unordered_map<std::string, KnownSource> known_sources_;
  RowIds row_ids_;
  std::vector<std::string> missing_keys_;  ///< Statements that `commit` must run.
  std::unique_ptr<Saver> saver_;
  std::unique_ptr<ListSaver> list_saver_;
};

}  // namespace walkover
