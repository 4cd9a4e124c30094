// The pages of rating lists.
#include <fmt/format.h>
#include <algorithm>

#include "model/error.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "report/lists/hand_out.hpp"
#include "report/lists/preview.hpp"
#include "report/lists/statement.hpp"
#include "store/lists/list_reports.hpp"
#include "store/lists/lists.hpp"
#include "store/read/listings.hpp"
#include "web/tables.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int ratings_shown = 1000;

rating::List list_with_id(Transaction& transaction, std::int64_t id) {
  for (rating::List& list : load_lists(transaction)) {
    if (list.id == id) {
      return std::move(list);
    }
  }
  throw Failure(fmt::format("there is no list {}", id));
}

Page page_of_list(const Visit& visit, const rating::List& list, std::string title) {
  return {.title = std::move(title),
          .tab = "/lists",
          .values = {
              {"links", link_to(list.name, fmt::format("/lists/{}", list.id))},
              {"lead", is_up_to_date(visit.transaction, list)
                           ? ""
                           : "Games have changed since the list was last rated. Its page offers to rate it again."}}};
}

}  // namespace

Answer lists_page(const Visit& visit) {
  Page page{.title = "Rating lists", .tab = "/lists"};
  page.values["sections"] = table_section("", list_states(visit.transaction),
                                          "There is no rating list yet. The command walkover lists create makes one.");
  return page;
}

Answer list_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const rating::List list = list_with_id(transaction, visit.id);
  const rating::Month period = visit.request.number("period") != 0
                                   ? visit.request.number("period")
                                   : std::min(list.next_to_publish(), latest_period(transaction, list));
  const bool current = is_up_to_date(transaction, list);
  Page page{.title = list.name,
            .tab = "/lists",
            .layout = "list",
            .values = {{"list_id", list.id}, {"outdated", !current}, {"next_page", fmt::format("/lists/{}", list.id)}}};
  if (period < list.first_period()) {
    page.values["outdated"] = true;
    return page;
  }
  require_period(list, period);
  const bool published = period <= list.last_published;
  page.values.insert({{"period", period}, {"month", rating::month_text(period)}, {"published", published}});
  for (rating::Month each = latest_period(transaction, list); each >= list.first_period(); each -= list.months) {
    page.values["periods"].items.push_back(
        {{"value", each}, {"label", rating::month_text(each)}, {"chosen", each == period}});
  }

  std::vector<Values>& sections = page.values["sections"].items;
  if (published) {
    sections.push_back(table_section("Published ratings", period_rows(transaction, list, period, true),
                                     "Nobody is on this list.", ratings_shown));
  } else {
    const ListPreview preview = preview_list(transaction, list, period);
    if (current && period == list.next_to_publish()) {
      page.values["publish"] = Values{{"seen", period_version(transaction, list, period)},
                                      {"early", !has_ended(period)},
                                      {"held", preview.held == 0 ? Value() : Value(preview.held)}};
    }
    page.values["obstacles"] = table_section("Before publishing", preview.obstacles, "Nothing blocks this period.");
    sections.push_back(table_section("Largest moves", preview.largest_moves));
    sections.push_back(table_section("Ratings", preview.ratings, "Nobody is on this list yet.", ratings_shown));
  }
  sections.push_back(table_section("Periods", list_periods(transaction, list), "", ratings_shown));
  return page;
}

Answer list_diff_page(const Visit& visit) {
  const rating::List list = list_with_id(visit.transaction, visit.id);
  Page page = page_of_list(visit, list, "Published and revised ratings");
  page.values["sections"] = table_section(
      "", revised_ratings(visit.transaction, list, visit.request.number("period"), ratings_shown + 1),
      list.last_published == 0 ? "Nothing is published to compare with." : "Every published rating still stands.",
      ratings_shown);
  return page;
}

Answer statement_page(const Visit& visit) {
  const rating::List list = list_with_id(visit.transaction, visit.id);
  const std::int32_t player = visit.request.number("player");
  const std::string name = the_one(player_details(visit.transaction, player), "player", player).text(0, "name");
  const StatementTables statement = statement_tables(visit.transaction, list, player, visit.request.number("period"));
  Page page = page_of_list(visit, list, "Statement for " + name);
  page.values["sections"] = std::vector{
      table_section("", statement.player), table_section("Periods", statement.periods, "", ratings_shown),
      table_section("Rated games", statement.games, "No game of this player is rated in this list.", ratings_shown),
      table_section("Games that were not rated", statement.not_rated, "", ratings_shown)};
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
  // The list's own name is the user's text, which has no place in a header.
  const std::string file =
      fmt::format("ratings-{}.{}", rating::month_text(period), *format == HandOut::fide ? "txt" : word(*format));
  return Response{
      .type = "application/octet-stream",
      .body = hand_out(visit.transaction, list, period, *format, false, !visit.request.field("active").empty()),
      .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file)}}};
}

std::string submit_rating(const Submission& form) {
  rating::List list = list_with_id(form.run.transaction(), form.id);
  return describe_replay(list, rate_list(form.run, list));
}

std::string submit_publication(const Submission& form) {
  rating::List list = list_with_id(form.run.transaction(), form.id);
  const rating::Month period = form.request.number("period");
  require_period(list, period);
  if (form.run.seen.empty()) {
    throw Failure("a period is published from its preview; look at that first");
  }
  rate_list(form.run, list);
  require_version(form.run, period_version(form.run.transaction(), list, period));
  return publish_list(form.run, list,
                      {.period = period,
                       .leaves_out_held = !form.request.field("leave_out_held").empty(),
                       .early = !form.request.field("early").empty()});
}

}  // namespace walkover::web
