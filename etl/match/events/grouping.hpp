#pragma once

// Tells which event parts are one event: `keys` finds the candidates, `compare_events` weighs them, and `Clustering`
// joins them, the most certain first.

#include <map>
#include <span>
#include <vector>

#include "match/context.hpp"
#include "match/doubt.hpp"

namespace walkover::match {

/// Why the part under one heading was joined to another's group, or may belong to it.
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
  // What later versions of files have replaced is stored with the event of its successor, and plays no other part.
  std::vector<Index> replaced_headings;
  std::vector<Index> replaced_claims;
  std::vector<Index> replaced_entries;
  std::map<Index, int> round_shifts;  ///< By heading: what is added to its rounds to give the event's. Mostly empty.
  std::vector<NamesakeLabel> namesakes;
  bool by_decision = false;  ///< A user said that this is one event.
  bool has_table = false;
  bool has_several_sources = false;
  /// A great many games with no table and no rounds, as on a server. Nothing ties one pair's games to another's, so
  /// such an event is matched a pair of players at a time.
  bool roundless = false;
};

struct EventGroups {
  std::vector<EventGroup> groups;
  std::vector<EventLink> joins;
  std::vector<EventLink> doubtful;
  std::vector<Doubt> doubts;
};

/// With `versions`, the claims and entries are from versions of one file.
EventGroups group_events(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                         bool versions = false);

}  // namespace walkover::match
