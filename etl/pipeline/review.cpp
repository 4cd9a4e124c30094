#include "pipeline/review.hpp"
#include <fmt/format.h>
#include "model/error.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/file_holds.hpp"
#include "pipeline/rulings.hpp"

namespace walkover {
namespace {

const std::vector<ReviewChoice>& all_choices() {
  const auto scored = [](Result result) { return Ruling{.result = result}; };
  const auto bye = [](Status status) { return Ruling{.status = status}; };
  static const std::vector<ReviewChoice> choices = {
      {"white_wins", "Played, 1-0", scored(Result::white_wins)},
      {"draw", "Played, ½-½", scored(Result::draw)},
      {"black_wins", "Played, 0-1", scored(Result::black_wins)},
      {"white_by_forfeit", "White wins by forfeit", scored(Result::white_wins_by_forfeit)},
      {"black_by_forfeit", "Black wins by forfeit", scored(Result::black_wins_by_forfeit)},
      {"double_forfeit", "Both forfeit", scored(Result::double_forfeit)},
      {"as_recorded", "Played as recorded", Ruling{.played = Played::yes}},
      {"unplayed", "Not played; the points stand", Ruling{.played = Played::no}},
      {"not_rated", "Keep the result, unrated", Ruling{.rated = Rated::no}},
      {"copy", "A copy of the other game", Ruling{.rated = Rated::no}},
      {"own_game", "A game of its own", Ruling{.rated = Rated::yes}},
      {"allocated_bye", "Bye given by the pairing", bye(Status::allocated_bye)},
      {"full_point_bye", "Full-point bye", bye(Status::full_point_bye)},
      {"half_point_bye", "Half-point bye", bye(Status::half_point_bye)},
      {"zero_point_bye", "Zero-point bye", bye(Status::zero_point_bye)},
      {"forfeit_win", "Won by forfeit", bye(Status::forfeit_win)},
      {"forfeit_loss", "Lost by forfeit", bye(Status::forfeit_loss)},
      {"same", "The same"},
      {"different", "Different"},
      {"accept", "Leave it as it is, and close the finding"},
      {"release", "The file is read rightly; release its games"},
      {"withdraw", "Withdraw the ruling"}};
  return choices;
}

const ReviewChoice& choice_named(std::string_view id) {
  const auto found = std::ranges::find(all_choices(), id, &ReviewChoice::id);
  if (found == all_choices().end()) {
    throw Failure("no choice was made; press one of the buttons");
  }
  return *found;
}

std::vector<ReviewChoice> choices_named(std::initializer_list<std::string_view> ids) {
  std::vector<ReviewChoice> choices(ids.size());
  std::ranges::transform(ids, choices.begin(), choice_named);
  return choices;
}

std::string item_label(Transaction& transaction, const ReviewItem& item) {
  if (item.game == 0) {
    return fmt::format("Finding {}", item.finding);
  }
  const GamePlace place = find_game(transaction, item.game);
  const QueryRows game = game_details(transaction, place.event, place.game);
  return fmt::format("Game {}, {}{}{}", place.game, game[0].text(6), game[0].is_null(7) ? "" : " - ", game[0].text(7));
}

void require_unchanged(Transaction& transaction, const std::vector<ReviewItem>& items) {
  std::vector<GameId> games(items.size());
  std::ranges::transform(items, games.begin(), &ReviewItem::game);
  std::map<GameId, std::string> versions = game_versions(transaction, games);
  for (const ReviewItem& item : items) {
    if (item.game == 0 || (versions.contains(item.game) && versions[item.game] == item.version)) {
      continue;
    }
    const GamePlace place = find_game(transaction, item.game);
    const QueryRows history = game_history(transaction, place.event, place.game);
    std::vector<std::string_view> latest;
    for (const QueryRow& step : history) {
      if (step.text(0) == history.rows.back().text(0)) {
        latest.push_back(step.text(1));
      }
    }
    constexpr std::size_t steps_said = 2;
    throw Failure(fmt::format(
        "game {} has changed since the page was drawn, so nothing was recorded. The latest: {}. Look at it again",
        item.game, fmt::join(std::span(latest).last(std::min(latest.size(), steps_said)), "; ")));
  }
}

}  // namespace

std::vector<ReviewChoice> choices_for(const Verdict& verdict, const std::optional<StoredDoubt>& doubt, bool ruled,
                                      const std::vector<std::string>& open_codes) {
  std::vector<ReviewChoice> choices;
  if (verdict.status) {
    choices = choices_named(
        {"allocated_bye", "full_point_bye", "half_point_bye", "zero_point_bye", "forfeit_win", "forfeit_loss"});
  } else if (doubt && !ruled && verdict.rated == Rated::hold) {
    choices = doubt->subject == "game" ? choices_named({"copy", "own_game"}) : choices_named({"same", "different"});
  } else {
    choices = choices_named(
        {"white_wins", "draw", "black_wins", "white_by_forfeit", "black_by_forfeit", "double_forfeit", "not_rated"});
  }
  // Closing the finding of a held game would leave it on hold, unless it is held with its file.
  if (std::ranges::any_of(open_codes, holds_games_of_file)) {
    choices.push_back(choice_named("release"));
  } else if (!open_codes.empty() && verdict.rated != Rated::hold) {
    choices.push_back(choice_named("accept"));
  }
  if (ruled) {
    choices.push_back(choice_named("withdraw"));
  }
  return choices;
}

std::optional<int> rated_half_points(const ReviewChoice& choice, const Verdict& verdict) {
  Result result = verdict.rating_result == Result::none ? verdict.result : verdict.rating_result;
  if (choice.ruling && choice.ruling->result) {
    result = *choice.ruling->result;
  } else if (choice.id != "own_game" && choice.id != "different" && choice.id != "as_recorded" &&
             (choice.id != "accept" || verdict.rated != Rated::yes)) {
    return std::nullopt;
  }
  const bool ratable = result == Result::white_wins || result == Result::draw || result == Result::black_wins;
  return ratable ? std::optional(half_points(white_points(result))) : std::nullopt;
}

std::vector<ReviewChoice> choices_for_several(std::string_view code, bool of_games) {
  if (holds_games_of_file(code)) {
    return choices_named({"release"});
  }
  if (!of_games || code == "ruling_evidence_changed") {
    return choices_named({"accept"});
  }
  if (code == "possible_same_event" || code == "possible_same_player") {
    return choices_named({"same", "different"});
  }
  return code == "second_copy" || code == "possible_duplicate"
             ? choices_named({"copy", "own_game"})
             : choices_named({"as_recorded", "unplayed", "not_rated"});
}

std::string decide_items(Run& run, const std::vector<ReviewItem>& items, std::string_view choice) {
  const Signature& signature = run.signature;
  const ReviewChoice chosen = choice_named(choice);
  if (items.empty()) {
    throw Failure("nothing is ticked; tick the items to decide");
  }
  Transaction& transaction = run.transaction();
  require_unchanged(transaction, items);

  std::string what = items.size() > 1 ? fmt::format("{} items: {}.", items.size(), chosen.label)
                                      : fmt::format("{}: {}.", item_label(transaction, items.front()), chosen.label);
  Rulings rulings(run);
  std::set<GameId> done;
  for (const ReviewItem& item : items) {
    if (item.game == 0) {
      rulings.accept(item.finding, signature);
    } else if (!done.insert(item.game).second) {
      continue;
    } else if (chosen.ruling) {
      rulings.rule(item.game, *chosen.ruling, signature);
    } else if (choice == "withdraw") {
      rulings.withdraw(item.game, signature);
    } else if (choice == "accept" || choice == "release") {
      rulings.accept(item.game, std::nullopt, signature);
    } else if (const auto doubt = doubt_about(transaction, find_game(transaction, item.game));
               doubt && doubt->subject != "game") {
      const std::string pair = decide_pair(run, doubt->subject, static_cast<std::int32_t>(doubt->other),
                                           static_cast<std::int32_t>(doubt->own), choice == "same");
      what = items.size() == 1 ? pair : what;
    } else if (done.size() == 1) {
      // A later item may have been settled along with an earlier one, but not the first.
      throw Failure(
          fmt::format("game {} is not held for a doubt about two events or players; rule on the game", item.game));
    }
  }
  return what + rulings.apply();
}

std::string decide_pair(Run& run, std::string_view subject, std::int32_t one, std::int32_t other, bool same) {
  const bool events = subject == "event";
  const auto name_of = [&](std::int32_t id) {
    const QueryRows rows =
        events ? list_events(run.transaction(), {.events = {id}}) : player_details(run.transaction(), id);
    return rows.empty() ? std::string() : std::string(rows[0].text(1));
  };
  std::string what = fmt::format("'{}' and '{}' are {} {}{}.", name_of(one), name_of(other), same ? "one" : "two",
                                 events ? "event" : "player", same ? "" : "s");
  if (same) {
    (events ? merge_events : merge_players)(run, {one, other});
  } else {
    (events ? separate_events : separate_players)(run, {one, other});
  }
  return what;
}

}  // namespace walkover
