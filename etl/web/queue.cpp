#include "web/queue.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

#include "model/error.hpp"
#include "pipeline/review.hpp"
#include "report/page/markup.hpp"
#include "store/read/listings.hpp"
#include "store/read/review.hpp"
#include "web/tables.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t most_event_options = 200;

/// The queue of the chosen event, or of all. The kind is chosen afterwards, so that one query also counts the others.
std::vector<QueryRow> whole_queue(const Visit& visit) {
  Filter filter;
  if (const std::int32_t event = visit.request.number("event"); event != 0) {
    filter.events = {event};
  }
  return review_order(visit.transaction, filter).rows;
}

std::vector<QueryRow> of_chosen_kind(std::vector<QueryRow> queue, const Request& request) {
  const std::string code = request.field("code");
  std::erase_if(queue, [&](const QueryRow& row) { return !code.empty() && row.text(4) != code; });
  return queue;
}

std::string filtered(const std::string& path, const Request& request) {
  return address(path, {{"event", request.field("event")}, {"code", request.field("code")}});
}

std::string item_name(std::string_view game, std::string_view finding) {
  return game.empty() ? fmt::format("findings/{}", finding) : fmt::format("games/{}", game);
}

std::string item_address(const std::string& item, const Request& request) {
  return filtered("/" + item + "?queue=1", request);
}

/// A game with several findings is one item.
std::vector<std::string> queued_items(const Visit& visit) {
  std::vector<std::string> items;
  std::set<std::string> seen;
  for (const QueryRow& row : of_chosen_kind(whole_queue(visit), visit.request)) {
    if (std::string item = item_name(row.text(0), row.text(1)); seen.insert(item).second) {
      items.push_back(std::move(item));
    }
  }
  return items;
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

/// Adds the options of the two filters, each counted under the other.
void add_filters(const Visit& visit, const std::vector<QueryRow>& queue, Values& values) {
  const std::string event = visit.request.field("event");
  const std::string code = visit.request.field("code");
  struct Option {
    std::string value;
    std::string label;
    int count = 0;
  };
  std::vector<Option> events;
  std::map<std::string, int> codes;
  for (const QueryRow& row : queue) {
    ++codes[std::string(row.text(4))];
    // The queue keeps an event's items together.
    if ((code.empty() || row.text(4) == code) && !row.is_null(2) && events.size() <= most_event_options) {
      if (events.empty() || events.back().value != row.text(2)) {
        events.push_back({std::string(row.text(2)), std::string(row.text(3))});
      }
      ++events.back().count;
    }
  }
  if (events.size() > most_event_options) {
    values["more_events"] = most_event_options;
    events.pop_back();
  }
  for (const Option& each : events) {
    values["events"].items.push_back(
        {{"value", each.value}, {"label", each.label}, {"count", each.count}, {"chosen", each.value == event}});
  }
  for (const auto& [each, count] : codes) {
    values["codes"].items.push_back(
        {{"value", each}, {"label", spaced(each)}, {"count", count}, {"chosen", each == code}});
  }
}

/// The findings by event, and within an event by kind.
std::vector<Values> groups_of(const Visit& visit, const ResultTable& findings, bool together) {
  // To tick an item is to tick all the games that it holds.
  std::vector<std::set<GameId>> games(findings.rows.size());
  std::vector<GameId> all;
  for (std::size_t row = 0; row < games.size(); ++row) {
    std::istringstream ids(findings.text(row, "game_id") + ' ' + findings.text(row, "held_games"));
    games[row].insert(std::istream_iterator<GameId>(ids), {});
    all.insert(all.end(), games[row].begin(), games[row].end());
  }
  std::map<GameId, std::string> versions;
  if (together) {
    versions = game_versions(visit.transaction, all);
  }
  std::vector<Values> groups;
  for (std::size_t row = 0; row < games.size(); ++row) {
    const std::string event = findings.text(row, "event_id");
    const std::string code = findings.text(row, "code");
    if (groups.empty() || groups.back()["event_id"].text != event) {
      groups.push_back({{"event_id", event}, {"event", findings.text(row, "event")}});
    }
    std::vector<Values>& kinds = groups.back()["kinds"].items;
    const std::string alike = address("/review", {{"event", event}, {"code", code}});
    auto kind = std::ranges::find(kinds, alike, [](Values& each) { return each["alike"].text; });
    if (kind == kinds.end()) {
      kind = kinds.insert(kind, {{"kind", spaced(code)}, {"alike", alike}});
    }
    Values item = row_values(findings, row);
    const std::string finding = findings.text(row, "finding_id");
    item["href"] = item_address(item_name(findings.text(row, "game_id"), finding), visit.request);
    std::vector<std::string> fields;
    for (const GameId game : games[row]) {
      fields.push_back(item_field(game, versions[game], 0));
    }
    item["field"] = fields.empty() ? item_field(0, "", std::stoll(finding)) : fmt::format("{}", fmt::join(fields, " "));
    item["further_games"] = games[row].size() > 1 ? Value(games[row].size() - 1) : Value();
    (*kind)["items"].items.push_back(std::move(item));
  }
  return groups;
}

}  // namespace

