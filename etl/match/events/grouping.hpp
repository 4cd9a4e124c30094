#pragma once

// Finds out which parts (see keys.hpp) belong to the same event. `find_candidates` finds the pairs to compare,
// `compare_events` scores them, and `Clustering` joins them, the most certain first.

#include <map>
#include <span>
#include <vector>

#include "match/comparison.hpp"
#include "match/context.hpp"

namespace walkover::match {

/// The comparison by which two headings were joined into one event, or left in doubt.
struct EventLink {
  Index heading = 0;
  Index other_heading = 0;
  Comparison comparison;
};

/// The parts of one event, with their claims and entries. It may yet turn out to hold several sections.
struct EventGroup {
  std::vector<Index> headings;
  std::vector<Index> claims;
  std::vector<Index> entries;
  // These have been replaced by later versions of their files. They are stored with the event that has their
  // successors, but take no part in matching.
  std::vector<Index> replaced_headings;
  std::vector<Index> replaced_claims;
  std::vector<Index> replaced_entries;
  std::map<Index, int> round_shifts;  ///< By heading: what is added to its rounds to give the event's. Mostly empty.
  std::vector<NamesakeLabel> namesakes;
  bool by_decision = false;  ///< A user said that this is one event.
  bool has_table = false;
  bool has_several_sources = false;
  /// The event has a very large number of games but no table and no rounds, as on a server. One pair's games then say
  /// nothing about another's, so the event is matched one pair of players at a time.
  bool roundless = false;
};

struct EventGroups {
  std::vector<EventGroup> groups;
  std::vector<EventLink> joins;
  std::vector<EventLink> doubtful;
  std::vector<Doubt> doubts;
};

/// `versions` says that the claims and entries all come from versions of one file.
EventGroups group_events(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                         bool versions = false);

}  // namespace walkover::match
