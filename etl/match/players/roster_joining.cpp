// Joins the names of one event; roster.hpp describes how.

#include "match/cluster.hpp"
#include "match/games/game_index.hpp"
#include "match/players/compare.hpp"
#include "match/players/roster.hpp"
#include "model/hash.hpp"

namespace walkover::match {

/// Gives `Clustering` its knowledge of an event's names.
class RosterJudge {
 public:
  struct Link {
    Comparison comparison;
    int distance = 0;
    Likeness likeness = Likeness::none;
    int agreeing = 0;
  };

  RosterJudge(const Context& context, const EventGroup& event, Roster& roster)
      : context_(context), event_(event), roster_(roster), members_(roster.members_) {}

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
    if (pairs.empty() && !event_.has_several_sources && !has_copied_moves()) {
      return;
    }
    list_games();
    for (const auto& [a, b] : alike) {
      facts_[a].alike.push_back(b);
      facts_[b].alike.push_back(a);
    }
    Clustering clustering(*this, members_.size());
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
    const Roster::Member& x = members_[a];
    const Roster::Member& y = members_[b];
    const bool a_fewer = facts_[a].games.size() <= facts_[b].games.size();
    const Index few = a_fewer ? a : b;
    const Index many = a_fewer ? b : a;
    PlayerEvidence evidence{.likeness = likeness_of_participants(a, b),
                            .spelt_apart = roster_.spelt_apart(a, b),
                            .known_to_be_two = std::ranges::find_first_of(x.tables, y.tables) != x.tables.end() ||
                                               std::ranges::any_of(facts_[few].games, [&](const Game& game) {
                                                 return of(game.opponent) == many;
                                               })};
    if (!evidence.known_to_be_two) {
      count_games(few, many, evidence);
      evidence.common_name =
          evidence.likeness < Likeness::same_words && (fits_another_row(a, b) || fits_another_row(b, a));
    }
    return {compare_players(context_.weights, facts_[a].ids, facts_[b].ids, evidence), 0, evidence.likeness,
            evidence.agreeing};
  }

  /// A name that no table lists may stand for two people, as a bare surname for two brothers. So any other player who
  /// fits it as well, and has some of its games, is a rival whatever the scores.
  bool competes(Index group, Index /*chosen*/, const Link& link, const Link& other) const {
    const Comparison& best = link.comparison;
    if (other.comparison.forbidden || best.has(Level::player_decision_same) || best.has(Level::player_fide_id_same)) {
      return false;
    }
    return other.comparison.score >= best.score - context_.limits.rival_margin ||
           (members_[group].tables.empty() && other.likeness >= std::max(link.likeness, Likeness::sounds_alike) &&
            other.agreeing > 0);
  }

  /// Two names with only a word in common, as two relatives' are, must not be joined through an initial that fits both.
  static bool exclude_each_other(const Link& link) {
    return link.comparison.forbidden ||
           (!link.comparison.same() &&
            (link.likeness == Likeness::one_word || link.comparison.has(Level::player_conflicts_many)));
  }

  void join(Index a, Index b, const Link& link) {
    Roster::Member& kept = members_[a];
    Roster::Member& gone = members_[b];
    roster_.joins_.push_back({gone.name, kept.name, link.comparison});
    gone.others.push_back(b);
    for (const Index member : gone.others) {
      members_[member].participant = a;
    }
    move_to(kept.others, gone.others);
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
    Index opponent;  ///< A member.

    auto operator<=>(const Game&) const = default;
  };

  struct Facts {
    PlayerIds ids;
    std::vector<Game> games;
    std::vector<Index> alike;  ///< The members whose names are like this one's.
  };

  template <typename Item>
  static void move_to(std::vector<Item>& to, std::vector<Item>& from) {
    to.insert(to.end(), from.begin(), from.end());
    from = {};
    sort_unique(to);
  }

  Index of(Index member) const { return members_[member].participant; }
  const PlayerName& written(Index member) const { return context_.claim_set.player_name(members_[member].name); }
  std::int32_t manual_group(Index member) const { return context_.claim_set.manual_group_of(members_[member].name); }

