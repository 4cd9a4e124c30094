#include "match/events/same_order.hpp"

#include <map>

namespace walkover::match {
namespace {

/// A claim in a series. `turned` says that it has the series' second player first.
struct SeriesGame {
  Index claim = 0;
  bool turned = false;
};

/// The games that one file has between two players.
using Series = std::vector<SeriesGame>;

void sort_by_line(const Context& context, Series& series) {
  std::ranges::sort(series, {}, [&](const SeriesGame& game) {
    const Claim& claim = context.claim(game.claim);
    return std::tuple(claim.line, claim.round, claim.meeting, game.claim);
  });
}

/// Each series of the group between two players who may be those with the given names.
std::vector<Series> series_between(const Context& context, const GroupIndex& index, IndexPair names) {
  std::vector<Series> found;
  const Counterparts opponents = index.counterparts_of(names.second);
  for (const Index player : index.counterparts_of(names.first)) {
    for (const Index opponent : opponents) {
      std::map<Index, Series> by_source;
      for (const Index number : index.games.between(player, opponent)) {
        if (const IndexedGame& game = index.games[number]; stands_for_a_game(context, context.claim(game.claim))) {
          by_source[game.facts.source].push_back({game.claim, game.player != player});
        }
      }
      for (auto& [source, series] : by_source) {
        sort_by_line(context, found.emplace_back(std::move(series)));
      }
    }
  }
  return found;
}

/// The places at which two series have a game with the same colours and result, and nothing else that parts them.
std::vector<SharedGame> games_at_same_place(const Context& context, const Series& own, const Series& other) {
  std::vector<SharedGame> games;
  for (std::size_t nth = 0; nth < std::min(own.size(), other.size()); ++nth) {
    const GameFacts a = facts_of(context, own[nth].claim, own[nth].turned, 0);
    const GameFacts b = facts_of(context, other[nth].claim, other[nth].turned, 0);
    if (a.points == b.points && a.points != Points::unknown && !differ(a.colour, b.colour) &&
        compare_games(context, a, b, {.players = Level::game_players_same, .ignore_dates = true}).same()) {
      games.push_back({own[nth].claim, other[nth].claim, disagree(a, b)});
    }
  }
  return games;
}

}  // namespace

std::vector<SharedGame> games_in_same_order(const Context& context, const EventFacts& small, const EventFacts& large) {
  std::map<std::pair<Index, IndexPair>, Series> by_source_and_names;
  for (const GroupClaim& one : small.claims) {
    if (const Claim& claim = context.claim(one.claim); stands_for_a_game(context, claim)) {
      by_source_and_names[{context.source_of(one.claim), std::minmax(claim.player, claim.opponent)}].push_back(
          {one.claim, claim.opponent < claim.player});
    }
  }
  std::vector<SharedGame> repeated;
  std::size_t games = 0;
  for (auto& [key, own] : by_source_and_names) {
    sort_by_line(context, own);
    std::vector<SharedGame> best;
    for (const Series& other : series_between(context, large.index(), key.second)) {
      if (std::vector<SharedGame> alike = games_at_same_place(context, own, other); alike.size() > best.size()) {
        best = std::move(alike);
      }
    }
    repeated.insert(repeated.end(), best.begin(), best.end());
    games += own.size();
  }
  const Limits& limits = context.limits;
  const bool enough = std::cmp_greater(repeated.size(), limits.several_games) &&
                      is_at_least_percent(repeated.size(), games, limits.redated_percent);
  return enough ? repeated : std::vector<SharedGame>();
}

}  // namespace walkover::match
