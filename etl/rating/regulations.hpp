#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "input/yaml.hpp"
#include "model/category.hpp"
#include "model/rating_list.hpp"
#include "model/words.hpp"

namespace walkover::rating {

struct FirstRatingRules {
  int games = 0;
  int months = 0;
  int extra_draws = 0;
  int extra_opponent = 0;
  int most = 0;
};

/// The rules for one kind of rating from one day on. A limit of 0 switches its rule off.
struct Edition {
  Date from;
  int floor = 0;
  int gap_limit = 0;
  bool limit_once_an_event = false;
  int no_limit_from = 0;
  int unrated_gap = 0;
  int unrated_gap_above = 0;
  std::optional<FirstRatingRules> first_rating;
  std::map<int, int> standard_needs;  ///< The minutes that a standard game needs if a player has at least this rating.
  /// On its first day, each rating under `raise_below` rises once, by `raise_percent` of the difference.
  int raise_below = 0;
  int raise_percent = 0;
};

struct KRules {
  int top = 0;
  int top_rating = 0;
  int junior = 0;
  int junior_age = 0;
  int junior_below = 0;
  int newcomer = 0;
  int other = 0;
  int most_times_games = 0;
  int newcomer_games = 0;
};

WALKOVER_ENUM(ClockUnit, hours, minutes, seconds, moves, counts);

struct ClockRules {
  int blitz_above = 0;
  int rapid_above = 0;
  int standard_from = 0;
  std::map<std::string, ClockUnit, std::less<>> units;
  std::map<std::string, RatingKind, std::less<>> names;
  std::set<std::string, std::less<>> links;  ///< Words that may follow a number and are no unit.
  std::map<int, int> standard_needs;         ///< As in `Edition`, until an edition gives its own.
};

/// What config/ratings.yaml says; the meaning of each value is given there.
struct Regulations {
  std::vector<int> expected_score_gaps;
  std::vector<int> rating_differences;
  KRules k;
  int long_event_days = 0;
  int closing_days = 0;
  std::array<std::vector<Edition>, 3> editions;  ///< By kind, the oldest first.
  ClockRules clock;
  std::array<std::set<Category>, 3> categories;  ///< By kind.
  int lists_to_report = 0;

  /// Whether games of this category enter that list.
  bool takes(RatingKind kind, Category category) const {
    return categories[static_cast<std::size_t>(kind)].contains(category);
  }

  /// The edition in force on that day, or the oldest edition for a day before them all.
  const Edition& edition(RatingKind kind, Date day) const;
};

/// The built-in regulations for an empty path. Throws Failure, naming the file and the line.
Regulations load_regulations(const std::string& path = {});
Regulations parse_regulations(const std::string& text, const std::string& file);

yaml::Schema regulations_schema();

}  // namespace walkover::rating
