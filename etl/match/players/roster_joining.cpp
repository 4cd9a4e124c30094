// Joins the names of one event; roster.hpp describes how.

#include <absl/container/flat_hash_set.h>

#include "match/cluster.hpp"
#include "match/games/game_index.hpp"
#include "match/players/compare.hpp"
#include "match/players/roster.hpp"
#include "model/hash.hpp"

namespace walkover::match {

/// The `Judge` with which `Clustering` groups the names of one event into participants.
class RosterJudge {
 public:
  struct Link {
    Comparison comparison;
    int distance = 0;
    Likeness likeness = Likeness::none;
    int agreeing = 0;
    bool met_same_opponent = false;  ///< In any round and with any result. It is set only for similar names.
  };

  RosterJudge(const Context& context, const EventGroup& event, Roster& roster)
      : context_(context), event_(event), roster_(roster), spellings_(roster.spellings_) {}

  void join_all() {
    std::vector<IndexPair> pairs = sharing_a_name_key();
    std::vector<IndexPair> alike;
    std::erase_if(pairs, [&](IndexPair pair) {
      const Likeness like = likeness_of_names(pair.first, pair.second);
      if (like >= Likeness::sounds_alike) {
        alike.push_back(pair);
      }
      return !share_an_id(pair) && like < Likeness::one_word;
    });
    // Most events have one source and no similar names, so there is nothing to join.
    if (pairs.empty() && !event_.has_several_sources && !has_copied_moves()) {
      return;
    }
    list_games();
    for (const auto& [a, b] : alike) {
      facts_[a].alike.push_back(b);
      facts_[b].alike.push_back(a);
    }
    Clustering clustering(*this, spellings_.size());
    do {
      add_sharing_a_game(pairs);
      clustering.forget();
      clustering.compare_all(pairs);
    } while (clustering.join_same(pairs));

    for (const IndexPair& pair : pairs) {
      note_if_open(pair, clustering.current(pair).link);
    }
  }

  Link compare(Index a, Index b) const {
    const bool a_fewer = facts_[a].games.size() <= facts_[b].games.size();
    const Index few = a_fewer ? a : b;
    const Index many = a_fewer ? b : a;
    const bool have_met =
        std::ranges::any_of(facts_[few].games, [&](const Game& game) { return of(game.opponent) == many; });
    PlayerEvidence evidence{.likeness = likeness_of_participants(a, b),
                            .spelt_apart = roster_.spelt_apart(a, b),
                            .known_to_be_two = share_an_item(spellings_[a].tables, spellings_[b].tables) || have_met};
    bool has_common_opponent = false;
    if (!evidence.known_to_be_two) {
      has_common_opponent = count_games(few, many, evidence);
      evidence.common_name =
          evidence.likeness < Likeness::same_words && (fits_another_row(a, b) || fits_another_row(b, a));
    }
    // Two tables may have different games between players who all sound alike. Such games are enough for a doubt, but
    // they add to the score only once one of the opponents is known to be the same person.
    const int agreeing = evidence.agreeing;
    if (!has_common_opponent && are_listed_by_sound(a, b, evidence.likeness)) {
      evidence.agreeing = 0;
    }
    return {compare_players(context_.weights, facts_[a].ids, facts_[b].ids, evidence), 0, evidence.likeness, agreeing,
            evidence.likeness >= Likeness::sounds_alike && have_met_same_opponent(few, many)};
  }

  /// A name that no table lists may stand for two people, as a bare surname does for two brothers. So another player
  /// whose name fits as well, and who has met one of its opponents, is a rival whatever the scores are.
  bool competes(Index group, Index /*chosen*/, const Link& link, const Link& other) const {
    const Comparison& best = link.comparison;
    if (other.comparison.forbidden || best.has(Level::player_decision_same) || best.has(Level::player_fide_id_same)) {
      return false;
    }
    const bool name_fits_as_well = other.likeness >= std::max(link.likeness, Likeness::sounds_alike);
    const bool may_have_a_game = other.agreeing > 0 || other.met_same_opponent;
    const bool may_be_shared = spellings_[group].tables.empty() && name_fits_as_well && may_have_a_game;
    return other.comparison.score >= best.score - context_.limits.rival_margin || may_be_shared;
  }

