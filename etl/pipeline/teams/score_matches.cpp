#include "pipeline/teams/score_matches.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace walkover {
namespace {

std::optional<double> as_number(Points points) {
  return points == Points::unknown ? std::nullopt : std::optional(half_points(points) / 2.0);
}

/// Returns what the pairing's best statement says of the match, from the home team's side.
StatedMatch from_home(const TeamPairing& pairing, const BoardGroup& group) {
  const StatedMatch& stated = pairing.statements.front().match;
  return stated.own.team == group.teams[0] ? stated : reversed(stated);
}

/// Turns a pairing into a board. A round with no opponent means that the other team left the board empty, unless the
/// source says that it was played.
TeamBoard board_of(const TeamPairing& pairing, const BoardGroup& group) {
  const GameRow& game = pairing.game;
  const Verdict& verdict = game.verdict;
  TeamBoard board{game.board};
  auto& [first, second] = board.sides;
  if (game.black != no_index) {
    const bool forfeit = is_forfeit(verdict.result);
    first = {game.id, true, as_number(white_points(verdict.result)),
             forfeit && white_points(verdict.result) == Points::zero};
    second = {game.id, false, as_number(black_points(verdict.result)),
              forfeit && black_points(verdict.result) == Points::zero};
  } else {
    first = {game.id, true, as_number(verdict.points), verdict.status == Status::forfeit_loss};
    second = verdict.status == Status::played ? BoardSide{.points = 1 - first.points.value_or(0)}
                                              : BoardSide{.points = 0, .defaulted = true};
  }
  if (pairing.statements.front().match.own.team != group.teams[0]) {
    std::swap(first, second);
  }
  return board;
}

/// A crosstable may show one forfeit in two unconnected cells: a win against nobody and a loss against nobody. This
/// puts such a loss on the board of the win, and returns whether it found one.
bool join_winner(const TeamBoard& loss, std::vector<TeamBoard>& boards) {
  const std::size_t loser = loss.sides[0].pairing != 0 ? 0 : 1;
  const auto win = std::ranges::find_if(boards, [&](const TeamBoard& board) {
    return board.sides[loser].pairing == 0 && board.sides[1 - loser].points > 0 &&
           (board.number == loss.number || board.number == 0 || loss.number == 0);
  });
  if (win != boards.end()) {
    win->sides[loser] = loss.sides[loser];
  }
  return win != boards.end();
}

std::vector<TeamBoard> boards_of(const BoardGroup& group) {
  std::vector<TeamBoard> boards;
  std::vector<TeamBoard> lone_losses;
  std::map<Index, std::vector<TeamBoard>> nameless;  // By source.
  for (const TeamPairing* one : group.pairings) {
    const TeamStatement& statement = one->statements.front();
    const bool stands_for_match = one->player_is_unknown && statement.match.own.mark != Mark::unstated;
    if (is_board(one->game) && !stands_for_match) {
      const bool lone_loss = one->game.verdict.status == Status::forfeit_loss && statement.match.other.team.empty();
      (one->player_is_unknown ? nameless[statement.source]
       : lone_loss            ? lone_losses
                              : boards)
          .push_back(board_of(*one, group));
    }
  }
  for (const TeamBoard& loss : lone_losses) {
    if (!join_winner(loss, boards)) {
      boards.push_back(loss);
    }
  }
  // When a board has no players' names, we cannot tell whether two sources mean the same board. So such boards are
  // taken only from the source that has the most of them.
  const auto most = std::ranges::max_element(nameless, {}, [](const auto& source) { return source.second.size(); });
  if (most != nameless.end()) {
    for (const TeamBoard& board : most->second) {
      if (board.number == 0 || std::ranges::count(boards, board.number, &TeamBoard::number) == 0) {
        boards.push_back(board);
      }
    }
  }
  std::ranges::stable_sort(boards, {},
                           [](const TeamBoard& board) { return std::pair(board.number == 0, board.number); });
  return boards;
}

/// The number of boards that most matches have.
int usual_boards(std::span<const TeamMatch> matches) {
  std::map<std::size_t, int> counts = {{0, 0}};
  for (const TeamMatch& match : matches) {
    counts[match.boards.size()] += match.boards.empty() ? 0 : 1;
  }
  return static_cast<int>(std::ranges::max_element(counts, {}, [](const auto& count) {
                            return std::pair(count.second, count.first);
                          })->first);
}

/// Whether the group comes from a crosstable, which lists every board at which at least one player sat.
bool is_from_crosstable(const BoardGroup& group) {
  return std::ranges::all_of(group.pairings, [](const TeamPairing* one) { return one->in_crosstable; });
}

/// Returns what the sources state about the whole match: its marks, such as a forfeit or a bye, and its score. The
/// score is taken only if the pairings agree on it.
StatedMatch stated_for(const BoardGroup& group) {
  StatedMatch whole;
  std::set<std::pair<std::optional<double>, std::optional<double>>> scores;
  for (const TeamPairing* one : group.pairings) {
    const StatedMatch stated = from_home(*one, group);
    if (stated.own.mark != Mark::unstated) {
      whole = stated;
    }
    if (stated.own.points > 0 || stated.other.points > 0) {
      scores.emplace(stated.own.points, stated.other.points);
    }
  }
  if (scores.size() == 1) {
    std::tie(whole.own.points, whole.other.points) = *scores.begin();
  }
  return whole;
}

/// Adds the boards of which no source has a record. In a forfeited match, that may be all of them.
void add_unlisted_boards(const StatedMatch& stated, int stated_boards, int usual, TeamMatch& match) {
  const bool forfeited = stated.own.mark == Mark::forfeit_win || stated.own.mark == Mark::forfeit_loss;
  const int by_score = static_cast<int>(stated.own.points.value_or(0) + stated.other.points.value_or(0));
  int count = stated_boards;
  if (count == 0 && forfeited) {
    count = by_score != 0 ? by_score : std::max(usual, 1);
  }
  const auto side = [](Mark mark) {
    return BoardSide{.points = mark == Mark::forfeit_win ? 1 : 0, .defaulted = mark != Mark::forfeit_win};
  };
  if (std::ssize(match.boards) < count) {
    match.boards.resize(static_cast<std::size_t>(count), {0, {side(stated.own.mark), side(stated.other.mark)}});
  }
}

void add_up(TeamMatch& match, const TeamScoring& scoring) {
  for (const TeamBoard& board : match.boards) {
    for (const std::size_t side : {0, 1}) {
      match.sides[side].points += board.sides[side].points.value_or(0);
      match.sides[side].defaults += board.sides[side].defaulted ? 1 : 0;
      match.finished = match.finished && board.sides[side].points;
    }
  }
  for (const std::size_t side : {0, 1}) {
    MatchSide& own = match.sides[side];
    const double against = match.sides[1 - side].points;
    own.defaulted_match = own.defaulted_match || (own.defaults > 1 && own.defaults == std::ssize(match.boards));
    if (match.finished) {
      own.match_points = own.defaulted_match || own.points < against ? scoring.loss
                         : own.points > against                      ? scoring.win
                                                                     : scoring.draw;
    }
  }
}

/// Scores a bye as its source says. A full-point bye counts as winning every board, and a half-point bye as drawing
/// every board.
void score_bye(const BoardGroup& group, const StatedMatch& stated, int boards, const TeamScoring& scoring,
               MatchSide& side) {
  const Mark mark = stated.own.mark;
  if (mark == Mark::full_point_bye || mark == Mark::half_point_bye || mark == Mark::zero_point_bye) {
    side.points = boards * half_points(points_of(mark)) / 2.0;
    side.match_points = mark == Mark::full_point_bye ? scoring.win : mark == Mark::half_point_bye ? scoring.draw : 0;
    return;
  }
  for (const TeamPairing* one : group.pairings) {
    side.points += as_number(one->game.verdict.points).value_or(0);
  }
  side.points = stated.own.points.value_or(side.points);
  const bool by_forfeit =
      std::ranges::any_of(group.pairings, [](const TeamPairing* one) { return is_board(one->game); });
  side.match_points = stated.match_points.value_or(by_forfeit ? scoring.win : scoring.bye);
}

void add_match(const TeamMatch& match, std::size_t side, TeamStanding& standing) {
  const MatchSide& own = match.sides[side];
  const double against = match.sides[1 - side].points;
  standing.match_points += own.match_points.value_or(0);
  standing.board_points += own.points;
  standing.defaults += own.defaults;
  standing.defaulted_matches += own.defaulted_match ? 1 : 0;
  ++(match.is_bye                                  ? standing.byes
     : !match.finished                             ? standing.unfinished
     : own.defaulted_match || own.points < against ? standing.lost
     : own.points > against                        ? standing.won
                                                   : standing.drawn);
}

}  // namespace

