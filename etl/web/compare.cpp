// The pages on which two events or two players are compared.
#include <fmt/format.h>

#include <array>

#include "model/error.hpp"
#include "pipeline/review.hpp"
#include "report/suggestions.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"
#include "web/queue.hpp"

namespace walkover::web {
namespace {

constexpr int shared_games_shown = 100;
constexpr int events_compared = 8;

Page compare_page(const Visit& visit, std::string_view subject, const std::function<Values(std::int32_t)>& card_of) {
  const std::array ids = {visit.request.number("one"), visit.request.number("other")};
  const bool of_events = subject == "event";
  const std::string from = visit.request.field("from");
  Page page{.title = of_events ? "Are these two events the same?" : "Are these two players the same person?",
            .tab = fmt::format("/{}s", subject),
            .layout = "compare",
            .values = {{"subject", subject},
                       {"one", ids[0]},
                       {"other", ids[1]},
                       {"next_page", from.empty() ? fmt::format("/{}s", subject) : local_address(from)}}};
  if (!from.empty()) {
    page.set_parent("Back to the list", local_address(from));
  }
  Subjects subjects;
  (of_events ? subjects.events : subjects.players).assign(ids.begin(), ids.end());
  page.values["seen"] = version_of(visit.transaction, subjects);
  for (const std::int32_t id : ids) {
    page.values["cards"].items.push_back(card_of(id));
    page.values["cards"].items.back()["href"] = fmt::format("/{}s/{}", subject, id);
  }
  Values same = choice_values(choice_named("same"), 1);
  Values different = choice_values(choice_named("different"), 2);
  same["hint"] = of_events ? "A game that both have counts once."
                           : fmt::format("They become one player, called '{}'.",
                                         name_after_merge(visit.transaction, ids[0], ids[1]));
  different["hint"] = "They stay apart, and you are not asked again.";
  page.values["choices"] = std::vector{std::move(same), std::move(different)};
  const ResultTable shared = table_of(shared_games(visit.transaction, subject, ids[0], ids[1], shared_games_shown));
  page.add_section(table_section(std::ssize(shared.rows) < shared_games_shown
                                     ? "Games that they share"
                                     : fmt::format("{} of the games that they share", shared_games_shown),
                                 shared, "No game of one looks like a game of the other."));
  return page;
}

std::string submit_pair(const Submission& form, std::string_view subject) {
  const std::string choice = form.request.field("identity");
  if (choice != "same" && choice != "different") {
    throw Failure("no answer was chosen; choose one");
  }
  return decide_pair(form.run, subject, form.request.number("one"), form.request.number("other"), choice == "same");
}

std::vector<Values> facts_of(const ResultTable& table,
                             std::initializer_list<std::pair<std::string_view, std::string_view>> labelled) {
  std::vector<Values> facts;
  for (const auto& [column, label] : labelled) {
    if (const std::string text = table.text(0, column); !text.empty()) {
      facts.push_back({{"label", label}, {"text", column.ends_with("_on") ? date_in_words(text) : text}});
    }
  }
  return facts;
}

}  // namespace

Answer compare_events_page(const Visit& visit) {
  return compare_page(visit, "event", [&](std::int32_t id) {
    const ResultTable event = the_one(event_summary(visit.transaction, id), "event", id);
    return Values{{"heading", event.text(0, "event")},
                  {"facts", facts_of(event, {{"site", "Place"},
                                             {"starts_on", "Start"},
                                             {"ends_on", "End"},
                                             {"games", "Games"},
                                             {"held", "On hold"}})}};
  });
}

Answer compare_players_page(const Visit& visit) {
  return compare_page(visit, "player", [&](std::int32_t id) {
    const ResultTable player = the_one(run_query(visit.transaction, "player_details", id), "player", id);
    Values card = table_values(table_of(events_of_player(visit.transaction, id, events_compared))
                                   .with_columns({"event", "rating", "event_id"}),
                               Links::to_site);
    card.insert(
        {{"heading", player.text(0, "name")},
         {"facts",
          facts_of(player, {{"member_id", "Member no."}, {"fide_id", "FIDE id"}, {"national_id", "National id"}})}});
    return card;
  });
}

Answer similar_players_page(const Visit& visit) {
  Page page = tabbed_page("/players/similar");
  page.layout = "pairs";
  Pager pager(visit.request, "pair");
  const ResultTable pairs = pager.cut(*visit.cached("similar names", [&] {
    visit.defer_if_large();
    return suggest_players(visit.transaction, 0).table;
  }));
  for (std::size_t row = 0; row < pairs.rows.size(); ++row) {
    page.values["pairs"].items.push_back(
        {{"name", pairs.text(row, "name")},
         {"other_name", pairs.text(row, "other_name")},
         {"why", capitalized(pairs.text(row, "why"))},
         {"button", "Compare"},
         {"href", address("/compare/players", {{"one", pairs.text(row, "player_id")},
                                               {"other", pairs.text(row, "other_id")},
                                               {"from", visit.request.address_with({})}})}});
  }
  page.values.insert({{"paging", pager.values()},
                      {"lead",
                       "Each pair may be one person with two ratings. These are only suggestions, at most three for a "
                       "player, and no game waits for them."},
                      {"if_empty", "No two names here look like one person's."}});
  return page;
}

std::string submit_two_events(const Submission& form) {
  return submit_pair(form, "event");
}

std::string submit_two_players(const Submission& form) {
  return submit_pair(form, "player");
}

}  // namespace walkover::web
