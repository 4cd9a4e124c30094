#include "match/events/shared_games.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <map>

#include "match/games/compare.hpp"
#include "match/players/name.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

std::uint64_t two_numbers(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32U | low;
}

std::uint64_t pair_of_names(Index a, Index b) {
  return two_numbers(std::min(a, b), std::max(a, b));
}

/// Narrows a pair that has met too often for all its games to be looked through, where no round does.
std::uint64_t pair_on_day(Index a, Index b, Date day) {
  return mix(pair_of_names(a, b), day.year * 512U + day.month * 32U + day.day);
}

std::uint64_t moves_of(const Claim& claim) {
  return two_numbers(claim.play.digest.whole, claim.play.plies);
}

/// A name's keys, and its surname's alone, as some sources give no more than that.
absl::InlinedVector<std::uint64_t, 8> lookup_keys(const Context& context, Index name) {
  const NameParts& parts = context.name(name);
  absl::InlinedVector<std::uint64_t, 8> keys;
  const auto group = static_cast<std::uint64_t>(context.claim_set.manual_group_of(name));
  for (const std::uint64_t key : {parts.keys[0], parts.keys[1], parts.two_words, parts.surnames[0], parts.surnames[1],
                                  std::uint64_t{context.claim_set.player_name(name).fide_id}, group << 32U}) {
    if (key != 0 && std::ranges::find(keys, key) == keys.end()) {
      keys.push_back(key);
    }
  }
  return keys;
}

/// As `likeness`, but ids and users' decisions come first.
Likeness likeness_of_players(const Context& context, Index a, Index b) {
  const ClaimSet& set = context.claim_set;
  for (const auto& [x, y] : {std::pair<std::int64_t, std::int64_t>(set.manual_group_of(a), set.manual_group_of(b)),
                             {set.player_name(a).fide_id, set.player_name(b).fide_id}}) {
    if (x != 0 && y != 0) {
      return x == y ? Likeness::identical : Likeness::none;
    }
  }
  return likeness(context.name(a), context.name(b));
}

}  // namespace

/// Lists of items under keys, kept in one array to spare an allocation a key.
template <typename Item>
class KeyedLists {
 public:
  void add(std::uint64_t key, Item item) {
    List& list = lists_[key];
    nodes_.push_back({item, std::exchange(list.last, static_cast<Index>(nodes_.size()))});
    ++list.size;
  }

  /// A key with more than `most` items tells nothing and is passed over; the callers try a narrower key beside it.
  template <typename Visit>
  void for_each(std::uint64_t key, std::size_t most, Visit visit) const {
    if (const auto list = lists_.find(key); list != lists_.end() && list->second.size <= most) {
      for (Index node = list->second.last; node != no_index; node = nodes_[node].second) {
        visit(nodes_[node].first);
      }
    }
  }

 private:
  struct List {
    Index last = no_index;
    Index size = 0;
  };

  absl::flat_hash_map<std::uint64_t, List> lists_;
  std::vector<std::pair<Item, Index>> nodes_;
};

struct GameIndex::Tables {
  absl::flat_hash_set<Index> names;
  absl::flat_hash_set<std::uint32_t> rounds;
  KeyedLists<Index> names_by_key;
  KeyedLists<GroupClaim> by_pair;
  KeyedLists<GroupClaim> by_player_and_round;
  KeyedLists<GroupClaim> by_moves;
};

/// One count of a smaller group's games.
class GameIndex::Counter {
 public:
  Counter(const Context& context, const Tables& tables, std::span<const Index> names)
      : context_(context), tables_(tables), most_(context.holders_of_a_key()) {
    counts_.players = static_cast<int>(std::min(names.size(), tables.names.size()));
    for (const Index name : names) {
      const Names& found = counterparts_[name] = counterparts_of(name);
      counts_.common_players += found.empty() ? 0 : 1;
      recognised_.insert(found.begin(), found.end());
    }
  }