  /// Two relatives, such as "Alder, Ann" and "Alder, Arthur", have one word in common. They must not both be joined to
  /// "Alder, A", which would make them one player.
  static bool exclude_each_other(const Link& link) {
    const bool look_like_two = link.likeness == Likeness::one_word || link.comparison.has(Level::player_conflicts_many);
    return link.comparison.forbidden || (!link.comparison.same() && look_like_two);
  }

  void join(Index a, Index b, const Link& link) {
    Roster::Spelling& kept = spellings_[a];
    Roster::Spelling& gone = spellings_[b];
    roster_.joins_.push_back({gone.name, kept.name, link.comparison});
    for (const Index spelling : gone.all) {
      spellings_[spelling].participant = a;
    }
    move_to(kept.all, gone.all);
    move_to(kept.tables, gone.tables);
    move_to(kept.sources, gone.sources);
    move_to(facts_[a].games, facts_[b].games);
    move_to(facts_[a].alike, facts_[b].alike);
    facts_[a].ids.add(facts_[b].ids);
  }

 private:
  /// One side of a game.
  struct Game {
    Index claim;
    bool from_opponent;
    Index opponent;  ///< The number of a spelling.

    auto operator<=>(const Game&) const = default;
  };

  struct Facts {
    PlayerIds ids;
    std::vector<Game> games;
    std::vector<Index> alike;  ///< The spellings that are like this one.
  };

  template <typename List>
  static void move_to(List& to, List& from) {
    to.insert(to.end(), from.begin(), from.end());
    from = List();
    sort_unique(to);
  }

  Index of(Index spelling) const { return spellings_[spelling].participant; }
  const PlayerName& written(Index spelling) const { return context_.claim_set.player_name(spellings_[spelling].name); }
  std::int32_t manual_group(Index spelling) const {
    return context_.claim_set.manual_group_of(spellings_[spelling].name);
  }

  Likeness likeness_of_names(Index a, Index b) const {
    return likeness(context_.name(spellings_[a].name), context_.name(spellings_[b].name));
  }

  Likeness likeness_of_participants(Index a, Index b) const {
    Likeness best = Likeness::none;
    for (const Index one : spellings_[a].all) {
      for (const Index other : spellings_[b].all) {
        best = std::max(best, likeness_of_names(one, other));
      }
    }
    return best;
  }

  /// Opponents with similar names count as the same, since they may not have been joined yet.
  bool have_met_same_opponent(Index a, Index b) const {
    absl::flat_hash_set<Index> opponents;
    for (const Game& game : facts_[a].games) {
      opponents.insert(of(game.opponent));
      for (const Index similar : facts_[of(game.opponent)].alike) {
        opponents.insert(of(similar));
      }
    }
    return std::ranges::any_of(facts_[b].games,
                               [&](const Game& game) { return opponents.contains(of(game.opponent)); });
  }

  /// Whether tables list both participants, under names that only sound alike.
  bool are_listed_by_sound(Index a, Index b, Likeness like) const {
    return like == Likeness::sounds_alike && !spellings_[a].tables.empty() && !spellings_[b].tables.empty() &&
           only_sound_alike(context_.name(spellings_[a].name), context_.name(spellings_[b].name));
  }

  bool share_an_id(IndexPair pair) const {
    const auto [a, b] = pair;
    return (written(a).fide_id != 0 && written(a).fide_id == written(b).fide_id) ||
           (!written(a).national_id.empty() && written(a).national_id == written(b).national_id) ||
           (manual_group(a) != 0 && manual_group(a) == manual_group(b));
  }

  /// Pairs the spellings that share a key, unless one table lists both. A key that too many share, such as a common
  /// given name, is skipped. Those names can still be found by their other keys or by their games. If they are not,
  /// their games are held as missing from the table, so nothing is rated twice.
  void add_pairs(std::vector<Keyed>& keys, std::vector<IndexPair>& pairs) const {
    for_each_shared_key(keys, [&](std::span<Keyed> group) {
      if (group.size() > context_.limits.max_per_key()) {
        return;
      }
      for (std::size_t i = 0; i < group.size(); ++i) {
        for (const Keyed& other : group.subspan(i + 1)) {
          if (!share_an_item(spellings_[group[i].index].tables, spellings_[other.index].tables)) {
            pairs.emplace_back(group[i].index, other.index);
          }
        }
      }
    });
  }

