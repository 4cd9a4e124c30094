#include "match/games/pairings.hpp"

#include <absl/container/flat_hash_map.h>

#include <map>

#include "model/hash.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

/// Replaces each claim's names by participants. A roundless event has no roster. There, names are one participant if
/// they have the same FIDE id, or have none and are identical, and the first such name serves as the participant's
/// number.
std::vector<ResolvedClaim> resolve_names(const Context& context, const EventGroup& event, const Roster* roster) {
  absl::flat_hash_map<std::uint64_t, Index> firsts;
  const auto participant = [&](Index name, std::uint16_t rating) {
    if (name == no_index || roster != nullptr) {
      return name == no_index ? no_index : roster->participant(name, rating);
    }
    const std::uint32_t id = context.claim_set.player_name(name).fide_id;
    return firsts.try_emplace(id != 0 ? id : context.name(name).identity, name).first->second;
  };
  std::vector<ResolvedClaim> claims;
  claims.reserve(event.claims.size());
  for (const Index index : event.claims) {
    const Claim& claim = context.claim(index);
    claims.push_back({.claim = index,
                      .player = participant(claim.player, claim.player_rating),
                      .opponent = participant(claim.opponent, claim.opponent_rating),
                      .round = round_in_event(event, claim),
                      .table = event.has_table && context.claim_set.from_table(claim)});
  }
  return claims;
}

/// Finds out who played a record whose player is unknown, or whose name fits several players of the tables. The record
/// takes the players of the table's game that it fits best. For example, "Alder" may be Ann in round 1 and her brother
/// Arthur in round 2.
class RecordIdentifier {
 public:
  RecordIdentifier(const Context& context, const Roster& roster, std::span<const ResolvedClaim> claims)
      : context_(context), roster_(roster), listed_(roster.size()) {
    for (const ResolvedClaim& one : claims) {
      for (const Index participant : {one.player, one.opponent}) {
        if (one.table && participant != no_index) {
          listed_[participant].push_back(&one);
        }
      }
    }
  }

  void identify(ResolvedClaim& record) const {
    if (!is_open(record.player) && (!record.has_opponent() || !is_open(record.opponent))) {
      return;
    }
    // The search starts from the side that has a name.
    const bool from_opponent = record.has_opponent() && roster_.unknown(record.player);
    const Index named = from_opponent ? record.opponent : record.player;
    const Index facing = from_opponent ? record.player : record.opponent;
    std::map<IndexPair, int> scores;
    for (const Index who : is_open(named) ? roster_.candidates(named) : std::span(&named, 1)) {
      for (const ResolvedClaim* entry : listed_[who]) {
        const Index other = entry->opponent_of(who);
        if (!may_be(record, named, facing, *entry, who, other)) {
          continue;
        }
        const bool nameless = facing == no_index || roster_.unknown(facing);
        const Comparison games = compare_for_players(context_, facts_of(context_, record, named),
                                                     facts_of(context_, *entry, who), !nameless);
        if (games.same()) {
          int& best = scores.try_emplace({who, other}, games.score).first->second;
          best = std::max<int>(best, games.score);
        }
      }
    }
    if (scores.empty()) {
      return;
    }
    const auto best = std::ranges::max_element(scores, {}, [](const auto& fit) { return fit.second; });
    if (std::ranges::count_if(
            scores, [&](const auto& fit) { return best->second - fit.second <= context_.limits.rival_margin; }) > 1) {
      record.ambiguous = true;
      return;
    }
    const auto [who, other] = best->first;
    const bool swapped = from_opponent && other != no_index;
    record.guessed = true;
    record.player = swapped ? other : who;
    record.opponent = swapped ? who : other;
  }

 private:
  /// Whether a participant may really be somebody from the tables, although no table lists them.
  bool is_open(Index participant) const {
    return roster_.tables(participant).empty() &&
           (roster_.unknown(participant) || !roster_.candidates(participant).empty());
  }

  /// Whether the record's two sides, `named` and `facing`, can be the players `who` and `other` of a table's entry.
  bool may_be(const ResolvedClaim& record, Index named, Index facing, const ResolvedClaim& entry, Index who,
              Index other) const {
    const bool same_round = record.round != 0 && record.round == entry.round;
    if (facing == no_index) {
      return same_round && other == no_index;
    }
    if (roster_.unknown(facing)) {
      // The table may have no opponent here, since PGN writes a default against an empty board as a game against "NN".
      return same_round &&
             (other != no_index || (!context_.claim(record.claim).play.both_moved() && named == record.player));
    }
    const auto others = roster_.candidates(facing);
    return (other == facing || std::ranges::find(others, other) != others.end()) &&
           (same_round || (!roster_.spelt_apart(named, who) && !roster_.spelt_apart(facing, other)));
  }

