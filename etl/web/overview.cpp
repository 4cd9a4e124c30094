// The overview, and the pages of runs and decisions.
#include <fmt/format.h>

#include "pipeline/undo.hpp"
#include "report/lists/preview.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/steps.hpp"
#include "store/read/history.hpp"
#include "store/read/listings.hpp"
#include "web/tables.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int overview_rows = 10;
constexpr int most_in_run = 1000;
const std::vector<std::string> run_columns = {"run_id",      "started_at",       "command", "new_files",
                                              "new_records", "rejected_records", "changes", "failure"};

Values changes_of(Transaction& transaction, std::int32_t run, int most) {
  return table_section(fmt::format("What run {} changed", run),
                       changed_verdicts(transaction, RunSpan{run, run}, false, most + 1),
                       "It changed no game that was stored before.", most);
}

}  // namespace

Answer overview_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  Page page{.title = "Overview", .tab = "/", .layout = "overview"};
  const auto backlog = backlog_of(transaction);
  page.values = {{"to_review", backlog.findings_to_review},
                 {"held", backlog.held_games + backlog.waiting_games},
                 {"waiting", backlog.findings_to_review + backlog.waiting_games != 0}};
  std::vector<Values>& sections = page.values["sections"].items;
  sections.push_back(table_section("Lists", list_states(transaction), "There is no rating list yet."));
  if (const std::int32_t run = small_id(latest_import(transaction)); run != 0) {
    const auto totals = totals_of(transaction, RunSpan{run, run});
    page.values.insert({{"run", row_values(table_of(run_details(transaction, run)), 0)},
                        {"new_games", totals.new_games},
                        {"changed", totals.changes}});
    sections.push_back(changes_of(transaction, run, overview_rows));
  }
  sections.push_back(
      table_section("Latest runs", table_of(list_runs(transaction, overview_rows)).with_columns(run_columns)));
  return page;
}

Answer run_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t run = small_id(visit.id);
  Page page{.title = fmt::format("Run {}", run), .tab = "/"};
  const ResultTable details = the_one(run_details(transaction, run), "run", run);
  page.values["details"] = Values{{"facts", compared_facts(details, 0, details.columns)}};
  page.values["sections"] = std::vector{

      table_section("Decision",
                    table_of(list_decisions(transaction, run, 1)).with_columns({"who", "what", "why", "undone_by"})),
      changes_of(transaction, run, most_in_run),
      table_section("Files", run_sources(transaction, run), "", most_in_run)};
  return page;
}

Answer decisions_page(const Visit& visit) {
  constexpr int most = 500;
  const ResultTable decisions = table_of(list_decisions(visit.transaction, std::nullopt, most + 1));
  Page page{.title = "Decisions", .tab = "/decisions", .layout = "decisions"};
  for (std::size_t row = 0; row < std::min<std::size_t>(decisions.rows.size(), most); ++row) {
    Values decision = row_values(decisions, row);
    decision["undoable"] = decisions.text(row, "undoable") == "true";
    page.values["decisions"].items.push_back(std::move(decision));
  }
  page.values["more"] = decisions.rows.size() > most ? fmt::format("Only the latest {} are shown.", most) : "";
  return page;
}

std::string submit_undo(const Submission& form) {
  return undo_decision(form.run, small_id(form.id));
}

}  // namespace walkover::web
