#include "web/queue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <set>
#include <sstream>

#include "model/error.hpp"
#include "pipeline/review.hpp"
#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/read/listings.hpp"
#include "web/evidence.hpp"
#include "web/paging.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t most_event_options = 200;

std::vector<QueryRow> queue_of_event(const Visit& visit, std::int32_t event) {
  return *visit.cached(fmt::format("queue {}", event), [&] {
    return review_order(visit.transaction, {.events = event == 0 ? std::vector<EventId>() : std::vector{event}}).rows;
  });
}

std::vector<QueryRow> of_chosen_code(std::vector<QueryRow> queue, const Request& request) {
  const std::string code = request.field("code");
  std::erase_if(queue, [&](const QueryRow& row) { return !code.empty() && row.text("code") != code; });
  return queue;
}

std::vector<QueryRow> chosen_queue(const Visit& visit) {
  return of_chosen_code(queue_of_event(visit, visit.request.number("event")), visit.request);
}

std::set<GameId> games_in(std::string_view ids) {
  std::istringstream words{std::string(ids)};
  return {std::istream_iterator<GameId>(words), {}};
}

std::vector<QueueGroup> groups_of(const std::vector<QueryRow>& queue) {
  std::vector<QueueGroup> groups;
  for (const QueryRow& row : queue) {
    auto group = std::ranges::find(groups, row.text("code"), &QueueGroup::code);
    if (group == groups.end()) {
      group = groups.insert(group, {std::string(row.text("code"))});
    }
    ++group->items;
    const std::string_view held = row.text("held_games");
    group->held_games += held.empty() ? 0 : std::ranges::count(held, ' ') + 1;
  }
  std::ranges::stable_sort(groups, std::greater(), [](const QueueGroup& group) {
    return std::pair(group.code != "no_result", group.held_games);
  });
  return groups;
}

std::string filtered(const std::string& path, const Request& request) {
  return address(path, {{"event", request.field("event")}, {"code", request.field("code")}});
}

std::string item_name(const QueryRow& row) {
  return row.is_null("game_id") ? fmt::format("findings/{}", row.text("finding_id"))
                                : fmt::format("games/{}", row.text("game_id"));
}

/// A game with two findings is two items on one page, so the address also says which of them it is.
std::string item_address(const QueryRow& row, const Request& request) {
  return filtered(address('/' + item_name(row), {{"queue", std::string(row.text("code"))}}), request);
}

ReviewItem parse_item(std::string_view text) {
  const auto number = [](std::string_view digits) {
    std::int64_t value = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  };
  const std::size_t colon = text.find(':');
  const GameId game = number(text.substr(0, colon));
  if (colon == std::string_view::npos || game < 0) {
    throw UsageError("the form names no item of the queue");
  }
  const std::string_view rest = text.substr(colon + 1);
  return game == 0 ? ReviewItem{.finding = number(rest)} : ReviewItem{.game = game, .version = std::string(rest)};
}

void add_queue_filters(const Request& request, const std::vector<QueryRow>& queue, Values& values) {
  std::vector<std::pair<std::string, std::string>> codes = {{"", "All problems"}};
  for (const QueueGroup& group : groups_of(queue)) {
    codes.emplace_back(group.code, fmt::format("{} ({})", sentence_for_code(group.code), group.items));
  }
  std::vector<std::pair<std::string, std::string>> events = {{"", "All events"}};
  for (const QueryRow& row : queue) {
    // The queue keeps an event's items together.
    if (!row.is_null("event_id") && events.back().first != row.text("event_id")) {
      events.emplace_back(row.text("event_id"), row.text("event"));
    }
  }
  values["more_events"] = events.size() > most_event_options;
  events.resize(std::min(events.size(), most_event_options));
  values["codes"] = Values{{"options", options_of(codes, request.field("code"))}};
  values["events"] = Values{{"options", options_of(events, request.field("event"))}};
}

/// The items of one page by event. To tick an item is to tick all the games that it holds.
std::vector<Values> items_by_event(const Visit& visit, std::span<const QueryRow> rows, const ResultTable& described,
                                   bool together) {
  std::vector<std::set<GameId>> games(rows.size());
  std::vector<GameId> all;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    games[row] = games_in(fmt::format("{} {}", rows[row].text("game_id"), rows[row].text("held_games")));
    all.insert(all.end(), games[row].begin(), games[row].end());
  }
  std::map<GameId, std::string> versions =
      together ? game_versions(visit.transaction, all) : std::map<GameId, std::string>();
  std::vector<Values> events;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (events.empty() || events.back()["event_id"].text != rows[row].text("event_id")) {
      events.push_back({{"event_id", rows[row].text("event_id")}, {"event", rows[row].text("event")}});
    }
    std::vector<std::string> fields;
    for (const GameId game : games[row]) {
      fields.push_back(item_field(game, versions[game], 0));
    }
    const bool of_game = !rows[row].is_null("game_id");
    const std::string code(rows[row].text("code"));
    const std::string result = described.text(row, "result");
    Values item = row_values(described, row);
    item["result"] = result == "*" ? "" : with_halves(result);
    item.insert({{"href", item_address(rows[row], visit.request)},
                 {"file", file_name_of(described.text(row, "path"))},
                 {"sentence", sentence_for_code(code)},
                 {"field", of_game ? fmt::format("{}", fmt::join(fields, " "))
                                   : item_field(0, "", rows[row].integer("finding_id"))},
                 {"holds", games[row].size() > (of_game ? 1U : 0U) ? counted(std::ssize(games[row]), "game") : ""},
                 {"twin", ""}});
    if (together && code == "not_in_table") {
      const GamePlace place{static_cast<EventId>(rows[row].integer("event_id")), rows[row].integer("game_id")};
      if (const auto doubt = questions_about(visit.transaction, place).doubt) {
        item["twin"] = game_in_brief(visit.transaction, doubt->other_game);
      }
    }
    events.back()["items"].items.push_back(std::move(item));
  }
  return events;
}

