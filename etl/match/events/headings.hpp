// Compares what two groups of event parts are called: their names, sections and places.
#pragma once

#include "match/events/event_facts.hpp"

namespace walkover::match {

struct HeadingLevels {
  Level name = Level::unknown;
  Level section = Level::unknown;
  Level place = Level::unknown;
};

/// A group may have several headings. For each field, the two that fit best count.
HeadingLevels compare_headings(const EventFacts& a, const EventFacts& b);

}  // namespace walkover::match
