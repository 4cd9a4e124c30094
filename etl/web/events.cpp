// The pages of events, and the forms that correct, exclude and split one.
#include <fmt/format.h>

#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "pipeline/decisions.hpp"
#include "report/audit_figures.hpp"
#include "report/page/crosstable.hpp"
#include "report/wording.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/groups.hpp"
#include "store/queries.hpp"
#include "store/read/audit.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int largest_crosstable = 5000;
constexpr std::size_t most_files_listed = 200;

Date date_in_field(const Request& request, const std::string& name) {
  const std::string text(trim(request.field(name)));
  const Date date = iso_date(text);
  if (!text.empty() && !date.known()) {
    throw UsageError(fmt::format("{} is not a date; write it as 2026-03-31, or a month as 2026-03", excerpt(text)));
  }
  return date;
}

std::string days_in_words(const ResultTable& event) {
  const std::string first = date_in_words(event.text(0, "starts_on"));
  const std::string last = date_in_words(event.text(0, "ends_on"));
  return first.empty() ? "No date is known" : last.empty() || last == first ? first : first + " to " + last;
}

std::string match_score(const ResultTable& matches, std::size_t row) {
  return fmt::format("{} – {}{}", with_halves(matches.text(row, "home_points")),
                     with_halves(matches.text(row, "away_points")),
                     matches.text(row, "finished") == "true" ? "" : " so far");
}

Values defaults_section(const ResultTable& defaults) {
  return table_section("Defaulted boards", defaults.with_columns({"team", "opponents", "round", "board", "played_on",
                                                                  "player", "cause", "player_id"}));
}

/// Adds a team event's table, matches and defaults. Any other event has none.
void add_team_sections(Page& page, Transaction& transaction, EventId event) {
  const ResultTable matches = table_of(run_query(transaction, "team_matches", std::vector{event}));
  if (matches.rows.empty()) {
    return;
  }
  ResultTable scores{{"round", "home", "result", "away", "played_on", "match_id"}};
  for (std::size_t row = 0; row < matches.rows.size(); ++row) {
    const auto get = [&](std::string_view column) { return matches.text(row, column); };
    scores.add({get("round"), get("home"), match_score(matches, row), get("away"), get("played_on"), get("match_id")});
  }
  const ResultTable standings = table_of(run_query(transaction, "team_standings", std::vector{event}));
  const ResultTable defaults = table_of(run_query(transaction, "team_defaults", std::vector{event}));
  // The first two columns name the event.
  const ResultTable table =
      without_zero_columns(standings.with_columns({standings.columns.begin() + 2, standings.columns.end()}));
  page.values["teams"] = Values{{"table", table_section("Table", table)},
                                {"matches", table_section("Matches", scores)},
                                {"defaults", defaults_section(defaults)},
                                {"defaulted", defaults.rows.size()}};
}

/// The boards of one match of a team event.
Page match_page(const Visit& visit, const ResultTable& event, std::int32_t match) {
  const EventId id = small_id(visit.id);
  const auto of_match = [&](const ResultTable& all) {
    ResultTable own{all.columns};
    for (std::size_t row = 0; row < all.rows.size(); ++row) {
      if (all.text(row, "match_id") == std::to_string(match)) {
        own.add(all.rows[row]);
      }
    }
    return own;
  };
  const ResultTable found = of_match(table_of(run_query(visit.transaction, "team_matches", std::vector{id})));
  if (found.rows.empty()) {
    throw Failure("this event has no such match");
  }
  Page page{.title = fmt::format("{} {} {}", found.text(0, "home"), match_score(found, 0), found.text(0, "away")),
            .tab = "/events",
            .values = {{"subtitle", date_in_words(found.text(0, "played_on"))}}};
  page.set_parent(event.text(0, "event"), fmt::format("/events/{}", id));
  const Pager pager(visit.request, "game");
  page.add_section(pager.section("Games", games_of_event(visit.transaction, id, pager.window(), match),
                                 "No board had two players."));
  page.add_section(
      defaults_section(of_match(table_of(run_query(visit.transaction, "team_defaults", std::vector{id})))));
  return page;
}

}  // namespace

Answer events_page(const Visit& visit) {
  Page page{.title = "Events", .tab = "/events"};
  const Pager pager(visit.request, "event");
  page.add_section(pager.section("", browse_events(visit.transaction, pager.window()),
                                 "There are no events yet. They come with the first files that you add."));
  return page;
}

