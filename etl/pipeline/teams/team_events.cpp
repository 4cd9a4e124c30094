#include "pipeline/teams/team_events.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>

#include "input/text.hpp"
#include "pipeline/teams/group_boards.hpp"
#include "pipeline/teams/score_matches.hpp"

namespace walkover {
namespace {

struct WrittenTeam {
  std::string key;                 ///< Shared by the names that are one team.
  std::pair<int, int> uses{0, 0};  ///< In tables, and in PGN.
};

/// Works out which of the team names in an event's sources mean the same team.
///
/// Names that differ only in case, accents or punctuation are one team. So are two names that two sources give to the
/// same side of one game. The exception is when a single source uses both names, which shows that they are two teams.
///
/// Example: the table has "Ashby A" where the PGN of round 1 has "Ashby Chess Club". The PGN of round 2, which no table
/// covers yet, then counts for Ashby A too.
///
/// Maps each written name to its team's name. That is the spelling that tables use most or, failing that, the one that
/// PGN records use most.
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

/// Returns the greatest number that the section's current tables give for this detail, such as "boards".
std::optional<double> stated_number(const ClaimSet& claim_set, const Event& section, std::string_view label) {
  std::optional<double> greatest;
  for (const Index heading : section.headings) {
    const SourceHeading& one = claim_set.headings[heading];
    if (const std::string text(detail_of(one.heading.details, label));
        !text.empty() && !claim_set.sources[one.source].replaced) {
      greatest = std::max(greatest.value_or(0), leading_number<double>(text));
    }
  }
  return greatest;
}

/// Uses the match points that the event's sources state, unless the rule set has chosen its own instead of the
/// defaults.
TeamScoring scoring_for(const ClaimSet& claim_set, const Event& section, TeamScoring scoring) {
  if (const TeamScoring usual; scoring.win == usual.win && scoring.draw == usual.draw && scoring.loss == usual.loss) {
    scoring.win = stated_number(claim_set, section, "match_win").value_or(usual.win);
    scoring.draw = stated_number(claim_set, section, "match_draw").value_or(usual.draw);
    scoring.loss = stated_number(claim_set, section, "match_loss").value_or(usual.loss);
  }
  return scoring;
}

std::string score_message(const TeamMatch& match) {
  const auto& [home, away] = match.sides;
  return fmt::format(
      "{} against {} is given as {:g}-{:g}, but its boards add up to {:g}-{:g}, which is what counts; look for a wrong "
      "result, a missing board or a penalty",
      excerpt(home.team), excerpt(away.team), home.stated_points.value_or(0), away.stated_points.value_or(0),
      home.points, away.points);
}

}  // namespace

void TeamEvents::begin(const match::EventGroup& group, const match::MatchedEvent& matched) {
  roundless_ = group.roundless;
  listed_.clear();
  const auto is_of_teams = [this](Index heading) { return claim_set_.headings[heading].heading.teams; };
  if (std::ranges::none_of(group.headings, is_of_teams)) {
    return;
  }
  // Entries from a team event's table are preferred. Other lists may give the player's club where we expect the team.
  const auto precedence = [&](const Entry* entry) { return std::pair(!is_of_teams(entry->heading), entry->team); };
  for (const Index index : group.entries) {
    const Entry& entry = claim_set_.entries[index];
    if (!entry.team.empty()) {
      const Listed now{&entry, whole_number(detail_of(entry.details, "place_in_team")).value_or(entry.number)};
      Listed& kept = listed_.try_emplace(matched.participant_name(entry.player_name), now).first->second;
      kept = precedence(now.entry) < precedence(kept.entry) ? now : kept;
    }
  }
}

void TeamEvents::add(const Pairing& pairing, const GameRow& game) {
  const auto names_teams = [](const PairingClaim& one) { return one.claim->match != 0 && !one.superseded; };
  const bool has_teams = !listed_.empty() || std::ranges::any_of(pairing.claims, names_teams);
  const bool cancelled =
      game.retired || game.verdict.reason == Reason::cancelled || game.verdict.status == Status::cancelled;
  // A roundless event is loaded only in part, so its matches cannot be counted.
  if (!has_teams || cancelled || roundless_) {
    return;
  }
  TeamPairing one{.game = game, .player_is_unknown = game.black == no_index && !pairing.players_known};
  for (const PairingClaim& attached : pairing.claims) {
    one.in_crosstable =
        one.in_crosstable || (game.black == no_index ? attached.claim->match == 0 : attached.claim->is_cell());
    if (names_teams(attached)) {
      const StatedMatch& match = claim_set_.matches[attached.claim->match];
      one.statements.push_back({attached.reversed ? reversed(match) : match,
                                claim_set_.headings[attached.claim->heading].source, attached.origin == Origin::table});
    }
  }
  const auto listed = [this](Index name) { return listed_.contains(name) ? listed_.at(name) : Listed(); };
  const auto team = [](const Listed& player) { return player.entry == nullptr ? "" : player.entry->team; };
  const Listed white = listed(game.white);
  const Listed black = listed(game.black);
  one.place_in_team = white.place + (black.entry == nullptr ? white.place : black.place);
  if (white.entry != nullptr && std::ranges::none_of(one.statements, &TeamStatement::from_table)) {
    one.statements.push_back({{{team(white)}, {team(black)}}, claim_set_.headings[white.entry->heading].source, true});
  }
  // The most informative statement is sorted first, and a table's comes before a PGN record's. Ties are broken by the
  // sources' content, so that the order of imports does not matter.
  std::ranges::sort(one.statements, std::greater(), [this](const TeamStatement& statement) {
    const StatedMatch& match = statement.match;
    return std::tuple(match.names_both_teams(), match.venue != Venue::unstated, statement.from_table,
                      match.own.points.has_value(), claim_set_.sources[statement.source].content);
  });
  if (!one.statements.empty()) {
    pairings_[game.event].push_back(std::move(one));
    lead_claims_[game.id] = static_cast<Index>(pairing.lead()->claim - claim_set_.claims.data());
  }
}

std::vector<Finding> TeamEvents::finish(std::span<const EventRow> sections, BatchChanges& changes) {
  std::vector<Finding> findings;
  for (const EventRow& section : sections) {
    if (const auto pairings = pairings_.find(section.id); pairings != pairings_.end()) {
      add_section(section.event, pairings->second, changes, findings);
    }
  }
  pairings_.clear();
  lead_claims_.clear();
  return findings;
}

void TeamEvents::add_section(const Event& section, std::vector<TeamPairing>& pairings, BatchChanges& changes,
                             std::vector<Finding>& findings) const {
  constexpr double most_boards = 200;
  const std::map<std::string, std::string> names = unify_team_names(pairings);
  for (TeamPairing& pairing : pairings) {
    StatedMatch& match = pairing.statements.front().match;
    match.own.team = names.at(match.own.team);
    match.other.team = names.at(match.other.team);
  }
  const TeamScoring scoring = scoring_for(claim_set_, section, scoring_);
  const double boards = std::min(stated_number(claim_set_, section, "boards").value_or(0), most_boards);
  const std::vector<BoardGroup> groups = group_boards(pairings);
  std::vector<TeamMatch> matches = score_matches(groups, static_cast<int>(boards), scoring);
  for (std::size_t place = 0; place < matches.size(); ++place) {
    if (stated_score_differs(matches[place], scoring)) {
      findings.push_back({.code = std::string(match_score_code),
                          .message = score_message(matches[place]),
                          .claim = lead_claims_.at(groups[place].pairings.front()->game.id)});
    }
  }
  std::ranges::move(standings_of(matches, scoring), std::back_inserter(changes.standings));
  std::ranges::move(matches, std::back_inserter(changes.matches));
}

}  // namespace walkover
