#include "pipeline/teams/group_boards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/date.hpp"

namespace walkover {
namespace {

using TeamPairings = std::vector<const TeamPairing*>;
/// The occasion on which teams meet: a round number or, if there is none, a day.
using Sitting = std::pair<std::uint32_t, Date>;

/// A postponed board is played within weeks. Games that are further apart are two matches, unless they share a round
/// number.
constexpr int most_days_per_match = 45;

const StatedMatch& stated_by(const TeamPairing* pairing) {
  return pairing->statements.front().match;
}

Sitting sitting_of(const TeamPairing* pairing) {
  return {pairing->game.round, pairing->game.round == 0 ? pairing->game.date : Date()};
}

/// Returns the home team's name, or an empty text if the source does not say.
std::string home_team_of(const TeamPairing* pairing) {
  const StatedMatch& match = stated_by(pairing);
  return match.venue == Venue::unstated ? "" : match.venue == Venue::home ? match.own.team : match.other.team;
}

/// Pairings between two teams that are known to belong to one match.
struct MatchPart {
  std::uint32_t round = 0;
  Days days;
  std::string home;
  TeamPairings pairings;

  /// Whether one of these pairings has the same board number or a player in common with the other.
  bool has_place_of(const TeamPairing* other) const {
    const GameRow& b = other->game;
    return std::ranges::any_of(pairings, [&b](const TeamPairing* one) {
      const GameRow& a = one->game;
      const auto plays = [&b](Index name) { return name != no_index && (name == b.white || name == b.black); };
      return (a.board != 0 && a.board == b.board) || (!one->player_is_unknown && (plays(a.white) || plays(a.black)));
    });
  }

