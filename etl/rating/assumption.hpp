#pragma once

#include <cstdint>
#include <string_view>

#include "model/category.hpp"
#include "model/words.hpp"

namespace walkover::rating {

/// A gap in the sources that the calculation filled. `describe` explains each.
enum class Assumption : std::uint8_t {
  // About an event.
  undated_event,
  after_closing,
  before_regulations,
  no_time_control,
  unreadable_time_control,
  kind_from_name,
  time_control_from_others,
  time_controls_differ,
  time_control_in_minutes,
  uneven_result,
  // About a player.
  rating_from_source,
  rating_from_older_list,
  rating_from_standard,
  not_in_list,
  below_floor,
  no_rating,
  k_from_rules,
};
Words words_of(Assumption);

inline bool is_about_event(Assumption assumption) {
  return assumption < Assumption::rating_from_source;
}

std::string_view describe(Assumption assumption);

/// Why a game that the rules call rated moves no rating.
enum class Omission : std::uint8_t {
  undated,
  too_fast,
  time_odds,
  rating_gap,
  both_unrated,
  too_short,
  unrated_in_match,
  after_closing,
  // Its category is not among those of its list. These are in the order of `Category`.
  board,
  tie_break,
  armageddon,
  online,
  correspondence,
  engine,
  chess960
};
Words words_of(Omission);

inline Omission omission_for(Category category) {
  return static_cast<Omission>(static_cast<int>(Omission::board) + static_cast<int>(category));
}

}  // namespace walkover::rating
