#include "rating/game_kind.hpp"

namespace walkover::rating {

const std::optional<TimeControl>& KindFinder::read(std::string_view text, ControlField field) {
  auto& known = controls_[static_cast<std::size_t>(field)];
  const auto found = known.find(text);
  return found != known.end() ? found->second
                              : known.emplace(text, read_time_control(rules_, text, field)).first->second;
}

/// Looks for a game's time control in this order: its own row of a table, the table's heading, its PGN record, and the
/// event's other records if those are all of one kind.
std::optional<TimeControl> KindFinder::control_of(const Event& event, OwnControls stated, Category category,
                                                  std::vector<Assumption>& assumed) {
  const auto read_stated = [&](std::string_view text, ControlField field) {
    const std::optional<TimeControl> control = read(text, field);
    // A text with no digit, such as "?" or "-", states no time control and is not worth a note.
    if (!control && text.find_first_of("123456789") != std::string::npos) {
      assumed.push_back(Assumption::unreadable_time_control);
    }
    return control;
  };
  if (const auto of_row = read_stated(stated.in_row, ControlField::free_text)) {
    return of_row;
  }
  const auto own = read_stated(stated.in_record, ControlField::pgn_tag);
  // A tie-break is faster than the rest of its event, and the table may state only the time control of the main games.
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

GameKind KindFinder::kind_of_game(const Event& event, OwnControls own, Category category) {
  if (event.kind) {
    return {event.kind};
  }
  GameKind found;
  found.control = control_of(event, own, category, found.assumed);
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

int KindFinder::slowest_seconds(const Event& event) {
  const auto [found, added] = slowest_.try_emplace(&event, 0);
  int& slowest = found->second;
  const auto offer = [&](const std::string& text, ControlField field) {
    slowest = std::max(slowest, read(text, field).value_or(TimeControl()).seconds);
  };
  if (added) {
    for (const auto& [text, coded] : event.table_controls) {
      offer(text, coded ? ControlField::seconds_code : ControlField::free_text);
    }
    for (const auto& row : event.row_controls) {
      offer(row.second, ControlField::free_text);
    }
    for (const std::string& text : event.game_controls) {
      offer(text, ControlField::pgn_tag);
    }
  }
  return slowest;
}

void KindFinder::forget_events() {
  slowest_.clear();
  named_kinds_.clear();
}

}  // namespace walkover::rating
