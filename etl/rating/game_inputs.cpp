#include "rating/game_inputs.hpp"

#include <algorithm>

#include "rating/arithmetic.hpp"

namespace walkover::rating {
namespace {

Date month_of(Date day) {
  return {day.year, day.month};
}

/// The player's row in the latest list up to that month; a blank one if there is none.
PublishedRating latest(const Player& player, RatingKind kind, Date month) {
  const auto found = std::find_if(player.published.rbegin(), player.published.rend(),
                                  [&](const PublishedRating& row) { return row.kind == kind && row.month <= month; });
  return found == player.published.rend() ? PublishedRating{} : *found;
}

}  // namespace

const std::optional<TimeControl>& InputFinder::read(const std::string& text, ControlField field) {
  const auto [place, added] = controls_.try_emplace({field, text});
  if (added) {
    place->second = read_time_control(regulations_.clock, text, field);
  }
  return place->second;
}

/// The time control in the arbiter's table, else in the game's PGN record, else in the event's other records if those
/// are all of one kind.
std::optional<TimeControl> InputFinder::control_of(const Game& game, std::vector<Assumption>& assumed) {
  const Event& event = period_.events.at(game.event);
  const auto read_stated = [&](const std::string& text, ControlField field) {
    const std::optional<TimeControl> control = read(text, field);
    // "?" and "-" state nothing.
    if (!control && text.find_first_of("123456789") != std::string::npos) {
      assumed.push_back(Assumption::unreadable_time_control);
    }
    return control;
  };
  const auto own = read_stated(game.time_control, ControlField::pgn_tag);
  // A tie-break is faster than the rest of its event, whose table may state only the main games' time control.
  if (own && game.category == Category::tie_break) {
    return own;
  }
  const auto differ = [&](const std::optional<TimeControl>& a, const std::optional<TimeControl>& b) {
    return a && b && kind_of(regulations_.clock, *a) != kind_of(regulations_.clock, *b);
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

RatingInGame InputFinder::rating_in(const GameSide& game_side, RatingKind kind, Date month,
                                    const Edition& edition) const {
  const Player& player = period_.players.at(game_side.player);
  const PublishedRating row = latest(player, kind, month);
  RatingInGame used;
  if (row.month == month && row.rating != 0) {
    used.rating = row.rating;
  } else if (player.fide_id != 0 && period_.lists.contains({kind, month})) {
    used.assumed = game_side.stated_rating == 0 ? std::nullopt : std::optional(Assumption::not_in_list);
  } else if (game_side.stated_rating != 0) {
    const bool low = game_side.stated_rating < edition.floor;
    used = {low ? 0 : game_side.stated_rating, 0, low ? Assumption::below_floor : Assumption::rating_from_source};
  } else {
    used = {row.rating, 0, row.rating == 0 ? Assumption::no_rating : Assumption::rating_from_older_list};
  }
  if (used.rating == 0 && kind != RatingKind::standard) {
    const PublishedRating standard = latest(player, RatingKind::standard, month);
    if (standard.rating != 0 && (standard.month == month || !period_.lists.contains({RatingKind::standard, month}))) {
      used = {standard.rating, 0, Assumption::rating_from_standard};
    }
  }
  used.own = used.rating != 0 ? used.rating : listed_rating(game_side.player, kind);
  return used;
}

GameInputs InputFinder::inputs_of(const Game& game) {
  GameInputs inputs;
  const auto assume = [&](bool needed, Assumption assumption) {
    if (needed) {
      inputs.assumed.push_back(assumption);
    }
  };
  const bool dated = game.counted.month != 0;
  if (!dated && !options_.take_undated) {
    return {.omission = Omission::undated};
  }
  const Date begun = dated ? game.begun : period_.month;
  assume(!dated, Assumption::undated_event);
  assume(game.counted.exact() &&
             game.counted.last_day() > month_of(game.counted).last_day() + 1 - regulations_.closing_days,
         Assumption::after_closing);

  const std::optional<TimeControl> control = options_.rate_as ? std::nullopt : control_of(game, inputs.assumed);
  TimeControl clock;
  if (control) {
    clock = *control;
    inputs.kind = kind_of(regulations_.clock, clock);
    assume(control->read_as_minutes, Assumption::time_control_in_minutes);
  } else if (options_.rate_as) {
    inputs.kind = options_.rate_as;
  } else {
    const auto [named, added] = named_kinds_.try_emplace(game.event);
    if (const Event& event = period_.events.at(game.event); added) {
      named->second = kind_named(regulations_.clock, event.section);
      named->second = named->second ? named->second : kind_named(regulations_.clock, event.name);
    }
    inputs.kind = named->second.value_or(RatingKind::standard);
    inputs.assumed.push_back(named->second ? Assumption::kind_from_name : Assumption::no_time_control);
  }
  if (!regulations_.takes(inputs.kind.value_or(RatingKind::blitz), game.category)) {
    return {.kind = inputs.kind, .omission = omission_for(game.category)};
  }
  if (!inputs.kind || (control && control->odds)) {
    return {.kind = inputs.kind, .omission = inputs.kind ? Omission::time_odds : Omission::too_fast};
  }

  const RatingKind kind = *inputs.kind;
  inputs.edition = &regulations_.edition(kind, begun);
  for (std::size_t side = 0; side < 2; ++side) {
    inputs.ratings[side] = rating_in(game.sides[side], kind, month_of(begun), *inputs.edition);
  }
  const auto [low, high] = std::minmax(inputs.ratings[0].rating, inputs.ratings[1].rating);
  assume(begun.last_day() < inputs.edition->from.first_day(), Assumption::before_regulations);
  assume(kind == RatingKind::standard && control && is_too_short(regulations_.clock, clock, high),
         Assumption::short_time_control);
  assume(game.rated && game.sides[0].score + game.sides[1].score != 100, Assumption::uneven_result);
  if (high == 0) {
    inputs.omission = Omission::both_unrated;
  } else if (low != 0 && is_mismatch(*inputs.edition, low, high)) {
    inputs.omission = Omission::rating_gap;
  }
  return inputs;
}

int InputFinder::listed_rating(std::int32_t player, RatingKind kind) const {
  const PublishedRating row = latest(period_.players.at(player), kind, period_.month);
  return row.month == period_.month ? row.rating : 0;
}

KFactor InputFinder::k_of(std::int32_t player_id, RatingKind kind, Date month, const RatingInGame& used) const {
  const Player& player = period_.players.at(player_id);
  const KRules& rules = regulations_.k;
  const PublishedRating last = latest(player, kind, period_.month);
  if (last.k != 0 && last.rating != 0 && last.month >= month_of(month)) {
    return {last.k, true};
  }
  int peak = used.own;
  for (const PublishedRating& row : player.published) {
    peak = row.kind == kind ? std::max(peak, row.rating) : peak;
  }
  const auto is_junior = [&](int year) {
    return player.birth_year != 0 && year - player.birth_year <= rules.junior_age && peak < rules.junior_below;
  };
  // An older list's K of 10 shows that the player once reached 2400, perhaps before the first stored list.
  if (peak >= rules.top_rating || last.k == rules.top) {
    return {rules.top};
  }
  if (is_junior(period_.month.year)) {
    return {rules.junior};
  }
  const bool is_new =
      used.assumed == Assumption::rating_from_standard || (last.k == rules.newcomer && !is_junior(last.month.year));
  return {is_new ? rules.newcomer : rules.other};
}

}  // namespace walkover::rating
