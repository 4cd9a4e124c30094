#pragma once

#include <algorithm>

#include "model/rating_list.hpp"
#include "rating/game_notes.hpp"
#include "rating/time_control.hpp"

namespace walkover::rating {

struct GameKind {
  std::optional<RatingKind> kind;      ///< None for a game that is too fast for any list.
  std::optional<TimeControl> control;  ///< None if no source gives one, or the keeper has set the kind.
  std::vector<Assumption> assumed;

  /// Whether the game is taken as standard only because no source and no name says anything else.
  bool is_default() const { return std::ranges::count(assumed, Assumption::no_time_control) != 0; }
};

/// The time controls that a game's own sources state; empty where they state none.
struct OwnControls {
  std::string_view in_row;     ///< In the game's row of a table.
  std::string_view in_record;  ///< In its PGN record.
};

/// Tells whether a game is standard, rapid or blitz, from the best source that says. For example, a game with no time
/// control in "Elmstead Blitz" is blitz, and gets the assumption kind_from_name.
class KindFinder {
 public:
  explicit KindFinder(const ClockRules& rules) : rules_(rules) {}

  /// Results are remembered by the address of `event`, so call `forget_events` before an event is moved or destroyed.
  GameKind kind_of_game(const Event& event, OwnControls own, Category category);
  /// The most time that any of the event's sources gives a player for 60 moves, in seconds; 0 if none tells.
  int slowest_seconds(const Event& event);
  void forget_events();

 private:
  const std::optional<TimeControl>& read(std::string_view text, ControlField field);
  std::optional<TimeControl> control_of(const Event& event, OwnControls stated, Category category,
                                        std::vector<Assumption>& assumed);

  const ClockRules& rules_;
  std::array<std::map<std::string, std::optional<TimeControl>, std::less<>>, 3> controls_;  ///< By `ControlField`.
  std::map<const Event*, int> slowest_;
  std::map<const Event*, std::optional<RatingKind>> named_kinds_;
};

}  // namespace walkover::rating
