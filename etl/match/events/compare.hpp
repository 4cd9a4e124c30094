#pragma once

// The one comparison of two events, each of which is a part or a group of parts that are already joined.

#include <absl/container/inlined_vector.h>

#include <memory>
#include <mutex>

#include "match/events/shared_games.hpp"
#include "match/keys.hpp"

namespace walkover::match {

/// A group of event parts, with what comparing it needs.
class EventFacts {
 public:
  EventFacts(const Context& context, const EventPart& part, Index number);

  /// Takes the other group in. `shift` is added to its rounds.
  void absorb(EventFacts& other, int shift);

  /// Built at first use. Threads may call this at the same time.
  const GroupIndex& index() const;
  /// The distinct names of its players. Threads may call this at the same time.
  std::span<const Index> names() const;

  std::size_t size() const { return claims.size(); }
  bool shares_a_source_with(const EventFacts& other) const;

  struct Member {
    Index part = 0;
    Index heading = 0;
    int shift = 0;  ///< Added to the part's rounds to give the group's.
  };

  // Most groups are one day of PGN, whose short lists then need no memory of their own.
  absl::InlinedVector<Member, 1> members;
  std::vector<GroupClaim> claims;
  std::vector<Index> entries;
  absl::InlinedVector<HeadingWords, 1> headings;  ///< Distinct and sorted.
  std::vector<HeadingWords> named_tables;         ///< Those of the headings that are a table's and have a name.
  absl::InlinedVector<std::uint32_t, 4> rounds;   ///< Likewise.
  absl::InlinedVector<Index, 4> sources;          ///< Likewise.
  absl::InlinedVector<std::uint64_t, 1> folders;  ///< Likewise.
  Days table_days;                                ///< As the tables state them.
  Days table_reach;                               ///< The same, with months added where a table gives only one end.
  Days record_days;
  bool has_table = false;
  bool typed_in = false;   ///< Its only dates are UTCDates without a Date, which in a study are the days of typing.
  bool has_month = false;  ///< Some date is more than a bare year.
  bool assigned = false;
  bool in_doubt = false;  ///< Most of its games may be those of a group that it has not joined.
  std::int32_t manual_group = 0;

 private:
  void add_to_index(const EventFacts& other, int shift) const;

  const Context& context_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<GroupIndex> index_;
  mutable std::vector<Index> names_;
};

/// How many of the smaller group's games the larger has too.
enum class Overlap : std::uint8_t { none, some, most, nearly_all };

struct EventComparison {
  Comparison comparison;
  int distance = 0;  ///< The days between the two.
  int shift = 0;     ///< To be added to the smaller's rounds.
  bool first_is_smaller = false;
  Overlap overlap = Overlap::none;
  std::vector<SharedGame> shared;
};

/// `versions` says that the two come from versions of one file.
EventComparison compare_events(const Context& context, const EventFacts& a, const EventFacts& b, bool versions);

}  // namespace walkover::match