  Likeness likeness_of_names(Index a, Index b) const {
    return likeness(context_.name(members_[a].name), context_.name(members_[b].name));
  }

  Likeness likeness_of_participants(Index a, Index b) const {
    Likeness best = Likeness::none;
    for (std::size_t i = 0; i <= members_[a].others.size(); ++i) {
      for (std::size_t j = 0; j <= members_[b].others.size(); ++j) {
        best = std::max(
            best, likeness_of_names(i == 0 ? a : members_[a].others[i - 1], j == 0 ? b : members_[b].others[j - 1]));
      }
    }
    return best;
  }

  bool share_an_id(IndexPair pair) const {
    const auto [a, b] = pair;
    return (written(a).fide_id != 0 && written(a).fide_id == written(b).fide_id) ||
           (!written(a).national_id.empty() && written(a).national_id == written(b).national_id) ||
           (manual_group(a) != 0 && manual_group(a) == manual_group(b));
  }

  /// A key that too many names share, such as a common given name, is not followed. Such names are found by their other
  /// keys or by their games; if not, their games are missing from the table and are held for that.
  void add_pairs(std::vector<Keyed>& keys, std::vector<IndexPair>& pairs) const {
    for_each_shared_key(keys, [&](std::span<Keyed> run) {
      for (std::size_t i = 0; i < run.size() && run.size() <= context_.holders_of_a_key(); ++i) {
        for (const Keyed& other : run.subspan(i + 1)) {
          const std::vector<Index>& tables = members_[run[i].index].tables;
          if (std::ranges::find_first_of(tables, members_[other.index].tables) == tables.end()) {
            pairs.emplace_back(run[i].index, other.index);
          }
        }
      }
    });
  }