  void add(GroupClaim game) {
    const Claim& claim = context_.claim(game.claim);
    // A crosstable has each game twice, so one of the two cells is passed over.
    if (claim.opponent == no_index || (claim.is_cell() && context_.claim_set.player_name(claim.opponent) <
                                                              context_.claim_set.player_name(claim.player))) {
      return;
    }
    ++counts_.games;
    game_ = game;
    facts_ = facts_of(context_, game.claim, false, game.round);
    best_ = {};
    look_up(claim);
    const bool in_common_round = tables_.rounds.contains(game.round);
    counts_.compared += in_common_round || best_.fit != Fit::none ? 1 : 0;
    counts_.conflicts += best_.fit == Fit::conflict || best_.fit == Fit::other_result ? 1 : 0;
    counts_.agreeing += best_.fit >= Fit::agrees ? 1 : 0;
    counts_.long_games += best_.fit == Fit::same_moves ? 1 : 0;
    half_agreeing_ += best_.fit == Fit::one_player ? 1 : 0;
    if (best_.fit >= Fit::other_result && best_.fit != Fit::knockout) {
      (best_.fit == Fit::other_day ? on_other_days_ : counts_.shared).push_back(best_.shared);
    }
  }

  GameCounts finish() {
    const Limits& limits = context_.limits;
    counts_.agreeing += half_agreeing_ / 2;
    // In a ladder the same two have the same result again and again. Only nearly all games on other days is no
    // accident.
    const auto redated = static_cast<int>(on_other_days_.size());
    if (redated >= limits.few_games && (redated + counts_.agreeing) * 100 >= counts_.games * limits.redated_percent) {
      counts_.agreeing += redated;
      counts_.shared.insert(counts_.shared.end(), on_other_days_.begin(), on_other_days_.end());
    }
    const auto most = std::ranges::max_element(shifts_, {}, &std::pair<const int, int>::second);
    if (most != shifts_.end() && most->second >= limits.few_games && most->second * 2 > with_shift_ &&
        most->second > (shifts_.contains(0) ? shifts_.at(0) : 0)) {
      counts_.likely_shift = most->first;
    }
    return std::move(counts_);
  }

 private:
  using Names = absl::InlinedVector<Index, 2>;

  /// What the larger group says of a game, from the least to the most telling.
  enum class Fit : std::uint8_t {
    none,
    conflict,      ///< A player has another game in that round.
    other_result,  ///< The same pairing has another result.
    knockout,      ///< Another game of a short match, whose games share a round.
    other_day,     ///< It agrees, but has no round or moves, and another date.
    one_player,    ///< One player has the same round, colour and result, against a name that was not recognised.
    agrees,
    same_moves,
  };

  struct Best {
    Fit fit = Fit::none;
    int score = 0;
    SharedGame shared;
  };

  /// The larger group's names that may be this player. A weak likeness counts only where there is no better one.
  Names counterparts_of(Index name) const {
    Names sure;
    Names possible;
    for (const std::uint64_t key : lookup_keys(context_, name)) {
      tables_.names_by_key.for_each(key, most_, [&](Index other) {
        if (std::ranges::find(sure, other) == sure.end() && std::ranges::find(possible, other) == possible.end()) {
          if (const Likeness like = likeness_of_players(context_, name, other); like >= Likeness::sounds_alike) {
            (like >= Likeness::compatible ? sure : possible).push_back(other);
          }
        }
      });
    }
    // However common its keys, a name is always its own counterpart.
    if (!among(sure, name) && tables_.names.contains(name)) {
      sure.push_back(name);
    }
    return sure.empty() ? possible : sure;
  }

  const Names& counterparts(Index name) const {
    static const Names none;
    const auto found = counterparts_.find(name);
    return found == counterparts_.end() ? none : found->second;
  }

  static bool among(const Names& names, Index name) { return std::ranges::find(names, name) != names.end(); }

