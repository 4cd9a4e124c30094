#include "readers/trf/team_records.hpp"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/text.hpp"

namespace walkover::trf {
namespace {

using TeamRound = std::pair<std::uint32_t, std::uint32_t>;

/// What the team records say of one team's round. Each line number is 0 if there is no such record.
struct TeamRecords {
  std::uint32_t line_up_line = 0;
  std::uint32_t opponent = 0;
  std::map<std::uint32_t, std::uint16_t> boards;  ///< By start number.
  std::uint32_t bye_line = 0;
  std::uint32_t forfeit_line = 0;
  Mark forfeit = Mark::pending;
  StatedMatch stated;  ///< Without the teams' names.
};

using TeamMatches = std::map<TeamRound, TeamRecords>;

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
  TeamRecords& match = matches[{numbers[1], numbers[0]}];
  match.line_up_line = line.number();
  match.opponent = numbers[2];
  for (std::size_t i = 3; i < numbers.size(); ++i) {
    match.boards[numbers[i]] = static_cast<std::uint16_t>(i - 2);
  }
  return true;
}

std::optional<double> decimal_in(const std::string& text) {
  double number = 0;
  return absl::SimpleAtod(text, &number) && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// "240 kind round teams…", where the kind is F, H or Z for a full, a half or no point.
bool read_booked_team_byes(const Line& line, TeamMatches& matches) {
  const std::string kind = fold(line.text(5, 5));
  const std::vector<std::uint32_t> numbers = numbers_from(line, 7);
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    matches[{numbers[i], numbers[0]}].stated.own.mark = kind == "f"   ? Mark::full_point_bye
                                                        : kind == "h" ? Mark::half_point_bye
                                                                      : Mark::zero_point_bye;
  }
  return !numbers.empty();
}

/// The bye's match points and board points come first. From column 15 on, four columns a round hold the team that had
/// the bye, or blanks.
bool read_team_byes(const Line& line, TeamMatches& matches) {
  constexpr int first_column = 15;
  constexpr int width = 4;
  return std::ranges::all_of(line.words(first_column), [&](const Line::Word& word) {
    const auto team = whole_number(word.text);
    if (team) {
      TeamRecords& match = matches[{*team, (word.column - first_column) / width + 1}];
      match.bye_line = line.number();
      match.stated = {.own = {"", decimal_in(line.text(10, 13)), Mark::allocated_bye},
                      .match_points = decimal_in(line.text(5, 8))};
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
  const auto mark = [&result](std::size_t side) {
    return std::string_view("+1w").find(result[side]) != std::string_view::npos ? Mark::forfeit_win
                                                                                : Mark::forfeit_loss;
  };
  for (std::size_t side = 0; side < 2; ++side) {
    TeamRecords& match = matches[{numbers[1 + side], numbers[0]}];
    match.forfeit_line = line.number();
    match.forfeit = mark(side);
    match.opponent = match.line_up_line != 0 ? match.opponent : numbers[2 - side];
    match.stated = {{.mark = mark(side)}, {.mark = mark(1 - side)}, side == 0 ? Venue::home : Venue::away};
  }
  return true;
}

/// Completes a cell from its team's round. Returns what a record says against the cell, or nothing.
std::string fit_cell(const TeamRecords& match, std::uint32_t player, std::uint32_t opposing_team,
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

void apply_team_records(const std::vector<Line>& lines, const Teams& teams, Section& section, Reading& reading) {
  TeamMatches matches;
  for (const Line& line : lines) {
    const std::string code = line.blank(4) && line.width() > 4 ? line.code() : "";
    const auto read = code == "300"                            ? read_line_up
                      : code == "320"                          ? read_team_byes
                      : code == "330"                          ? read_forfeited_match
                      : code == "240" && section.heading.teams ? read_booked_team_byes
                                                               : nullptr;
    if (read != nullptr && (teams.of_player.empty() || !read(line, matches))) {
      reading.report({"unreadable_record", code == "330" ? Severity::review : Severity::advice,
                      fmt::format("'{}' {}, so the cells are not compared with it; correct the file",
                                  excerpt(line.text(1, line.width())),
                                  teams.of_player.empty() ? "is about teams, and none is listed" : "cannot be read"),
                      line.number()});
    }
  }
  const auto team_of = [&](std::uint32_t player) {
    return teams.of_player.contains(player) ? teams.of_player.at(player) : 0;
  };
  const auto name_of = [&](std::uint32_t team) { return teams.names.contains(team) ? teams.names.at(team) : ""; };
  for (Section::Result& result : section.results) {
    const Section::Row& row = section.rows[result.claim.player];
    const auto match = matches.find({team_of(row.entry.number), result.claim.round});
    if (match == matches.end() || match->first.first == 0) {
      continue;
    }
    if (result.opponent_number == 0 || match->second.forfeit_line != 0) {
      StatedMatch stated = match->second.stated;
      stated.own.team = row.entry.team;
      stated.other.team = name_of(match->second.opponent);
      section.set_match(result, {std::move(stated)});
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
