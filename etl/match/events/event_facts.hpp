// What is known of a group of event parts that are already joined: its headings, days, rounds, players and games.
#pragma once

#include <absl/container/inlined_vector.h>

#include <memory>
#include <mutex>

#include "match/events/shared_games.hpp"
#include "match/keys.hpp"

namespace walkover::match {

/// Both lists must be sorted.
template <typename List>
bool have_one_in_common(const List& few, const List& many) {
  return std::ranges::any_of(few, [&](const auto& item) { return std::ranges::binary_search(many, item); });
}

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
  bool shares_a_source_with(const EventFacts& other) const { return have_one_in_common(sources, other.sources); }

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
  bool has_matches = false;  ///< A source lists team matches, each with its home team.
  bool typed_in = false;     ///< Its only dates are UTCDates without a Date, which in a study are the days of typing.
  bool has_month = false;    ///< Some date is more than a bare year.
  bool assigned = false;
  bool in_doubt = false;  ///< Most of its games may be those of a group that it has not joined.
  std::int32_t manual_group = 0;

 private:
  std::vector<Index> list_names() const;
  void add_to_index(const EventFacts& other, int shift) const;

  const Context& context_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<GroupIndex> index_;
  mutable std::vector<Index> names_;
};

}  // namespace walkover::match
