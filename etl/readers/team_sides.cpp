#include "readers/team_sides.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <utility>
#include "input/text.hpp"

namespace walkover {
namespace {

/// A board on which it is not stated whether White or Black plays for the home team.
struct OpenBoard {
  Section::Result* result = nullptr;
  Section::Match* match = nullptr;
  std::optional<bool> player_is_home;

  bool player_has_white() const { return match->colour_without_team == Colour::white; }
  std::string club(bool home) const { return club_of(home ? match->stated.own.team : match->stated.other.team); }
  void set_home_has_white(bool white) { player_is_home = white == player_has_white(); }
};

void settle_by_players(std::vector<OpenBoard>& boards) {
  std::map<Index, std::set<std::string>> clubs_of;  // For each player, the clubs that are in all their matches.
  for (const OpenBoard& board : boards) {
    const std::set<std::string> both = {board.club(true), board.club(false)};
    for (const Index player : {board.result->claim.player, board.result->claim.opponent}) {
      std::erase_if(clubs_of.try_emplace(player, both).first->second,
                    [&](const std::string& club) { return !both.contains(club); });
    }
  }
  const auto plays_for = [&](Index player, const std::string& club) {
    return player != no_index && clubs_of[player] == std::set{club};
  };
  for (OpenBoard& board : boards) {
    const Claim& claim = board.result->claim;
    const bool home = plays_for(claim.player, board.club(true)) || plays_for(claim.opponent, board.club(false));
    const bool away = plays_for(claim.player, board.club(false)) || plays_for(claim.opponent, board.club(true));
    board.player_is_home = home != away ? std::optional(home) : std::nullopt;
  }
}

/// Leagues fix the colours by board, so a board number that always has one colour at home has it in every match.
void settle_by_board_numbers(std::vector<OpenBoard>& boards) {
  std::map<int, std::set<bool>> home_has_white;
  std::set<bool> white_on_odd_boards;
  for (const OpenBoard& board : boards) {
    if (const int number = board.result->claim.board; number != 0 && board.player_is_home) {
      const bool white = *board.player_is_home == board.player_has_white();
      home_has_white[number].insert(white);
      white_on_odd_boards.insert(white == (number % 2 == 1));
    }
  }
  for (OpenBoard& board : boards) {
    const int number = board.result->claim.board;
    if (number == 0 || board.player_is_home) {
      continue;
    }
    if (const auto seen = home_has_white.find(number); seen != home_has_white.end() && seen->second.size() == 1) {
      board.set_home_has_white(*seen->second.begin());
    } else if (white_on_odd_boards.size() == 1 && home_has_white.size() > 1) {
      board.set_home_has_white(*white_on_odd_boards.begin() == (number % 2 == 1));
    }
  }
}

/// True if every match has its stated score when the home team has White on the odd boards, or else on the even ones.
bool gives_stated_scores(std::vector<OpenBoard> boards, bool white_on_odd_boards) {
  std::map<std::pair<std::string, std::uint32_t>, double>
      unexplained;  // Of the home team's points, by match and round.
  for (OpenBoard& board : boards) {
    const Claim& claim = board.result->claim;
    const StatedMatch& stated = board.match->stated;
    if (claim.board == 0 || !stated.own.points) {
      return false;
    }
    board.set_home_has_white(white_on_odd_boards == (claim.board % 2 == 1));
    const Mark mark = board.player_is_home == true ? claim.mark : claim.opponent_mark;
    unexplained.try_emplace({tags_of(stated), claim.round}, *stated.own.points).first->second -=
        half_points(points_of(mark)) / 2.0;
  }
  return std::ranges::all_of(unexplained, [](const auto& match) { return match.second == 0; });
}

void settle_by_scores(std::vector<OpenBoard>& boards) {
  if (std::ranges::any_of(boards, [](const OpenBoard& board) { return board.player_is_home.has_value(); })) {
    return;
  }
  if (const bool odd = gives_stated_scores(boards, true); odd != gives_stated_scores(boards, false)) {
    for (OpenBoard& board : boards) {
      board.set_home_has_white(odd == (board.result->claim.board % 2 == 1));
    }
  }
}

}  // namespace

std::string club_of(std::string_view team) {
  std::string club = fold_words(team);
  const std::size_t space = club.rfind(' ');
  const std::string_view last = std::string_view(club).substr(space + 1);
  if (space != std::string::npos && (last.size() == 1 || last.find_first_not_of("ivx") == std::string_view::npos ||
                                     (last.size() == 2 && whole_number(last)))) {
    club.resize(space);
  }
  return club;
}

void settle_team_sides(Section& section, Reading& reading) {
  std::vector<OpenBoard> boards;
  for (Section::Result& result : section.results) {
    if (result.match != no_index && section.matches[result.match].colour_without_team != Colour::unknown) {
      boards.push_back({&result, &section.matches[result.match]});
    }
  }
  settle_by_players(boards);
  settle_by_board_numbers(boards);
  settle_by_scores(boards);
  bool reported = false;
  for (OpenBoard& board : boards) {
    if (board.player_is_home == false) {
      board.match->stated = reversed(board.match->stated);
    } else if (!board.player_is_home) {
      board.result->match = no_index;
      if (!std::exchange(reported, true)) {
        reading.report({"teams_unknown", Severity::advice,
                        "nothing tells whether White or Black played for the home team, so this game, and maybe "
                        "others, counts in no match; head the players' columns Home and Away, and add a Colour column",
                        board.result->claim.line});
      }
    }
  }
}

void forfeit_empty_boards(Section& section) {
  if (!section.heading.teams) {
    return;
  }
  const auto team_and_round = [&](const Claim& claim) {
    return std::pair(std::string_view(section.rows[claim.player].entry.team), claim.round);
  };
  std::set<std::pair<std::string_view, std::uint32_t>> playing;
  for (const Section::Result& result : section.results) {
    const auto own = team_and_round(result.claim);
    if (result.claim.opponent != no_index && !own.first.empty() && own.second != 0) {
      playing.insert(own);
    }
  }
  for (Section::Result& result : section.results) {
    Claim& claim = result.claim;
    const bool in_match = result.match != no_index ? section.matches[result.match].stated.names_both_teams()
                                                   : playing.contains(team_and_round(claim));
    if (in_match && (claim.mark == Mark::unplayed_win || claim.mark == Mark::allocated_bye)) {
      claim.mark = Mark::forfeit_win;
    }
  }
}

}  // namespace walkover
