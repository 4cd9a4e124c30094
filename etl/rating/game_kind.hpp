#pragma once

#include "model/rating_period.hpp"
#include "rating/assumption.hpp"
#include "rating/time_control.hpp"

namespace walkover::rating {

struct GameKind {
  std::optional<RatingKind> kind;      ///< None for a game that is too fast for any list.
  std::optional<TimeControl> control;  ///< None if no source gives one, or the keeper has set the kind.
  std::vector<Assumption> assumed;
};

/// Tells whether a game is standard, rapid or blitz, from the best source that says. For example, a game with no time
/// control in "Elmstead Blitz" is blitz, and gets the assumption kind_from_name.
class KindFinder {
 public:
  explicit KindFinder(const ClockRules& rules) : rules_(rules) {}

  /// `time_control` is that of the game's own record. `event` must stay where it is while this lives.
  GameKind kind_of_game(const Event& event, const std::string& time_control, Category category);

 private:
  const std::optional<TimeControl>& read(const std::string& text, ControlField field);
  std::optional<TimeControl> control_of(const Event& event, const std::string& time_control, Category category,
                                        std::vector<Assumption>& assumed);

  const ClockRules& rules_;
  std::map<std::pair<ControlField, std::string>, std::optional<TimeControl>> controls_;
  std::map<const Event*, std::optional<RatingKind>> named_kinds_;
};

}  // namespace walkover::rating
