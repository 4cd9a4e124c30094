#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "model/batch.hpp"

namespace walkover {

/// The state of one of a batch's player names in the database.
struct NameRow {
  std::int32_t id = 0;  ///< 0 until something that is stored refers to it.
  std::int32_t player = 0;
  bool stored = false;
  bool takes_part = false;  ///< A row that this batch writes uses it as a participant's name.
};

struct EntryRow {
  std::int32_t ordinal = 0;
  EventId event = 0;
  Index participant = 0;
};

/// Maps the indexes in one batch's lists to the ids of rows in the database, and back.
class RowIds {
 public:
  std::unordered_map<std::int32_t, Index> name_places;
  std::unordered_map<std::int32_t, Index> heading_places;
  std::unordered_map<std::int64_t, Index> source_places;
  std::map<EventId, EventRow> events;
  std::vector<EntryRow> entries;               ///< The stored ones, which follow the new ones in the claim set.
  std::vector<std::int32_t> left_out_sources;  ///< Old versions whose rows in the batch's events were not loaded.
  /// Names that may no longer take part in any event, in addition to those that the batch's changes reveal.
  std::vector<std::int32_t> released;

  NameRow& name(Index index) { return grown(names_, index); }
  std::int32_t& heading_id(Index index) { return grown(heading_ids_, index); }

 private:
  template <typename Item>
  static Item& grown(std::vector<Item>& items, Index index) {
    if (index >= items.size()) {
      items.resize(std::size_t{index} + 1);
    }
    return items[index];
  }

  std::vector<NameRow> names_;
  std::vector<std::int32_t> heading_ids_;
};

}  // namespace walkover
