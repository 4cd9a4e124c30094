#include "match/events/shared_games.hpp"

#include <map>

#include "match/players/name.hpp"
#include "model/hash.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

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

/// One count of a smaller group's games.
class GroupIndex::Counter {
 public:
  Counter(const GroupIndex& index, std::span<const Index> names) : context_(index.context_), index_(index) {
    counts_.players = static_cast<int>(std::min(names.size(), index.names_.size()));
    for (const Index name : names) {
      const Names& found = counterparts_[name] = counterparts_of(name);
      counts_.common_players += found.empty() ? 0 : 1;
      recognised_.insert(found.begin(), found.end());
    }
  }

  /// Looks a claim up, unless it is a bye or the second of the two cells that a crosstable has for a game.
  void add(GroupClaim one) {
    const ClaimSet& set = context_.claim_set;
    const Claim& claim = context_.claim(one.claim);
    if (claim.opponent == no_index ||
        (claim.is_cell() && set.player_name(claim.opponent) < set.player_name(claim.player))) {
      return;
    }
    claim_ = one.claim;
    facts_ = facts_of(context_, one.claim, false, one.round);
    best_ = {};
    game_ = &game_of(claim, one.round);
    const Names& players = counterparts(claim.player);
    const Names& opponents = counterparts(claim.opponent);
    look_up(players, opponents);
    game_->has_known_player = game_->has_known_player || !players.empty() || !opponents.empty();
    game_->fit = std::max(game_->fit, best_.fit);
    if (best_.fit >= Fit::same_sides && best_.fit != Fit::one_player) {
      game_->shared.push_back(best_.shared);
    }
  }

  GameCounts finish() {
    const Limits& limits = context_.limits;
    absl::flat_hash_set<std::uint32_t> conflicting_rounds;
    for (Game& game : games_) {
      if (game.fit == Fit::agrees && game.tables_differ()) {
        game.fit = Fit::other_result;
      }
      counts_.covered += index_.rounds_.contains(game.round) || game.fit != Fit::none ? 1 : 0;
      if (game.fit == Fit::conflict && game.round != 0) {
        conflicting_rounds.insert(game.round);
      }
      sort_unique(game.shifts);
      for (const int shift : game.shifts) {
        ++shifts_[shift];
      }
    }
    counts_.games = static_cast<int>(games_.size());
    counts_.conflicts = count_of(Fit::conflict);
    counts_.conflicting_rounds = static_cast<int>(conflicting_rounds.size());
    counts_.other_results = count_of(Fit::other_result);
    counts_.long_games = count_of(Fit::same_moves);
    counts_.agreeing = count_of(Fit::one_player) / 2;
    for (const Fit fit : {Fit::other_result, Fit::agrees, Fit::same_moves}) {
      count_as_agreeing(fit);
    }
    // In a club the same two players meet often, and repeat their result two times in five. So a pairing with nothing
    // else in common counts only if most of the other games agree too.
    const int alike = counts_.agreeing + count_of(Fit::undated);
    const bool all_paired_alike = counts_.games >= limits.few_games &&
                                  alike + count_of(Fit::same_sides) + count_of(Fit::other_day) == counts_.games;
    if (all_paired_alike || alike * 2 > static_cast<int>(std::ranges::count(games_, true, &Game::has_known_player))) {
      count_as_agreeing(Fit::undated);
    }
    if (all_paired_alike) {
      const int before = counts_.agreeing;
      count_as_agreeing(Fit::same_sides);
      counts_.other_results += counts_.agreeing - before;
      counts_.days_may_be_same = counts_.agreeing > before;
    }
    int redated = 0;
    for (const Game& game : games_) {
      redated += game.fit == Fit::other_day ? static_cast<int>(game.shared.size()) : 0;
    }
    if ((all_paired_alike && counts_.other_results > 0) ||
        dates_are_wrong(limits, counts_.games, counts_.agreeing + count_of(Fit::other_day), redated)) {
      count_as_agreeing(Fit::other_day);
    } else if (counts_.games > 1 && count_of(Fit::other_day) == counts_.games) {
      // So few games are no evidence, but they are the ones to hold if the two events are alike in other ways.
      for (const Game& game : games_) {
        counts_.shared.insert(counts_.shared.end(), game.shared.begin(), game.shared.end());
      }
    }
    count_matches();

    const auto with_shift =
        static_cast<int>(std::ranges::count_if(games_, [](const Game& game) { return !game.shifts.empty(); }));
    const auto most = std::ranges::max_element(shifts_, {}, &std::pair<const int, int>::second);
    if (most != shifts_.end() && most->second >= std::clamp(counts_.games, 2, limits.few_games) &&
        most->second * 2 > with_shift && most->second > (shifts_.contains(0) ? shifts_.at(0) : 0)) {
      counts_.likely_shift = most->first;
    }
    return std::move(counts_);
  }

