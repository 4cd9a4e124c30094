// What is known of a group of event parts that are already joined: its headings, days, rounds, players and games.
#pragma once

#include <absl/container/inlined_vector.h>

#include <memory>
#include <mutex>

#include "match/events/group_index.hpp"
#include "match/keys.hpp"

namespace walkover::match {

class EventFacts {
 public:
  EventFacts(const Context& context, const EventPart& part, Index number);

  /// Adds the other group's parts to this one. `shift` is added to the other group's rounds.
  void absorb(EventFacts& other, int shift);

  /// The group's names and games, indexed when this is first called. Several threads may call it at once.
  const GroupIndex& index() const;
  /// The distinct names of the group's players. Several threads may call it at once.
  std::span<const Index> names() const;

  std::size_t size() const { return claims.size(); }
  /// Whether it has PGN records that no table of its own covers.
  bool has_unlisted_records() const { return !has_table || rounds.size() > table_rounds.size(); }
  bool shares_a_source_with(const EventFacts& other) const { return have_one_in_common(sources, other.sources); }

  struct JoinedPart {
    Index part = 0;
    Index heading = 0;
    int shift = 0;  ///< Added to the part's rounds to give the group's.
  };

  // Most groups are a single day of PGN. Their lists are short enough to be stored inline, without an allocation.
  absl::InlinedVector<JoinedPart, 1> parts;
  std::vector<GroupClaim> claims;
  std::vector<Index> entries;
  std::vector<HeadingWords> named_tables;  ///< The headings of those tables that have a name, sorted.

  // These five lists are sorted and have no repeats.
  absl::InlinedVector<HeadingWords, 1> headings;
  absl::InlinedVector<std::uint32_t, 4> rounds;
  std::vector<std::uint32_t> table_rounds;
  absl::InlinedVector<Index, 4> sources;
  absl::InlinedVector<std::uint64_t, 1> folders;

  Days table_days;   ///< The days as the tables state them.
  Days table_reach;  ///< The same, with months added where a table gives only its first or last day.
  Days record_days;
  bool has_table = false;
  bool has_matches = false;  ///< A source lists team matches, each with its home team.
  /// All its dates come from the tag UTCDate. In a study, that is the day on which a game was typed in.
  bool typed_in = false;
  bool has_month = false;  ///< Some date is more than a bare year.
  bool assigned = false;   ///< A user has named the event with --event.
  bool in_doubt = false;   ///< Most of its games may be copies of those in a group that it was not joined to.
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
