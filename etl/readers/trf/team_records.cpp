#include "readers/trf/team_records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "input/text.hpp"

namespace walkover::trf {
namespace {

using TeamRound = std::pair<std::uint32_t, std::uint32_t>;

/// What the team records say of one team's round. Each line number is 0 if there is no such record.
struct TeamMatch {
  std::uint32_t line_up_line = 0;
  std::uint32_t opponent = 0;
  std::map<std::uint32_t, std::uint16_t> boards;  ///< By start number.
  std::uint32_t bye_line = 0;
  std::uint32_t forfeit_line = 0;
  Mark forfeit = Mark::pending;
};

using TeamMatches = std::map<TeamRound, TeamMatch>;

/// The numbers from a column on; none if any word there is no number.
std::vector<std::uint32_t> numbers_from(const Line& line, int column) {
  std::vector<std::uint32_t> numbers;
  for (const Line::Word& word : line.words(column)) {
    const auto number = whole_number(word.text);
    if (!number) {
      return {};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

/// "300 round team opponent players…", where player 0 is an empty board.
bool read_line_up(const Line& line, TeamMatches& matches) {
  const std::vector<std::uint32_t> numbers = numbers_from(line, 5);
  if (numbers.size() < 4) {
    return false;
  }
  TeamMatch& match = matches[{numbers[1], numbers[0]}];
  match.line_up_line = line.number();
  match.opponent = numbers[2];
  for (std::size_t i = 3; i < numbers.size(); ++i) {
    match.boards[numbers[i]] = static_cast<std::uint16_t>(i - 2);
  }
  return true;
}

/// From column 15 on, four columns a round hold the team that had the bye, or blanks.
bool read_team_byes(const Line& line, TeamMatches& matches) {
  constexpr int first_column = 15;
  constexpr int width = 4;
  return std::ranges::all_of(line.words(first_column), [&](const Line::Word& word) {
    const auto team = whole_number(word.text);
    if (team) {
      matches[{*team, (word.column - first_column) / width + 1}].bye_line = line.number();
    }
    return team.has_value();
  });
}

/// "330 +- round white black". Some programs write the result as 10 or WL.
bool read_forfeited_match(const Line& line, TeamMatches& matches) {
  const std::string result = fold(line.text(5, 6));
  const std::vector<std::uint32_t> numbers = numbers_from(line, 7);
  if (result.size() != 2 || result.find_first_not_of("+1w-0lz") != std::string::npos || numbers.size() != 3) {
    return false;
  }
  for (std::size_t side = 0; side < 2; ++side) {
    TeamMatch& match = matches[{numbers[1 + side], numbers[0]}];
    match.forfeit_line = line.number();
    match.forfeit =
        std::string_view("+1w").find(result[side]) != std::string_view::npos ? Mark::forfeit_win : Mark::forfeit_loss;
  }
  return true;
}

/// Completes a cell from its team's round. Returns what a record says against the cell, or nothing.
std::string fit_cell(const TeamMatch& match, std::uint32_t player, std::uint32_t opposing_team,
                     Section::Result& result) {
  Claim& claim = result.claim;
  const auto board = match.boards.find(player);
  claim.board = board == match.boards.end() ? 0 : board->second;
  if (result.opponent_number == 0) {
    claim.mark = match.bye_line != 0 && claim.mark == Mark::forfeit_win ? Mark::allocated_bye : claim.mark;
    return "";
  }
  if (match.bye_line != 0) {
    return fmt::format("record 320 on line {} gives the team a bye", match.bye_line);
  }
  if (match.forfeit_line != 0) {
    claim.mark = claim.mark == Mark::pending ? match.forfeit : claim.mark;
    // A player of the winning team may have been absent too.
    if (claim.mark != match.forfeit && claim.mark != Mark::forfeit_loss) {
      return fmt::format("record 330 on line {} says that the team {} by forfeit", match.forfeit_line,
                         match.forfeit == Mark::forfeit_win ? "won" : "lost");
    }
  }
  if (match.line_up_line != 0 && (claim.board == 0 || (opposing_team != 0 && opposing_team != match.opponent))) {
    return fmt::format("record 300 on line {} {}", match.line_up_line,
                       claim.board == 0 ? "leaves the player out" : "names another opposing team");
  }
  return "";
}

}  // namespace

void apply_team_records(const std::vector<Line>& lines, const TeamNumbers& teams, Section& section, Reading& reading) {
  TeamMatches matches;
  for (const Line& line : lines) {
    const std::string code = line.blank(4) && line.width() > 4 ? line.code() : "";
    const auto read = code == "300"   ? read_line_up
                      : code == "320" ? read_team_byes
                      : code == "330" ? read_forfeited_match
                                      : nullptr;
    if (read != nullptr && (teams.empty() || !read(line, matches))) {
      reading.report({"unreadable_record", code == "330" ? Severity::review : Severity::advice,
                      fmt::format("'{}' {}, so the cells are not compared with it; correct the file",
                                  excerpt(line.text(1, line.width())),
                                  teams.empty() ? "is about teams, and none is listed" : "cannot be read"),
                      line.number()});
    }
  }
  const auto team_of = [&](std::uint32_t player) { return teams.contains(player) ? teams.at(player) : 0; };
  for (Section::Result& result : section.results) {
    const Section::Row& row = section.rows[result.claim.player];
    const auto match = matches.find({team_of(row.entry.number), result.claim.round});
    if (match == matches.end() || match->first.first == 0) {
      continue;
    }
    if (const std::string objection =
            fit_cell(match->second, row.entry.number, team_of(result.opponent_number), result);
        !objection.empty()) {
      result.findings.push_back(
          {"team_record_differs", Severity::review,
           fmt::format("round {} of {} is '{}', but {}; correct one of the two", result.claim.round,
                       excerpt(row.player_name.name), excerpt(result.raw), objection),
           result.claim.line});
    }
  }
}

}  // namespace walkover::trf
