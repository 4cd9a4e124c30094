#pragma once

#include <cstdint>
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

  /// Loads the names that have one of these identities. It also loads the names that share an identity with any name
  /// that has one of these ids.
  void load_names_like(const std::vector<std::uint64_t>& identities, const std::vector<std::int32_t>& fide_ids,
                       const std::vector<std::string>& national_ids);

  /// Loads these events, their other sections, and the events that are linked to them. Unless `whole_roundless` is set,
  /// only the headings of a roundless event are loaded. Returns the events that were loaded only in part.
  std::vector<EventId> load_events(const std::vector<EventId>& events, bool whole_roundless);

  /// Loads the games in these events between these pairs of name ids, White's first. A second id of 0 stands for a bye.
  void load_games_between(const std::vector<EventId>& events,
                          const std::vector<std::pair<std::int32_t, std::int32_t>>& names, Lookup lookup);

  /// Loads the games that meet `condition`, which is SQL on event_id and game_id. Games that the batch already has are
  /// skipped.
  void load_games(std::string_view condition);

  /// Makes `load_events` skip old versions of a file that later versions have replaced completely. Otherwise each new
  /// version would make the import slower. Such versions cannot affect a verdict, and their claims are moved along with
  /// their games.
  void leave_out_old_versions() { leaves_out_old_versions_ = true; }
  /// Loads the old versions that were skipped, and stops skipping them. Returns whether there were any.
  bool load_old_versions();

 private:
  /// The sources that were skipped in some events. Both members are SQL arrays of ids.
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

/// Returns the sources that need not be loaded to match these events. Such a source is older than the latest five
/// versions of its file, all its claims are superseded, and no decision, finding or retired game refers to it.
std::vector<std::int32_t> replaced_versions(Transaction& transaction, const std::vector<EventId>& events);

}  // namespace walkover
