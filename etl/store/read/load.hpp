#pragma once

#include <string_view>
#include <vector>

#include "db/database.hpp"
#include "pipeline/batch.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Reads stored rows into a docket.
class Loader {
 public:
  Loader(Transaction& transaction, Batch& batch, RowIds& row_ids)
      : transaction_(transaction), batch_(batch), row_ids_(row_ids) {}

  void load_aliases();

  /// `condition` is SQL about walkover.player_names. Returns the places of those who meet it.
  std::vector<Index> load_player_names(std::string_view condition);

  /// Loads events, with the other sections that they are matched with. Of a pool only the headings are loaded, unless
  /// `whole_pools`; those pools are returned.
  std::vector<EventId> load_events(const std::vector<EventId>& events, bool whole_pools);

  /// `condition` is SQL about event_id and game_id. Games that are here already are passed over.
  void load_games(std::string_view condition);

 private:
  void load_headings(const std::vector<EventId>& events, const std::vector<EventId>& partial);
  void load_entries(const std::vector<EventId>& events);
  void load_missing_player_names(std::vector<std::int32_t> ids);
  void load_missing_sources(std::vector<std::int32_t> ids);
  void load_notes(std::string_view condition, const std::vector<GameId>& games,
                  const std::unordered_map<std::uint64_t, Index>& claims);

  Transaction& transaction_;
  Batch& batch_;
  RowIds& row_ids_;
};

}  // namespace walkover
