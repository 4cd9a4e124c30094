// The search, the pages of players, and the form that splits one.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/search.hpp"
#include "report/page/rating_graph.hpp"
#include "report/wording.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int found_shown = 15;
constexpr int events_offered = 200;

/// The last two columns of `rows` are a month and a rating.
std::vector<RatingPoint> points_in(const QueryRows& rows) {
  std::vector<RatingPoint> points;
  for (const QueryRow& row : rows) {
    points.push_back({static_cast<rating::Month>(row.integer("period")), static_cast<int>(row.integer("rating"))});
  }
  return points;
}

std::string graph_of(const std::vector<RatingPoint>& points) {
  return points.size() < 2 ? "" : rating_graph(points, points.front().period, points.back().period, true);
}

/// One card for each list that rates the player, or else one of the ratings that the sources give.
std::vector<Values> rating_cards(Transaction& transaction, std::int32_t player) {
  std::vector<Values> cards;
  for (const rating::List& list : load_lists(transaction)) {
    const QueryRows history =
        run_query(transaction, "rating_histories", list.id, latest_period(transaction, list), false, player);
    if (history.empty()) {
      continue;
    }
    const std::vector<RatingPoint> points = points_in(history);
    const std::map<rating::Month, int> published =
        published_ratings_of(transaction, list, history[0].get<Index>("list_player_id"));
    const bool has_later = published.empty() || points.back().period > published.rbegin()->first;
    const std::string unpublished =
        fmt::format("after the games of {}, not yet published", month_in_words(points.back().period));
    cards.push_back(
        {{"caption", list.name},
         {"figure", published.empty() ? points.back().rating : published.rbegin()->second},
         {"state",
          published.empty() ? "Not yet published" : "Published for " + month_in_words(published.rbegin()->first)},
         {"later", has_later && !published.empty() ? fmt::format("{} {}", points.back().rating, unpublished) : ""},
         {"statement", fmt::format("/lists/{}/statement?player={}", list.id, player)},
         {"graph", graph_of(points)}});
  }
  if (const std::vector<RatingPoint> points =
          cards.empty() ? points_in(run_query(transaction, "stated_ratings", player)) : std::vector<RatingPoint>();
      !points.empty()) {
    cards.push_back({{"caption", "As the files give it"},
                     {"figure", points.back().rating},
                     {"state", month_in_words(points.back().period)},
                     {"graph", graph_of(points)}});
  }
  return cards;
}

Values found_section(const std::string& heading, const RowsInWindow& found, const std::string& path,
                     const std::string& typed) {
  Values section = table_section(heading, table_of(found.rows));
  if (found.total > std::ssize(found.rows.rows)) {
    section["see_all"] = Values{{"href", address(path, {{"q", typed}})},
                                {"label", "See all " + counted(found.total, "match", "matches")}};
  }
  return section;
}

/// The players whose names sound like the typed one, except those who were already found by their spelling.
ResultTable sound_alikes(Transaction& transaction, const std::string& typed, const RowsInWindow& spelt_alike) {
  QueryRows players = players_who_sound_like(transaction, typed);
  std::erase_if(players.rows, [&](const QueryRow& player) {
    return std::ranges::any_of(spelt_alike.rows, [&](const QueryRow& known) {
      return known.integer("player_id") == player.integer("player_id");
    });
  });
  players.rows.erase(players.rows.begin() + std::min<std::ptrdiff_t>(std::ssize(players.rows), found_shown),
                     players.rows.end());
  return table_of(players);
}

}  // namespace

Answer search_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::string typed(trim(visit.request.field("q")));
  Page page{.title = "Search", .layout = "search", .values = {{"typed", escaped_exactly(typed)}}};
  if (typed.empty()) {
    return page;
  }
  const Window window = Pager(visit.request, "match", found_shown).window();
  const RowsInWindow players = browse_players(transaction, window, typed);
  const RowsInWindow events = browse_events(transaction, window);
  const RowsInWindow files = browse_sources(transaction, window);
  const ResultTable alike = players.total > found_shown ? ResultTable() : sound_alikes(transaction, typed, players);
  page.add_section(found_section("Players", players, "/players", typed));
  page.add_section(table_section("Players whose names sound alike", alike));
  page.add_section(found_section("Events", events, "/events", typed));
  page.add_section(found_section("Files", files, "/sources", typed));
  const auto game = whole_number(typed);
  if (game && !ids_of_games(transaction, {*game})[0].is_null("event_id")) {
    page.values["game_id"] = *game;
  } else {
    page.values["nothing"] = players.total + events.total + files.total == 0 && alike.rows.empty();
  }
  return page;
}

