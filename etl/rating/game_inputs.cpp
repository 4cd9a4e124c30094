#include "rating/game_inputs.hpp"

#include <algorithm>

#include "rating/fide_rules.hpp"

namespace walkover::rating {
namespace {

Date month_of(Date day) {
  return {day.year, day.month};
}

/// The player's row in the latest list up to that month; a blank one if there is none.
PublishedRating latest(const PeriodPlayer& player, RatingKind kind, Date month) {
  const auto found = std::find_if(player.published.rbegin(), player.published.rend(),
                                  [&](const PublishedRating& row) { return row.kind == kind && row.month <= month; });
  return found == player.published.rend() ? PublishedRating{} : *found;
}

}  // namespace

/// The rating comes from that month's list if it is stored, else from the game's source, else from an older list. A
/// player with no rapid or blitz rating uses their standard one.
RatingInGame InputFinder::rating_in(const GameSide& game_side, RatingKind kind, Date month,
                                    const Edition& edition) const {
  const PeriodPlayer& player = period_.players.at(game_side.player);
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
    return {.left_out = LeftOut::undated};
  }
  const Date begun = dated ? game.begun : period_.month;
  assume(!dated, Assumption::undated_event);
  if (game.period > period_.month) {
    return {.left_out = LeftOut::after_closing};
  }
  const Event& event = period_.events.at(game.event);
  assume(game.period > month_of(game.counted) && !event.period_is_set, Assumption::after_closing);

  const auto [found_kind, control, assumed] =
      options_.rate_as ? GameKind{options_.rate_as}
                       : kinds_.kind_of_game(event, {event.row_control(game.id), game.time_control}, game.category);
  inputs.kind = found_kind;
  inputs.assumed.insert(inputs.assumed.end(), assumed.begin(), assumed.end());
  if (!regulations_.takes(inputs.kind.value_or(RatingKind::blitz), game.category)) {
    return {.kind = inputs.kind, .left_out = left_out_as(game.category)};
  }
  if (!inputs.kind || (control && control->odds)) {
    return {.kind = inputs.kind, .left_out = inputs.kind ? LeftOut::time_odds : LeftOut::too_fast};
  }

  const RatingKind kind = *inputs.kind;
  inputs.edition = &regulations_.edition(kind, begun);
  for (std::size_t side = 0; side < 2; ++side) {
    inputs.ratings[side] = rating_in(game.sides[side], kind, month_of(begun), *inputs.edition);
  }
  assume(begun.last_day() < inputs.edition->from.first_day(), Assumption::before_regulations);
  assume(game.rated && game.sides[0].score + game.sides[1].score != 100, Assumption::uneven_result);
  inputs.left_out = fide_objection(*inputs.edition, {{inputs.ratings[0].rating, inputs.ratings[1].rating},
                                                     kind == RatingKind::standard && control ? control->seconds : 0,
                                                     game.match});
  return inputs;
}

int InputFinder::listed_rating(std::int32_t player, RatingKind kind) const {
  const PublishedRating row = latest(period_.players.at(player), kind, period_.month);
  return row.month == period_.month ? row.rating : 0;
}

bool InputFinder::is_dropped(std::int32_t player, RatingKind kind) const {
  return period_.players.at(player).fide_id != 0 && period_.lists.contains({kind, period_.month}) &&
         listed_rating(player, kind) == 0;
}

bool InputFinder::was_rated_after(std::int32_t player, RatingKind kind, Date day) const {
  return std::ranges::any_of(period_.players.at(player).published, [&](const PublishedRating& row) {
    return row.kind == kind && row.rating != 0 && row.month > month_of(day);
  });
}

KFactor InputFinder::k_of(std::int32_t player_id, RatingKind kind, Date month, const RatingInGame& used) const {
  const PeriodPlayer& player = period_.players.at(player_id);
  const KRules& rules = regulations_.k;
  if (const PublishedRating first = latest(player, kind, month_of(month));
      first.k != 0 && first.rating != 0 && first.month == month_of(month)) {
    return {first.k, true};
  }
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
