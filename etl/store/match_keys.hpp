// Stores and finds the keys by which an import finds the stored events that its claims may belong with. match/keys.hpp
// says what the keys are.
//
// A small import stores a row for each key. A large one has over two keys a game, and a row for each would take a tenth
// of its time. So it stores one row for all its keys that begin with the same 16 bits, and a search asks for both
// kinds.
#pragma once

#include <vector>

#include <absl/container/flat_hash_map.h>
#include "db/database.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// How the stored rows that concern a batch are found. A scan must be used while indexes are deferred.
enum class Lookup : std::uint8_t { by_index, by_scan };

/// A stored heading that has one of the keys that were looked up.
struct KeyHolder {
  std::uint64_t key = 0;
  std::int32_t heading = 0;
  std::uint16_t games = 0;
  std::int16_t sign = 0;
};

struct HeadingOutline {
  EventId event = 0;
  Date first_day;
  Date last_day;
  bool table = false;
  bool results_only = false;
  std::uint64_t name_key = 0;
};

struct KeyHolders {
  std::vector<KeyHolder> holders;
  /// By id. A heading is missing if its source has been removed.
  absl::flat_hash_map<std::int32_t, HeadingOutline> headings;
};

/// The keys must be sorted, and the headings must have their ids.
void write_match_keys(Transaction& transaction, const Batch& batch, RowIds& row_ids, const MatchKeys& keys);
void delete_all_match_keys(Transaction& transaction);

/// `keys` must be sorted.
KeyHolders find_key_holders(Transaction& transaction, const std::vector<std::uint64_t>& keys, Lookup lookup);

}  // namespace walkover
