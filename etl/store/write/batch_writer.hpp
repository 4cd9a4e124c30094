#pragma once

#include <optional>

#include <deque>
#include <functional>
#include <span>
#include "db/copy.hpp"
#include "input/spool.hpp"
#include "model/batch.hpp"
#include "store/row_ids.hpp"
#include "store/write/deferred_indexes.hpp"
#include "store/write/players.hpp"

namespace walkover {

/// Writes one batch, in the order of its functions here. The order keeps the server busy: it takes each event's claims
/// while later events are being matched, and builds a table's indexes while the next table's rows are worked out. Games
/// come last, because their rows have the ids of their players, who are known only when all names are.
class BatchWriter {
 public:
  /// Writes the sources. `stored_records` is how many claims the database has.
  BatchWriter(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
              Spool& wordings, DeferredIndexes& deferred_indexes, std::uint64_t stored_records);

  /// Keeps a new game of the event in hand until `write_games`.
  void put(const GameRow& game) { games_.push_back(game); }
  /// Once an event is decided, writes its new claims.
  void write_claims(std::span<const EventRow> sections, std::vector<Index> claims);

  /// After the last event: writes all that is new but the keys, names and games, and revises what is stored. Returns
  /// what is to be done about the names and their players.
  NameChanges write_events_and_changes(const BatchChanges& changes, const std::function<MatchKeys()>& keys);

  /// Once the names have their players.
  void write_games(const BatchChanges& changes);

 private:
  std::int32_t name_id(Index player_name, bool takes_part);
  std::int32_t heading_id(Index heading);
  void number_names(const GameRow& game);
  void write_game(CopyIn& copy, const GameRow& game);
  void write_sources();
  void write_kept_bytes();
  void write_events(const BatchChanges& changes);
  void write_headings(const BatchChanges& changes);
  void write_entries(const BatchChanges& changes);
  void write_findings(const BatchChanges& changes);
  NameChanges name_changes(const BatchChanges& changes);

  Transaction& transaction_;
  std::int32_t run_;
  Counters& counters_;
  const Batch& batch_;
  RowIds& row_ids_;
  Spool& wordings_;
  DeferredIndexes& deferred_indexes_;
  bool first_names_;
  std::int32_t first_new_heading_;
  std::optional<CopyIn> claims_;
  std::deque<GameRow> games_;
  std::ptrdiff_t games_of_earlier_events_ = 0;
};

}  // namespace walkover
