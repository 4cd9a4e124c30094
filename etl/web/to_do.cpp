// The first page: what needs an answer, which list is due, and what came in.
#include <fmt/format.h>

#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/lists/lists.hpp"
#include "store/queries.hpp"
#include "store/read/history.hpp"
#include "store/register/members.hpp"
#include "web/lists.hpp"
#include "web/paging.hpp"
#include "web/queue.hpp"

namespace walkover::web {
namespace {

constexpr int latest_events_shown = 6;

void add_open_questions(Values& values, const std::vector<QueueGroup>& groups) {
  std::int64_t total = 0;
  for (const QueueGroup& group : groups) {
    total += group.items;
    values["groups"].items.push_back(
        {{"count", group.items},
         {"sentence", sentence_for_code(group.code)},
         {"held", group.held_games == 0
                      ? ""
                      : counted(group.held_games, "game is", "games are") + " not rated until you answer."},
         {"href", address(group.items == 1 ? "/review/next" : "/review", {{"code", group.code}})}});
  }
  values["only_one"] = total == 1;
  values["questions"] = total == 0 ? "" : counted(total, "question needs", "questions need") + " your answer";
}

Values last_import_values(Transaction& transaction, std::int64_t run) {
  const ResultTable details = table_of(run_query(transaction, "run_details", run));
  const auto count = [&](std::string_view column) { return std::stoll('0' + details.text(0, column)); };
  std::string unread;
  for (const auto& [column, noun] : {std::pair("rejected_files", "file"), {"rejected_records", "record"}}) {
    unread += count(column) == 0 ? "" : (unread.empty() ? "" : " and ") + counted(count(column), noun);
  }
  return {{"run_id", run},
          {"when", date_in_words(details.text(0, "started_at"))},
          {"sentence", count("new_files") == 0
                           ? "The last import brought nothing new"
                           : fmt::format("The last import brought {} from {}",
                                         counted(count("new_records"), "new game or bye", "new games and byes"),
                                         counted(count("new_files"), "file"))},
          {"changed", count("changes") == 0 ? "" : counted(count("changes"), "stored game")},
          {"unread", unread},
          {"failure", plain_message(details.text(0, "failure"))}};
}

}  // namespace

Answer to_do_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  Page page{.title = "To do", .tab = "/", .layout = "to_do"};
  const std::vector<QueueGroup> groups = queue_groups(visit);
  add_open_questions(page.values, groups);
  const std::vector<rating::List> lists = load_lists(transaction);
  bool has_published = false;
  for (const rating::List& list : lists) {
    page.values["lists"].items.push_back(list_task(transaction, list));
    has_published = has_published || list.last_published != 0;
  }
  const RowsInWindow events = browse_events(transaction, {.limit = latest_events_shown});
  const ResultTable latest = table_of(events.rows);
  for (std::size_t row = 0; row < latest.rows.size(); ++row) {
    Values event = row_values(latest, row);
    event["starts_on"] = date_in_words(event["starts_on"].text);
    page.values["events"].items.push_back(std::move(event));
  }
  if (const std::int64_t run = latest_import(transaction); run != 0) {
    page.values["import"] = last_import_values(transaction, run);
  }
  page.values.insert({{"has_events", events.total > 0},
                      {"all_events", counted(events.total, "event")},
                      {"starting", !has_published && !visit.read_only},
                      {"has_register", !list_members(transaction, {.limit = 1}).empty()},
                      {"first_list", lists.empty() ? Value() : Value(lists.front().id)}});
  return page;
}

}  // namespace walkover::web