std::vector<TeamMatch> score_matches(std::span<const BoardGroup> groups, int stated_boards,
                                     const TeamScoring& scoring) {
  std::vector<TeamMatch> matches;
  for (const BoardGroup& group : groups) {
    const GameRow& first = group.pairings.front()->game;
    TeamMatch& match = matches.emplace_back(TeamMatch{first.id, first.event, first.round, first.date});
    match.is_bye = group.is_bye;
    match.boards = group.is_bye ? std::vector<TeamBoard>() : boards_of(group);
    for (const TeamPairing* one : group.pairings) {
      match.id = std::min(match.id, one->game.id);
      match.round = std::max(match.round, one->game.round);
      const Date date = one->game.date;
      match.date = date.exact() && (!match.date.exact() || date < match.date) ? date : match.date;
    }
  }
  const int usual = stated_boards != 0 ? stated_boards : usual_boards(matches);
  const auto with_usual_boards =
      std::ranges::count_if(matches, [usual](const TeamMatch& match) { return std::ssize(match.boards) == usual; });
  const bool boards_are_fixed = with_usual_boards > 2 && 4 * with_usual_boards >= 3 * std::ssize(matches);
  for (std::size_t place = 0; place < groups.size(); ++place) {
    const BoardGroup& group = groups[place];
    TeamMatch& match = matches[place];
    const StatedMatch stated = stated_for(group);
    match.sides = {MatchSide{.team = group.teams[0], .defaulted_match = stated.own.mark == Mark::forfeit_loss},
                   MatchSide{.team = group.teams[1], .defaulted_match = stated.other.mark == Mark::forfeit_loss}};
    if (group.is_bye) {
      score_bye(group, stated, usual, scoring, match.sides[0]);
    } else {
      match.sides[0].stated_points = stated.own.points;
      match.sides[1].stated_points = stated.other.points;
      add_unlisted_boards(stated, boards_are_fixed && is_from_crosstable(group) ? usual : stated_boards, usual, match);
      add_up(match, scoring);
    }
  }
  return matches;
}

