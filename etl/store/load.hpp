#pragma once

#include <string_view>
#include <vector>

#include "pipeline/docket.hpp"
#include "store/database.hpp"
#include "store/shelf.hpp"

namespace walkover {

/// Reads stored rows into a docket.
class Loader {
 public:
  Loader(Transaction& transaction, Docket& docket, Shelf& shelf)
      : transaction_(transaction), docket_(docket), shelf_(shelf) {}

  void load_aliases();

  /// `condition` is SQL about walkover.persons. Returns the places of those who meet it.
  std::vector<Index> load_persons(std::string_view condition);

  /// Loads events, with the other sections that they are matched with. Of a pool only the headings are loaded, unless
  /// `whole_pools`; those pools are returned.
  std::vector<EventId> load_events(const std::vector<EventId>& events, bool whole_pools);

  /// `condition` is SQL about event_id and game_id. Games that are here already are passed over.
  void load_games(std::string_view condition);

 private:
  void load_headings(const std::vector<EventId>& events, const std::vector<EventId>& partial);
  void load_entries(const std::vector<EventId>& events);
  void load_missing_persons(std::vector<std::int32_t> ids);
  void load_missing_sources(std::vector<std::int32_t> ids);
  void load_notes(std::string_view condition, const std::vector<GameId>& games,
                  const std::unordered_map<std::uint64_t, Index>& claims);

  Transaction& transaction_;
  Docket& docket_;
  Shelf& shelf_;
};

}  // namespace walkover
