// The pages on which two events or two players are compared, and a player is assigned to a member.
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <functional>

#include "model/error.hpp"
#include "pipeline/members.hpp"
#include "pipeline/review.hpp"
#include "report/members.hpp"
#include "report/page/markup.hpp"
#include "report/suggestions.hpp"
#include "store/decisions/groups.hpp"
#include "store/read/listings.hpp"
#include "store/read/review.hpp"
#include "store/register/members.hpp"
#include "web/tables.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int rounds_compared = 15;
constexpr int members_offered = 30;

std::string compare_address(std::string_view subject, const std::string& one, const std::string& other) {
  return address(fmt::format("/compare/{}s", subject), {{"one", one}, {"other", other}});
}

Page pairs_page(std::string title, const std::string& if_empty) {
  return {.title = std::move(title), .tab = "/doubts", .layout = "doubts", .values = {{"if_empty", if_empty}}};
}

void add_pair(Page& page, const ResultTable& table, std::size_t row, const std::string& href, const std::string& why) {
  if (row >= rows_shown) {
    page.values["more"] = more_than_shown(table.rows.size(), rows_shown);
    return;
  }
  page.values["pairs"].items.push_back(
      {{"name", table.text(row, "name")}, {"other_name", table.text(row, "other_name")}, {"href", href}, {"why", why}});
}

Page compare_page(const Visit& visit, std::string_view subject, const std::function<QueryRows(std::int32_t)>& details,
                  const std::vector<std::string>& columns) {
  const std::array ids = {visit.request.number("one"), visit.request.number("other")};
  ResultTable both = the_one(details(ids[0]), subject, ids[0]);
  both.rows.push_back(the_one(details(ids[1]), subject, ids[1]).rows.front());

  Page page{.title = fmt::format("One {} or two?", subject),
            .tab = "/doubts",
            .layout = "compare",
            .values = {{"subject", subject}, {"one", ids[0]}, {"other", ids[1]}, {"next_page", "/doubts"}}};
  Subjects subjects;
  (subject == "event" ? subjects.events : subjects.players).assign(ids.begin(), ids.end());
  page.values["seen"] = version_of(visit.transaction, subjects);
  for (std::size_t row = 0; row < ids.size(); ++row) {
    page.values["cards"].items.push_back({{"id", ids.at(row)},
                                          {"heading", both.text(row, "name")},
                                          {"href", fmt::format("/{}s/{}", subject, ids.at(row))},
                                          {"facts", compared_facts(both, row, columns)}});
  }
  page.values["sections"] =
      table_section("Games that they share", shared_games(visit.transaction, subject, ids[0], ids[1], rows_shown + 1),
                    "No game of one looks like a game of the other.");
  return page;
}

std::string submit_pair(const Submission& form, std::string_view subject) {
  const std::string choice = form.request.field("choice");
  if (choice != "same" && choice != "different") {
    throw Failure("no choice was made; press one of the buttons");
  }
  return decide_pair(form.run, subject, form.request.number("one"), form.request.number("other"), choice == "same");
}

}  // namespace

Answer doubts_page(const Visit& visit) {
  const ResultTable doubts = table_of(open_doubts(visit.transaction, rows_shown + 1));
  Page page =
      pairs_page("Doubtful events and players", "No game is held because two events or two players may be the same.");
  for (std::size_t row = 0; row < doubts.rows.size(); ++row) {
    const std::string subject = doubts.text(row, "subject");
    add_pair(page, doubts, row, compare_address(subject, doubts.text(row, "one"), doubts.text(row, "other")),
             fmt::format("These {}s may be the same. Games on hold: {}.", subject, doubts.text(row, "held")));
  }
  return page;
}

Answer similar_players_page(const Visit& visit) {
  const auto suggestions = suggest_players(visit.transaction, 0);
  const ResultTable& pairs = suggestions.table;
  Page page = pairs_page("Players with similar names", "No two players have names that look like one person's.");
  page.values["lead"] = "These are only suggestions, and no game is held for them. Each player has at most three.";
  for (std::size_t row = 0; row < pairs.rows.size(); ++row) {
    add_pair(page, pairs, row, compare_address("player", pairs.text(row, "player_id"), pairs.text(row, "other_id")),
             pairs.text(row, "why"));
  }
  return page;
}

Answer unmatched_players_page(const Visit& visit) {
  Page page = pairs_page("Players who are no member", "Every player is a member, or is known to be none.");
  if (list_members(visit.transaction, {.limit = 1}).empty()) {
    page.values["if_empty"] = "There is no register yet. The command walkover members import loads one.";
    return page;
  }
  ResultTable players = unmatched_table(visit.transaction);
  players.columns[std::ranges::find(players.columns, "member") - players.columns.begin()] = "other_name";
  for (std::size_t row = 0; row < players.rows.size(); ++row) {
    add_pair(page, players, row, fmt::format("/players/{}/member", players.text(row, "player_id")),
             players.text(row, "why"));
  }
  return page;
}

Answer compare_events_page(const Visit& visit) {
  return compare_page(visit, "event", [&](std::int32_t id) { return list_events(visit.transaction, {.events = {id}}); },
                      {"section", "site", "year", "starts_on", "ends_on", "games", "unplayed", "held"});
}

Answer compare_players_page(const Visit& visit) {
  Page page = compare_page(visit, "player", [&](std::int32_t id) { return player_details(visit.transaction, id); },
                           {"fide_id", "national_id", "member_id"});
  for (Values& card : page.values["cards"].items) {
    const int player = std::stoi(card["id"].text);
    card["assign"] = fmt::format("/players/{}/member", player);
    page.values["sections"].items.push_back(table_section("Latest rounds of " + card["heading"].text,
                                                          player_rounds(visit.transaction, player, rounds_compared + 1),
                                                          "No rounds are stored.", rounds_compared));
  }
  return page;
}

Answer member_page(const Visit& visit) {
  const std::int32_t id = small_id(visit.id);
  const ResultTable player = the_one(player_details(visit.transaction, id), "player", id);
  const std::string name = player.text(0, "name");
  // Another spelling of the given name is the usual cause, so the search begins with the family name.
  const std::string asked =
      visit.request.fields.contains("q") ? visit.request.field("q") : name.substr(0, name.find(','));
  const ResultTable members = table_of(list_members(visit.transaction, {.text = asked, .limit = members_offered + 1}));
  Page page{
      .title = "Which member is this player?", .tab = "/doubts", .layout = "member", .values = row_values(player, 0)};
  for (std::size_t row = 0; row < std::min<std::size_t>(members.rows.size(), members_offered); ++row) {
    Values member = row_values(members, row);
    member["id_value"] = escaped_exactly(members.text(row, "member_id"));
    page.values["members"].items.push_back(std::move(member));
  }
  page.values.insert({{"q_value", escaped_exactly(asked)},
                      {"seen", version_of(visit.transaction, {.players = {id}})},
                      {"next_page", fmt::format("/players/{}", id)},
                      {"more", more_than_shown(members.rows.size(), members_offered)}});
  return page;
}

std::string submit_events(const Submission& form) {
  return submit_pair(form, "event");
}
std::string submit_players(const Submission& form) {
  return submit_pair(form, "player");
}

std::string submit_member(const Submission& form) {
  const std::int32_t player = small_id(form.id);
  const std::string name = the_one(player_details(form.run.transaction(), player), "player", player).text(0, "name");
  const Member* member = assign_player(form.run, player, form.request.field("choice"), {});
  return member != nullptr ? fmt::format("{} is member {}, {}.", name, member->id, member->name)
                           : name + " is no member.";
}

}  // namespace walkover::web