Answer players_page(const Visit& visit) {
  Page page = tabbed_page("/players");
  const Pager pager(visit.request, "player");
  page.add_section(
      pager.section("", browse_players(visit.transaction, pager.window(), std::string(trim(visit.request.field("q")))),
                    "There are no players yet. They come with the first files that you add."));
  return page;
}

Answer player_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t id = small_id(visit.id);
  const ResultTable player = the_one(run_query(transaction, "player_details", id), "player", id);
  Page page{.title = player.text(0, "name"), .tab = "/players", .layout = "player", .values = row_values(player, 0)};
  page.set_parent("Players", "/players");
  std::string subtitle;
  for (const auto& [column, label] :
       {std::pair("member_id", "Member "), {"fide_id", "FIDE id "}, {"national_id", "National id "}}) {
    subtitle +=
        player.text(0, column).empty() ? "" : (subtitle.empty() ? "" : " · ") + (label + player.text(0, column));
  }
  page.values["subtitle"] = subtitle;
  page.add_action("Unplayed games", fmt::format("/audit?player={}", id));
  if (!visit.read_only) {
    page.add_action("Change who this is", fmt::format("/players/{}/change", id));
  }
  page.values["cards"] = rating_cards(transaction, id);
  std::set<std::string> spellings = {page.title};
  for (const QueryRow& name : run_query(transaction, "player_names", id)) {
    if (spellings.emplace(name.text("name")).second) {
      page.values["spellings"].items.push_back({{"text", name.text("name")}});
    }
  }
  page.values["has_spellings"] = spellings.size() > 1;
  const Pager pager(visit.request, "round");
  page.add_section(pager.section("Games and byes", rounds_of_player(transaction, id, pager.window()),
                                 "No game of this player is stored."));
  return page;
}

Answer change_player_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t id = small_id(visit.id);
  const ResultTable player = the_one(run_query(transaction, "player_details", id), "player", id);
  Page page{
      .title = "Change who this is", .tab = "/players", .layout = "change_player", .values = row_values(player, 0)};
  page.set_parent(player.text(0, "name"), fmt::format("/players/{}", id));
  const ResultTable names = table_of(run_query(transaction, "player_names", id));
  for (std::size_t row = 0; row < names.rows.size(); ++row) {
    page.values["names"].items.push_back(row_values(names, row));
  }
  const ResultTable events = table_of(events_of_player(transaction, id, events_offered));
  for (std::size_t row = 0; row < events.rows.size(); ++row) {
    Values event = row_values(events, row);
    event["starts_on"] = date_in_words(event["starts_on"].text);
    page.values["events"].items.push_back(std::move(event));
  }
  page.values.insert({{"next_page", fmt::format("/players/{}", id)},
                      {"seen", version_of(transaction, {.players = {id}})},
                      {"has_names", names.rows.size() > 1},
                      {"has_events", events.rows.size() > 1},
                      {"more_events", std::ssize(events.rows) == events_offered ? Value(events_offered) : Value()}});
  if (const Pager pager(visit.request, "player"); visit.request.fields.contains("q")) {
    for (const QueryRow& other : browse_players(transaction, pager.window(), visit.request.field("q")).rows) {
      if (other.integer("player_id") != id) {
        page.values["found"].items.push_back(
            {{"label", other.text("name")},
             {"note", ""},
             {"href", fmt::format("/compare/players?one={}&other={}", id, other.text("player_id"))}});
      }
    }
    page.values["searched"] = true;
  }
  return page;
}

std::string submit_player_split(const Submission& form) {
  const std::int32_t player = small_id(form.id);
  const std::vector<std::int32_t> names = form.request.numbers("name");
  const std::vector<EventId> events = form.request.numbers("event");
  if (names.empty() && events.empty()) {
    throw Failure("nothing is ticked; tick what belongs to the other person");
  }
  require_as_seen(form.run, {.players = {player}});
  const std::string name =
      the_one(run_query(form.run.transaction(), "player_details", player), "player", player).text(0, "name");
  if (events.empty()) {
    split_player(form.run, player, names);
  } else {
    split_player_by_event(form.run, player, events);
  }
  return fmt::format("'{}' is now two players.", name);
}

}  // namespace walkover::web
