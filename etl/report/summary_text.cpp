#include "report/summary_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/error.hpp"
#include "report/printable.hpp"
#include "report/report.hpp"

namespace walkover {
namespace {

/// A table for people shows this many changed verdicts; `chess.changes` has them all.
constexpr std::size_t max_changes_shown = 30;

ResultTable records_table(const Summary& summary) {
  ResultTable table{{"read", "new", "merged", "unchanged", "rejected"}};
  table.add({summary.records(), summary.new_records, summary.merged_records, summary.unchanged_records,
             summary.rejected_records});
  return table;
}

ResultTable files_table(const Summary& summary) {
  ResultTable table{{"read", "new", "unchanged", "rejected"}};
  table.add({summary.files_imported + summary.files_unchanged + summary.files_refused, summary.files_imported,
             summary.files_unchanged, summary.files_refused});
  return table;
}

ResultTable passed_over_table(const Summary& summary) {
  return {{"files"}, {{summary.files_passed_over}}};
}

ResultTable games_table(const Summary& summary) {
  std::map<std::tuple<Rated, Played, Reason>, std::uint64_t> counts;
  for (const auto& [verdict, count] : summary.outcomes) {
    if (!verdict.status) {
      counts[{verdict.rated, verdict.played, verdict.reason}] += count;
    }
  }
  ResultTable table{{"reason", "played", "rated", "games"}};
  for (const auto& [key, count] : counts) {
    table.add({word(std::get<Reason>(key)), word(std::get<Played>(key)), word(std::get<Rated>(key)), count});
  }
  return table;
}

ResultTable byes_table(const Summary& summary) {
  std::map<Status, std::uint64_t> counts;
  for (const auto& [verdict, count] : summary.outcomes) {
    if (verdict.status) {
      counts[*verdict.status] += count;
    }
  }
  ResultTable table{{"status", "rounds"}};
  for (const auto& [status, count] : counts) {
    table.add({word(status), count});
  }
  return table;
}

ResultTable lists_table(const Summary& summary) {
  ResultTable table{{"file", "period", "kind", "players"}};
  for (const ListRead& list : summary.lists) {
    table.add({list.file, list.month.known() ? ResultTable::Cell(list.month.text()) : ResultTable::Cell(),
               list.combined ? ResultTable::Cell("combined")
               : list.kind   ? ResultTable::Cell(word(*list.kind))
                             : ResultTable::Cell(),
               list.players});
  }
  return table;
}

ResultTable findings_table(const Summary& summary) {
  std::map<std::tuple<int, std::string_view, std::string_view>, std::uint64_t> counts;
  for (const Notice& notice : summary.notices) {
    ++counts[{notice.rejected ? 0 : notice.severity == Severity::review ? 1 : 2, notice.code, severity_of(notice)}];
  }
  ResultTable table{{"code", "severity", "count"}};
  for (const auto& [key, count] : counts) {
    table.add({std::get<1>(key), std::get<2>(key), count});
  }
  return table;
}

std::string as_json(const Summary& summary) {
  Report report;
  report.add_record("run", {{"run_id"}, {{summary.run == 0 ? std::nullopt : std::optional(summary.run)}}});
  report.add_record("files", files_table(summary));
  report.add_record("passed_over", passed_over_table(summary));
  report.add_record("records", records_table(summary));
  report.add_table("games", "", games_table(summary));
  report.add_table("byes", "", byes_table(summary));
  report.add_table("rating_lists", "", lists_table(summary));
  report.add_table("findings", "", findings_table(summary));
  report.add_table("messages", "", notices_table(summary));
  report.add_table("changes", "", changes_table(summary));
  return report.render(OutputFormat::json);
}

/// One count a row, since CSV holds a single table.
std::string as_csv(const Summary& summary) {
  ResultTable flat{{"section", "item", "count"}};
  for (const auto& [section, table] :
       {std::pair("files", files_table(summary)), std::pair("records", records_table(summary))}) {
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      flat.add({section, table.columns[i], table.rows[0][i]});
    }
  }
  if (summary.files_passed_over != 0) {
    flat.add({"passed_over", "files", summary.files_passed_over});
  }
  for (const auto& [section, table] :
       {std::pair("games", games_table(summary)), std::pair("byes", byes_table(summary)),
        std::pair("rating_lists", lists_table(summary)), std::pair("findings", findings_table(summary))}) {
    for (const auto& row : table.rows) {
      std::string item = row[0].text.value_or("");
      for (std::size_t i = 1; i + 1 < row.size(); ++i) {
        item += fmt::format(" {}={}", table.columns[i], row[i].text.value_or(""));
      }
      flat.add({section, item, row.back()});
    }
  }
  return render(flat, OutputFormat::csv);
}

}  // namespace

