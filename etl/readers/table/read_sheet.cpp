#include "readers/table/read_sheet.hpp"

#include <fmt/core.h>

#include "input/text.hpp"
#include "readers/table/shapes.hpp"

namespace walkover {
namespace {

/// Captions apply to later tables until others replace them. A new event resets all, and a new round resets the date.
void carry_over(Captions& held, Captions read) {
  const auto differs = [&](Blank blank) { return !read[blank].text.empty() && read[blank].text != held[blank].text; };
  if (differs(Blank::event)) {
    held = {};
  }
  if (differs(Blank::section)) {
    held.facts.erase(Blank::round);
    held.facts.erase(Blank::rounds);
    held.round_robin = held.round_robin && held[Blank::section].text.empty();
  }
  if (differs(Blank::section) || differs(Blank::round)) {
    held.facts.erase(Blank::date);
  }
  read.facts.merge(held.facts);
  read.round_robin = read.round_robin || held.round_robin;
  read.teams = read.teams || held.teams;
  if (read.unexplained.empty()) {
    read.unexplained = held.unexplained;
  }
  held = std::move(read);
}

/// Some programs write the place and the dates under the table.
void add_footer(const Captions& footer, Attempt& attempt) {
  for (const Blank blank : {Blank::site, Blank::first_day, Blank::last_day, Blank::arbiter}) {
    if (!attempt.drafts.empty() && footer.facts.contains(blank)) {
      attempt.drafts.back().captions.facts.emplace(blank, footer[blank]);
    }
  }
}

void read_table(const std::vector<Table>& tables, std::size_t& index, Attempt& attempt) {
  const Table& table = tables[index];
  switch (table.header->layout) {
    case Layout::players:
      if (index + 1 < tables.size() && tables[index + 1].header->layout == Layout::card) {
        read_card(table, tables[++index], attempt);
      } else if (!read_crosstable(table, attempt) && !read_grid(table, attempt)) {
        read_list(table, attempt);
      }
      break;
    case Layout::pairings:
    case Layout::team_boards:
      read_pairings(table, attempt);
      break;
    case Layout::absences:
      read_absences(table, attempt);
      break;
    case Layout::card:
      attempt.misfits.push_back(
          {"unknown_dialect", Severity::review, "games that have no player above them", table.header->row->line});
      break;
  }
}

}  // namespace

Attempt read_sheet(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary, bool insisted,
                   std::size_t most_rows) {
  Attempt attempt{&profile, &vocabulary, insisted};
  const std::span<const Row> rows = std::span(sheet.rows()).first(std::min(sheet.rows().size(), most_rows));
  const std::vector<Row> joined = profile.two_lines ? join_second_lines(rows) : std::vector<Row>();
  const Tables found = find_tables(profile.two_lines ? std::span(joined) : rows, profile);
  for (std::size_t index = 0; index < found.tables.size(); ++index) {
    const Table& table = found.tables[index];
    const Captions read = read_captions(table.captions, profile, index == 0, sheet.marked_up);
    // A line that is not understood may be the next round's caption, so a fresh header does not inherit the round.
    if (index > 0 && !read.unexplained.empty() && table.header->layout == Layout::pairings) {
      attempt.captions.facts.erase(Blank::round);
      attempt.captions.facts.erase(Blank::date);
    }
    carry_over(attempt.captions, read);
    read_table(found.tables, index, attempt);
  }
  if (!attempt.drafts.empty()) {
    add_footer(read_captions(found.footer, profile, false, sheet.marked_up), attempt);
  }
  for (const Row* row : found.skipped) {
    attempt.findings.push_back(
        {"row_skipped", Severity::advice,
         fmt::format("'{}' ends before the column of results and is not read; complete it if it is a game",
                     excerpt(row->text(", "))),
         row->line});
  }
  return attempt;
}

}  // namespace walkover
