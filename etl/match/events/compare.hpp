// The one comparison of two events, each of which is a part or a group of parts that are already joined.
#pragma once

#include "match/events/event_facts.hpp"

namespace walkover::match {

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
