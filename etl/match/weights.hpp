#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "input/yaml.hpp"
#include "match/comparison.hpp"

namespace walkover::match {

// clang-format off
#define WALKOVER_LIMITS(X) \
  X(rival_margin) X(holders_of_a_key) X(near_days) X(days_between_rounds) \
  X(days_to_another_year) X(short_game_plies) X(same_start_plies) X(long_game_plies) \
  X(very_long_game_plies) X(few_games) X(several_games) X(many_games) \
  X(long_game_counts_as) X(conflict_costs) X(rare_conflicts_percent) X(some_conflicts_percent) \
  X(redated_percent) X(copy_odds) X(same_event_odds) X(wrong_details_percent) \
  X(wrong_pairings_percent) X(birth_years_apart) X(ratings_apart) X(same_days_span) \
  X(playoff_players) X(playoff_players_percent) X(section_overlap_percent) X(roundless_games)
// clang-format on

/// The numbers that decide which level a field has, and how far a search goes. config/matching.yaml explains each.
struct Limits {
#define WALKOVER_MEMBER(name) int name = 0;
  WALKOVER_LIMITS(WALKOVER_MEMBER)
#undef WALKOVER_MEMBER

  /// The most events, names or games under one key that are all compared with each other. A key that more of them share
  /// is called crowded, and each search has its own way to narrow it down.
  std::size_t max_per_key() const {
    return static_cast<std::size_t>(holders_of_a_key);
  }
};

enum class Subject : std::uint8_t { event, player, game };

/// A user's file of weights, as it is stored with a run. It is empty when only the built-in weights apply.
struct WeightsFile {
  std::string name;
  std::string text;
};

/// config/matching.yaml, with the values of a user's file in place of its own.
class Weights {
 public:
  /// Throws Failure, with the file and the line, for an unknown key or a value out of range.
  explicit Weights(WeightsFile file = {});

  static const yaml::Format<Weights>& format();

  const WeightsFile& file() const { return file_; }
  /// A hash of the built-in weights and the user's file together, so it changes when either does.
  const std::string& sha256() const { return sha256_; }
  const Limits& limits() const { return limits_; }

  /// Adds up the levels' weights, and finds the outcome from the subject's thresholds.
  Comparison weigh(Subject subject, std::initializer_list<Level> levels, bool forbidden = false) const;

  /// "round same +5; colours swapped -1": the form in which a comparison is stored.
  std::string describe(const Comparison& comparison) const;

 private:
  struct Thresholds {
    int same_from = 0;
    int different_below = 0;
  };

  static yaml::Format<Weights> subject_key(std::size_t subject);

  WeightsFile file_;
  std::string sha256_;
  Limits limits_;
  std::array<Thresholds, 3> thresholds_;
  std::vector<int> weights_;
};

/// `name` is a path, or "default" for the built-in weights.
Weights load_weights(const std::string& name);

}  // namespace walkover::match