  const Context& context_;
  const Roster& roster_;
  std::vector<std::vector<const ResolvedClaim*>> listed_;  ///< By participant: the tables' claims about them.
};

/// Marks the claims of the sources that have nearly all their games in common with another source, but on different
/// days. Their dates must be wrong, as when every game has the day of the export. Those dates are then ignored, or they
/// would keep two copies of a game apart.
void mark_redated_sources(const Context& context, std::span<ResolvedClaim> claims) {
  std::vector<std::tuple<std::uint64_t, Index, Date>> games;
  std::map<Index, int> sizes;
  for (const ResolvedClaim& one : claims) {
    const GameFacts facts = facts_of(context, one, one.low());
    if (one.has_opponent() && facts.date.known() && facts.points != Points::unknown) {
      const std::uint64_t outcome = static_cast<unsigned>(facts.colour) * 4U + static_cast<unsigned>(facts.points);
      games.emplace_back(mix(mix(one.low(), one.high()), outcome), facts.source, facts.date);
    }
  }
  sort_unique(games);
  // For two sources: the games in common, and how many of them are on different days.
  std::map<IndexPair, std::pair<int, int>> in_common;
  for_each_sorted_group(
      games, [](const auto& game) { return std::get<0>(game); },
      [&](auto group) {
        for (const auto& [key, source, date] : group) {
          ++sizes[source];
          if (group.size() > context.limits.max_per_key()) {
            continue;
          }
          std::map<Index, bool> same_day;
          for (const auto& [other_key, other_source, other_date] : group) {
            same_day[other_source] |= Days::of(date).gap_to(Days::of(other_date)) == 0;
          }
          for (const auto& [other, same] : same_day) {
            ++in_common[{source, other}].first;
            in_common[{source, other}].second += same ? 0 : 1;
          }
        }
      });
  absl::flat_hash_set<Index> redated;
  for (const auto& [sources, counts] : in_common) {
    if (dates_are_wrong(context.limits, sizes[sources.first], counts.first, counts.second)) {
      redated.insert(sources.first);
    }
  }
  for (ResolvedClaim& one : claims) {
    one.redated = redated.contains(context.source_of(one.claim));
  }
}

/// Numbers one participant's rounds with no opponent, such as byes. If a source has several in one round, its nth is
/// the same as the nth of another source.
void number_lone_rounds(const Context& context, std::span<ResolvedClaim> claims, bool unknown, Index& next) {
  std::ranges::sort(claims, {}, [&](const ResolvedClaim& one) {
    return std::tuple(!one.table, context.claim_set.version_of(one.claim).content, context.claim(one.claim).line,
                      one.claim);
  });
  std::map<std::pair<Index, std::uint32_t>, Index> seen;
  std::map<std::pair<std::uint32_t, Index>, Index> numbers;
  for (ResolvedClaim& one : claims) {
    // A PGN file that has a player's bye twice in one round has just repeated the record.
    const bool counted = one.table || one.round == 0 || unknown;
    const Index nth = counted ? seen[{context.source_of(one.claim), one.round}]++ : 0;
    const auto [number, added] = numbers.try_emplace({one.round, nth}, next);
    one.pairing = number->second;
    next += added ? 1 : 0;
  }
}

/// Whether a table's entry with no opponent can be one side of a pairing for which another source names both players.
bool is_side_of(const Context& context, const ResolvedClaim& lone, const ResolvedClaim& paired) {
  const Mark own = context.claim(lone.claim).mark;
  const Mark other = mark_of(context.claim(paired.claim), paired, lone.player);
  // Some programs export a forfeit as a point for one player and an absence for the other, with no opponents.
  return mirror(own) != Mark::unstated || (own == Mark::unplayed_win && other == Mark::forfeit_win) ||
         (own == Mark::not_paired && other == Mark::forfeit_loss);
}

/// Adds a table's entry that names no opponent to the pairing that another source gives the player in that round, if
/// there is exactly one.
void attach_lone_entries(const Context& context, std::span<ResolvedClaim> claims, const Rounds& rounds) {
  for (ResolvedClaim& lone : claims) {
    if (!lone.table || lone.has_opponent()) {
      continue;
    }
    const ResolvedClaim* game = nullptr;
    bool single = true;
    for (const ResolvedClaim& other : rounds.of(lone.player, lone.round)) {
      if (!other.has_opponent() || other.ambiguous) {
        continue;
      }
      const bool own_table = context.claim(other.claim).heading == context.claim(lone.claim).heading;
      single = single && !own_table && (game == nullptr || game->pairing == other.pairing);
      game = is_side_of(context, lone, other) ? &other : game;
    }
    if (game != nullptr && single) {
      lone.pairing = game->pairing;
    }
  }
}