  void look_up(const Claim& claim) {
    const Names& players = counterparts(claim.player);
    const Names& opponents = counterparts(claim.opponent);
    round_is_listed_ = tables_.rounds.contains(game_.round);
    shifts_of_game_.clear();
    for (const Index player : players) {
      for (const Index opponent : opponents) {
        const auto compare = [&](GroupClaim other) {
          compare_with(other, context_.claim(other.claim).player != player, Level::game_players_same);
        };
        tables_.by_pair.for_each(pair_of_names(player, opponent), most_, compare);
        if (game_.round == 0) {
          tables_.by_pair.for_each(pair_on_day(player, opponent, claim.date), most_, compare);
        }
      }
    }
    if (claim.play.plies >= context_.limits.long_game_plies) {
      tables_.by_moves.for_each(moves_of(claim), most_, [&](GroupClaim other) {
        const Claim& copy = context_.claim(other.claim);
        const int same = (among(players, copy.player) ? 1 : 0) + (among(opponents, copy.opponent) ? 1 : 0);
        constexpr Level levels[] = {Level::game_players_differ, Level::game_players_one_differs,
                                    Level::game_players_same};
        compare_with(other, false, levels[same]);
      });
    }
    if (game_.round != 0 && best_.fit < Fit::agrees) {
      look_up_round(players, opponents, false);
      look_up_round(opponents, players, true);
    }
    sort_unique(shifts_of_game_);
    with_shift_ += shifts_of_game_.empty() ? 0 : 1;
    for (const int shift : shifts_of_game_) {
      ++shifts_[shift];
    }
  }

  /// Looks at what the larger group has one of the game's two players do in the game's round.
  void look_up_round(const Names& players, const Names& opponents, bool from_opponent) {
    for (const Index player : players) {
      tables_.by_player_and_round.for_each(two_numbers(player, game_.round), most_, [&](GroupClaim other) {
        const Claim& claim = context_.claim(other.claim);
        const bool reversed = claim.player != player;
        const Index opponent = reversed ? claim.player : claim.opponent;
        if (among(opponents, opponent)) {
          compare_with(other, reversed != from_opponent, Level::game_players_same);
          return;
        }
        const GameFacts facts = facts_of(context_, other.claim, reversed != from_opponent, other.round);
        if (facts.is_awaited() || facts_.is_awaited()) {
          return;
        }
        const bool respelt = opponents.empty() && !recognised_.contains(opponent) && (facts.table || facts_.table) &&
                             facts.points == facts_.points && !differ(facts.colour, facts_.colour);
        // A name that fits several players may be another of them here.
        if (respelt || is_one_player(players)) {
          offer(respelt ? Fit::one_player : Fit::conflict, 0, other, facts);
        }
      });
    }
  }

  bool is_one_player(const Names& names) const {
    return std::ranges::all_of(names, [&](Index name) {
      return name == names.front() || likeness_of_players(context_, name, names.front()) >= Likeness::compatible;
    });
  }

  void compare_with(GroupClaim other, bool reversed, Level players) {
    const GameFacts facts = facts_of(context_, other.claim, reversed, other.round);
    const Comparison games = compare_games(
        context_, facts_, facts, {.players = players, .round_is_listed = round_is_listed_, .ignore_dates = true});
    const bool same_round = games.has(Level::game_round_same);
    const bool awaited = facts.is_awaited() || facts_.is_awaited();
    const bool other_moves = games.has(Level::game_moves_differ) || games.has(Level::game_moves_differ_in_one_file) ||
                             games.has(Level::game_moves_same_start);
    const bool other_result =
        games.has(Level::game_result_differ) || games.has(Level::game_colours_swapped_in_like_sources);
    if (players == Level::game_players_same && !awaited && !other_result && !other_moves &&
        !differ(facts.colour, facts_.colour) && facts.round != 0 && facts_.round != 0) {
      shifts_of_game_.push_back(static_cast<int>(facts.round) - static_cast<int>(facts_.round));
    }

    const int gap = Days::of(facts.date).gap_to(Days::of(facts_.date));
    Fit fit = Fit::none;
    if (has_same_long_moves(games) && games.same()) {
      fit = Fit::same_moves;
    } else if (players != Level::game_players_same) {
      return;
    } else if (games.same() && !other_result && (same_round || !awaited)) {
      const bool moves = games.has(Level::game_moves_same) || games.has(Level::game_moves_continues);
      fit = same_round || moves || gap == 0 ? Fit::agrees : Fit::other_day;
    } else if (same_round && !awaited) {
      const auto name_of = [&](Index claim) { return context_.words[context_.claim(claim).heading].name; };
      const bool short_match = !facts.table && !facts_.table && !games.same() && gap <= context_.limits.near_days &&
                               name_of(game_.claim) == name_of(other.claim);
      fit = short_match ? Fit::knockout : other_moves ? Fit::conflict : Fit::other_result;
    } else if (!awaited && (facts.round == 0 || facts_.round == 0) && other_result) {
      // A crosstable has every game of its event, so a game that it has otherwise is from another event.
      fit = context_.claim(other.claim).is_cell() || context_.claim(game_.claim).is_cell() ? Fit::conflict : Fit::none;
    }
    offer(fit, games.score, other, facts);
  }

