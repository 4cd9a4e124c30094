// The pages of rating lists. The site has brought a list up to date before it draws one of them, if it could.
#include "web/lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/error.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "report/finding_words.hpp"
#include "report/lists/hand_out.hpp"
#include "report/lists/preview.hpp"
#include "report/lists/statement.hpp"
#include "report/wording.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t notes_per_group = 30;
constexpr std::size_t moves_beside_list = 5;

int held_up_to(Transaction& transaction, const rating::List& list, rating::Month last) {
  int held = 0;
  for (rating::Month period = list.next_to_publish(); period <= last; period += list.months) {
    held += held_in_period(transaction, list, period);
  }
  return held;
}

/// Whether an event reaches into the period or beyond it. An outdated list does not know that by itself.
bool has_events_in(Transaction& transaction, const rating::List& list, rating::Month period) {
  const Date start = rating::month_date(period - list.months + 1);
  return days_of_all_events(transaction).second >= start.year * 10'000 + start.month * 100;
}

/// "Elo, standard games, published every month"
std::string terms_in_words(const rating::List& list) {
  static const std::map<std::string_view, std::string_view> systems = {
      {"elo", "Elo"}, {"glicko2", "Glicko-2"}, {"fide", "FIDE"}, {"uschess", "US Chess"}, {"icu", "Irish Chess Union"}};
  const auto system = systems.find(list.system);
  return fmt::format("{}, {}{}, published every {}",
                     system == systems.end() ? std::string_view(list.system) : system->second,
                     list.kind ? fmt::format("{} games", word(*list.kind)) : "games of any speed",
                     list.members_only ? " between members" : "", list.months == 1 ? "month" : "quarter");
}

std::string periods_in_words(rating::Month first, rating::Month last) {
  return (first == last ? "" : month_in_words(first) + " to ") + month_in_words(last);
}

Page page_of_list(const Visit& visit, const rating::List& list, std::string title) {
  Page page{
      .title = std::move(title), .tab = "/lists", .values = {{"outdated", !is_up_to_date(visit.transaction, list)}}};
  page.set_parent(list.name, fmt::format("/lists/{}", list.id));
  return page;
}

std::string address_of_obstacle(const ResultTable& obstacles, std::size_t row) {
  const std::string code = obstacles.text(row, "code");
  const auto id = [&](std::string_view column) { return obstacles.text(row, column); };
  return !id("game_id").empty()     ? "/games/" + id("game_id")
         : !id("event_id").empty()  ? fmt::format("/events/{}/change", id("event_id"))
         : code == "like_names"     ? "/players/similar"
         : !id("player_id").empty() ? fmt::format("/players/{}/change", id("player_id"))
         : code == "no_member"      ? "/members/unmatched"
         : code == "open_finding"   ? "/review"
                                    : "";
}

/// The preview's obstacles by their sentence. Those that block publishing come first.
std::vector<Values> obstacle_groups(const ResultTable& obstacles) {
  std::vector<Values> groups;
  for (std::size_t row = 0; row < obstacles.rows.size(); ++row) {
    const std::string code = obstacles.text(row, "code");
    // The other codes are the reasons for which a list leaves games out.
    const std::string sentence =
        words_for_code(code) != nullptr ? sentence_for_code(code) : "Games are left out of this list.";
    auto group = std::ranges::find(groups, sentence, [](const Values& each) { return each.at("sentence").text; });
    if (group == groups.end()) {
      group = groups.insert(group, {{"sentence", sentence}, {"count", 0}, {"blocks", false}, {"more", false}});
    }
    (*group)["count"] = std::stoi((*group)["count"].text) + 1;
    (*group)["blocks"] = !(*group)["blocks"].text.empty() || obstacles.text(row, "blocks") == "true";
    std::string message = obstacles.text(row, "message");
    if (code == "held_game" || code == "open_finding") {
      message.erase(std::min(message.rfind(" ("), message.size()));  // It ends with codes or an id.
    }
    if (std::vector<Values>& notes = (*group)["notes"].items; notes.size() < notes_per_group) {
      notes.push_back({{"text", plain_message(message)}, {"href", address_of_obstacle(obstacles, row)}});
    } else {
      (*group)["more"] = notes_per_group;
    }
  }
  std::stable_partition(groups.begin(), groups.end(),
                        [](const Values& group) { return !group.at("blocks").text.empty(); });
  return groups;
}

