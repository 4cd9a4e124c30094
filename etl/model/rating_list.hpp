// FIDE's ratings: the lists that FIDE publishes, and the period that `walkover ratings` works out from them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/category.hpp"
#include "model/date.hpp"
#include "model/source.hpp"
#include "model/words.hpp"

namespace walkover {

/// A rating or a K of 0 means that the list gives none.
struct ListedRating {
  std::uint16_t rating = 0;
  std::uint16_t games = 0;
  std::uint16_t k = 0;
};

/// One player in one of FIDE's rating lists.
struct ListRow {
  std::uint32_t line = 0;
  std::uint32_t fide_id = 0;
  std::string name;
  std::string federation;
  std::string sex;
  std::string title;
  std::string womens_title;
  std::string other_titles;
  std::uint16_t birth_year = 0;
  bool inactive = false;
  /// A combined list has the standard, rapid and blitz ratings here. Any other list uses only the first, whatever its
  /// kind.
  std::array<ListedRating, 3> ratings;
};

/// Everything about a rating list except its rows, which are too many to keep in memory.
struct RatingList {
  Date month;                      ///< Unknown when neither the content nor the file's name tells.
  bool combined = false;           ///< It has all three kinds.
  std::optional<RatingKind> kind;  ///< Of a list that is not combined, when that can be told.
  std::uint64_t rows = 0;          ///< Without the rejects.
  std::vector<Finding> findings;
  std::vector<Reject> rejects;
};

}  // namespace walkover

namespace walkover::rating {

// The games, players and lists that one month's ratings are worked out from. Scores are in hundredths of a point, and
// a rating of 0 means unrated.

/// A player's row in one list.
struct PublishedRating {
  Date month;
  RatingKind kind = RatingKind::standard;
  int rating = 0;
  int k = 0;
};

struct PeriodPlayer {
  std::string name = "?";
  std::uint32_t fide_id = 0;
  int birth_year = 0;
  std::vector<PublishedRating> published;  ///< From the lists up to the period's month, the oldest first.
};

/// A time control as a table states it.
struct TableControl {
  std::string text;
  bool coded = false;  ///< It is in seconds, as TRF's record 222 is, and not free text.
};

struct Event {
  std::string name;
  std::string section;
  std::vector<TableControl> table_controls;  ///< The time controls that its tables state, the most exact first.
  std::vector<std::string> game_controls;    ///< Those that its PGN records state.
  std::optional<RatingKind> kind;            ///< As the keeper has set it.
  bool period_is_set = false;
  std::map<std::int64_t, std::string> row_controls;  ///< By game, those that a table states in the game's own row.

  std::string_view row_control(std::int64_t game) const {
    const auto found = row_controls.find(game);
    return found == row_controls.end() ? std::string_view() : found->second;
  }
};

struct GameSide {
  std::int32_t player = 0;  ///< 0 for a placeholder such as "?".
  int stated_rating = 0;
  int score = 0;  ///< For a hidden forfeit, the score in the source that hid it.
};

struct Game {
  std::int64_t id = 0;
  std::int32_t event = 0;
  int round = 0;
  Date counted;  ///< The day that decides its period. It has no month when the sources give none.
  Date begun;    ///< The day whose list and rules it follows.
  std::array<GameSide, 2> sides;
  bool rated = false;
  bool held = false;
  bool hidden_forfeit = false;
  std::string time_control;
  std::string result;
  std::string reason;
  Category category = Category::board;
  /// The month in which it is rated. That is the month of `counted`, the next one, or one that a user has set.
  Date period;
  bool match = false;  ///< Its event is several games of the same two players.
};

struct Period {
  Date month;
  std::vector<Game> games;    ///< In order of play, including games too vaguely dated to rule out.
  std::vector<Game> earlier;  ///< Rated games of earlier months, of the players who may get a first rating.
  std::map<std::int32_t, Event> events;
  std::map<std::int32_t, PeriodPlayer> players;
  std::set<std::pair<RatingKind, Date>> lists;  ///< The kind and month of each stored rating list.
};

}  // namespace walkover::rating
