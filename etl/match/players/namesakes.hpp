#pragma once

// Finds the names that have ratings far apart in two events within a few weeks.
//
// One person seldom plays in two places on the same days with ratings hundreds of points apart. So such a name with no
// id is taken for two people until somebody has looked. If the days do not overlap, or the name has an id, it stays one
// player and the two tables' ratings are only pointed out.
//
// Example: "Marlowe, Sam" is rated 2105 in one town and 1420 in another on the same weekend. In the second event the
// name gets the label "lower rated", which makes it a player of its own, and its games there are held.

#include <vector>

#include "match/events/grouping.hpp"

namespace walkover::match {

/// A name that has a rating, in one event.
struct RatedName {
  Index name = 0;
  Index group = 0;
  Index heading = 0;
  std::uint16_t rating = 0;
  std::uint16_t birth_year = 0;
  bool listed = false;  ///< A table gives the rating.
  Days days;            ///< The event's.
};

/// Only events with rounds and a few exact days count. An account on a server has a rating for each speed of play.
std::vector<RatedName> rated_names(const Context& context, const std::vector<EventGroup>& groups);

struct FarRatings {
  RatedName lower;
  RatedName higher;
  Comparison comparison;
  bool two_people = false;
};

/// Also adds the namesakes' labels to the groups.
std::vector<FarRatings> find_far_ratings(const Context& context, std::vector<EventGroup>& groups);

}  // namespace walkover::match