  /// Ties go to the claim from the source with the lower hash, so that the order of imports plays no part.
  void offer(Fit fit, int score, GroupClaim other, const GameFacts& facts) {
    const auto content = [&](Index claim) {
      return std::pair(context_.claim_set.version_of(claim).content, context_.claim(claim).line);
    };
    if (fit != Fit::none &&
        (std::pair(fit, score) > std::pair(best_.fit, best_.score) ||
         (fit == best_.fit && score == best_.score && content(other.claim) < content(best_.shared.other)))) {
      best_ = {fit, score, {game_.claim, other.claim, disagree(facts, facts_)}};
    }
  }

  const Context& context_;
  const Tables& tables_;
  std::size_t most_;
  absl::flat_hash_map<Index, Names> counterparts_;
  absl::flat_hash_set<Index> recognised_;  ///< The larger group's names that some name of the smaller may be.

  GameCounts counts_;
  int half_agreeing_ = 0;
  std::vector<SharedGame> on_other_days_;
  std::map<int, int> shifts_;  ///< For each difference between two rounds, the games that would agree with it.
  int with_shift_ = 0;

  // Of the game in hand.
  GroupClaim game_;
  GameFacts facts_;
  Best best_;
  bool round_is_listed_ = false;
  std::vector<int> shifts_of_game_;
};

GameIndex::GameIndex(const Context& context) : context_(context), tables_(std::make_unique<Tables>()) {}

GameIndex::~GameIndex() = default;

void GameIndex::add_name(Index name) {
  if (tables_->names.insert(name).second) {
    for (const std::uint64_t key : lookup_keys(context_, name)) {
      tables_->names_by_key.add(key, name);
    }
  }
}

void GameIndex::add(GroupClaim game) {
  const Claim& claim = context_.claim(game.claim);
  if (claim.opponent == no_index) {
    return;
  }
  tables_->by_pair.add(pair_of_names(claim.player, claim.opponent), game);
  if (claim.play.plies >= context_.limits.long_game_plies) {
    tables_->by_moves.add(moves_of(claim), game);
  }
  if (game.round == 0) {
    tables_->by_pair.add(pair_on_day(claim.player, claim.opponent, claim.date), game);
  } else {
    tables_->rounds.insert(game.round);
    tables_->by_player_and_round.add(two_numbers(claim.player, game.round), game);
    tables_->by_player_and_round.add(two_numbers(claim.opponent, game.round), game);
  }
}

GameCounts GameIndex::count(std::span<const GroupClaim> games, std::span<const Index> names, int shift) const {
  Counter counter(context_, *tables_, names);
  for (const GroupClaim& game : games) {
    counter.add({game.claim, game.round == 0 ? 0 : game.round + static_cast<std::uint32_t>(shift)});
  }
  return counter.finish();
}

}  // namespace walkover::match
