// The pages of decisions, imports and files, and the forms that take them back.
#include "store/read/history.hpp"
#include "pipeline/change.hpp"
#include "store/queries.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/removal.hpp"
#include "pipeline/reread.hpp"
#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/decisions/steps.hpp"
#include "store/read/listings.hpp"
#include "web/paging.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int games_beside_decision = 5;
constexpr int most_rows_of_run = 500;

/// Shows the first rows of a table, and says so if it has more. A query should therefore ask for one row extra.
Values limited_section(const std::string& heading, ResultTable table) {
  const bool cut = std::ssize(table.rows) > most_rows_of_run;
  table.rows.resize(std::min<std::size_t>(table.rows.size(), most_rows_of_run));
  return table_section(cut ? fmt::format("{}: the first {}", heading, most_rows_of_run) : heading, table);
}

std::string remove_with_sentence(Run& run, const std::vector<std::int32_t>& sources, const std::string& what) {
  const std::uint64_t rulings = remove_sources(run, sources);
  return fmt::format("{} removed.{}{}", what,
                     rulings == 0 ? ""
                                  : fmt::format(" So are your decisions about {}.",
                                                counted(static_cast<std::int64_t>(rulings), "game")),
                     run.can_be_undone ? "" : " This cannot be undone.");
}

}  // namespace

Values decision_values(const ResultTable& decisions, std::size_t row) {
  Values decision = row_values(decisions, row);
  decision["what"] = plain_message(decision["what"].text);
  decision["at"] = date_in_words(decision["at"].text);
  decision.insert({{"undoable", ""}, {"games", ""}});
  return decision;
}

Answer decisions_page(const Visit& visit) {
  Page page = tabbed_page("/decisions");
  page.layout = "decisions";
  const Pager pager(visit.request, "decision");
  const RowsInWindow found = browse_decisions(visit.transaction, pager.window());
  const ResultTable decisions = table_of(found.rows);
  const std::vector<std::int32_t> ids = first_column(found.rows);
  const ResultTable games =
      table_of(games_of_decisions(visit.transaction, {ids.begin(), ids.end()}, games_beside_decision));
  for (std::size_t row = 0; row < decisions.rows.size(); ++row) {
    Values decision = decision_values(decisions, row);
    for (std::size_t game = 0; game < games.rows.size(); ++game) {
      if (games.text(game, "run_id") == decisions.text(row, "run_id")) {
        decision["games"].items.push_back(row_values(games, game));
      }
    }
    page.values["decisions"].items.push_back(std::move(decision));
  }
  page.values["paging"] = pager.values(found.total);
  return page;
}

Answer imports_page(const Visit& visit) {
  Page page = tabbed_page("/runs");
  const Pager pager(visit.request, "import");
  page.add_section(
      pager.section("", browse_imports(visit.transaction, pager.window()), "Nothing has been imported yet."));
  return page;
}

Answer run_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t run = small_id(visit.id);
  const ResultTable details = the_one(run_query(transaction, "run_details", run), "import or decision", run);
  const ResultTable decision = table_of(run_query(transaction, "list_decisions", run, 1));
  const ResultTable files = table_of(run_query(transaction, "run_sources", run));
  const std::string when = date_in_words(details.text(0, "started_at"));
  const bool is_decision = !decision.rows.empty();
  Page page{.title = (is_decision ? "Decision of " : "Import of ") + when, .tab = "/decisions", .layout = "run"};
  page.set_parent(is_decision ? "Decisions" : "Imports", is_decision ? "/decisions" : "/runs");
  page.values.insert(
      {{"run_id", run}, {"failure", plain_message(details.text(0, "failure"))}, {"next_page", "/decisions"}});
  if (is_decision) {
    page.values["decisions"] = decision_values(decision, 0);
    page.add_section(limited_section("Games that it is about",
                                     table_of(games_of_decisions(transaction, {run}, most_rows_of_run + 1))));
  } else {
    page.values["subtitle"] = files.rows.empty() ? "No file of this import is stored."
                                                 : counted(std::ssize(files.rows), "file") + " came in.";
    page.values["removable"] = !files.rows.empty();
    if (!files.rows.empty() && !visit.read_only) {
      page.add_action("Undo this import", "#remove");
    }
    const std::vector<std::int32_t> sources = first_column(run_query(transaction, "run_sources", run));
    page.values["seen"] = version_of(transaction, {.sources = sources});
    page.add_section(
        limited_section("Events", table_of(events_of_sources(transaction, sources, most_rows_of_run + 1))));
  }
  page.add_section(limited_section(
      "Stored games that it changed",
      with_ids_of_games(transaction,
                        table_of(changed_verdicts(transaction, {run, run}, false, most_rows_of_run + 1))
                            .with_columns({"game_id", "event", "round", "white", "black", "before", "after"}))));
  page.add_section(
      Pager(visit.request, "file").section("Files", files.with_columns({"path", "records", "source_id"}), ""));
  return page;
}

