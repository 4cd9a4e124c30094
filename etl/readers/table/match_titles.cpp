#include "readers/table/match_titles.hpp"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

using Boards = std::span<const Row* const>;

struct MatchTitle {
  std::array<std::string, 2> teams;
  std::optional<std::array<double, 2>> score;
  std::string date;
};

/// The words that stand between two opponents, as the profile `standard` lists them.
bool is_versus(std::string_view text) {
  static const auto standard = std::ranges::find(builtin_profiles(), "standard", &Profile::name);
  return standard->versus.contains(text);
}

bool is_team_name(const std::string& text, const Profile& profile) {
  return may_be_name(text) && field_of_label(text, profile) == Field::other;
}

/// Takes "Round 3", "3. Runde" or "Match 2:" off the start of a line's words.
void drop_round(std::vector<std::string>& words, const Profile& profile) {
  const auto is_label = [&](const std::string& text) { return field_of_label(text, profile) == Field::round; };
  auto start =
      std::ranges::find_if(words, [](const std::string& text) { return text.size() > 1 && text.ends_with(':'); });
  if (start != words.end()) {
    ++start;
  } else if (words.size() > 2 && ((is_label(words[0]) && starts_with_number(words[1])) ||
                                  (starts_with_number(words[0]) && is_label(words[1])))) {
    start = words.begin() + (words[2] == "-" ? 3 : 2);
  } else {
    start = words.begin();
  }
  words.erase(words.begin(), start);
}

std::optional<MatchTitle> title_in_line(std::string line, const Profile& profile) {
  static const RE2 date(R"([,(]? ?\(?(\d{1,4}[./-]\d{1,2}[./-]\d{2,4})(?: \d{1,2}:\d\d)?\)?,?)");
  static const RE2 score(R"((?:^|[ ,(]+)((?:\d{1,2}(?:[.,][05]|½)?|½) ?[-:] ?(?:\d{1,2}(?:[.,][05]|½)?|½))\)?(?: |$))");
  constexpr std::string_view score_mark = "\t";  // No cell's text has a tab.
  MatchTitle title;
  if (RE2::PartialMatch(line, date, &title.date)) {
    RE2::Replace(&line, date, " ");
  }
  if (std::string written; RE2::PartialMatch(line, score, &written)) {
    title.score = read_score(written);
    RE2::Replace(&line, score, fmt::format(" {} ", score_mark));
  }
  std::vector<std::string> words = absl::StrSplit(line, ' ', absl::SkipEmpty());
  drop_round(words, profile);
  while (!words.empty() && (words.back() == score_mark || words.back() == "-")) {
    words.pop_back();
  }
  // A dash stands in all kinds of titles, so it parts two teams only if a score follows.
  const auto is_word_between = [](const std::string& text) { return is_letter(text.front()) && is_versus(text); };
  auto between = std::ranges::find(words, score_mark);
  between = between != words.end() ? between : std::ranges::find_if(words, is_word_between);
  if (between == words.end() && title.score && std::ranges::count_if(words, is_versus) == 1) {
    between = std::ranges::find_if(words, is_versus);
  }
  if (between == words.end()) {
    return std::nullopt;
  }
  title.teams = {absl::StrJoin(words.begin(), between, " "), absl::StrJoin(between + 1, words.end(), " ")};
  return title;
}

std::optional<std::array<double, 2>> score_in_row(const Row& row, const Header& header) {
  for (const Cell& cell : row.cells) {
    if (const auto score = read_score(cell.text)) {
      return score;
    }
  }
  return read_score(result_text(row, header));
}