 private:
  /// The larger group's names that may be one player of the smaller, the most alike first.
  struct Names : absl::InlinedVector<Index, 2> {
    /// The first `reliable` names are close matches. Only their games can count as conflicts.
    std::size_t reliable = 0;
  };

  /// What the larger group says of a game, from the least to the most telling.
  enum class Fit : std::uint8_t {
    none,
    conflict,      ///< A player has another game in that round.
    knockout,      ///< Another game of a short match, whose games share a round.
    same_sides,    ///< The players and the colours are the same, the result is not, and no round or day tells more.
    other_day,     ///< The players and the result are the same, but not the round or the day.
    undated,       ///< Likewise, but no date speaks against it.
    one_player,    ///< One player has the same round, colour and result, against a name that was not recognised.
    other_result,  ///< The pairing agrees, and its result does not.
    agrees,
    same_moves,
  };

  struct Best {
    Fit fit = Fit::none;
    int score = 0;
    SharedGame shared;
    bool in_table = false;
  };

  /// A pairing of the smaller group. It counts once, however many of the group's sources tell of it.
  struct Game {
    std::uint32_t round = 0;
    Fit fit = Fit::none;
    bool has_known_player = false;
    bool in_two_tables = false;
    bool has_two_dates = false;
    // Two players may play a whole match in one round, and any of its games is then like some game of another match.
    // So two tables agree about a pairing only if they give the player as many games, points and games with White.
    int meetings = 0;
    int other_meetings = 0;
    int more_points = 0;  ///< In the smaller group's tables than in the larger's.
    int more_whites = 0;
    absl::InlinedVector<SharedGame, 1> shared;
    absl::InlinedVector<int, 2> shifts;  ///< What could be added to its round for the larger group to have it.

    bool tables_differ() const { return meetings != other_meetings || more_points != 0 || more_whites != 0; }
  };

  struct Match {
    std::size_t games = 0;
    std::size_t other_games = 0;       ///< In the larger group.
    std::vector<SharedGame> in_order;  ///< The games that have the same colours and result at the same place in both.
  };

  Game& game_of(const Claim& claim, std::uint32_t round) {
    std::size_t place = games_.size();
    if (round != 0 && !context_.is_unknown(claim.player) && !context_.is_unknown(claim.opponent)) {
      const auto key = [&](Index name) {
        const NameParts& parts = context_.name(name);
        return mix(parts.two_words != 0 ? parts.two_words : parts.identity, round);
      };
      place = places_.try_emplace(key(claim.player) + key(claim.opponent), place).first->second;
    }
    return place < games_.size() ? games_[place] : games_.emplace_back(Game{.round = round});
  }

  int count_of(Fit fit) const { return static_cast<int>(std::ranges::count(games_, fit, &Game::fit)); }

  /// Where neither the round nor the day agrees, the games of a match that look alike all find the same game of the
  /// larger group. That game then counts once, since two players who meet often repeat their results by chance.
  void count_as_agreeing(Fit fit) {
    for (const Game& game : games_) {
      if (game.fit != fit) {
        continue;
      }
      counts_.shared.insert(counts_.shared.end(), game.shared.begin(), game.shared.end());
      int count = fit > Fit::undated ? 1 : 0;
      for (const SharedGame& one : game.shared) {
        count += fit <= Fit::undated && counted_.insert(one.other).second ? 1 : 0;
      }
      counts_.agreeing += count;
      counts_.in_two_tables += game.in_two_tables ? count : 0;
      counts_.other_in_two_tables += game.in_two_tables && fit == Fit::other_result ? count : 0;
      counts_.with_two_dates += game.has_two_dates ? count : 0;
    }
  }

