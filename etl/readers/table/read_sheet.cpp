#include "readers/table/read_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "input/text.hpp"
#include "readers/table/checks.hpp"
#include "readers/table/cut_words.hpp"
#include "readers/table/given_headers.hpp"
#include "readers/table/match_titles.hpp"
#include "readers/table/rearrange/rearrange.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Captions apply to later tables until others replace them. A new event resets all, and a new round resets the date.
void carry_over(Captions& held, Captions read) {
  const auto differs = [&](Placeholder placeholder) {
    return !read[placeholder].text.empty() && read[placeholder].text != held[placeholder].text;
  };
  if (differs(Placeholder::event)) {
    held = {};
  }
  if (differs(Placeholder::section)) {
    held.facts.erase(Placeholder::round);
    held.facts.erase(Placeholder::rounds);
    held.round_robin = held.round_robin && held[Placeholder::section].text.empty();
  }
  if (differs(Placeholder::section) || differs(Placeholder::round)) {
    held.facts.erase(Placeholder::date);
  }
  // These describe one card or one match.
  for (const Placeholder placeholder :
       {Placeholder::name, Placeholder::start_number, Placeholder::rating, Placeholder::national_rating,
        Placeholder::home_team, Placeholder::away_team, Placeholder::home_score, Placeholder::away_score}) {
    held.facts.erase(placeholder);
  }
  read.facts.merge(held.facts);
  read.partial = read.partial || held.partial;
  read.round_robin = read.round_robin || held.round_robin;
  read.teams = read.teams || held.teams;
  if (read.unexplained.empty()) {
    read.unexplained = held.unexplained;
  }
  held = std::move(read);
}

/// Some programs write the place and the dates under the table.
void add_footer(const Captions& footer, SheetParse& parse) {
  for (const Placeholder placeholder :
       {Placeholder::site, Placeholder::first_day, Placeholder::last_day, Placeholder::arbiter}) {
    if (!parse.drafts.empty() && footer.facts.contains(placeholder)) {
      parse.drafts.back().captions.facts.emplace(placeholder, footer[placeholder]);
    }
  }
}

/// A page's title names the event if nothing on the page does. A partial view's headings name federations or clubs.
void add_title(const Sheet& sheet, const Profile& profile, Captions& captions) {
  if ((captions[Placeholder::event].text.empty() || captions.partial) && sheet.title.filled() != 0 &&
      sheet.title.text().size() <= max_name_bytes) {
    captions.facts[Placeholder::event] = read_captions({&sheet.title}, profile, true, true)[Placeholder::event];
  }
}

/// True if the table is the one row of a player whose games follow in a table of their own.
bool starts_card(const std::vector<Table>& tables, std::size_t index, const Profile& profile) {
  return tables[index].header->layout == Layout::players && tables[index].rows.size() == 1 &&
         !profile.player_in_captions && index + 1 < tables.size() && tables[index + 1].header->layout == Layout::card;
}

/// A title that has the name of a card's player is the card's, and names no event or section.
void drop_title_of_card(const std::vector<Table>& tables, std::size_t index, const Profile& profile,
                        Captions& captions) {
  const Table& table = tables[index];
  const std::string name = starts_card(tables, index, profile) ? (*table.rows.front())[table.header->name()].text
                                                               : captions[Placeholder::name].text;
  const auto has_name = [&name](const std::string& text) {
    return !name.empty() && text.find(name) != std::string::npos;
  };
  if (has_name(captions[Placeholder::event].text)) {
    captions.facts.erase(Placeholder::event);
  }
  if (has_name(captions.unexplained)) {
    captions.unexplained.clear();
  }
}

/// Sevilla's thirteenth session is "Grp1-Rd13.html" and round 13 of its PGN, though its heading may say "Round 9".
void add_round_of_file(const Sheet& sheet, const Profile& profile, Captions& captions) {
  const std::string name = fold(sheet.file_name);
  const std::string sign = fold(profile.round_in_file_name);
  const std::size_t at = sign.empty() ? std::string::npos : name.rfind(sign);
  if (at != std::string::npos && is_digit(name[at + sign.size()])) {
    captions.facts[Placeholder::round].text = std::to_string(first_number(name.substr(at + sign.size())));
  }
}

