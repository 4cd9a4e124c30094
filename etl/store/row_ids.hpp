#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "pipeline/ledger.hpp"

namespace walkover {

/// The ids that only the store gives out.
struct Counters {
  std::int32_t heading = 1;
  std::int32_t player_name = 1;
  std::int32_t player = 1;
  std::int32_t manual_group = 1;
  std::int64_t note = 1;  ///< Findings, rejects, rulings and changes.
};

/// A person as stored.
struct NameRow {
  std::int32_t id = 0;  ///< 0 until something that is stored refers to them.
  std::int32_t player = 0;
  bool stored = false;
  bool takes_part = false;  ///< Something written in this batch has them as a participant.
};

struct EntryRow {
  std::int32_t ordinal = 0;
  EventId event = 0;
  Index participant = 0;
};

/// Ties one docket's lists to the rows in the database.
class RowIds {
 public:
  std::unordered_map<std::int32_t, Index> player_name_places;
  std::unordered_map<std::int32_t, Index> heading_places;
  std::unordered_map<std::int64_t, Index> source_places;
  std::map<EventId, SettledEvent> events;
  std::vector<EntryRow> entries;  ///< The stored ones, which follow the new ones in the dossier.
  /// Persons who may no longer take part in anything, beyond those that the settlement shows.
  std::vector<std::int32_t> released;

  NameRow& player_name(Index index) { return grown(player_names_, index); }
  std::int32_t& heading_id(Index index) { return grown(heading_ids_, index); }

 private:
  template <typename Item>
  static Item& grown(std::vector<Item>& items, Index index) {
    if (index >= items.size()) {
      items.resize(std::size_t{index} + 1);
    }
    return items[index];
  }

  std::vector<NameRow> player_names_;
  std::vector<std::int32_t> heading_ids_;
};

}  // namespace walkover
