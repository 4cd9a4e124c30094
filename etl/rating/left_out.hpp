#pragma once

#include <cstdint>
#include <string_view>

#include "model/category.hpp"
#include "model/words.hpp"

namespace walkover::rating {

/// Why a game moves no rating, in `walkover ratings` or in a list.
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

}  // namespace walkover::rating
