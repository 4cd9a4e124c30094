#include "rating/game_notes.hpp"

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

std::string_view describe(Assumption assumption) {
  static constexpr std::string_view sentences[] = {
      "no source gives the month; counted here because --event names it",
      "ended last month after its list had closed, so it counts here (see `events set --period`)",
      "older than the regulations on file; rated by their first edition",
      "no time control could be read; rated as standard (see --rate-as)",
      "a stated time control has an unknown unit or a number left over, and is not used (see --rate-as)",
      "no time control could be read; rated as its name suggests (see --rate-as)",
      "some games state no time control; rated as the event's other games are",
      "a game's time control is of another kind than the table's; the table's is used",
      "the TimeControl tag is read as minutes, although PGN counts seconds",
      "a played game's scores do not add up to 1; each is rated as it stands",
      "no FIDE id, or no list of the month; the rating is the one in the games' source",
      "no list of the month, and no rating in the source; the rating is from an earlier list",
      "no rapid or blitz rating; the standard one is used",
      "the source gives a rating, but the month's list has none; taken as unrated",
      "the source's rating is below FIDE's floor; taken as unrated",
      "no list or source gives a rating; taken as unrated",
      "no list gives K for the month; it follows from the ratings and the age that are known"};
  return sentences[static_cast<std::size_t>(assumption)];
}

}  // namespace walkover::rating