std::string item_field(GameId game, const std::string& version, std::int64_t finding) {
  return game == 0 ? fmt::format("0:{}", finding) : fmt::format("{}:{}", game, version);
}

Values queue_position(const Visit& visit, const std::string& item) {
  const Request& request = visit.request;
  if (request.field("queue").empty()) {
    return {{"next_page", "/" + item}};
  }
  const std::vector<std::string> items = queued_items(visit);
  const auto place = std::ranges::find(items, item);
  const bool has_next = place != items.end() && place + 1 != items.end();
  Values queue = {
      {"href", filtered("/review", request)},
      {"position", place == items.end() ? "No longer in the queue"
                                        : fmt::format("Item {} of {}", place - items.begin() + 1, items.size())},
      {"earlier", place == items.end() || place == items.begin() ? "" : item_address(*(place - 1), request)},
      {"later", has_next ? item_address(*(place + 1), request) : ""}};
  return {{"queue", std::move(queue)},
          {"next_page", address(filtered("/review/next", request), {{"item", has_next ? *(place + 1) : ""}})}};
}

// A decision may have settled other items too, so the next one is chosen only after it.
Answer next_in_queue(const Visit& visit) {
  const Request& request = visit.request;
  const std::vector<std::string> items = queued_items(visit);
  const auto wanted = std::ranges::find(items, request.field("item"));
  const std::string to =
      items.empty() ? "/review" : item_address(wanted == items.end() ? items.front() : *wanted, request);
  return redirect(address(to, {{"done", request.field("done")}}));
}

Answer queue_page(const Visit& visit) {
  const Request& request = visit.request;
  Page page{.title = "Review", .tab = "/review", .layout = "queue"};
  std::vector<QueryRow> queue = whole_queue(visit);
  add_filters(visit, queue, page.values);
  queue = of_chosen_kind(std::move(queue), request);
  const std::size_t total = queue.size();

  const std::size_t pages = std::max<std::size_t>(1, (total + rows_shown - 1) / rows_shown);
  const std::size_t number = std::clamp<std::size_t>(request.number("page"), 1, pages);
  const std::span rest = std::span(queue).subspan((number - 1) * rows_shown);
  const ResultTable findings =
      table_of(describe_items(visit.transaction, rest.first(std::min<std::size_t>(rest.size(), rows_shown))));

  // Several items are decided together only if they are of one kind.
  const std::string code = request.field("code");
  const bool together = !code.empty() && !findings.rows.empty();
  page.values["groups"] = groups_of(visit, findings, together);
  if (together) {
    for (const ReviewChoice& choice : choices_for_several(code, !findings.text(0, "game_id").empty())) {
      std::vector<Values>& choices = page.values["choices"].items;
      choices.push_back({{"id", choice.id}, {"label", choice.label}, {"key", choices.size() + 1}});
    }
  }
  const auto page_address = [&](std::size_t wanted) {
    return wanted < 1 || wanted > pages ? ""
                                        : address(filtered("/review", request), {{"page", std::to_string(wanted)}});
  };
  page.values.insert({{"together", together},
                      {"total", total},
                      {"any", total != 0},
                      {"filtered", !code.empty() || !request.field("event").empty()},
                      {"start", filtered("/review/next", request)},
                      {"next_page", filtered("/review", request)},
                      {"page", pages > 1 ? fmt::format("Page {} of {}", number, pages) : ""},
                      {"earlier", page_address(number - 1)},
                      {"later", page_address(number + 1)}});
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
  return decide_items(form.run, items, form.request.field("choice"));
}

}  // namespace walkover::web
