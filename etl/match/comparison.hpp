// Whether two events, two players or two games are the same is judged as in record linkage (the Fellegi-Sunter model).
// Each field gets a level, config/matching.yaml gives each level a weight, and the sum of the weights gives the
// outcome.
//
// Example: a table's cell and a PGN record have the same event (4), players (4), colours (2) and result (1), but the
// record has a round in which the table pairs them otherwise (-1). The total is 10, and 8 is enough for the same game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/index.hpp"

namespace walkover::match {

// Every level that the code can find, as subject, field and level. config/matching.yaml says what each means.
// clang-format off
#define WALKOVER_LEVELS(X) \
  X(event, name, same_numbered) X(event, name, same) X(event, name, alike) X(event, name, both_missing) \
  X(event, name, one_missing) X(event, name, differ) X(event, name, other_year) \
  X(event, section, same) X(event, section, differ) \
  X(event, place, same) X(event, place, differ) \
  X(event, dates, overlap) X(event, dates, near) X(event, dates, same_year) X(event, dates, follow) \
  X(event, dates, far) X(event, dates, differ) X(event, dates, other_year) \
  X(event, file, same) X(event, file, new_version) \
  X(event, folder, same) X(event, folder, differ) \
  X(event, players, listed) \
  X(event, players, most) X(event, players, some) X(event, players, few_in_table) \
  X(event, players, none_in_table) X(event, players, other_teams) \
  X(event, games, one) X(event, games, two) X(event, games, few) X(event, games, several) \
  X(event, games, many) \
  X(event, conflicts, rare) X(event, conflicts, some) X(event, conflicts, one) X(event, conflicts, many) \
  X(event, conflicts, most) X(event, conflicts, several_rounds) \
  X(event, rounds, shifted) X(event, results, disputed) \
  X(player, decision, same) X(player, member, assigned) X(player, member, same)                       \
  X(player, fide_id, same) \
  X(player, national_id, same) X(player, national_id, differ) \
  X(player, name, identical) X(player, name, same_words) X(player, name, compatible) \
  X(player, name, shortened) X(player, name, sounds_alike) X(player, name, one_word) \
  X(player, name, differ) \
  X(player, rarity, common) \
  X(player, games, one) X(player, games, two) X(player, games, several) \
  X(player, conflicts, few) X(player, conflicts, many) \
  X(player, file, spelt_apart) \
  X(player, birth_year, same) X(player, birth_year, differ) \
  X(player, rating, far_apart) \
  X(player, namesake, differ) \
  X(game, event, same) \
  X(game, players, same) X(game, players, alike) X(game, players, renamed) X(game, players, unknown) \
  X(game, players, one_differs) X(game, players, differ) \
  X(game, moves, same_very_long) X(game, moves, same_long) X(game, moves, same) X(game, moves, same_short) \
  X(game, moves, continues) X(game, moves, continues_short) X(game, moves, same_start) \
  X(game, moves, differ) X(game, moves, differ_in_one_file) \
  X(game, round, same) X(game, round, misplaced) X(game, round, differ) X(game, round, differ_in_one_file) \
  X(game, round, none_in_one_file) X(game, round, match_in_one_file) \
  X(game, date, same) X(game, date, postponed) X(game, date, near) \
  X(game, date, differ_from_table) X(game, date, differ_without_round) X(game, date, differ) \
  X(game, date, differ_in_one_file) \
  X(game, colours, same) X(game, colours, swapped) X(game, colours, swapped_in_like_sources) \
  X(game, colours, swapped_in_one_file) \
  X(game, result, same) X(game, result, awaited) X(game, result, differ) \
  X(game, played, same) X(game, played, differ) X(game, venue, differ) \
  X(game, board, same) X(game, board, differ) X(game, board, differ_in_one_file) \
  X(game, game_tag, same) X(game, game_tag, differ_in_one_round) X(game, game_tag, differ) \
  X(game, game_tag, differ_in_one_file) \
  X(game, place_in_file, same)
// clang-format on

enum class Level : std::uint8_t {
  unknown,  ///< A source does not give the field, so it weighs nothing.
#define WALKOVER_ENUMERATOR(subject, field, level) subject##_##field##_##level,
  WALKOVER_LEVELS(WALKOVER_ENUMERATOR)
#undef WALKOVER_ENUMERATOR
};

/// The level if the condition holds, and otherwise none.
constexpr Level level_if(bool holds, Level level) {
  return holds ? level : Level::unknown;
}

/// Whether `part` is at least so many percent of `whole`.
constexpr bool is_at_least_percent(std::size_t part, std::size_t whole, int percent) {
  return part * 100 >= whole * static_cast<std::size_t>(percent);
}

/// A level's place in config/matching.yaml.
struct LevelName {
  std::string_view subject;
  std::string_view field;
  std::string_view level;
};

/// In the order of `Level`.
std::span<const LevelName> level_names();

enum class Sameness : std::uint8_t { different, doubtful, same };

struct Comparison {
  static constexpr std::size_t most_fields = 12;

  std::array<Level, most_fields> levels{};  ///< One level for each field that was compared.
  std::int16_t score = 0;
  Sameness outcome = Sameness::different;
  /// No score can make the two the same. That is so if a user has separated them, if they have different FIDE ids, or
  /// if one table lists both.
  bool forbidden = false;

  bool operator==(const Comparison&) const = default;

  bool same() const { return outcome == Sameness::same; }
  bool has(Level level) const { return std::ranges::count(levels, level) != 0; }
};

enum class DoubtKind : std::uint8_t {
  same_event,           ///< Two events may be the same event.
  several_events,       ///< Some games fit two events equally well.
  same_player,          ///< Two names in one event may be the same player.
  namesakes,            ///< One name is taken for two people, only because its ratings are far apart.
  same_game,            ///< Two games of the same players in one event may be one.
  too_many_candidates,  ///< So many games look alike that not all of them could be compared.
};

/// A game that may be the second copy of another.
struct HeldCopy {
  Index claim = 0;
  Index other = 0;  ///< A claim about the other copy.
};

/// A comparison whose score is too low for "same" and too high for "different". Its games are held out of rating until
/// a user decides, and it is one item in the review queue.
struct Doubt {
  DoubtKind kind = DoubtKind::same_game;
  Comparison comparison;
  std::vector<HeldCopy> held;
  /// If the doubt is about players, these are their two names. The games of `name` are the ones that are held.
  Index name = no_index;
  Index other_name = no_index;

  /// If the two copies disagree, neither can be trusted, so both are held.
  void hold(HeldCopy copy, bool disagree) {
    held.push_back(copy);
    if (disagree) {
      held.push_back({copy.other, copy.claim});
    }
  }
};

}  // namespace walkover::match
