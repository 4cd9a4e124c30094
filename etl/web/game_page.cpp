// The page of one game or one finding, on which it is also decided.
#include <fmt/format.h>
#include <cmath>

#include "pipeline/explain.hpp"
#include "pipeline/lists/effects.hpp"
#include "pipeline/review.hpp"
#include "report/explanation.hpp"
#include "store/read/listings.hpp"
#include "store/read/review.hpp"
#include "web/claim_cards.hpp"
#include "web/queue.hpp"
#include "web/tables.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t most_cards = 12;

std::string standing_of(const ResultTable& details) {
  const std::string rated = details.text(0, "rated");
  return rated == "yes" ? "rated" : rated == "hold" ? "on hold" : "not rated";
}

Values doubt_values(const StoredDoubt& doubt) {
  const std::string path = fmt::format("/compare/{}s", doubt.subject);
  return {{"subject", doubt.subject},
          {"other_game", doubt.other_game},
          {"score", doubt.score},
          {"weights", doubt.weights},
          {"compare", doubt.subject == "game" ? ""
                                              : address(path, {{"one", std::to_string(doubt.own)},
                                                               {"other", std::to_string(doubt.other)}})}};
}

/// "1858 (+8.0)": the rating, and how far it is from the one without the game.
std::string rating_text(std::optional<double> rating, std::optional<double> without) {
  if (!rating) {
    return "no rating";
  }
  if (!without || *rating == *without) {
    return std::to_string(std::lround(*rating));
  }
  return fmt::format("{} ({:+.1f})", std::lround(*rating), *rating - *without);
}

void add_choices(Values& values, const std::vector<ReviewChoice>& choices, const Verdict& verdict,
                 const std::vector<RatingEffect>& effects) {
  for (const RatingEffect& effect : effects) {
    values["effects"].items.push_back(
        {{"list", effect.list.empty() ? fmt::format("Estimate, K = {}", estimate_k) : effect.list}});
  }
  values["any_effect"] = !effects.empty();
  int key = 0;
  for (const ReviewChoice& choice : choices) {
    const std::optional<int> half_points = rated_half_points(choice, verdict);
    std::vector<Values> ratings;
    for (const RatingEffect& effect : effects) {
      const RatingPair& after = half_points ? effect.with.at(*half_points) : effect.without;
      for (const std::size_t side : {0U, 1U}) {
        // What a withdrawal leaves is for the rules to say.
        ratings.push_back(
            {{"text", choice.id == "withdraw" ? "" : rating_text(after.at(side), effect.without.at(side))}});
      }
    }
    values["choices"].items.push_back(
        {{"id", choice.id}, {"label", choice.label}, {"key", ++key}, {"ratings", std::move(ratings)}});
  }
}

}  // namespace

Answer game_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const GamePlace place = find_game(transaction, visit.id);
  if (place.game != visit.id) {
    return redirect(address(fmt::format("/games/{}", place.game), {{"done", visit.request.field("done")}}));
  }
  const ResultTable details = the_one(game_details(transaction, place.event, place.game), "game", place.game);
  const ResultTable sides = table_of(game_sides(transaction, place));
  const ResultTable findings = table_of(game_findings(transaction, place.event, place.game));
  const std::optional<StoredDoubt> doubt = doubt_about(transaction, place);
  const Explanation explained = explain(transaction, place.game);

  const std::string black = details.text(0, "black");
  Page page{.title = details.text(0, "white") + (black.empty() ? "" : " - " + black),
            .tab = visit.request.field("queue").empty() ? "/search" : "/review",
            .layout = "game",
            .values = queue_position(visit, fmt::format("games/{}", place.game))};
  Values& values = page.values;
  values.merge(row_values(details, 0));
  values.merge(row_values(sides, 0));
  values["retired"] = explained.retired;
  values["standing"] = standing_of(details);
  std::vector<std::string> open_codes;
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    if (findings.text(row, "open") == "true" && findings.text(row, "severity") == "review") {
      values["open"].items.push_back(row_values(findings, row));
      open_codes.push_back(findings.text(row, "code"));
    }
  }

  std::vector<GamePlace> compared = {place};
  if (doubt) {
    compared.push_back(find_game(transaction, doubt->other_game));
    values["doubt"] = doubt_values(*doubt);
  }
  const ResultTable claims = one_row_a_source(table_of(turned_claims(transaction, compared)));
  values["cards"] = claim_cards(claims, most_cards);
  if (values.contains("open")) {
    values["rivals"] =
        table_section("What else these players have in this round", rest_of_round(transaction, place, rows_shown + 1));
  }
  values["more_cards"] = claims.rows.size() > most_cards
                             ? fmt::format("Only {} of {} records are shown.", most_cards, claims.rows.size())
                             : "";

  if (!explained.retired) {
    const Verdict verdict = verdict_to_rule_on(transaction, place);
    const auto choices = choices_for(verdict, doubt, sides.text(0, "ruled") == "true", open_codes);
    add_choices(values, choices, verdict,
                verdict.status ? std::vector<RatingEffect>() : rating_effects(transaction, place));
    values["item"] = item_field(place.game, game_versions(transaction, {place.game})[place.game], 0);
  }
  values["sections"] =
      std::vector{table_section("How the sources were matched", game_matches(transaction, place.event, place.game)),
                  table_section("The rules that decided", rules_table(explained)), table_section("Findings", findings),
                  table_section("History", game_history(transaction, place.event, place.game))};
  return page;
}

Answer finding_page(const Visit& visit) {
  const ResultTable finding = the_one(finding_details(visit.transaction, visit.id), "finding", visit.id);
  Page page{.title = fmt::format("Finding {}", visit.id),
            .tab = "/review",
            .layout = "finding",
            .values = queue_position(visit, fmt::format("findings/{}", visit.id))};
  page.values.merge(row_values(finding, 0));
  if (finding.text(0, "open") == "true") {
    add_choices(page.values, choices_for_several(finding.text(0, "code"), false), {}, {});
    page.values["item"] = item_field(0, "", visit.id);
  }
  page.values["sections"] = std::vector{table_section(
      "Events in this file", source_events(visit.transaction, std::stoi("0" + finding.text(0, "source_id"))))};
  return page;
}

}  // namespace walkover::web
