#include "rating/left_out.hpp"

namespace walkover::rating {

std::string_view describe(LeftOut why) {
  static constexpr std::string_view clauses[] = {
      "it counts",
      "the rules or a ruling say that it is not rated",
      "the list does not take games of its category",
      "it is of another kind than the list's",
      "no source gives its month",
      "it is too fast for any list",
      "the players had different times",
      "the ratings are too far apart",
      "neither player has a rating",
      "it is too short for these ratings; `events set --kind standard` approves it",
      "a match needs two rated players",
      "its event ended after the list had closed",
      "a player is unknown",
      "both sides are one player",
      "a player is no member",
      "it was played before the list began",
      "it is on hold",
      "it came after the last list that could take it"};
  return clauses[static_cast<std::size_t>(why >= LeftOut::board ? LeftOut::other_category : why)];
}

}  // namespace walkover::rating