ResultTable ratings_to_show(const ResultTable& rows) {
  ResultTable shown = rows.with_columns({"rank", "name", "member_id", "rating", "change", "games", "player_id"});
  for (std::size_t row = 0; row < rows.rows.size(); ++row) {
    if (rows.text(row, "provisional") == "true") {
      shown.rows[row][3].text = shown.text(row, "rating") + '?';
    }
  }
  return shown;
}

struct ShownPreview {
  ResultTable ratings;
  Values values;
  std::string version;  ///< Publishing is refused unless the ratings still have it.
};

ShownPreview preview_to_show(Transaction& transaction, const rating::List& list, rating::Month period) {
  const ListPreview preview = preview_list(transaction, list, list.next_to_publish(), period);
  ResultTable moves = preview.largest_moves.with_columns({"name", "change", "player_id"});
  moves.rows.resize(std::min(moves.rows.size(), moves_beside_list));
  const std::string games = counted(std::stoll(preview.period.text(0, "games")), "rated game");
  return {ratings_to_show(preview.ratings),
          {{"subtitle", fmt::format("A preview, from {} of {}. It is not published yet.", games,
                                    periods_in_words(list.next_to_publish(), period))},
           {"obstacles", obstacle_groups(preview.obstacles)},
           {"moves", table_values(moves, Links::to_site)}},
          period_version(transaction, list, period)};
}

}  // namespace

rating::List list_with_id(Transaction& transaction, std::int64_t id) {
  for (rating::List& list : load_lists(transaction)) {
    if (list.id == id) {
      return std::move(list);
    }
  }
  throw Failure(fmt::format("there is no list {}", id));
}

Values list_task(Transaction& transaction, const rating::List& list) {
  const rating::Month next = list.next_to_publish();
  const bool current = is_up_to_date(transaction, list);
  const bool is_due = has_ended(next) && (next <= latest_period(transaction, list) ||
                                          (!current && has_events_in(transaction, list, next)));
  const int held = is_due && current ? held_in_period(transaction, list, next) : 0;
  std::string state = list.last_published == 0
                          ? "Nothing is published yet."
                          : fmt::format("Published up to {}.", month_in_words(list.last_published));
  if (held > 0) {
    state +=
        fmt::format(" {} of {} on hold.", counted(held, "game"), month_in_words(next) + (held == 1 ? " is" : " are"));
  }
  return {{"list_id", list.id},
          {"name", list.name},
          {"due", is_due},
          {"sentence", is_due            ? month_in_words(next) + " is due"
                       : has_ended(next) ? "nothing is due"
                                         : month_in_words(next) + " has not ended"},
          {"state", state}};
}

Answer lists_page(const Visit& visit) {
  Page page{.title = "Rating lists", .tab = "/lists", .layout = "lists"};
  for (const rating::List& list : load_lists(visit.transaction)) {
    page.values["lists"].items.push_back(list_task(visit.transaction, list));
  }
  if (!visit.read_only) {
    page.add_action("Create a list", "/lists/new", !page.values.contains("lists"));
  }
  return page;
}

Answer list_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const rating::List list = list_with_id(transaction, visit.id);
  const rating::Month latest = std::max(latest_period(transaction, list), list.last_published);
  const rating::Month period =
      visit.request.number("period") != 0 ? visit.request.number("period") : std::min(list.next_to_publish(), latest);
  require_period(list, period);
  if (period > latest) {
    throw Failure("this list has no games as late as that month");
  }
  const bool published = period <= list.last_published;
  const bool current = is_up_to_date(transaction, list);
  Page page{.title = fmt::format("{}: {}", list.name, month_in_words(period)), .tab = "/lists", .layout = "list"};
  page.set_parent("Rating lists", "/lists");
  std::vector<std::pair<std::string, std::string>> periods;
  for (rating::Month each = latest; each >= list.first_period(); each -= list.months) {
    periods.emplace_back(std::to_string(each),
                         month_in_words(each) + (each <= list.last_published ? "" : " (not published)"));
  }
  page.values.insert({{"list_id", list.id},
                      {"period", period},
                      {"months", periods_in_words(period - list.months + 1, period)},
                      {"terms", terms_in_words(list)},
                      {"published", published},
                      {"has_published", list.last_published != 0},
                      {"outdated", !current && !published},
                      {"options", options_of(periods, std::to_string(period))},
                      {"next_page", fmt::format("/lists/{}?period={}", list.id, period)}});
  Pager pager(visit.request, "player");
  if (published) {
    page.values["subtitle"] = "These ratings are published, and never change.";
    const auto ratings = visit.cached(fmt::format("published {} {}", list.id, period), [&] {
      visit.defer_if_large();
      return ratings_to_show(table_of(period_rows(transaction, list, period, true)));
    });
    page.add_section(pager.section("", *ratings, "Nobody is on this list."));
    if (const rating::Month next = list.next_to_publish(); next <= latest) {
      page.add_action("Go on to " + month_in_words(next), fmt::format("/lists/{}?period={}", list.id, next));
    }
    return page;
  }
  const auto preview = visit.cached(fmt::format("preview {} {}", list.id, period), [&] {
    visit.defer_if_large();
    return preview_to_show(transaction, list, period);
  });
  page.values.insert(preview->values.begin(), preview->values.end());
  page.add_section(pager.section("", preview->ratings, "Nobody is on this list yet."));
  if (current && !visit.read_only) {
    const int held = held_up_to(transaction, list, period);
    page.values["publish"] = Values{{"seen", preview->version},
                                    {"periods", periods_in_words(list.next_to_publish(), period)},
                                    {"several", period != list.next_to_publish()},
                                    {"early", !has_ended(period)},
                                    {"held", held == 0 ? "" : counted(held, "game that is", "games that are")}};
  }
  return page;
}