  Names counterparts_of(Index name) const {
    Names sure;
    Names possible;
    for (const std::uint64_t key : lookup_keys(context_, name)) {
      const auto holders = index_.names_by_key_.find(key);
      if (holders == index_.names_by_key_.end() || holders->second.size() > context_.holders_of_a_key()) {
        continue;
      }
      for (const Index other : holders->second) {
        const bool known = among(sure, other) || among(possible, other);
        if (const Likeness like = known ? Likeness::none : likeness_of_players(context_, name, other);
            like >= Likeness::sounds_alike) {
          (like >= Likeness::compatible ? sure : possible).push_back(other);
        }
      }
    }
    // However common its keys, a name is always its own counterpart.
    if (!among(sure, name) && index_.names_.contains(name)) {
      sure.push_back(name);
    }
    sure.reliable = sure.empty() ? possible.size() : sure.size();
    sure.insert(sure.end(), possible.begin(), possible.end());
    return sure;
  }

  const Names& counterparts(Index name) const {
    static const Names none;
    const auto found = counterparts_.find(name);
    return found == counterparts_.end() ? none : found->second;
  }

  static bool among(const Names& names, Index name) { return std::ranges::find(names, name) != names.end(); }

  void look_up(const Names& players, const Names& opponents) {
    const GameIndex& games = index_.games_;
    for (const Index player : players) {
      for (const Index opponent : opponents) {
        const auto candidates = games.candidates({player, opponent, facts_}).games;
        for (const Index other : candidates) {
          compare_with(other, games[other].player != player, Level::game_players_same);
        }
        follow_match(player, candidates);
      }
    }
    if (facts_.has_moves() && facts_.record->play.plies >= context_.limits.long_game_plies) {
      for (const Index other : games.with_moves_of(*facts_.record)) {
        const int same =
            (among(players, games[other].player) ? 1 : 0) + (among(opponents, games[other].opponent) ? 1 : 0);
        constexpr Level levels[] = {Level::game_players_differ, Level::game_players_one_differs,
                                    Level::game_players_same};
        compare_with(other, false, levels[same]);
      }
    }
    if (facts_.round != 0 && best_.fit < Fit::other_result) {
      look_up_round(players, false);
      look_up_round(opponents, true);
    }
  }

  /// Compares the nth game of a long match with the nth that the larger group has of the same two players.
  void follow_match(Index player, std::span<const Index> games) {
    if (std::cmp_less_equal(games.size(), context_.limits.several_games)) {
      return;
    }
    Match& match = matches_[games.front()];
    match.other_games = games.size();
    if (const std::size_t nth = match.games++; nth < games.size()) {
      const Index other = index_.claims_[games[nth]];
      const GameFacts facts = facts_of(context_, other, index_.games_[games[nth]].player != player, 0);
      if (facts.colour == facts_.colour && facts.points == facts_.points &&
          !(facts.has_moves() && facts_.has_moves())) {
        match.in_order.push_back({claim_, other});
      }
    }
  }

  /// Two matches seldom go the same way game for game, so one may be a copy whatever its rounds and days. That counts
  /// as a few games only, since a far stronger player wins every game of both.
  void count_matches() {
    const Limits& limits = context_.limits;
    for (const auto& [first, match] : matches_) {
      const std::size_t most = std::max(match.games, match.other_games);
      if (counts_.agreeing < limits.few_games && match.in_order.size() * 100 >= most * limits.redated_percent) {
        counts_.agreeing = limits.few_games;
        counts_.shared.insert(counts_.shared.end(), match.in_order.begin(), match.in_order.end());
      }
    }
  }

  /// Looks at what the larger group has one of the game's two players do in the game's round.
  void look_up_round(const Names& players, bool from_opponent) {
    const Claim& own = context_.claim(claim_);
    const Names& opponents = counterparts(from_opponent ? own.player : own.opponent);
    const bool opponent_is_free =
        std::ranges::all_of(opponents, [&](Index name) { return index_.games_.in_round(name, facts_.round).empty(); });
    for (const Index player : players) {
      for (const Index other : index_.games_.in_round(player, facts_.round)) {
        const IndexedGame& game = index_.games_[other];
        const bool reversed = game.player != player;
        const Index opponent = reversed ? game.player : game.opponent;
        const GameFacts facts = facts_of(context_, index_.claims_[other], reversed != from_opponent, facts_.round);
        if (among(opponents, opponent) || facts.is_awaited() || facts_.is_awaited()) {
          continue;
        }
        const bool respelt = opponent_is_free && !recognised_.contains(opponent) && may_be_the_game(facts);
        // A name that fits several players may be another of them here.
        if (respelt || is_surely(player, players)) {
          // That two tables conflict tells more than a like game on another day, as two round robins have many of.
          if (facts.table && facts_.table && best_.fit <= Fit::undated && !best_.in_table) {
            best_ = {};
          }
          offer(respelt ? Fit::one_player : Fit::conflict, 0, index_.claims_[other], facts);
        }
      }
    }
  }

