#include "rating/game_kind.hpp"

namespace walkover::rating {

const std::optional<TimeControl>& KindFinder::read(const std::string& text, ControlField field) {
  const auto [place, added] = controls_.try_emplace({field, text});
  if (added) {
    place->second = read_time_control(rules_, text, field);
  }
  return place->second;
}

/// The time control in the arbiter's table, else in the game's PGN record, else in the event's other records if those
/// are all of one kind.
std::optional<TimeControl> KindFinder::control_of(const Event& event, const std::string& time_control,
                                                  Category category, std::vector<Assumption>& assumed) {
  const auto read_stated = [&](const std::string& text, ControlField field) {
    const std::optional<TimeControl> control = read(text, field);
    // "?" and "-" state nothing.
    if (!control && text.find_first_of("123456789") != std::string::npos) {
      assumed.push_back(Assumption::unreadable_time_control);
    }
    return control;
  };
  const auto own = read_stated(time_control, ControlField::pgn_tag);
  // A tie-break is faster than the rest of its event, whose table may state only the main games' time control.
  if (own && category == Category::tie_break) {
    return own;
  }
  const auto differ = [&](const std::optional<TimeControl>& a, const std::optional<TimeControl>& b) {
    return a && b && kind_of(rules_, *a) != kind_of(rules_, *b);
  };
  for (const auto& [text, coded] : event.table_controls) {
    if (const auto control = read_stated(text, coded ? ControlField::seconds_code : ControlField::free_text)) {
      if (differ(control, own)) {
        assumed.push_back(Assumption::time_controls_differ);
      }
      return control;
    }
  }
  if (own) {
    return own;
  }
  std::optional<TimeControl> shared;
  for (const std::string& text : event.game_controls) {
    const auto& control = read(text, ControlField::pgn_tag);
    if (differ(control, shared)) {
      return std::nullopt;
    }
    shared = shared ? shared : control;
  }
  if (shared) {
    assumed.push_back(Assumption::time_control_from_others);
  }
  return shared;
}

GameKind KindFinder::kind_of_game(const Event& event, const std::string& time_control, Category category) {
  if (event.kind) {
    return {event.kind};
  }
  GameKind found;
  found.control = control_of(event, time_control, category, found.assumed);
  if (found.control) {
    found.kind = kind_of(rules_, *found.control);
    if (found.control->read_as_minutes) {
      found.assumed.push_back(Assumption::time_control_in_minutes);
    }
    return found;
  }
  const auto [named, added] = named_kinds_.try_emplace(&event);
  if (added) {
    named->second = kind_named(rules_, event.section);
    named->second = named->second ? named->second : kind_named(rules_, event.name);
  }
  found.kind = named->second.value_or(RatingKind::standard);
  found.assumed.push_back(named->second ? Assumption::kind_from_name : Assumption::no_time_control);
  return found;
}

}  // namespace walkover::rating