void read_table(const std::vector<Table>& tables, std::size_t& index, SheetParse& parse) {
  const Table& table = tables[index];
  switch (table.header->layout) {
    case Layout::players:
      if (starts_card(tables, index, *parse.profile)) {
        read_card(table, tables[++index], parse);
      } else if (!read_crosstable(table, parse) && !read_grid(table, parse)) {
        read_list(table, parse);
      }
      break;
    case Layout::pairings:
    case Layout::team_boards:
      read_pairings(table, parse);
      break;
    case Layout::absences:
      read_absences(table, parse);
      break;
    case Layout::card:
      read_captioned_card(table, parse);
      break;
  }
}

}  // namespace

void read_event_details(const Sheet& sheet, SheetParse& parse) {
  Rows rows;
  std::ranges::transform(sheet.rows(), std::back_inserter(rows), [](const Row& row) { return &row; });
  parse.captions = read_captions(rows, *parse.profile, true, sheet.marked_up);
  const auto is_stated = [&parse](Placeholder placeholder) { return parse.captions.facts.contains(placeholder); };
  if (std::ranges::all_of(std::array{Placeholder::event, Placeholder::first_day, Placeholder::arbiter}, is_stated)) {
    parse.captions.only_details = true;
    parse.start(Shape::list);
  }
}

SheetParse read_sheet(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary, bool forced,
                      std::size_t most_rows) {
  SheetParse parse{&profile, &vocabulary, forced};
  std::span<const Row> rows = std::span(sheet.rows()).first(std::min(sheet.rows().size(), most_rows));
  std::vector<Row> changed;
  if (!profile.own.skip_rows.empty()) {
    rows = changed = without_skipped_rows(rows, profile);
  }
  if (profile.two_lines) {
    rows = changed = join_second_lines(rows);
  }
  if (profile.cut == Cut::words) {
    rows = changed = cut_into_words(rows, profile, vocabulary);
  }
  if (profile.cut == Cut::games) {
    std::vector<Row> games = rearrange_into_games(rows, profile, vocabulary).rows;
    if (!games.empty()) {
      changed.swap(games);
      rows = changed;
    }
  }
  const Tables found =
      profile.headers.empty() ? find_tables(rows, profile) : find_given_tables(rows, profile, vocabulary);
  for (std::size_t index = 0; index < found.tables.size(); ++index) {
    const Table& table = found.tables[index];
    Captions read = read_captions(table.captions, profile, index == 0, sheet.marked_up);
    drop_title_of_card(found.tables, index, profile, read);
    read_match_title(table, parse, read);
    if (index == 0) {
      add_title(sheet, profile, read);
    }
    // A line that is not understood may be the next round's caption, so a fresh header does not inherit the round.
    if (index > 0 && !read.unexplained.empty() && table.header->layout == Layout::pairings) {
      parse.captions.facts.erase(Placeholder::round);
      parse.captions.facts.erase(Placeholder::date);
    }
    carry_over(parse.captions, read);
    add_round_of_file(sheet, profile, parse.captions);
    read_table(found.tables, index, parse);
  }
  for (Draft& draft : parse.drafts) {
    add_opponents(draft);
  }
  if (parse.understood != 0) {
    report_unread_rows(found, parse);
  }
  if (!parse.drafts.empty()) {
    add_footer(read_captions(found.footer, profile, false, sheet.marked_up), parse);
  }
  for (const Row* row : found.skipped) {
    parse.findings.push_back(
        {"row_skipped", Severity::advice,
         fmt::format("'{}' ends before the column of results and is not read; complete it if it is a game",
                     excerpt(row->text(", "))),
         row->line});
  }
  return parse;
}

}  // namespace walkover