/// A row with the teams in the players' columns. Without a score or a "v" it could as well have two unknown labels, so
/// it must then have known ones for the board and the result, and none among the words of the teams.
std::optional<MatchTitle> title_in_row(const Row& row, const Header& header, const Profile& profile) {
  // Cutting a line into words parts a team from its number, which then stands where a rating is followed by the rest.
  const auto team = [&](Side side) {
    const std::string& number = row[header.name(side) + 2].text;
    return row[header.name(side)].text + (profile.cut == Cut::words && whole_number(number) ? " " + number : "");
  };
  const MatchTitle title{{team(Side::first), team(Side::second)}, score_in_row(row, header)};
  const auto has_label = [&](Field field) {
    return std::ranges::any_of(row.cells,
                               [&](const Cell& cell) { return field_of_label(cell.text, profile) == field; });
  };
  const auto has_label_word = [&](const std::string& name) {
    const Field field = field_of_label(name.substr(0, name.find(' ')), profile);
    return field != Field::other && field != Field::team;
  };
  const bool has_versus = std::ranges::any_of(row.cells, [](const Cell& cell) {
    return !cell.text.empty() && is_letter(cell.text.front()) && is_versus(fold(cell.text));
  });
  const bool labelled = has_label(Field::board) && has_label(Field::result);
  return title.score || ((has_versus || labelled) && std::ranges::none_of(title.teams, has_label_word))
             ? std::optional(title)
             : std::nullopt;
}

bool fits_boards(const MatchTitle& title, Boards boards, const Header& header, const Profile& profile) {
  std::set<std::string_view> players;
  for (const Row* row : boards) {
    players.insert({(*row)[header.name(Side::first)].text, (*row)[header.name(Side::second)].text});
  }
  const auto is_team = [&](const std::string& team) { return is_team_name(team, profile) && !players.contains(team); };
  const auto count = static_cast<double>(boards.size());
  const double points = title.score ? title.score->front() + title.score->back() : 0;
  // A match that has not begun is 0 - 0. Double defaults and penalties lower a score, and missing rows raise it.
  const bool score_fits = points == 0 || (points > 1 && points <= count + 2 && 2 * points >= count);
  return score_fits && players.size() > 2 && title.teams[0] != title.teams[1] &&
         std::ranges::all_of(title.teams, is_team);
}

void note_title(const MatchTitle& title, std::uint32_t line, Captions& captions) {
  const auto points = [&](std::size_t side) { return title.score ? fmt::format("{:g}", (*title.score)[side]) : ""; };
  captions.facts[Placeholder::home_team] = {title.teams[0], line};
  captions.facts[Placeholder::away_team] = {title.teams[1], line};
  captions.facts[Placeholder::home_score] = {points(0), line};
  captions.facts[Placeholder::away_score] = {points(1), line};
  if (!title.date.empty()) {
    captions.facts.try_emplace(Placeholder::date, Captions::Fact{title.date, line});
  }
}

/// A line that nothing explains is taken for the event's name. But a match's title is no such name, and neither is a
/// line below it, such as "Reported by Ann Alder". Each card would become a league of its own.
void drop_name_from(const Row& title, const Rows& lines, Captions& captions) {
  const auto gave_name = [&](const Row* row) { return row->text() == captions[Placeholder::event].text; };
  if (std::any_of(std::ranges::find(lines, &title), lines.end(), gave_name)) {
    captions.facts.erase(Placeholder::event);
  }
}

/// The score that a row states for its whole match. Two points that add up to one or less are the board's own.
std::optional<std::array<double, 2>> match_score_of(const Row& row, const Header& header) {
  const auto of_sides = [&](Field field) {
    return read_score(row[header.find(field, Side::first)].text + "-" + row[header.find(field, Side::second)].text);
  };
  for (const auto& score :
       {read_score(row[header.find(Field::match_score)].text), of_sides(Field::match_score), of_sides(Field::total)}) {
    if (score && score->front() + score->back() > 1) {
      return score;
    }
  }
  return std::nullopt;
}

}  // namespace

