// The audit with its filters, and the games and reports behind its figures.
#include <fmt/format.h>

#include <algorithm>

#include "model/error.hpp"
#include "report/audit_figures.hpp"
#include "report/page/audit_page.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t audit_rows_shown = 10;
constexpr int audit_events_offered = 300;
constexpr int audit_years_offered = 60;

AuditScope scope_of(const Visit& visit) {
  const Request& request = visit.request;
  AuditScope scope;
  if (const std::int32_t event = request.number("event"); event != 0) {
    the_one(event_summary(visit.transaction, event), "event", event);
    scope.selection.events = {event};
  }
  if (const std::int32_t player = request.number("player"); player != 0) {
    the_one(run_query(visit.transaction, "player_details", player), "player", player);
    scope.selection.players = {player};
  }
  constexpr int last_year = 9999;
  const auto kind = find_word(audited_kinds, request.field("kind"));
  if (request.number("year") > last_year || (!kind && !request.field("kind").empty())) {
    throw UsageError("the audit has no such year or kind of game");
  }
  scope.selection.from = scope.selection.to = {static_cast<std::uint16_t>(request.number("year"))};
  if (kind) {
    scope.selection.kinds = {audited_kinds.at(*kind)};
  }
  return scope;
}

/// Only the audit of one event is quick however large the database is.
void defer_if_slow(const Visit& visit, const AuditScope& scope) {
  if (scope.selection.events.empty()) {
    visit.defer_if_large();
  }
}

std::string with_audit_filters(const std::string& path, const Request& request) {
  return address(path, {{"year", request.field("year")},
                        {"kind", request.field("kind")},
                        {"event", request.field("event")},
                        {"player", request.field("player")}});
}

std::string audit_filters(const Visit& visit) {
  const Request& request = visit.request;
  constexpr int year_in_day = 10'000;
  const auto [first, last] = days_of_all_events(visit.transaction);
  std::vector<std::pair<std::string, std::string>> years = {{"", "All years"}};
  for (int year = last / year_in_day;
       year > 0 && year >= first / year_in_day && std::ssize(years) <= audit_years_offered; --year) {
    years.emplace_back(std::to_string(year), std::to_string(year));
  }
  std::vector<std::pair<std::string, std::string>> events = {{"", "All events"}};
  const RowsInWindow latest = browse_events(visit.transaction, {.limit = audit_events_offered});
  for (const QueryRow& event : latest.rows) {
    events.emplace_back(event.text("event_id"), event.text("event"));
  }
  if (const std::string chosen = request.field("event");
      std::ranges::none_of(events, [&](const auto& each) { return each.first == chosen; })) {
    events.emplace_back(chosen, event_summary(visit.transaction, request.number("event"))[0].text("event"));
  }
  const std::vector<std::pair<std::string, std::string>> kinds = {
      {"", "All kinds"}, {"standard", "Standard"}, {"rapid", "Rapid"}, {"blitz", "Blitz"}, {"unknown", "Not stated"}};
  return fill_template("audit_filters",
                       {{"years", Values{{"options", options_of(years, request.field("year"))}}},
                        {"kinds", Values{{"options", options_of(kinds, request.field("kind"))}}},
                        {"events", Values{{"options", options_of(events, request.field("event"))}}},
                        {"more_events", latest.total > audit_events_offered},
                        {"player", request.number("player") == 0 ? Value() : Value(request.number("player"))}});
}

std::shared_ptr<const ResultTable> rows_of_report(const Visit& visit, std::string_view name) {
  const AuditScope scope = scope_of(visit);
  return visit.cached(with_audit_filters(fmt::format("/audit/{}", name), visit.request), [&] {
    defer_if_slow(visit, scope);
    return table_of(run_audit(visit.transaction, name, with_lookups(visit.transaction, scope)));
  });
}

Page page_under_audit(const Visit& visit, std::string title, std::string subtitle) {
  Page page{.title = std::move(title), .tab = "/audit", .values = {{"subtitle", std::move(subtitle)}}};
  page.set_parent("Audit", with_audit_filters("/audit", visit.request));
  return page;
}

}  // namespace

Answer whole_audit_page(const Visit& visit) {
  const AuditAddresses addresses{
      [&](const BarGames& bar) {
        return address(with_audit_filters("/audit/games", visit.request),
                       {{"by", bar.group}, {"value", bar.value}, {"pgn", bar.in_table ? "" : "1"}});
      },
      [&](std::string_view report) {
        return address(with_audit_filters("/audit/report", visit.request), {{"name", std::string(report)}});
      }};
  const AuditScope scope = scope_of(visit);
  const auto values = visit.cached(with_audit_filters("/audit", visit.request), [&] {
    defer_if_slow(visit, scope);
    // The audit's queries set the planner for reading everything, so the small ones come first.
    std::string filters = audit_filters(visit);
    Values audit = audit_values(visit.transaction, visit.url, with_lookups(visit.transaction, scope), audit_rows_shown,
                                &addresses);
    audit["filters"] = std::move(filters);
    return audit;
  });
  return Page{.title = "Audit", .tab = "/audit", .layout = "_audit", .values = *values};
}

Answer audit_games_page(const Visit& visit) {
  const BarGames bar{visit.request.field("pgn").empty(), visit.request.field("by"), visit.request.field("value")};
  const ResultTable games = games_of_bar(*rows_of_report(visit, "unplayed"), bar);
  Page page =
      page_under_audit(visit,
                       bar.group == "reason"        ? "Unplayed and unsettled games"
                       : bar.group == "rating_band" ? "Games with a no-show"
                                                    : "Forfeited games",
                       bar.value.empty() ? ""
                                         : fmt::format("{}: {}", capitalized(plain_word(bar.group)),
                                                       bar.group == "month" ? date_in_words(bar.value) : bar.value));
  if (bar.group == "rating_band") {
    page.values["subtitle"].text += bar.value.empty() ? "" : ". ";
    page.values["subtitle"].text += "A double forfeit is two no-shows.";
  }
  page.add_section(Pager(visit.request, "game").section("", games, "There are none."));
  return page;
}

Answer audit_report_page(const Visit& visit) {
  const auto query = std::ranges::find(audit_queries(), visit.request.field("name"), &AuditQuery::name);
  if (query == audit_queries().end() || query->name == "crosstable") {
    throw Failure("the audit has no such report");
  }
  const ResultTable rows = without_zero_columns(rows_for_page(query->name, *rows_of_report(visit, query->name)));
  Page page = page_under_audit(visit, std::string(query->title), query->meaning);
  page.add_section(
      Pager(visit.request, "case").section("", with_ids_of_games(visit.transaction, rows), "There are none."));
  return page;
}

}  // namespace walkover::web