  std::vector<IndexPair> sharing_a_name_key() const {
    std::vector<Keyed> keys;
    for (Index i = 0; i < spellings_.size(); ++i) {
      if (written(i).unknown) {
        continue;
      }
      add_name_keys(context_.name(spellings_[i].name), event_.has_several_sources, i, keys);
      for (const std::uint64_t id :
           {std::uint64_t{written(i).fide_id}, static_cast<std::uint64_t>(manual_group(i)) << 32U,
            written(i).national_id.empty() ? 0 : hash_of(written(i).national_id)}) {
        if (id != 0) {
          keys.push_back({id, i});
        }
      }
    }
    std::vector<IndexPair> pairs;
    add_pairs(keys, pairs);
    sort_unique(pairs);
    return pairs;
  }

  /// A key for one side of a long game, or 0 if the game is too short to identify its players.
  std::uint64_t moves_key(const Claim& claim, bool white) const {
    return context_.is_long_game(claim) ? mix(claim.play.digest.whole, claim.play.plies * 2U + (white ? 1 : 0)) : 0;
  }

  /// Whether the event has the same long game twice under different names.
  bool has_copied_moves() const {
    std::vector<Keyed> keys;
    for (const Index index : event_.claims) {
      if (const Claim& claim = context_.claim(index); context_.is_long_game(claim)) {
        keys.push_back({moves_key(claim, true), claim.player + claim.opponent});
      }
    }
    sort_unique(keys);
    return std::ranges::adjacent_find(keys, {}, &Keyed::key) != keys.end();
  }

  void list_games() {
    facts_.resize(spellings_.size());
    for (const Index index : event_.claims) {
      const Claim& claim = context_.claim(index);
      const Index player = roster_.places_.at(claim.player);
      const Index opponent = !claim.has_opponent() ? no_index : roster_.places_.at(claim.opponent);
      spellings_[player].sources.push_back(context_.source_of(index));
      if (opponent != no_index) {
        spellings_[opponent].sources.push_back(context_.source_of(index));
        facts_[player].games.push_back({index, false, opponent});
        facts_[opponent].games.push_back({index, true, player});
      }
    }
    for (Index i = 0; i < spellings_.size(); ++i) {
      sort_unique(spellings_[i].sources);
      facts_[i].ids = PlayerIds(written(i), manual_group(i));
      // The label only tells apart two rows of one table. Another source has no label for either, and that must not
      // count as a difference.
      facts_[i].ids.namesake = {};
    }
  }

  GameFacts facts_of_game(const Game& game) const {
    return facts_of(context_, game.claim, game.from_opponent, round_in_event(event_, context_.claim(game.claim)));
  }

  /// Adds the pairs of spellings that have the same opponent, round and result, or the same side of a long game.
  void add_sharing_a_game(std::vector<IndexPair>& pairs) const {
    std::vector<Keyed> keys;
    for (Index i = 0; i < spellings_.size(); ++i) {
      if (written(i).unknown) {
        continue;
      }
      for (const Game& game : facts_[i].games) {
        if (event_.has_several_sources && !written(game.opponent).unknown) {
          if (const GameFacts facts = facts_of_game(game); facts.round != 0 && facts.points != Points::unknown) {
            keys.push_back({mix(of(game.opponent), facts.round * 4ULL + static_cast<unsigned>(facts.points)), i});
          }
        }
        if (const std::uint64_t moves = moves_key(context_.claim(game.claim), !game.from_opponent); moves != 0) {
          keys.push_back({moves, i});
        }
      }
    }
    add_pairs(keys, pairs);
  }