Answer event_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const EventId id = small_id(visit.id);
  const ResultTable event = the_one(event_summary(transaction, id), "event", id);
  if (const std::int32_t match = visit.request.number("match"); match != 0) {
    return match_page(visit, event, match);
  }
  Page page{.title = event.text(0, "event"), .tab = "/events", .layout = "event", .values = row_values(event, 0)};
  page.set_parent("Events", "/events");
  std::string subtitle = days_in_words(event);
  for (const std::string& part : {event.text(0, "site"), capitalized(event.text(0, "kind"))}) {
    subtitle += part.empty() ? "" : " · " + part;
  }
  page.values.insert({{"subtitle", subtitle}, {"excluded", decision_in_force(transaction, id).excluded}});
  if (event.text(0, "held") != "0") {
    page.add_action("Review its games on hold", fmt::format("/review?event={}", id), true);
  }
  page.add_action("Audit", fmt::format("/audit?event={}", id));
  if (!visit.read_only) {
    page.add_action("Change this event", fmt::format("/events/{}/change", id));
  }
  add_team_sections(page, transaction, id);
  if (std::stoll(event.text(0, "games")) > largest_crosstable) {
    page.values["crosstable"] = Values{{"too_large", true}};
  } else if (const ResultTable table =
                 table_of(run_audit(transaction, "crosstable", AuditScope{.selection = {.events = {id}}}));
             !table.rows.empty()) {
    page.values["crosstable"] = crosstable_values(table, Links::to_site);
  }
  const Pager pager(visit.request, "game");
  page.add_section(pager.section("Games", games_of_event(transaction, id, pager.window()), "This event has no games."));
  ResultTable files = table_of(sources_of_event(transaction, id));
  const std::string count =
      counted(std::ssize(files.rows), "file") +
      (files.rows.size() > most_files_listed ? fmt::format(", of which the first {} are listed", most_files_listed)
                                             : "");
  files.rows.resize(std::min(files.rows.size(), most_files_listed));
  page.values["files"] = table_values(files, Links::to_site);
  page.values["file_count"] = count;
  return page;
}

Answer change_event_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const EventId id = small_id(visit.id);
  const ResultTable event = the_one(event_summary(transaction, id), "event", id);
  const EventDecision decision = decision_in_force(transaction, id);
  Page page{.title = "Change this event", .tab = "/events", .layout = "change_event", .values = row_values(event, 0)};
  page.set_parent(event.text(0, "event"), fmt::format("/events/{}", id));
  page.values.insert(
      {{"next_page", fmt::format("/events/{}", id)},
       {"seen", version_of(transaction, {.events = {id}})},
       {"days", days_in_words(event)},
       {"own_name", escaped_exactly(decision.name)},
       {"own_from", decision.first_day.text()},
       {"own_to", decision.last_day.text()},
       // A date field takes only whole days, and would drop a month that a command has set.
       {"date_type",
        decision.first_day.known() && !(decision.first_day.exact() && decision.last_day.exact()) ? "text" : "date"},
       {"own_period", decision.period.text()},
       {"excluded", decision.excluded},
       {"options",
        options_of({{"", "As the files have it"}, {"standard", "Standard"}, {"rapid", "Rapid"}, {"blitz", "Blitz"}},
                   decision.kind ? word(*decision.kind) : "")}});
  const ResultTable headings = table_of(run_query(transaction, "event_headings", id));
  for (std::size_t row = 0; row < headings.rows.size(); ++row) {
    Values part = row_values(headings, row);
    const std::string sources = headings.text(row, "sources");
    part["file"] = file_name_of(sources.substr(0, sources.find("; "))) +
                   (sources.find("; ") != std::string::npos ? " and more" : "");
    part["day"] = date_in_words(part["day"].text);
    page.values["parts"].items.push_back(std::move(part));
  }
  page.values["can_split"] = headings.rows.size() > 1;
  if (const Pager pager(visit.request, "event"); visit.request.fields.contains("q")) {
    const ResultTable found = table_of(browse_events(transaction, pager.window()).rows);
    for (std::size_t row = 0; row < found.rows.size(); ++row) {
      if (found.text(row, "event_id") != std::to_string(id)) {
        page.values["found"].items.push_back(
            {{"label", found.text(row, "event")},
             {"note", date_in_words(found.text(row, "starts_on"))},
             {"href", fmt::format("/compare/events?one={}&other={}", id, found.text(row, "event_id"))}});
      }
    }
    page.values["searched"] = true;
  }
  return page;
}

std::string submit_event_details(const Submission& form) {
  const Request& request = form.request;
  const EventId event = small_id(form.id);
  const EventDecision given{.name = std::string(trim(request.field("name"))),
                            .first_day = date_in_field(request, "from"),
                            .last_day = date_in_field(request, "to"),
                            .kind = from_word<RatingKind>(request.field("kind")),
                            .period = date_in_field(request, "period")};
  if (given.name.size() > max_name_bytes ||
      (given.period.known() && (given.period.exact() || given.period.month == 0))) {
    throw UsageError("the name is too long, or the rating month is not written as 2026-03");
  }
  decide_about_event(form.run, event, [&](EventDecision& decision) {
    const bool excluded = decision.excluded;
    decision = given;
    decision.excluded = excluded;
  });
  return fmt::format("The details of '{}' are corrected.", name_of_event(form.run.transaction(), event));
}

std::string submit_exclusion(const Submission& form) {
  const EventId event = small_id(form.id);
  const bool excluded = !form.request.field("excluded").empty();
  decide_about_event(form.run, event, [&](EventDecision& decision) { decision.excluded = excluded; });
  return fmt::format("'{}' is {}.", name_of_event(form.run.transaction(), event),
                     excluded ? "excluded, so none of its games is rated" : "rated again");
}

std::string submit_event_split(const Submission& form) {
  const std::vector<std::int32_t> parts = form.request.numbers("part");
  if (parts.empty()) {
    throw Failure("nothing is ticked; tick the parts that are another event");
  }
  const EventId event = split_event(form.run, small_id(form.id), parts);
  form.next = fmt::format("/events/{}", event);
  return fmt::format("'{}' is now an event of its own.", name_of_event(form.run.transaction(), event));
}

}  // namespace walkover::web
