#pragma once

// Finds the names that have very different ratings in two events within a few weeks.
//
// One person seldom plays in two places on the same days, with ratings hundreds of points apart. So such a name, if it
// has no id, is taken for two people until a user decides. If the days do not overlap, or the name has an id, it stays
// one player and the difference is only reported.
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
  Days days;            ///< The days of the event.
};

/// The rated names of those events that have rounds and last a few exactly known days. Games on a server are left out,
/// since an account there has a separate rating for each speed of play.
std::vector<RatedName> rated_names(const Context& context, const std::vector<EventGroup>& groups);

struct FarRatings {
  RatedName lower;
  RatedName higher;
  Comparison comparison;
  bool two_people = false;
};

/// Where it takes a name for two people, this also adds `lower_rated_label` to the `namesakes` of the lower rating's
/// group.
std::vector<FarRatings> find_far_ratings(const Context& context, std::vector<EventGroup>& groups);

}  // namespace walkover::match