  /// Whether a game of the same round differs from the one in hand in nothing but one player's name.
  bool may_be_the_game(const GameFacts& facts) const {
    const bool same_moves =
        !facts.has_moves() || !facts_.has_moves() || facts.record->play.digest == facts_.record->play.digest;
    const bool same_days = Days::of(facts.date).gap_to(Days::of(facts_.date)) <= context_.limits.near_days;
    return facts.points == facts_.points && !differ(facts.colour, facts_.colour) &&
           (facts.table || facts_.table || (same_moves && same_days));
  }

  bool is_surely(Index player, const Names& names) const {
    const std::span<const Index> reliable(names.data(), names.reliable);
    return std::ranges::find(reliable, player) != reliable.end() && std::ranges::all_of(reliable, [&](Index name) {
             return name == player || likeness_of_players(context_, name, player) >= Likeness::compatible;
           });
  }

  void compare_with(Index game, bool reversed, Level players) {
    const Index other = index_.claims_[game];
    const GameFacts facts = facts_of(context_, other, reversed, index_.games_[game].facts.round);
    const Comparison games = compare_games(
        context_, facts_, facts,
        {.players = players, .round_is_listed = index_.rounds_.contains(facts_.round), .ignore_dates = true});
    const bool same_sides = games.has(Level::game_colours_same) ||
                            (games.has(Level::game_result_same) && !differ(facts.colour, facts_.colour));
    const bool repeats_it =
        players == Level::game_players_same && same_sides && !facts.is_awaited() && !has_other_moves(games);
    if (repeats_it && facts.round != 0 && facts_.round != 0) {
      game_->shifts.push_back(static_cast<int>(facts.round) - static_cast<int>(facts_.round));
    }
    const Fit fit = has_same_long_moves(games) && games.same() ? Fit::same_moves
                    : players == Level::game_players_same      ? fit_of_pair(games, other, facts)
                                                               : Fit::none;
    game_->in_two_tables = game_->in_two_tables || (fit >= Fit::other_day && facts.table && facts_.table);
    game_->has_two_dates = game_->has_two_dates || (fit != Fit::none && facts.date.known() && facts_.date.known());
    // The opponent's cell does not say what the player scored, as both may have lost.
    if (facts.table && facts_.table && games.has(Level::game_round_same) &&
        !(reversed && context_.claim(other).is_cell())) {
      add_to_match(other, facts);
    }
    offer(fit, games.score, other, facts);
  }

  void add_to_match(Index other, const GameFacts& facts) {
    const int meeting = std::max<int>(context_.claim(claim_).meeting, 1);
    const int other_meeting = std::max<int>(context_.claim(other).meeting, 1);
    game_->meetings = std::max(game_->meetings, meeting);
    game_->other_meetings = std::max(game_->other_meetings, other_meeting);
    if (meeting == other_meeting && facts.points != Points::unknown && facts_.points != Points::unknown) {
      game_->more_points += half_points(facts_.points) - half_points(facts.points);
      game_->more_whites += !differ(facts.colour, facts_.colour) ? 0 : facts_.colour == Colour::white ? 1 : -1;
    }
  }

  static bool has_other_moves(const Comparison& games) {
    return games.has(Level::game_moves_differ) || games.has(Level::game_moves_differ_in_one_file) ||
           games.has(Level::game_moves_same_start);
  }