  /// Counts the games of `few` that `many` has too, and those in whose round `many` has a different game. A long game
  /// with the same moves counts as several. Returns whether some game agrees by more than its opponent's similar name.
  bool count_games(Index few, Index many, PlayerEvidence& evidence) const {
    bool has_common_opponent = false;
    const bool alike = evidence.likeness >= Likeness::sounds_alike;
    GameIndex known(context_.limits);
    for (const Game& game : facts_[many].games) {
      known.add({many, of(game.opponent), facts_of_game(game)});
    }
    // Several sources may have the same game, so games are counted once for each round and opponent.
    absl::flat_hash_map<std::pair<std::uint32_t, Index>, int> counted;
    for (const Game& game : facts_[few].games) {
      const GameFacts facts = facts_of_game(game);
      const Index opponent = of(game.opponent);
      const auto met = [&](Index spelling) {
        return std::ranges::any_of(known.candidates({many, of(spelling), facts}).games, [&](Index other) {
          return compare_for_players(context_, facts, known[other].facts, alike).same();
        });
      };
      const auto has_same_side = [&](Index other) { return known[other].facts.colour == facts.colour; };
      const auto has_result = [&](Index other) { return known[other].facts.points != Points::unknown; };
      const bool named = !written(opponent).unknown;
      const bool same_opponent = named && met(opponent);
      const bool agrees = same_opponent || (named && alike && std::ranges::any_of(facts_[opponent].alike, met));
      const bool copied = context_.is_long_game(context_.claim(game.claim)) && (agrees || !evidence.spelt_apart) &&
                          std::ranges::any_of(known.with_moves_of(context_.claim(game.claim)), has_same_side);
      const bool conflicts = named && facts.points != Points::unknown &&
                             std::ranges::any_of(known.in_round(many, facts.round), has_result);
      has_common_opponent = has_common_opponent || same_opponent || copied;
      const int weight = copied ? context_.limits.few_games : agrees ? 1 : conflicts ? -1 : 0;
      const auto [count, added] = counted.try_emplace({facts.round, opponent}, weight);
      count->second = std::max(count->second, weight);
    }
    for (const auto& count : counted) {
      (count.second > 0 ? evidence.agreeing : evidence.conflicts) += std::abs(count.second);
    }
    // If one source has both spellings and gives them different games in some round, they are two people. Any opponent
    // that they have in common has simply played both.
    if (evidence.spelt_apart && evidence.conflicts > 0) {
      evidence.agreeing = 0;
    }
    return has_common_opponent;
  }

  /// Whether `name` fits some other row of a table that lists `row`, at least as well as it fits `row`.
  bool fits_another_row(Index name, Index row) const {
    return std::ranges::any_of(facts_[name].alike, [&](Index spelling) {
      const Index other = of(spelling);
      return other != row && other != name && share_an_item(spellings_[row].tables, spellings_[other].tables) &&
             likeness_of_participants(name, other) >= likeness_of_participants(name, row);
    });
  }

  /// Handles two participants who were not joined. If they may be the same and have a game in common, that is a doubt.
  /// If a table lists only one of them, that one becomes a candidate for the other's records.
  void note_if_open(IndexPair pair, const Link& link) {
    // Without a table, nothing else would hold a copy whose only game has a wrong result.
    const bool may_share_a_game = link.agreeing > 0 || (link.met_same_opponent && !event_.has_table);
    if (link.comparison.outcome != Sameness::different && may_share_a_game) {
      roster_.doubts_.push_back({spellings_[pair.first].name, spellings_[pair.second].name, link.comparison});
    }
    const bool may_be_one = !link.comparison.forbidden && link.likeness >= Likeness::sounds_alike &&
                            !link.comparison.has(Level::player_national_id_differ);
    for (const auto& [stranger, listed] : {pair, IndexPair(pair.second, pair.first)}) {
      if (may_be_one && spellings_[stranger].tables.empty() && !spellings_[listed].tables.empty()) {
        spellings_[stranger].candidates.push_back(listed);
      }
    }
  }

  const Context& context_;
  const EventGroup& event_;
  Roster& roster_;
  std::vector<Roster::Spelling>& spellings_;
  std::vector<Facts> facts_;
};

void Roster::join_names(const EventGroup& event) {
  RosterJudge(context_, event, *this).join_all();
}

}  // namespace walkover::match
