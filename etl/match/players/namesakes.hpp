#pragma once

// Finds two people with one name and no id from their ratings: one person does not play in two places on the same days
// with ratings hundreds of points apart.
//
// Example: "Marlowe, Sam" is rated 2105 in one town and 1420 in another on the same weekend. In the second event the
// name gets the label "lower rated", which makes it a player of its own.

#include <vector>

#include "match/events/grouping.hpp"

namespace walkover::match {

/// A name that has a rating and no id, in one event.
struct RatedName {
  Index name = 0;
  Index group = 0;
  Index heading = 0;
  std::uint16_t rating = 0;
  std::uint16_t birth_year = 0;
  Days days;  ///< The event's.
};

/// Only events with rounds and a few exact days count. An account on a server has a rating for each speed of play.
std::vector<RatedName> rated_names(const Context& context, const std::vector<EventGroup>& groups);

struct Namesakes {
  RatedName lower;
  RatedName higher;
  Comparison comparison;
};

/// Also adds the labels to the groups.
std::vector<Namesakes> label_namesakes(const Context& context, std::vector<EventGroup>& groups);

}  // namespace walkover::match
