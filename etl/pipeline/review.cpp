#include "pipeline/review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "match/players/name.hpp"
#include "model/error.hpp"
#include "pipeline/change.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/file_holds.hpp"
#include "pipeline/rulings.hpp"
#include "pipeline/source_findings.hpp"
#include "store/decisions/subjects.hpp"
#include "store/queries.hpp"
#include "store/read/browse.hpp"
#include "store/read/listings.hpp"

namespace walkover {
namespace {

std::string item_label(Transaction& transaction, const ReviewItem& item) {
  if (item.game == 0) {
    const QueryRows finding = finding_details(transaction, item.finding);
    return finding.empty() ? "" : std::string(name_in_messages(finding[0].text(2)));
  }
  const GamePlace place = find_game(transaction, item.game);
  const QueryRows game = run_query(transaction, "game_details", place.event, place.game);
  return fmt::format("{}{}{}", game[0].text(6), game[0].is_null(7) ? "" : " – ", game[0].text(7));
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
    const QueryRows decisions = decisions_about_game(transaction, place.event, place.game);
    throw Failure(fmt::format(
        "the game {} has changed since the page was drawn, so nothing was recorded. {}", item_label(transaction, item),
        decisions.empty()
            ? "An import has said more about it"
            : describe_latest_decision(decisions[0].text(2), decisions[0].text(3), decisions[0].text(4))));
  }
}

/// The two parts of an answer. Either may be null.
struct ChosenAnswers {
  const ReviewChoice* identity = nullptr;
  const ReviewChoice* outcome = nullptr;
};

Ruling ruling_for(const GameQuestions& game, ChosenAnswers chosen, const ReviewAnswer& answer,
                  const std::string& label) {
  const bool leaves_unrated = chosen.outcome != nullptr && chosen.outcome->id == "not_rated";
  if (game.identity && chosen.identity == nullptr && !leaves_unrated) {
    throw Failure(fmt::format("the game {} may also be a copy of another; answer that on its own page", label));
  }
  if (chosen.identity != nullptr && !game.doubt) {
    throw Failure(fmt::format("no other game looks like {}; decide it on its own page", label));
  }
  if (game.identity && game.outcome && chosen.outcome == nullptr) {
    throw Failure(fmt::format("the result of {} is in question too; answer both questions on its own page", label));
  }
  Ruling ruling = *(chosen.outcome != nullptr ? chosen.outcome : chosen.identity)->ruling;
  if (ruling.played && game.verdict.result == Result::none) {
    throw Failure(fmt::format("the game {} has no result that could stand; give one on its own page", label));
  }
  if (chosen.identity != nullptr && chosen.identity->id == "copy") {
    ruling.rated = Rated::no;
  }
  const bool is_played =
      ruling.result ? !is_forfeit(*ruling.result) : ruling.played == Played::yes || ruling.rated == Rated::yes;
  ruling.cause = answer.cause.value_or(game.verdict.cause);
  // To say that the game was played is to take back a source's word that a player was absent.
  if (is_played && ruling.cause == Cause::absent && game.verdict.cause == Cause::absent) {
    ruling.cause = Cause::unstated;
  }
  ruling.rating_result = answer.rating_result;
  return ruling;
}

void accept_findings_of_file(Run& run, Rulings& rulings, GameId game) {
  const GamePlace place = find_game(run.transaction(), game);
  for (const QueryRow& finding : run_query(run.transaction(), "game_findings", place.event, place.game)) {
    if (finding.boolean(2) && holds_games_of_file(finding.text(1))) {
      rulings.accept(game, finding.get<std::string>(1), run.signature);
    }
  }
}

}  // namespace

std::string decide_items(Run& run, const std::vector<ReviewItem>& items, const ReviewAnswer& answer) {
  if (items.empty()) {
    throw Failure("nothing is ticked; tick the items to decide");
  }
  ChosenAnswers chosen;
  std::vector<std::string_view> said;
  for (const std::string& id : answer.choices.empty() ? std::vector<std::string>{""} : answer.choices) {
    const ReviewChoice& choice = choice_named(id);
    (choice.is_about_identity() ? chosen.identity : chosen.outcome) = &choice;
    said.push_back(choice.label);
  }
  const ReviewChoice& choice = *(chosen.outcome != nullptr ? chosen.outcome : chosen.identity);
  Transaction& transaction = run.transaction();
  require_unchanged(transaction, items);
  std::vector<std::string> labels(items.size());
  std::ranges::transform(items, labels.begin(), [&](const ReviewItem& item) { return item_label(transaction, item); });
  std::string what = items.size() > 1
                         ? fmt::format("{} items: {}. They are {}.", items.size(), choice.label, some_of(labels))
                         : fmt::format("{}: {}.", labels.front(), fmt::join(said, ". "));
  Rulings rulings(run);
  std::set<GameId> done;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const ReviewItem& item = items[i];
    if (item.game == 0) {
      rulings.accept(item.finding, run.signature);
    } else if (!done.insert(item.game).second) {
      continue;
    } else if (choice.ruling) {
      rulings.rule(
          item.game,
          ruling_for(questions_about(transaction, find_game(transaction, item.game)), chosen, answer, labels[i]),
          run.signature);
    } else if (choice.id == "withdraw") {
      rulings.withdraw(item.game, run.signature);
    } else if (choice.id == "release") {
      accept_findings_of_file(run, rulings, item.game);
    } else if (choice.id == "accept") {
      rulings.accept(item.game, std::nullopt, run.signature);
    } else if (const auto doubt = doubt_about(transaction, find_game(transaction, item.game));
               doubt && doubt->subject != "game") {
      const std::string pair = decide_pair(run, doubt->subject, static_cast<std::int32_t>(doubt->other),
                                           static_cast<std::int32_t>(doubt->own), choice.id == "same");
      what = done.size() == 1 ? pair : fmt::format("{} {}", what, pair);
    } else if (done.size() == 1) {
      // A later item may have been settled along with an earlier one, but not the first.
      throw Failure(fmt::format(
          "the game {} is not held for a doubt about two events or players; decide the game itself", labels[i]));
    }
  }
  return what + rulings.apply();
}

std::string decide_pair(Run& run, std::string_view subject, std::int32_t one, std::int32_t other, bool same) {
  const bool events = subject == "event";
  const auto name_of = [&](std::int32_t id) {
    const QueryRows rows =
        events ? list_events(run.transaction(), {.events = {id}}) : run_query(run.transaction(), "player_details", id);
    return rows.empty() ? std::string() : std::string(rows[0].text(1));
  };
  const std::string what = fmt::format("'{}' and '{}' are {} {}{}", name_of(one), name_of(other), same ? "one" : "two",
                                       events ? "event" : "player", same ? "" : "s");
  if (same) {
    return fmt::format("{}, called '{}'.", what, name_of((events ? merge_events : merge_players)(run, {one, other})));
  }
  (events ? separate_events : separate_players)(run, {one, other});
  return what + '.';
}

std::string name_after_merge(Transaction& transaction, std::int32_t one, std::int32_t other) {
  std::vector<std::string> names;
  for (const std::int32_t id : {one, other}) {
    for (const QueryRow& player : run_query(transaction, "player_details", id)) {
      if (!player.is_null(4)) {
        return player.get<std::string>(1);
      }
      names.emplace_back(player.text(1));
    }
  }
  return names.empty()
             ? ""
             : *std::ranges::max_element(names, {}, [](const std::string& name) { return match::name_rank(name); });
}

}  // namespace walkover