  std::vector<IndexPair> sharing_a_name_key() const {
    std::vector<Keyed> keys;
    for (Index i = 0; i < members_.size(); ++i) {
      if (written(i).unknown) {
        continue;
      }
      add_name_keys(context_.name(members_[i].name), event_.has_several_sources, i, keys);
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

  std::uint64_t moves_key(const Claim& claim, bool white) const {
    return claim.play.plies < context_.limits.long_game_plies
               ? 0
               : mix(claim.play.digest.whole, claim.play.plies * 2U + (white ? 1 : 0));
  }

  /// Whether the event's only source has a long game twice, with other names.
  bool has_copied_moves() const {
    std::vector<Keyed> keys;
    for (const Index index : event_.claims) {
      const Claim& claim = context_.claim(index);
      if (moves_key(claim, true) != 0) {
        keys.push_back({moves_key(claim, true), claim.player + claim.opponent});
      }
    }
    bool found = false;
    for_each_shared_key(keys, [&](std::span<Keyed> /*run*/) { found = true; });
    return found;
  }

  void list_games() {
    facts_.resize(members_.size());
    for (const Index index : event_.claims) {
      const Claim& claim = context_.claim(index);
      const Index player = roster_.places_.at(claim.player);
      const Index opponent = claim.opponent == no_index ? no_index : roster_.places_.at(claim.opponent);
      members_[player].sources.push_back(context_.claim_set.claim_sources[index]);
      if (opponent != no_index) {
        members_[opponent].sources.push_back(context_.claim_set.claim_sources[index]);
        facts_[player].games.push_back({index, false, opponent});
        facts_[opponent].games.push_back({index, true, player});
      }
    }
    for (Index i = 0; i < members_.size(); ++i) {
      sort_unique(members_[i].sources);
      facts_[i].ids = PlayerIds(written(i), manual_group(i));
      // The label tells rows of one table apart, and another source's name for one of them has none.
      facts_[i].ids.namesake = {};
    }
  }

  GameFacts facts_of_game(const Game& game) const {
    return facts_of(context_, game.claim, game.from_opponent, round_in_event(event_, context_.claim(game.claim)));
  }

  void add_sharing_a_game(std::vector<IndexPair>& pairs) const {
    std::vector<Keyed> keys;
    for (Index i = 0; i < members_.size(); ++i) {
      for (const Game& game : written(i).unknown ? std::span<const Game>() : facts_[i].games) {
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

  /// Counts the games of `few` that `many` has too, and those in whose round `many` has another.
  void count_games(Index few, Index many, PlayerEvidence& evidence) const {
    const bool alike = evidence.likeness >= Likeness::sounds_alike;
    GameIndex known(context_.limits);
    for (const Game& game : facts_[many].games) {
      known.add({many, of(game.opponent), facts_of_game(game)});
    }
    // Two sources may both have a game, so each counts once.
    absl::flat_hash_map<std::pair<std::uint32_t, Index>, int> counted;
    for (const Game& game : facts_[few].games) {
      const GameFacts facts = facts_of_game(game);
      const Index opponent = of(game.opponent);
      const auto met = [&](Index member) {
        return std::ranges::any_of(known.candidates({many, of(member), facts}).games, [&](Index other) {
          return compare_for_players(context_, facts, known[other].facts, alike).same();
        });
      };
      const auto has_same_side = [&](Index other) { return known[other].facts.colour == facts.colour; };
      const auto has_result = [&](Index other) { return known[other].facts.points != Points::unknown; };
      const bool named = !written(opponent).unknown;
      const bool agrees = named && (met(opponent) || (alike && std::ranges::any_of(facts_[opponent].alike, met)));
      const bool copied = moves_key(context_.claim(game.claim), true) != 0 && (agrees || !evidence.spelt_apart) &&
                          std::ranges::any_of(known.with_moves_of(context_.claim(game.claim)), has_same_side);
      const bool conflicts = named && facts.points != Points::unknown &&
                             std::ranges::any_of(known.in_round(many, facts.round), has_result);
      const int weight = copied ? context_.limits.few_games : agrees ? 1 : conflicts ? -1 : 0;
      const auto [count, added] = counted.try_emplace({facts.round, opponent}, weight);
      count->second = std::max(count->second, weight);
    }
    for (const auto& count : counted) {
      (count.second > 0 ? evidence.agreeing : evidence.conflicts) += std::abs(count.second);
    }
    // Within one source, two spellings with the same opponent in other rounds are just two people who both met them.
    if (evidence.spelt_apart && evidence.conflicts > 0) {
      evidence.agreeing = 0;
    }
  }

  /// Whether a name fits another row of the table that has `row`, at least as well.
  bool fits_another_row(Index name, Index row) const {
    const std::vector<Index>& tables = members_[row].tables;
    return std::ranges::any_of(facts_[name].alike, [&](Index member) {
      const Index other = of(member);
      return other != row && other != name &&
             std::ranges::find_first_of(tables, members_[other].tables) != tables.end() &&
             likeness_of_participants(name, other) >= likeness_of_participants(name, row);
    });
  }

  /// Keeps what is known of two participants who were not joined but may be one.
  void note_if_open(IndexPair pair, const Link& link) {
    if (link.comparison.outcome != Sameness::different && link.agreeing > 0) {
      roster_.doubts_.push_back({members_[pair.first].name, members_[pair.second].name, link.comparison});
    }
    for (const auto& [stranger, listed] : {pair, IndexPair(pair.second, pair.first)}) {
      if (!link.comparison.forbidden && link.likeness >= Likeness::sounds_alike &&
          !link.comparison.has(Level::player_national_id_differ) && members_[stranger].tables.empty() &&
          !members_[listed].tables.empty()) {
        members_[stranger].candidates.push_back(listed);
      }
    }
  }

  const Context& context_;
  const EventGroup& event_;
  Roster& roster_;
  std::vector<Roster::Member>& members_;
  std::vector<Facts> facts_;
};

void join_names(const Context& context, const EventGroup& event, Roster& roster) {
  RosterJudge(context, event, roster).join_all();
}

}  // namespace walkover::match
