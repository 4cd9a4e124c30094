#pragma once

// Whether two events, two players or two games are the same is judged as in record linkage (the Fellegi-Sunter model).
// Each field gets a level, config/matching.yaml gives each level a weight, and the sum of the weights gives the
// outcome.
//
// Example: a table's cell and a PGN record have the same event (4), players (4), colours (2) and result (1), but the
// record has a round in which the table pairs them otherwise (-1). The total is 10, and 8 is enough for the same game.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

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
  X(game, round, none_in_one_file) \
  X(game, date, same) X(game, date, postponed) X(game, date, near) \
  X(game, date, differ_from_table) X(game, date, differ) \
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

  std::array<Level, most_fields> levels{};  ///< One a field, `unknown` where it weighs nothing.
  std::int16_t score = 0;
  Sameness outcome = Sameness::different;
  /// No weight can make them the same: a person has parted them, or they have two FIDE ids, or one table has both.
  bool forbidden = false;

  bool operator==(const Comparison&) const = default;

  bool same() const { return outcome == Sameness::same; }
  bool has(Level level) const;
};

}  // namespace walkover::match
