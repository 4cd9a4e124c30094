#pragma once

#include <optional>

#include "db/copy.hpp"
#include "input/spool.hpp"
#include "model/batch_changes.hpp"
#include "store/row_ids.hpp"
#include "store/write/deferred_indexes.hpp"
#include "store/write/players.hpp"

namespace walkover {

/// Writes one batch: its sources at once, its new games as they are decided, and the rest at the end.
class BatchWriter {
 public:
  /// `stored_records` is how many claims the database has.
  BatchWriter(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
              std::uint64_t stored_records);

  void put(const GameRow& game);
  /// Writes all but the names and their players, and returns what is to be done about those.
  NameChanges write_rest(const BatchChanges& changes, const Spool& wordings, const MatchKeys& keys);

  /// Once the names are written too. Gives the statements that restore the foreign keys which a large load has taken
  /// off.
  [[nodiscard]] std::vector<std::string> finish();

 private:
  std::int32_t name_id(Index player_name, bool takes_part);
  void write_game(CopyIn& copy, const GameRow& game);
  void write_waiting_games();
  void write_sources();
  void write_events(const BatchChanges& changes);
  void write_headings(const BatchChanges& changes);
  void write_entries(const BatchChanges& changes);
  void write_claims(const Spool& spool);
  void write_findings(const BatchChanges& changes);
  NameChanges name_changes(const BatchChanges& changes);

  Transaction& transaction_;
  std::int32_t run_;
  Counters& counters_;
  const Batch& batch_;
  RowIds& row_ids_;
  bool first_names_;
  std::optional<DeferredIndexes> deferred_indexes_;
  std::optional<CopyIn> games_;
  std::vector<GameRow> waiting_;  ///< Of one event, until they can be written in the order of their key.
};

}  // namespace walkover