ResultTable notices_table(const Summary& summary) {
  ResultTable table{{"file", "line", "severity", "code", "message"}};
  for (const Notice& notice : summary.notices) {
    table.add({notice.file, notice.line == 0 ? std::nullopt : std::optional(notice.line), severity_of(notice),
               notice.code, notice.message});
  }
  return table;
}

void sort_notices(Summary& summary) {
  std::stable_sort(summary.notices.begin(), summary.notices.end(), [](const Notice& a, const Notice& b) {
    return std::tie(a.file, a.line) < std::tie(b.file, b.line);
  });
}

std::string_view severity_of(const Notice& notice) {
  return notice.rejected ? "rejected" : word(notice.severity);
}

std::string notice_line(const Notice& notice) {
  return at_place(notice.file, notice.line,
                  fmt::format("{} [{}: {}]", notice.message, severity_of(notice), notice.code));
}

ResultTable changes_table(const Summary& summary) {
  std::vector<const Change*> changes;
  changes.reserve(summary.changes.size());
  for (const Change& change : summary.changes) {
    changes.push_back(&change);
  }
  std::stable_sort(changes.begin(), changes.end(), [](const Change* a, const Change* b) { return a->game < b->game; });
  ResultTable table{{"game_id", "round", "white", "black", "before", "after", "rule"}};
  for (const Change* change : changes) {
    table.add({change->game, change->round == 0 ? std::nullopt : std::optional(change->round), change->white,
               change->black, describe(change->before), change->after ? describe(*change->after) : "gone",
               change->rule});
  }
  return table;
}

std::string joins_and_partings(const Summary& summary) {
  return fmt::format("Events joined: {}, parted: {}. Games joined: {}, parted: {}.", summary.events_joined,
                     summary.events_parted, summary.games_joined, summary.games_parted);
}

std::vector<TitledTable> summary_tables(const Summary& summary) {
  ResultTable totals = records_table(summary);
  const auto files = files_table(summary).rows[0];
  totals.columns.insert(totals.columns.begin(), "");
  totals.rows[0].insert(totals.rows[0].begin(), "records");
  totals.add({"files", files[0], files[1], std::nullopt, files[2], files[3]});
  ResultTable changes = changes_table(summary);
  changes.rows.resize(std::min(changes.rows.size(), max_changes_shown));
  return {{"Input", totals},
          {"Games", games_table(summary)},
          {"Rounds with no opponent", byes_table(summary)},
          {"Rating lists", lists_table(summary)},
          {"Findings", findings_table(summary)},
          {changes.rows.size() == summary.changes.size()
               ? "Verdicts that changed"
               : fmt::format("Verdicts that changed: the first {} of {}", changes.rows.size(), summary.changes.size()),
           changes}};
}

std::string render_summary(const Summary& summary, OutputFormat format, bool list_notices) {
  if (format != OutputFormat::table) {
    return format == OutputFormat::json ? as_json(summary) : as_csv(summary);
  }
  std::string text;
  if (list_notices) {
    for (const Notice& notice : summary.notices) {
      text += printable(notice_line(notice)) + '\n';
    }
  }
  const auto section = [&](const std::string& title, const ResultTable& table) {
    if (!table.rows.empty()) {
      text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", title, render(table, format));
    }
  };
  const std::vector<TitledTable> tables = summary_tables(summary);
  section(tables.front().title, tables.front().table);
  if (summary.files_passed_over != 0) {
    text += fmt::format("Files passed over, as they hold no results: {}. --verbose names them.\n",
                        summary.files_passed_over);
  }
  for (const auto& [title, table] : std::span(tables).subspan(1)) {
    section(title, table);
  }
  return text;
}

}  // namespace walkover
