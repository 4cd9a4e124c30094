#pragma once

#include <string_view>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "store/match_keys.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Reads stored rows into a batch.
class Loader {
 public:
  Loader(Transaction& transaction, Batch& batch, RowIds& row_ids)
      : transaction_(transaction), batch_(batch), row_ids_(row_ids) {}

  void load_aliases();

  /// Loads the names that have one of these identities, or the identity of a name with one of these ids.
  void load_names_like(const std::vector<std::uint64_t>& identities, const std::vector<std::int32_t>& fide_ids,
                       const std::vector<std::string>& national_ids);

  /// Loads events with all those that are always matched together with them. Of a roundless event only the headings are
  /// loaded, unless `whole_roundless`; those events are returned.
  std::vector<EventId> load_events(const std::vector<EventId>& events, bool whole_roundless);

  /// Loads these events' games of pairs of names, White first. A second name of 0 stands for a bye.
  void load_games_between(const std::vector<EventId>& events,
                          const std::vector<std::pair<std::int32_t, std::int32_t>>& names, Lookup lookup);

  /// `condition` is SQL about event_id and game_id. Games that are in the batch already are passed over.
  void load_games(std::string_view condition);

  /// From now on `load_events` leaves out a file's old versions that later ones have wholly replaced, so that a file
  /// costs no more with every version. They have no say in any verdict, and their claims move with their games.
  void leave_out_old_versions() { leaves_out_old_versions_ = true; }
  /// Loads what was left out after all, and leaves out no more. Returns whether there was anything.
  bool load_old_versions();

 private:
  /// Sources that were left out of some events, both as SQL arrays.
  struct LeftOut {
    std::string events;
    std::string sources;
  };

  void load_claims_and_games(std::string_view condition, std::string_view of_sources, bool of_loaded_games);
  Index name_place(std::int32_t id) const { return id == 0 ? no_index : row_ids_.name_places.at(id); }
  void load_names(std::string_view condition);
  void load_decisions(const std::vector<EventId>& events);
  void load_headings(std::string_view condition, const std::vector<EventId>& partial);
  void load_entries(std::string_view events, std::string_view sources);
  void load_missing_names(std::vector<std::int32_t> ids);
  void load_missing_sources(std::vector<std::int32_t> ids);
  void load_notes(std::string_view condition, const std::vector<GameId>& games,
                  const std::unordered_map<std::uint64_t, Index>& claims);

  Transaction& transaction_;
  Batch& batch_;
  RowIds& row_ids_;
  bool leaves_out_old_versions_ = false;
  std::vector<LeftOut> left_out_;
};

}  // namespace walkover