void read_match_title(const Table& table, const SheetParse& parse, Captions& captions) {
  constexpr std::size_t most_lines_above = 8;
  const Header& header = *table.header;
  if (header.layout == Layout::team_boards) {
    note_title({{(*header.row)[header.name(Side::first)].text, (*header.row)[header.name(Side::second)].text},
                score_in_row(*header.row, header)},
               header.row->line, captions);
  }
  if (header.layout != Layout::pairings || !captions[Placeholder::home_team].text.empty() ||
      header.find(Field::team, Side::first) != no_column) {
    return;
  }
  Rows above(table.captions.rbegin(), table.captions.rend());
  above.resize(std::min(above.size(), most_lines_above));
  above.insert(above.begin(), table.own_labels == nullptr ? 0 : 1, table.own_labels);
  std::optional<MatchTitle> found;
  std::uint32_t line = 0;
  for (const Row* row : above) {
    auto title = row->filled() == 1 ? std::nullopt : title_in_row(*row, header, *parse.profile);
    if (!title || !fits_boards(*title, table.rows, header, *parse.profile)) {
      title = row == table.own_labels ? std::nullopt : title_in_line(row->text(), *parse.profile);
    }
    if (!title || !fits_boards(*title, table.rows, header, *parse.profile)) {
      continue;
    }
    if (!found) {
      found = title;
      line = row->line;
    } else if (fold(title->teams[0]) == fold(found->teams[0]) && fold(title->teams[1]) == fold(found->teams[1])) {
      // A card may name its teams twice, in a title and above their players.
      found->score = found->score ? found->score : title->score;
      found->date = found->date.empty() ? title->date : found->date;
    } else if (row->text() != captions[Placeholder::event].text) {
      continue;
    }
    drop_name_from(*row, table.captions, captions);
  }
  if (!found) {
    return;
  }
  note_title(*found, line, captions);
  captions.unexplained.clear();
  // One date beside a match's title is the day of that match, and not the first of the league.
  if (captions.facts.contains(Placeholder::first_day) && !captions.facts.contains(Placeholder::last_day)) {
    captions.facts.try_emplace(Placeholder::date, captions[Placeholder::first_day]);
  }
}

bool read_match_row(std::span<const Row* const> rows, const Header& header, const SheetParse& parse,
                    Captions& captions) {
  const auto is_title = [&](const Row* row) { return sum_of_score(result_text(*row, header)) > 1; };
  if (!is_title(rows.front()) || marks_of_row(*rows.front(), header, *parse.profile, *parse.vocabulary)) {
    return false;
  }
  const Boards boards(rows.begin() + 1, std::find_if(rows.begin() + 1, rows.end(), is_title));
  const auto title = title_in_row(*rows.front(), header, *parse.profile);
  if (!title || !fits_boards(*title, boards, header, *parse.profile)) {
    return false;
  }
  note_title(*title, rows.front()->line, captions);
  return true;
}

std::optional<Section::Match> match_of_row(const Row& row, const Header& header, const SheetParse& parse) {
  const std::size_t team_column = header.find(Field::team, Side::first);
  const Captions& captions = parse.captions;
  const bool by_title = !captions[Placeholder::home_team].text.empty();
  if (!by_title && team_column == no_column) {
    return std::nullopt;
  }
  const MatchTitle title =
      by_title ? MatchTitle{{captions[Placeholder::home_team].text, captions[Placeholder::away_team].text},
                            read_score(captions[Placeholder::home_score].text + "-" +
                                       captions[Placeholder::away_score].text)}
               : MatchTitle{{row[team_column].text, row[header.find(Field::team, Side::second)].text},
                            match_score_of(row, header)};
  Section::Match match;
  StatedMatch& stated = match.stated;
  for (const std::size_t side : {0, 1}) {
    StatedMatch::Side& one = side == 0 ? stated.own : stated.other;
    const std::string& team = title.teams[side];
    one.team = team.size() <= max_name_bytes && parse.vocabulary->name_kind(team) == NameKind::person ? team : "";
    one.points = title.score ? std::optional((*title.score)[side]) : std::nullopt;
  }
  // Teams that are labelled by colour, or not at all, may be just the players' clubs.
  if (!by_title && !header.columns[team_column].by_venue) {
    return stated.names_both_teams() ? std::optional(Section::Match{{{stated.own.team}, {stated.other.team}}})
                                     : std::nullopt;
  }
  stated.venue = Venue::home;
  match.colour_without_team = header.white_first && stated.names_both_teams() ? Colour::white : Colour::unknown;
  return stated.own.team.empty() && stated.other.team.empty() ? std::nullopt : std::optional(match);
}

}  // namespace walkover