  /// For a game of the larger group that has the same two players.
  Fit fit_of_pair(const Comparison& games, Index other, const GameFacts& facts) const {
    const bool awaited = facts.is_awaited() || facts_.is_awaited();
    const bool other_result =
        games.has(Level::game_result_differ) || games.has(Level::game_colours_swapped_in_like_sources);
    const Fit agrees = other_result ? Fit::other_result : Fit::agrees;
    const int gap = Days::of(facts.date).gap_to(Days::of(facts_.date));
    if (games.has(Level::game_round_same)) {
      const auto name_of = [&](Index claim) { return context_.words[context_.claim(claim).heading].name; };
      const bool short_match =
          !facts.table && !facts_.table && gap <= context_.limits.near_days && name_of(claim_) == name_of(other);
      return games.same()             ? agrees
             : awaited                ? Fit::none
             : short_match            ? Fit::knockout
             : has_other_moves(games) ? Fit::conflict
                                      : agrees;
    }
    if (awaited) {
      return Fit::none;
    }

    const bool same_day = facts.date.exact() && facts.date == facts_.date;
    const bool same_moves = games.has(Level::game_moves_same) || games.has(Level::game_moves_continues);
    const bool roundless = facts.round == 0 || facts_.round == 0;
    if (games.same() &&
        (same_moves || (same_day && (roundless || !other_result || games.has(Level::game_colours_same))))) {
      return agrees;
    }
    if (!other_result) {
      return !games.same() ? Fit::none : gap == 0 ? Fit::undated : Fit::other_day;
    }
    const bool may_be_one_day = !facts.date.known() || !facts_.date.known() ||
                                (facts.date.exact() && std::tie(facts.date.month, facts.date.day) ==
                                                           std::tie(facts_.date.month, facts_.date.day));
    if (roundless && may_be_one_day && games.has(Level::game_colours_same) && !has_other_moves(games)) {
      return Fit::same_sides;
    }
    // A crosstable has every game of its event, so a game that it has otherwise is from another event.
    return roundless && (context_.claim(other).is_cell() || context_.claim(claim_).is_cell()) ? Fit::conflict
                                                                                              : Fit::none;
  }

  /// Ties go to the claim from the source with the lower hash, so that the order of imports plays no part.
  void offer(Fit fit, int score, Index other, const GameFacts& facts) {
    const auto content = [&](Index claim) {
      return std::pair(context_.claim_set.version_of(claim).content, context_.claim(claim).line);
    };
    if (fit != Fit::none &&
        (std::pair(fit, score) > std::pair(best_.fit, best_.score) ||
         (fit == best_.fit && score == best_.score && content(other) < content(best_.shared.other)))) {
      best_ = {fit, score, {claim_, other, disagree(facts, facts_)}, facts.table};
    }
  }

  const Context& context_;
  const GroupIndex& index_;
  absl::flat_hash_map<Index, Names> counterparts_;
  absl::flat_hash_set<Index> recognised_;  ///< The larger group's names that some name of the smaller may be.
  std::vector<Game> games_;
  absl::flat_hash_map<std::uint64_t, std::size_t> places_;  ///< In `games_`, by a hash of the names and the round.
  std::map<int, int> shifts_;           ///< For each difference between two rounds, the games that would agree with it.
  absl::flat_hash_set<Index> counted_;  ///< The larger group's claims that agree in neither round nor day.
  std::map<Index, Match> matches_;      ///< By the first of the two players' games in the larger group.
  GameCounts counts_;

  // Of the claim in hand.
  Index claim_ = 0;
  GameFacts facts_;
  Best best_;
  Game* game_ = nullptr;
};

void GroupIndex::add_name(Index name) {
  if (names_.insert(name).second) {
    for (const std::uint64_t key : lookup_keys(context_, name)) {
      names_by_key_[key].push_back(name);
    }
  }
}

void GroupIndex::add(GroupClaim game) {
  const Claim& claim = context_.claim(game.claim);
  if (claim.opponent == no_index) {
    return;
  }
  games_.add({claim.player, claim.opponent, facts_of(context_, game.claim, false, game.round)});
  claims_.push_back(game.claim);
  if (game.round != 0) {
    rounds_.insert(game.round);
  }
}

GameCounts GroupIndex::count(std::span<const GroupClaim> games, std::span<const Index> names, int shift) const {
  Counter counter(*this, names);
  for (const GroupClaim& game : games) {
    counter.add({game.claim, shifted(game.round, shift)});
  }
  return counter.finish();
}

}  // namespace walkover::match