/// For two participants who may be one player, holds the games that would be duplicates if they were. The held copies
/// are those of the participant whom no table lists, or else of the one with fewer games.
void hold_doubtful_players(const Context& context, const Roster& roster, std::span<const ResolvedClaim> claims,
                           GameNotes& notes) {
  std::vector<std::vector<const ResolvedClaim*>> games(roster.size());
  for (const ResolvedClaim& one : claims) {
    if (one.has_opponent() && !one.ambiguous) {
      games[one.player].push_back(&one);
      games[one.opponent].push_back(&one);
    }
  }
  const auto precedence = [&](Index name) {
    return std::pair(!roster.tables(roster.participant(name)).empty(), games[roster.participant(name)].size());
  };
  std::vector<IndexPair> doubtful;
  for (const PlayerLink& link : roster.doubts()) {
    doubtful.emplace_back(std::minmax({roster.participant(link.name), roster.participant(link.other_name)}));
  }
  std::ranges::sort(doubtful);
  for (const PlayerLink& link : roster.doubts()) {
    Doubt doubt{DoubtKind::same_player, link.comparison, {}, link.name, link.other_name};
    if (precedence(link.name) >= precedence(link.other_name)) {
      std::swap(doubt.name, doubt.other_name);
    }
    const Index second = roster.participant(doubt.name);
    const Index first = roster.participant(doubt.other_name);
    for (const ResolvedClaim* copy : games[second]) {
      for (const ResolvedClaim* other : games[first]) {
        const IndexPair opponents = std::minmax({copy->opponent_of(second), other->opponent_of(first)});
        const bool may_have_same_opponent =
            opponents.first == opponents.second || std::ranges::binary_search(doubtful, opponents);
        if (!may_have_same_opponent) {
          continue;
        }
        const GameFacts a = facts_of(context, *copy, second);
        const GameFacts b = facts_of(context, *other, first);
        if (compare_games(context, a, b, {.players = Level::game_players_alike, .round_is_listed = true}).outcome !=
            Sameness::different) {
          doubt.hold({copy->claim, other->claim}, disagree(a, b));
        }
      }
    }
    if (!doubt.held.empty()) {
      notes.doubts.push_back(std::move(doubt));
    }
  }
}

}  // namespace

std::vector<ResolvedClaim> find_pairings(const Context& context, const EventGroup& event, const Roster* roster,
                                         GameNotes& notes) {
  std::vector<ResolvedClaim> claims = resolve_names(context, event, roster);
  std::optional<Rounds> rounds;
  if (event.has_table) {
    const RecordIdentifier identifier(context, *roster, claims);
    for (ResolvedClaim& one : claims) {
      if (!one.table) {
        identifier.identify(one);
      }
    }
    rounds.emplace(context, claims);
  }
  if (event.has_several_sources && roster != nullptr) {
    mark_redated_sources(context, claims);
  }

  const auto unknown = [&](Index participant) {
    return roster != nullptr ? roster->unknown(participant) : context.is_unknown(participant);
  };
  const auto pair_of = [](const ResolvedClaim& one) { return std::uint64_t{one.low()} << 32U | one.high(); };
  std::ranges::sort(claims, {}, pair_of);
  Index next = 0;
  for_each_sorted_group(claims, pair_of, [&](std::span<ResolvedClaim> pair) {
    const ResolvedClaim first = pair.front();
    if (!first.has_opponent()) {
      number_lone_rounds(context, pair, unknown(first.player), next);
    } else {
      const bool nameless = unknown(first.player) || unknown(first.opponent);
      number_pair_games(context, rounds ? &*rounds : nullptr, pair,
                        nameless ? Level::game_players_unknown : Level::game_players_same, next, notes);
    }
  });
  if (event.has_table) {
    attach_lone_entries(context, claims, Rounds(context, claims));
  }
  if (roster != nullptr && !roster->doubts().empty()) {
    hold_doubtful_players(context, *roster, claims, notes);
  }

  const auto by_pairing = [](const ResolvedClaim& one) { return std::pair(one.pairing, !one.table); };
  if (!std::ranges::is_sorted(claims, {}, by_pairing)) {
    std::ranges::stable_sort(claims, {}, by_pairing);
  }
  return claims;
}

}  // namespace walkover::match
