#pragma once

#include <optional>

#include "db/copy.hpp"
#include "pipeline/ledger.hpp"
#include "store/row_ids.hpp"
#include "store/write/deferred_indexes.hpp"

namespace walkover {

/// Writes one settled docket.
class Saver {
 public:
  /// `stored_records` is how many claims the database has.
  Saver(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
        std::uint64_t stored_records);

  void put(const GameRow& game);
  /// Writes all that needs the claims.
  void finish_games(const BatchChanges& changes);
  /// Writes the rest. Gives the statements that restore the foreign keys which a large load has taken off.
  [[nodiscard]] std::vector<std::string> close(const BatchChanges& changes);

 private:
  std::int32_t player_name_id(Index player_name, bool takes_part);
  void write_game(CopyIn& copy, const GameRow& game);
  void write_held_games();
  void write_sources();
  void write_events(const BatchChanges& changes);
  void write_headings(const BatchChanges& changes);
  void write_entries(const BatchChanges& changes);
  void write_claims();
  void write_findings(const BatchChanges& changes);
  void write_player_names(const BatchChanges& changes);

  Transaction& transaction_;
  std::int32_t run_;
  Counters& counters_;
  const Batch& batch_;
  RowIds& row_ids_;
  bool first_player_names_;
  std::optional<DeferredIndexes> deferred_indexes_;
  std::optional<CopyIn> games_;
  std::vector<GameRow> held_;  ///< Of one event, until they can be written in the order of their key.
};

}  // namespace walkover
