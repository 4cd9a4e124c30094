#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/rating_list.hpp"

// What is known of a rating period. Scores are in hundredths, and a rating of 0 is none.

namespace walkover::rating {

/// A player's row in one list.
struct Published {
  Date month;
  RatingKind kind = RatingKind::standard;
  int rating = 0;
  int k = 0;
};

struct Player {
  std::string name = "?";
  std::uint32_t fide_id = 0;
  int birth_year = 0;
  std::vector<Published> published;  ///< Up to the period, the oldest first.
};

struct Event {
  std::string name;
  std::string section;
  std::vector<std::string> table_controls;  ///< The time controls that its tables state, the most exact first.
  std::vector<std::string> game_controls;   ///< Those that its PGN records state.
};

struct Seat {
  std::int32_t player = 0;  ///< 0 for "?" and the like.
  int stated_rating = 0;
  int score = 0;  ///< Of a hidden forfeit, as the source that hid it has it.
};

struct Game {
  std::int64_t id = 0;
  std::int32_t event = 0;
  int round = 0;
  Date counted;  ///< The day that puts it in a period; it lacks a month when the sources do.
  Date begun;    ///< The day whose list and rules it follows.
  std::array<Seat, 2> seats;
  bool rated = false;
  bool held = false;
  bool hidden_forfeit = false;
  std::string time_control;
  std::string result;
  std::string reason;
};

struct Period {
  Date month;
  std::vector<Game> games;    ///< In order of play, with those that may be of this month for all their dates say.
  std::vector<Game> earlier;  ///< Rated games of earlier months, of the players who may get a first rating.
  std::map<std::int32_t, Event> events;
  std::map<std::int32_t, Player> players;
  std::set<std::pair<RatingKind, Date>> lists;  ///< The stored lists.
};

}  // namespace walkover::rating
