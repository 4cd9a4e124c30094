// What a rating calculation reports besides its figures: why a game was left out, and what had to be assumed.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/category.hpp"
#include "model/words.hpp"

namespace walkover::rating {

/// Why a game changes no rating, in `walkover ratings` or in a list.
WALKOVER_ENUM(
    LeftOut, counts, not_rated, other_category, other_kind, undated, too_fast, time_odds, rating_gap, both_unrated,
    too_short, unrated_in_match, after_closing, unknown_player, same_player, not_a_member, before_list, held, too_late,
    // `walkover ratings` names the category that FIDE's list does not take. These are in the order of `Category`.
    board, tie_break, armageddon, online, correspondence, engine, chess960);

/// A clause about the game, such as "the players had different times".
std::string_view describe(LeftOut why);

inline LeftOut left_out_as(Category category) {
  return static_cast<LeftOut>(static_cast<int>(LeftOut::board) + static_cast<int>(category));
}

/// Something that the sources do not say, and that the calculation had to assume. `describe` explains each.
WALKOVER_ENUM(Assumption,
              // About an event.
              undated_event, after_closing, before_regulations, no_time_control, unreadable_time_control,
              kind_from_name, time_control_from_others, time_controls_differ, time_control_in_minutes, uneven_result,
              // About a player.
              rating_from_source, rating_from_older_list, rating_from_standard, not_in_list, below_floor, no_rating,
              k_from_rules);

inline bool is_about_event(Assumption assumption) {
  return assumption < Assumption::rating_from_source;
}

std::string_view describe(Assumption assumption);

}  // namespace walkover::rating