bool stated_score_differs(const TeamMatch& match, const TeamScoring& scoring) {
  const auto differs = [&scoring](const MatchSide& side) {
    const double missing = side.points - side.stated_points.value_or(side.points);
    const double most_penalty = std::min(side.points, side.defaults * scoring.default_board_penalty);
    return missing < 0 || missing > most_penalty;
  };
  return match.finished && std::ranges::any_of(match.sides, differs);
}

std::vector<TeamStanding> standings_of(std::span<const TeamMatch> matches, const TeamScoring& scoring) {
  std::map<std::string, TeamStanding> of_team;
  for (const TeamMatch& match : matches) {
    for (const std::size_t side : {0, 1}) {
      if (const std::string& team = match.sides[side].team; !team.empty()) {
        add_match(match, side, of_team.try_emplace(team, TeamStanding{match.event, team}).first->second);
      }
    }
  }
  // Sums of tenths are not exact in binary, so they are rounded. Otherwise two teams that are level could get different
  // places.
  const auto rounded = [](double points) { return std::round(points * 1000) / 1000; };
  std::vector<TeamStanding> standings;
  for (auto& [team, standing] : of_team) {
    const int punished = std::max(0, standing.defaults - scoring.free_defaults);
    standing.board_penalty = rounded(punished * scoring.default_board_penalty);
    standing.match_penalty = rounded(punished * scoring.default_board_match_penalty +
                                     standing.defaulted_matches * scoring.default_match_penalty);
    standing.board_points = rounded(standing.board_points - standing.board_penalty);
    standing.match_points = rounded(standing.match_points - standing.match_penalty);
    standings.push_back(std::move(standing));
  }
  const auto points = [&scoring](const TeamStanding& one) {
    return scoring.rank_by == RankBy::match_points ? std::pair(one.match_points, one.board_points)
                                                   : std::pair(one.board_points, one.match_points);
  };
  std::ranges::stable_sort(standings, std::greater(), points);
  for (std::size_t i = 0; i < standings.size(); ++i) {
    const bool level = i > 0 && points(standings[i]) == points(standings[i - 1]);
    standings[i].place = level ? standings[i - 1].place : static_cast<int>(i + 1);
  }
  return standings;
}

}  // namespace walkover
