#include "pipeline/teams/team_names.hpp"

#include <algorithm>
#include <set>

#include "input/text.hpp"

namespace walkover {
namespace {

struct WrittenTeam {
  std::string key;                 ///< Shared by the names that are one team.
  std::pair<int, int> uses{0, 0};  ///< In tables, and in PGN.
};

}  // namespace

std::map<std::string, std::string> unify_team_names(std::span<const TeamPairing> pairings) {
  std::map<std::string, WrittenTeam> written;
  std::map<std::string, std::set<Index>> sources_of;              // By key.
  std::map<std::pair<std::string, std::string>, int> same_sides;  // How often two names stand for one side of a game.
  for (const TeamPairing& pairing : pairings) {
    for (const auto side : {&StatedMatch::own, &StatedMatch::other}) {
      const std::string& leading = (pairing.statements.front().match.*side).team;
      for (const TeamStatement& statement : pairing.statements) {
        const std::string& name = (statement.match.*side).team;
        if (name.empty()) {
          continue;
        }
        const auto [place, added] = written.try_emplace(name);
        WrittenTeam& team = place->second;
        team.key = added ? fold_words(name) : team.key;
        ++(statement.from_table ? team.uses.first : team.uses.second);
        sources_of[team.key].insert(statement.source);
        if (!leading.empty() && leading != name) {
          ++same_sides[std::minmax(leading, name)];
        }
      }
    }
  }

  // The pairs of names that agree most often are joined first, so that one record with its teams swapped does no harm.
  std::vector<std::pair<std::pair<std::string, std::string>, int>> joins(same_sides.begin(), same_sides.end());
  std::ranges::stable_sort(joins, std::greater(), [](const auto& join) { return join.second; });
  for (const auto& join : joins) {
    const std::string kept = written[join.first.first].key;
    const std::string dropped = written[join.first.second].key;
    if (std::ranges::none_of(sources_of[dropped], [&](Index source) { return sources_of[kept].contains(source); })) {
      sources_of[kept].merge(sources_of[dropped]);
      for (auto& [name, team] : written) {
        team.key = team.key == dropped ? kept : team.key;
      }
    }
  }

  std::map<std::string, std::string> best_name;  // By key.
  for (const auto& [name, team] : written) {
    std::string& best = best_name.try_emplace(team.key, name).first->second;
    best = team.uses > written[best].uses ? name : best;
  }
  std::map<std::string, std::string> names = {{"", ""}};
  for (const auto& [name, team] : written) {
    names[name] = best_name[team.key];
  }
  return names;
}

}  // namespace walkover
