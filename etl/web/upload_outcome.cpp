#include "web/upload_outcome.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/audit_figures.hpp"
#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/changed_games.hpp"
#include "web/paging.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t notices_per_code = 20;
constexpr std::size_t upload_rows_shown = 200;

std::vector<Values> notices_by_code(const Summary& summary, const std::function<bool(const Notice&)>& wanted) {
  std::map<std::string, std::vector<const Notice*>> by_code;
  for (const Notice& notice : summary.notices) {
    if (wanted(notice)) {
      by_code[notice.code].push_back(&notice);
    }
  }
  std::vector<Values> groups;
  for (const auto& [code, notices] : by_code) {
    Values group = {{"sentence", sentence_for_code(code)},
                    {"count", notices.size()},
                    {"more", notices.size() > notices_per_code ? Value(notices_per_code) : Value()}};
    for (const Notice* notice : std::span(notices).first(std::min(notices.size(), notices_per_code))) {
      group["notes"].items.push_back(
          {{"text", fmt::format("{}{}: {}", file_name_of(notice->file),
                                notice->line == 0 ? "" : fmt::format(", line {}", notice->line),
                                plain_message(notice->message))},
           {"href", ""}});
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

std::vector<Values> upload_headlines(const Summary& summary) {
  std::map<Rated, std::int64_t> games;
  for (const auto& [verdict, count] : summary.outcomes) {
    games[verdict.rated] += verdict.status ? 0 : static_cast<std::int64_t>(count);
  }
  const auto headline = [](std::string_view label, std::int64_t figure, std::string detail) {
    return Values{{"label", label}, {"figure", with_commas(figure)}, {"detail", std::move(detail)}, {"href", ""}};
  };
  const auto others = static_cast<std::int64_t>(summary.files_unchanged + summary.files_passed_over);
  return {headline("Files read", static_cast<std::int64_t>(summary.files_imported),
                   others == 0 ? "" : counted(others, "other has", "others have") + " nothing new"),
          headline("Games to rate", games[Rated::yes], ""), headline("Not rated", games[Rated::no], "such as forfeits"),
          headline("On hold", games[Rated::hold], "until you decide")};
}

}  // namespace

Values upload_outcome_values(Transaction& transaction, const UploadOutcome& outcome) {
  const Summary& summary = outcome.summary;
  Values values = changed_games_values(summary);
  values.insert({{"folder", outcome.folder},
                 {"run_id", summary.run == 0 ? Value() : Value(summary.run)},
                 {"has_namesake", outcome.other_folder.has_value() && summary.files_imported > 0},
                 {"replaces", !outcome.replaced.empty()},
                 {"already", summary.files_imported == 0 && summary.files_unchanged > 0}});
  if (summary.files_imported > 0) {
    values["figures"] = Values{{"headlines", upload_headlines(summary)}};
  }
  constexpr std::size_t replaced_named = 10;
  for (const std::int32_t source :
       std::span(outcome.replaced).first(std::min(outcome.replaced.size(), replaced_named))) {
    const ResultTable earlier = table_of(run_query(transaction, "source_details", source));
    if (!earlier.rows.empty()) {
      values["replaced"].items.push_back({{"source_id", source},
                                          {"file", file_name_of(earlier.text(0, "path"))},
                                          {"when", date_in_words(earlier.text(0, "imported_at"))}});
    }
  }
  values["more_replaced"] =
      outcome.replaced.size() > replaced_named ? Value(outcome.replaced.size() - replaced_named) : Value();
  ResultTable events = table_of(outcome.events);
  const std::string heading =
      events.rows.size() > upload_rows_shown
          ? fmt::format("The first {} of {}", upload_rows_shown, counted(std::ssize(events.rows), "event"))
          : counted(std::ssize(events.rows), "event");
  events.rows.resize(std::min(events.rows.size(), upload_rows_shown));
  // The events of a trial have no pages.
  values["sections"] = table_section(
      heading, summary.run != 0 ? events : events.with_columns({"event", "starts_on", "games", "forfeits", "held"}));
  const auto add_notices = [&](std::string_view title, bool unfolded,
                               const std::function<bool(const Notice&)>& wanted) {
    if (std::vector<Values> groups = notices_by_code(summary, wanted); !groups.empty()) {
      values["notices"].items.push_back({{"heading", title}, {"blocks", unfolded}, {"groups", std::move(groups)}});
    }
  };
  add_notices("What could not be read", true, [](const Notice& notice) { return notice.rejected; });
  add_notices("What needs your answer", false,
              [](const Notice& notice) { return !notice.rejected && notice.severity == Severity::review; });
  add_notices("For your information", summary.files_imported == 0,
              [](const Notice& notice) { return !notice.rejected && notice.severity != Severity::review; });
  return values;
}

}  // namespace walkover::web