template <typename Enum>
std::optional<Enum> word_in_field(const Request& request, const std::string& name) {
  const auto value = from_word<Enum>(request.field(name));
  if (!value && !request.field(name).empty()) {
    throw UsageError(fmt::format("the form's {} is none of those that it offers", name));
  }
  return value;
}

}  // namespace

std::vector<QueueGroup> queue_groups(const Visit& visit) {
  return groups_of(queue_of_event(visit, 0));
}

std::string item_field(GameId game, const std::string& version, std::int64_t finding) {
  return game == 0 ? fmt::format("0:{}", finding) : fmt::format("{}:{}", game, version);
}

Values choice_values(const ReviewChoice& choice, std::size_t key) {
  constexpr std::size_t last_key = 9;
  return {{"id", choice.id},
          {"label", choice.label},
          {"group", choice.is_about_identity() ? "identity" : "choice"},
          {"key", key <= last_key ? Value(key) : Value()},
          {"likeliest", false},
          {"hint", ""},
          {"effects", ""}};
}

Values queue_position(const Visit& visit, const std::string& item) {
  const Request& request = visit.request;
  if (request.field("queue").empty()) {
    return {{"next_page", '/' + item}};
  }
  const std::vector<QueryRow> items = chosen_queue(visit);
  const auto is_page = [&](const QueryRow& row) { return item_name(row) == item; };
  auto place = std::ranges::find_if(
      items, [&](const QueryRow& row) { return row.text("code") == request.field("queue") && is_page(row); });
  place = place != items.end() ? place : std::ranges::find_if(items, is_page);
  const auto next = std::find_if_not(place, items.end(), is_page);
  Values queue = {
      {"href", filtered("/review", request)},
      {"position", place == items.end() ? "No longer in the queue"
                                        : fmt::format("Question {} of {}", place - items.begin() + 1, items.size())},
      {"earlier", place == items.end() || place == items.begin() ? "" : item_address(*(place - 1), request)},
      {"later", next != items.end() ? item_address(*next, request) : ""}};
  return {{"queue", std::move(queue)},
          {"next_page",
           address(filtered("/review/next", request), {{"item", next != items.end() ? item_name(*next) : ""}})}};
}

// A decision may have settled other items too, so the next one is chosen only after it.
Answer next_in_queue(const Visit& visit) {
  const Request& request = visit.request;
  const std::vector<QueryRow> items = chosen_queue(visit);
  const auto wanted = std::ranges::find(items, request.field("item"), item_name);
  const std::string to = items.empty() ? "/" : item_address(wanted == items.end() ? items.front() : *wanted, request);
  return redirect(address(to, {{"done", request.field("done")}}));
}

Answer queue_page(const Visit& visit) {
  const Request& request = visit.request;
  Page page{.title = "Review", .tab = "/review", .layout = "queue"};
  std::vector<QueryRow> queue = queue_of_event(visit, request.number("event"));
  add_queue_filters(request, queue, page.values);
  const bool has_filters = queue.size() > 1 || (!queue.empty() && request.number("event") != 0);
  queue = of_chosen_code(std::move(queue), request);

  const Pager pager(request, "question");
  const Window window = pager.window();
  const std::span rest =
      std::span<const QueryRow>(queue).subspan(std::min(static_cast<std::size_t>(window.offset), queue.size()));
  const std::span shown = rest.first(std::min(rest.size(), static_cast<std::size_t>(window.limit)));
  const ResultTable described = table_of(describe_items(visit.transaction, shown));

  // Several items are decided together only if they have one problem.
  const std::string code = request.field("code");
  const bool together = !code.empty() && !shown.empty() && !visit.read_only;
  if (together) {
    bool with_results = true;
    for (std::size_t row = 0; row < shown.size(); ++row) {
      with_results = with_results && described.text(row, "result") != "*" && !described.text(row, "result").empty();
    }
    for (const ReviewChoice& choice : choices_for_several(code, !shown.front().is_null("game_id"), with_results)) {
      std::vector<Values>& choices = page.values["choices"].items;
      choices.push_back(choice_values(choice, choices.size() + 1));
      choices.back()["group"] = "choice";
    }
    page.values["causes"] = with_results ? Value(cause_options(std::nullopt)) : Value();
  }
  if (!queue.empty()) {
    page.values["subtitle"] = counted(std::ssize(queue), "question waits", "questions wait") + " for an answer.";
    page.add_action(queue.size() == 1 ? "Answer it" : "Answer them one by one", filtered("/review/next", request),
                    true);
  }
  page.values.insert({{"groups", items_by_event(visit, shown, described, together)},
                      {"together", together},
                      {"any", !queue.empty()},
                      {"has_filters", has_filters},
                      {"filtered", !code.empty() || !request.field("event").empty()},
                      {"next_page", filtered("/review", request)},
                      {"paging", pager.values(std::ssize(queue))}});
  return page;
}

std::string submit_review(const Submission& form) {
  std::vector<ReviewItem> items;
  for (const std::string& field : form.request.all("item")) {
    std::istringstream games(field);
    for (std::string text; games >> text;) {
      items.push_back(parse_item(text));
    }
  }
  ReviewAnswer answer{form.request.all("identity"), word_in_field<Cause>(form.request, "cause"),
                      word_in_field<Result>(form.request, "rating_result")};
  std::ranges::copy(form.request.all("choice"), std::back_inserter(answer.choices));
  return decide_items(form.run, items, answer);
}

}  // namespace walkover::web
