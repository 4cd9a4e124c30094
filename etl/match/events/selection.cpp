#include "match/events/selection.hpp"

#include <cmath>

namespace walkover::match {
namespace {

/// How often a copy has a wrong result, and how often the table lacks its pairing or has the other colours. Both are
/// set high, because a file that has come this far is known to have faults.
constexpr double wrong_result_in_a_copy = 0.15;
constexpr double wrong_pairing_in_a_copy = 0.05;

/// How often two different games of the same players have the same result.
constexpr double same_result_by_chance = 0.4;

/// The records must be this many times more likely to be copies than other games.
constexpr double least_odds = 50;

/// The share of all possible pairings, with their colours, that the tables have.
double share_of_pairings(const Context& context, const EventFacts& tables) {
  absl::flat_hash_set<IndexPair> pairings;
  absl::flat_hash_set<Index> players;
  for (const GroupClaim& one : tables.claims) {
    const Claim& claim = context.claim(one.claim);
    if (!claim.has_opponent() || !context.claim_set.from_table(claim)) {
      continue;
    }
    players.insert({claim.player, claim.opponent});
    if (claim.colour != Colour::black) {
      pairings.emplace(claim.player, claim.opponent);
    }
    if (claim.colour != Colour::white) {
      pairings.emplace(claim.opponent, claim.player);
    }
  }
  const auto count = static_cast<double>(players.size());
  return pairings.empty() ? 1 : static_cast<double>(pairings.size()) / std::max(count * (count - 1), 1.0);
}

/// The tables' games that have a record's players and colours. They disagree with it if they have another result.
std::vector<SharedGame> games_with_same_sides(const Context& context, Index record, const GroupIndex& index) {
  const GameFacts own = facts_of(context, record, false, 0);
  const Counterparts opponents = index.counterparts_of(context.claim(record).opponent);
  std::vector<SharedGame> games;
  for (const Index player : index.counterparts_of(context.claim(record).player)) {
    for (const Index opponent : opponents) {
      for (const Index number : index.games.between(player, opponent)) {
        const IndexedGame& game = index.games[number];
        const GameFacts facts = facts_of(context, game.claim, game.player != player, 0);
        if (facts.table && stands_for_a_game(context, context.claim(game.claim)) && !facts.is_awaited() &&
            !differ(facts.colour, own.colour)) {
          games.push_back({record, game.claim, differ(facts.points, own.points)});
        }
      }
    }
  }
  return games;
}

}  // namespace

std::vector<SharedGame> games_selected_from(const Context& context, const EventFacts& records,
                                            const EventFacts& tables) {
  std::vector<SharedGame> selected;
  absl::flat_hash_set<Index> counted;
  double log_odds = 0;
  for (const GroupClaim& one : records.claims) {
    if (!context.claim(one.claim).has_opponent()) {
      continue;
    }
    const std::vector<SharedGame> games = games_with_same_sides(context, one.claim, tables.index());
    if (games.empty()) {
      log_odds += std::log(wrong_pairing_in_a_copy);
      continue;
    }
    const auto alike = std::ranges::find(games, false, &SharedGame::disagree);
    selected.push_back(alike != games.end() ? *alike : games.front());
    // Several records with one pairing are no more evidence than one.
    if (counted.insert(std::ranges::min(games, {}, &SharedGame::other).other).second) {
      const double all_differ_by_chance = std::pow(1 - same_result_by_chance, games.size());
      log_odds += std::log(alike != games.end() ? (1 - wrong_result_in_a_copy) / (1 - all_differ_by_chance)
                                                : std::min(wrong_result_in_a_copy / all_differ_by_chance, 1.0));
    }
  }
  if (std::cmp_less(counted.size(), context.limits.few_games)) {
    return {};
  }
  log_odds -= static_cast<double>(counted.size()) * std::log(share_of_pairings(context, tables));
  return log_odds >= std::log(least_odds) ? selected : std::vector<SharedGame>();
}

}  // namespace walkover::match