Answer list_diff_page(const Visit& visit) {
  const rating::List list = list_with_id(visit.transaction, visit.id);
  Page page = page_of_list(visit, list, "What has changed since publishing");
  page.values["subtitle"] =
      "A published rating never changes. If a correction would have changed it, the next list starts from the revised "
      "rating.";
  if (is_up_to_date(visit.transaction, list)) {
    ResultTable revised =
        table_of(run_query(visit.transaction, "revised_ratings", list.id, visit.request.number("period"), std::nullopt))
            .with_columns({"period", "player", "published", "revised", "change", "because", "game_ids", "player_id"});
    revised.columns[6] = "game_id";
    for (auto& row : revised.rows) {
      row[6] =
          row[6].text ? ResultTable::Cell::number(row[6].text->substr(0, row[6].text->find(' '))) : ResultTable::Cell();
    }
    page.add_section(Pager(visit.request, "rating")
                         .section("", revised,
                                  list.last_published == 0 ? "Nothing is published to compare with."
                                                           : "Every published rating still stands."));
  }
  return page;
}

Answer statement_page(const Visit& visit) {
  const rating::List list = list_with_id(visit.transaction, visit.id);
  const std::int32_t player = visit.request.number("player");
  const std::string name =
      the_one(run_query(visit.transaction, "player_details", player), "player", player).text(0, "name");
  const StatementTables statement = statement_tables(visit.transaction, list, player, visit.request.number("period"));
  Page page = page_of_list(visit, list, "How the rating of " + name + " came about");
  page.values["outdated"] = false;  // A statement is worked out afresh if need be.
  page.add_action("The player's page", fmt::format("/players/{}", player));
  page.add_section(table_section("Month by month", statement.periods));
  ResultTable games = with_ids_of_games(visit.transaction, statement.games);
  if (!games.rows.empty()) {
    games.columns.emplace_back("opponent_id");
    for (std::size_t row = 0; row < games.rows.size(); ++row) {
      games.rows[row].emplace_back(
          games.text(row, games.text(row, "white_id") == std::to_string(player) ? "black_id" : "white_id"));
    }
    games = games.with_columns({"opponent", "score", "change", "rating", "opponent_rating", "expected", "event",
                                "round", "period", "remark", "game_id", "event_id", "opponent_id"});
  }
  page.add_section(
      Pager(visit.request, "game").section("Rated games", games, "No game of this player is rated in this list."));
  page.add_section(
      table_section("Games that were not rated", with_ids_of_games(visit.transaction, statement.not_rated)));
  return page;
}

Answer list_download(const Visit& visit) {
  const rating::List list = list_with_id(visit.transaction, visit.id);
  const rating::Month period = visit.request.number("period");
  require_period(list, period);
  const auto format = from_word<HandOut>(visit.request.field("format"));
  if (!format) {
    throw UsageError("the format must be csv, json, fide or html");
  }
  return download(fmt::format("{}-{}.{}", period <= list.last_published ? "ratings" : "unpublished-preview",
                              rating::month_text(period), *format == HandOut::fide ? "txt" : word(*format)),
                  hand_out(visit.transaction, list, period, *format, false, !visit.request.field("active").empty()));
}

}  // namespace walkover::web