Answer sources_page(const Visit& visit) {
  Page page = tabbed_page("/sources");
  const Pager pager(visit.request, "file");
  page.add_section(
      pager.section("", browse_sources(visit.transaction, pager.window()), "No file has been imported yet."));
  return page;
}

Answer source_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t id = small_id(visit.id);
  const ResultTable source = the_one(run_query(transaction, "source_details", id), "file", id);
  Page page{.title = file_name_of(source.text(0, "path")),
            .tab = "/decisions",
            .layout = "source",
            .values = row_values(source, 0)};
  page.set_parent("Files", "/sources");
  page.values.insert(
      {{"subtitle", fmt::format("{}, imported on {}", counted(std::stoll(source.text(0, "records")), "result"),
                                date_in_words(source.text(0, "imported_at")))},
       {"seen", version_of(transaction, {.sources = {id}})},
       {"next_page", "/sources"}});
  page.add_section(limited_section("Events", table_of(events_of_sources(transaction, {id}, most_rows_of_run + 1))));
  const ResultTable findings = table_of(run_query(transaction, "source_findings", id));
  ResultTable open{findings.columns};
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    if (findings.text(row, "open") == "true") {
      open.add(findings.rows[row]);
    }
  }
  std::ranges::replace(open.columns, std::string("line"), std::string("at_line"));
  page.add_section(Pager(visit.request, "note")
                       .section("Notes about this file", open.with_columns({"at_line", "message", "game_id"}), ""));
  return page;
}

std::string submit_undo(const Submission& form) {
  return undo_decision(form.run, small_id(form.id));
}

std::string submit_source_removal(const Submission& form) {
  const std::int32_t id = small_id(form.id);
  const std::string name =
      file_name_of(the_one(run_query(form.run.transaction(), "source_details", id), "file", id).text(0, "path"));
  return remove_with_sentence(form.run, {id}, fmt::format("The file {} is", name));
}

std::string submit_import_removal(const Submission& form) {
  const std::vector<std::int32_t> sources =
      first_column(run_query(form.run.transaction(), "run_sources", small_id(form.id)));
  if (sources.empty()) {
    throw Failure("no file of this import is stored any more");
  }
  return remove_with_sentence(form.run, sources,
                              "The import is undone, and its " + counted(std::ssize(sources), "file is", "files are"));
}

std::string submit_rereading(const Submission& form) {
  const ImportOptions options{.read = {.encoding = form.request.field("encoding"), .jobs = form.run.jobs},
                              .event = std::string(trim(form.request.field("event"))),
                              .results_only = !form.request.field("results_only").empty()};
  const bool keeps_options = options.read.encoding.empty() && options.event.empty() && !options.results_only;
  import_files(form.run, groups_to_reread(form.run, {small_id(form.id)}, options, keeps_options));
  const Summary& summary = form.run.summary();
  for (const Notice& notice : summary.notices) {
    if (notice.code == not_reread_code || (notice.rejected && summary.files_refused > 0)) {
      throw Failure(fmt::format("{} {}", file_name_of(notice.file), notice.message));
    }
  }
  form.run.wrote = true;
  return summary.files_reread == 0 ? "The file is read again, and says the same as before."
                                   : "The file is read again, and now says something else.";
}

}  // namespace walkover::web