  bool can_take(const MatchPart& part) const {
    const bool both_have_rounds = round != 0 && part.round != 0;
    const bool homes_differ = !home.empty() && !part.home.empty() && home != part.home;
    if ((both_have_rounds && round != part.round) || homes_differ) {
      return false;
    }
    const int gap = days.gap_to(part.days);
    if (gap == 0 && (both_have_rounds || (days.known() && part.days.known()))) {
      return true;
    }
    return (both_have_rounds || gap <= most_days_per_match) &&
           std::ranges::none_of(part.pairings, [this](const TeamPairing* one) { return has_place_of(one); });
  }
};

std::vector<MatchPart> matches_of_two_teams(const TeamPairings& pairings) {
  // Parts that have a round number are sorted first, so that a part without one can join any of them.
  std::map<std::tuple<bool, std::uint32_t, Date, std::string>, TeamPairings> parts;
  for (const TeamPairing* one : pairings) {
    parts[{one->game.round == 0, one->game.round, one->game.date, home_team_of(one)}].push_back(one);
  }
  std::vector<MatchPart> matches;
  for (auto& [key, alike] : parts) {
    MatchPart part{std::get<1>(key), Days::of(std::get<2>(key)), std::get<3>(key), std::move(alike)};
    MatchPart* nearest = nullptr;
    for (MatchPart& match : matches) {
      if (match.can_take(part) &&
          (nearest == nullptr || match.days.gap_to(part.days) < nearest->days.gap_to(part.days))) {
        nearest = &match;
      }
    }
    if (nearest == nullptr) {
      matches.push_back(std::move(part));
    } else {
      nearest->days.include(part.days);
      nearest->home = nearest->home.empty() ? part.home : nearest->home;
      nearest->pairings.insert(nearest->pairings.end(), part.pairings.begin(), part.pairings.end());
    }
  }
  return matches;
}

/// Whether the games that name teams, but no home team, really form matches. At least three quarters of them must be in
/// a match of several boards, between teams that meet nobody else in that round. In a crosstable one board is enough,
/// because a crosstable has teams only if it says that it is a team event.
bool games_fall_into_matches(std::span<const TeamPairing> pairings) {
  std::map<std::pair<Sitting, std::string>, std::map<std::string, int>> opponents_of;
  TeamPairings games;
  for (const TeamPairing& one : pairings) {
    const StatedMatch& match = stated_by(&one);
    if (match.venue == Venue::unstated && (one.game.black != no_index || match.names_both_teams())) {
      games.push_back(&one);
      ++opponents_of[{sitting_of(&one), match.own.team}][match.other.team];
      ++opponents_of[{sitting_of(&one), match.other.team}][match.own.team];
    }
  }
  const auto in_match = std::ranges::count_if(games, [&](const TeamPairing* one) {
    const StatedMatch& match = stated_by(one);
    const std::map<std::string, int>& met = opponents_of[{sitting_of(one), match.own.team}];
    const int boards = met.at(match.other.team);
    // A team may play several rounds in a day. So it must have just one opponent only if the round has a number.
    const bool alone = one->game.round == 0 || std::ranges::all_of(met, [&](const auto& other) {
                         return other.first == match.other.team || other.second > 1;
                       });
    return match.names_both_teams() && (boards > 1 || one->in_crosstable) && alone;
  });
  return in_match > 0 && 4 * in_match >= 3 * std::ssize(games);
}

void sort_by_board(TeamPairings& pairings) {
  std::ranges::sort(pairings, {}, [](const TeamPairing* one) {
    return std::tuple(one->game.board == 0, one->game.board, one->place_in_team, one->game.id);
  });
}

/// Where no source says who is at home, it is the team that has White on the first board.
BoardGroup group_of(MatchPart match) {
  sort_by_board(match.pairings);
  const auto first_game =
      std::ranges::find_if(match.pairings, [](const TeamPairing* one) { return one->game.black != no_index; });
  const StatedMatch& first = stated_by(first_game == match.pairings.end() ? match.pairings.front() : *first_game);
  const bool turned = match.home == first.other.team;
  return {{turned ? first.other.team : first.own.team, turned ? first.own.team : first.other.team},
          false,
          std::move(match.pairings)};
}

/// Assigns the rounds that name no opposing team. If the player's team has a match in that round, they belong to it. If
/// it has none and its players won by forfeit, a team with no games in that round has defaulted the whole match.
/// Otherwise the team had a bye.
void add_lone_rounds(const std::map<std::pair<Sitting, std::string>, TeamPairings>& lone_rounds,
                     std::vector<BoardGroup>& groups) {
  std::set<std::string> teams;
  std::map<std::pair<Sitting, std::string>, std::size_t> group_at;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const std::string& team : groups[group].teams) {
      teams.insert(team);
      for (const TeamPairing* one : groups[group].pairings) {
        group_at.try_emplace({sitting_of(one), team}, group);
      }
    }
  }
  const auto has_bye = [](const TeamPairing* one) {
    return stated_by(one).own.mark != Mark::unstated || half_points(one->game.verdict.points) > 0;
  };
  const auto is_idle = [&](const Sitting& sitting, const std::string& team) {
    const auto own = lone_rounds.find({sitting, team});
    return !group_at.contains({sitting, team}) &&
           (own == lone_rounds.end() || std::ranges::none_of(own->second, has_bye));
  };
  for (const auto& [key, rounds] : lone_rounds) {
    const auto& [sitting, team] = key;
    if (const auto match = group_at.find(key); match != group_at.end()) {
      TeamPairings& pairings = groups[match->second].pairings;
      std::ranges::copy_if(rounds, std::back_inserter(pairings),
                           [](const TeamPairing* one) { return is_board(one->game); });
      sort_by_board(pairings);
    } else if (std::ranges::any_of(rounds, has_bye)) {
      const bool by_forfeit = std::ranges::any_of(rounds, [](const TeamPairing* one) {
        return one->game.verdict.status == Status::forfeit_win && stated_by(one).own.mark == Mark::unstated &&
               stated_by(one).venue == Venue::unstated;
      });
      std::vector<std::string> idle;
      std::ranges::copy_if(teams, std::back_inserter(idle),
                           [&, at = sitting](const std::string& other) { return by_forfeit && is_idle(at, other); });
      groups.push_back({{team, idle.size() == 1 ? idle.front() : ""}, idle.empty(), rounds});
      sort_by_board(groups.back().pairings);
    }
  }
}

}  // namespace

bool is_board(const GameRow& game) {
  const std::optional<Status> status = game.verdict.status;
  return !status || (*status >= Status::played && *status <= Status::forfeit_loss);
}

std::vector<BoardGroup> group_boards(std::span<const TeamPairing> pairings) {
  const bool has_home_teams =
      std::ranges::any_of(pairings, [](const TeamPairing& one) { return stated_by(&one).venue != Venue::unstated; });
  const bool teams_are_matches = games_fall_into_matches(pairings);
  if (!has_home_teams && !teams_are_matches) {
    return {};
  }
  std::map<std::pair<std::string, std::string>, TeamPairings> by_teams;
  std::map<std::pair<Sitting, std::string>, TeamPairings> lone_rounds;
  for (const TeamPairing& one : pairings) {
    const StatedMatch& match = stated_by(&one);
    if (match.names_both_teams() && (is_board(one.game) || match.own.mark != Mark::unstated)) {
      by_teams[std::minmax(match.own.team, match.other.team)].push_back(&one);
    } else if (one.game.black == no_index && !match.own.team.empty() && match.other.team.empty()) {
      lone_rounds[{sitting_of(&one), match.own.team}].push_back(&one);
    }
  }
  std::vector<BoardGroup> groups;
  for (const auto& [teams, of_teams] : by_teams) {
    for (MatchPart& match : matches_of_two_teams(of_teams)) {
      if (teams_are_matches || !match.home.empty()) {
        groups.push_back(group_of(std::move(match)));
      }
    }
  }
  add_lone_rounds(lone_rounds, groups);
  return groups;
}

}  // namespace walkover
