#pragma once

#include <cstdint>

#include "db/copy.hpp"
#include "model/rating_list.hpp"
#include "model/source.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Stores one FIDE rating list while it is being read. The caller must end with `finish` or `abandon`.
class ListSaver {
 public:
  ListSaver(Transaction& transaction, std::int32_t run, Counters& counters, std::int32_t source);

  void put(const ListRow& listed);
  /// Stores the source, and adds a finding to `list` if a stored list of the same month has other ratings.
  void finish(const Source& source, RatingList& list);
  void abandon();

 private:
  void write_source(const Source& source, const RatingList& list);
  void write_rejects_and_findings(const Source& source, const RatingList& list);
  void compare_with_others(RatingList& list);

  Transaction& transaction_;
  std::int32_t run_;
  Counters& counters_;
  std::int32_t source_;
  CopyIn rows_;
};

/// Whether the source is a rating list that cannot be used because its month or its kind is unknown.
bool lacks_month_or_kind(Transaction& transaction, std::int32_t source);

/// If the source is a rating list, removes its ratings and the players whom nothing else names.
void remove_list(Transaction& transaction, std::int32_t source);

}  // namespace walkover
