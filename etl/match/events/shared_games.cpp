#include "match/events/shared_games.hpp"

#include <map>

#include "model/hash.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

/// Counts the games of one smaller group. `add` looks up each claim and gives its game a `Fit`, and `finish` decides
/// which fits count as agreeing.
class Counter {
 public:
  Counter(const Context& context, const GroupIndex& index, std::span<const Index> names)
      : context_(context), index_(index) {
    counts_.players = static_cast<int>(std::min(names.size(), index.names.size()));
    for (const Index name : names) {
      const Counterparts& found = counterparts_[name] = index.counterparts_of(name);
      counts_.common_players += found.empty() ? 0 : 1;
      recognised_.insert(found.begin(), found.end());
    }
  }

  /// Looks a claim up in the larger group.
  void add(GroupClaim one) {
    const Claim& claim = context_.claim(one.claim);
    if (!stands_for_a_game(context_, claim)) {
      return;
    }
    claim_ = one.claim;
    facts_ = facts_of(context_, one.claim, false, one.round);
    best_ = {};
    game_ = &game_of(claim, one.round);
    const Counterparts& players = counterparts(claim.player);
    const Counterparts& opponents = counterparts(claim.opponent);
    look_up(players, opponents);
    game_->has_known_player = game_->has_known_player || !players.empty() || !opponents.empty();
    game_->fit = std::max(game_->fit, best_.fit);
    if (best_.fit >= Fit::same_sides && best_.fit != Fit::one_player) {
      game_->shared.push_back(best_.shared);
    }
    if (best_.fit >= Fit::same_sides && !game_->has_close_name) {
      game_->has_close_name = !(facts_.table && best_.in_table) || share_a_close_name(claim, best_.shared.other);
    }
  }

  GameCounts finish() {
    absl::flat_hash_set<std::uint32_t> conflicting_rounds;
    for (Game& game : games_) {
      if (game.fit == Fit::agrees && game.tables_differ()) {
        game.fit = Fit::other_result;
      }
      counts_.covered += index_.rounds.contains(game.round) || game.fit != Fit::none ? 1 : 0;
      if (game.fit == Fit::conflict && game.round != 0) {
        conflicting_rounds.insert(game.round);
      }
    }
    counts_.games = static_cast<int>(games_.size());
    counts_.same_sides = static_cast<int>(std::ranges::count(games_, true, &Game::has_same_sides));
    counts_.conflicts = count_of(Fit::conflict);
    counts_.conflicting_rounds = static_cast<int>(conflicting_rounds.size());
    counts_.other_results = count_of(Fit::other_result);
    counts_.long_games = count_of(Fit::same_moves);
    // A game of which only one player was recognised is half as good evidence.
    counts_.agreeing = count_of(Fit::one_player) / 2;
    const auto has_one_by_sound = [](const Game& game) { return game.fit == Fit::one_player && !game.has_close_name; };
    counts_.only_by_sound = static_cast<int>(std::ranges::count_if(games_, has_one_by_sound)) / 2;
    for (const Fit fit : {Fit::other_result, Fit::agrees, Fit::same_moves}) {
      count_as_agreeing(fit);
    }
    count_weak_fits();
    counts_.likely_shift = likely_shift();
    return std::move(counts_);
  }

 private:
  /// What the larger group says about a game, from the weakest evidence to the strongest.
  enum class Fit : std::uint8_t {
    none,
    conflict,      ///< A player has another game in that round.
    knockout,      ///< The two have a different game in that round, as in a knockout match.
    same_sides,    ///< Same players and colours but a different result, and no round or day to go by.
    other_day,     ///< Same players and result, but on a different day and not in the same round.
    undated,       ///< Same players and result, and neither a round nor a day confirms or contradicts it.
    one_player,    ///< One player has the same round, colour and result, against an unrecognised name.
    other_result,  ///< The pairing agrees, and its result does not.
    agrees,
    same_moves,
  };

  /// The best fit that has been found for the claim in hand.
  struct Best {
    Fit fit = Fit::none;
    int score = 0;
    SharedGame shared;
    bool in_table = false;
  };

  /// A pairing of the smaller group. It counts once, however many of that group's sources have it.
  struct Game {
    std::uint32_t round = 0;
    Fit fit = Fit::none;
    bool has_known_player = false;
    bool has_same_sides = false;
    bool has_close_name = false;  ///< It does not count as `only_by_sound`.
    bool in_a_match = false;      ///< See `note_match`.
    bool in_two_tables = false;
    bool has_two_dates = false;
    // Two players may play a whole match in one round, and each of its games then resembles some game of any other
    // match between them. So two tables agree about a pairing only if they give the player the same number of games,
    // the same points, and the same number of games with White.
    int meetings = 0;
    int other_meetings = 0;
    int more_points = 0;  ///< The half points in the smaller group's tables, less those in the larger's.
    int more_whites = 0;
    absl::InlinedVector<SharedGame, 1> shared;
    /// The shifts that would put it in a round where the larger group has it, and whether with another result.
    absl::InlinedVector<std::pair<int, bool>, 2> shifts;

    bool tables_differ() const { return meetings != other_meetings || more_points != 0 || more_whites != 0; }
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

  /// Counts the games that agree in neither round nor day. In a club the same two players meet often, and they repeat
  /// their result two times in five. So such games count only if most of the other games agree too.
  void count_weak_fits() {
    const Limits& limits = context_.limits;
    const int alike = counts_.agreeing + count_of(Fit::undated);
    const bool most_are_alike = alike * 2 > static_cast<int>(std::ranges::count(games_, true, &Game::has_known_player));
    const bool all_paired_alike = counts_.games >= limits.few_games &&
                                  alike + count_of(Fit::same_sides) + count_of(Fit::other_day) == counts_.games;
    if (all_paired_alike || most_are_alike) {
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
      // These games are too few to be evidence. They are listed so that they can be held if the comparison is doubtful.
      for (const Game& game : games_) {
        counts_.shared.insert(counts_.shared.end(), game.shared.begin(), game.shared.end());
      }
    }
  }

  /// Each game votes for the shifts that would make it agree. The winner needs a few votes, those of most of the games
  /// that voted, and more votes than no shift has. In a match many shifts get every vote, and then the results decide.
  int likely_shift() {
    std::map<int, std::pair<int, int>> votes;  // All of a shift's votes, and those with the same result.
    int voters = 0;
    for (Game& game : games_) {
      std::ranges::sort(game.shifts);
      voters += game.shifts.empty() ? 0 : 1;
      for_each_sorted_group(game.shifts, std::mem_fn(&std::pair<int, bool>::first), [&](auto same_shift) {
        const auto [shift, other_result] = same_shift.front();
        ++votes[shift].first;
        votes[shift].second += other_result ? 0 : 1;
      });
    }
    if (votes.empty()) {
      return 0;
    }
    const auto [shift, best] = *std::ranges::max_element(
        votes, {}, [](const auto& one) { return std::pair(one.second, -std::abs(one.first)); });
    const bool has_enough = best.first >= std::clamp(counts_.games, 2, context_.limits.few_games);
    return has_enough && best.first * 2 > voters && best.first > votes[0].first ? shift : 0;
  }

  /// Counts the games of this fit as agreeing. With a weak fit, several games of two players may all have found the
  /// same game of the larger group, since neither round nor day tells them apart. That game then counts only once.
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
      counts_.only_by_sound += game.has_close_name ? 0 : count;
      counts_.only_by_outcome += game.has_close_name && game.in_a_match && fit != Fit::same_moves ? count : 0;
      counts_.in_two_tables += game.in_two_tables ? count : 0;
      counts_.other_in_two_tables += game.in_two_tables && fit == Fit::other_result ? count : 0;
      counts_.with_two_dates += game.has_two_dates ? count : 0;
    }
  }

  bool share_a_close_name(const Claim& own, Index other) const {
    const std::array names = {own.player, own.opponent};
    const std::array others = {context_.claim(other).player, context_.claim(other).opponent};
    const auto are_close = [&](Index a, Index b) { return counterparts(a).has(b) && index_.are_close(a, b); };
    return std::ranges::find_first_of(names, others, are_close) != names.end();
  }

  const Counterparts& counterparts(Index name) const {
    static const Counterparts none;
    const auto found = counterparts_.find(name);
    return found == counterparts_.end() ? none : found->second;
  }

  /// Finds the best fit for the claim in hand. It tries the games of the same two players, then those with the same
  /// moves, and last whatever either player did in the same round.
  void look_up(const Counterparts& players, const Counterparts& opponents) {
    const GameIndex& games = index_.games;
    for (const Index player : players) {
      for (const Index opponent : opponents) {
        for (const Index other : games.candidates({player, opponent, facts_}).games) {
          compare_with(other, games[other].player != player, Level::game_players_same);
        }
        if (best_.fit < Fit::same_moves) {
          note_match(player, opponent);
        }
      }
    }
    if (facts_.has_moves() && context_.is_long_game(*facts_.record)) {
      for (const Index other : games.with_moves_of(*facts_.record)) {
        const int same = (players.has(games[other].player) ? 1 : 0) + (opponents.has(games[other].opponent) ? 1 : 0);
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

  /// Notes whether the two have a match in the larger group, of which the claim in hand may be any game. If it agrees
  /// in its round, only a match within that round counts, and only between records, since tables are compared by its
  /// score.
  void note_match(Index player, Index opponent) {
    const GameIndex::Games all = index_.games.between(player, opponent);
    // Not every game of a crowded pair has been compared, but some will have the same colours.
    game_->has_same_sides = game_->has_same_sides || all.size() > context_.limits.max_per_key();
    if (best_.fit < Fit::other_result) {
      game_->in_a_match = game_->in_a_match || is_a_match(all);
      // Regulars of a club have had every outcome before, on some day or other.
      if (best_.fit == Fit::other_day && are_regulars(all)) {
        best_ = {};
      }
    } else if (!facts_.table && !best_.in_table) {
      game_->in_a_match = game_->in_a_match || is_a_match(index_.games.in_round(player, facts_.round));
    }
  }

  /// Looks at the games that one of the two players has in this round in the larger group. A game against somebody else
  /// is a conflict, unless the opponent may be the same person under an unrecognised name.
  void look_up_round(const Counterparts& players, bool from_opponent) {
    const Claim& own = context_.claim(claim_);
    const Counterparts& opponents = counterparts(from_opponent ? own.player : own.opponent);
    const bool opponent_is_free =
        std::ranges::all_of(opponents, [&](Index name) { return index_.games.in_round(name, facts_.round).empty(); });
    for (const Index player : players) {
      const GameIndex::Games round = index_.games.in_round(player, facts_.round);
      for (const Index other : round) {
        const IndexedGame& game = index_.games[other];
        const bool reversed = game.player != player;
        const Index opponent = reversed ? game.player : game.opponent;
        const GameFacts facts = facts_of(context_, game.claim, reversed != from_opponent, facts_.round);
        if (opponents.has(opponent) || facts.is_awaited() || facts_.is_awaited()) {
          continue;
        }
        const bool respelt = opponent_is_free && !recognised_.contains(opponent) && may_be_the_game(facts);
        // In a round that is a whole match, some game has any given colour and result, so finding one proves nothing.
        if (respelt && is_a_match(round)) {
          continue;
        }
        // If the name fits several players, this game may be another one's, and so proves no conflict.
        if (respelt || index_.is_surely(player, players)) {
          // A conflict between two tables outranks a similar game on another day, since any two round robins among the
          // same players have many of those.
          if (facts.table && facts_.table && best_.fit <= Fit::undated && !best_.in_table) {
            best_ = {};
          }
          offer(respelt ? Fit::one_player : Fit::conflict, 0, game.claim, facts);
        }
      }
    }
  }

  /// Whether one file has a few of these games or more, or they are too many to tell.
  bool is_a_match(GameIndex::Games games) const {
    absl::InlinedVector<Index, 8> sources;
    const auto completes_a_match = [&](Index number) {
      const IndexedGame& game = index_.games[number];
      if (!stands_for_a_game(context_, context_.claim(game.claim))) {
        return false;
      }
      sources.push_back(game.facts.source);
      return std::ranges::count(sources, game.facts.source) >= context_.limits.few_games;
    };
    return games.size() > context_.limits.max_per_key() || std::ranges::any_of(games, completes_a_match);
  }

  /// Whether these games of two players are on a few days or more, over more than a month. Beside a table, the days of
  /// records do not count, since they may be misdated copies.
  bool are_regulars(GameIndex::Games games) const {
    absl::InlinedVector<int, 8> days;
    for (const Index number : games.first(std::min(games.size(), context_.limits.max_per_key()))) {
      if (const GameFacts& game = index_.games[number].facts; game.date.exact() && game.table == best_.in_table) {
        days.push_back(game.date.first_day());
      }
    }
    sort_unique(days);
    return std::cmp_greater_equal(days.size(), context_.limits.few_games) &&
           days.back() - days.front() > context_.limits.same_days_span;
  }

  /// Whether a game of the same round could be the one in hand, with just one player's name written differently.
  bool may_be_the_game(const GameFacts& facts) const {
    const bool same_moves =
        !facts.has_moves() || !facts_.has_moves() || facts.record->play.digest == facts_.record->play.digest;
    const bool same_days = Days::of(facts.date).gap_to(Days::of(facts_.date)) <= context_.limits.near_days;
    return facts.points == facts_.points && !differ(facts.colour, facts_.colour) &&
           (facts.table || facts_.table || (same_moves && same_days));
  }

  /// Compares the claim in hand with one game of the larger group, and keeps that game if it is the best fit so far.
  void compare_with(Index game, bool reversed, Level players) {
    const Index other = index_.games[game].claim;
    const GameFacts facts = facts_of(context_, other, reversed, index_.games[game].facts.round);
    const Comparison games = compare_games(
        context_, facts_, facts,
        {.players = players, .round_is_listed = index_.rounds.contains(facts_.round), .ignore_dates = true});
    const bool same_sides = games.has(Level::game_colours_same) ||
                            (games.has(Level::game_result_same) && !differ(facts.colour, facts_.colour));
    const bool repeats_it =
        players == Level::game_players_same && same_sides && !facts.is_awaited() && !has_other_moves(games);
    game_->has_same_sides = game_->has_same_sides || repeats_it;
    if (repeats_it && facts.round != 0 && facts_.round != 0) {
      game_->shifts.emplace_back(static_cast<int>(facts.round) - static_cast<int>(facts_.round),
                                 disagree(facts, facts_));
    }
    const Fit fit = has_same_long_moves(games) && games.same() ? Fit::same_moves
                    : players == Level::game_players_same      ? fit_of_pair(games, other, facts)
                                                               : Fit::none;
    game_->in_two_tables = game_->in_two_tables || (fit >= Fit::other_day && are_in_like_lists(other));
    game_->has_two_dates = game_->has_two_dates || (fit != Fit::none && facts.date.known() && facts_.date.known());
    // Only the player's own cell is added up. The opponent's does not tell the player's score, as both may have lost.
    if (facts.table && facts_.table && games.has(Level::game_round_same) &&
        !(reversed && context_.claim(other).is_cell())) {
      add_to_match(other, facts);
    }
    offer(fit, games.score, other, facts);
  }

  /// Whether this claim and the one in hand are both in tables, or both in PGN files that never have moves.
  bool are_in_like_lists(Index other) const {
    const ClaimSet& set = context_.claim_set;
    return set.from_table(context_.claim(other))
               ? facts_.table
               : !facts_.table && set.version_of(other).results_only && set.version_of(claim_).results_only;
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

  /// The fit of a game of the larger group that has the same two players.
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
    const bool day_confirms = same_day && (roundless || !other_result || games.has(Level::game_colours_same));
    if (games.same() && (same_moves || day_confirms)) {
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
    // A crosstable has every game of its event. If it gives these two a different result, the game is from another
    // event.
    return roundless && (context_.claim(other).is_cell() || context_.claim(claim_).is_cell()) ? Fit::conflict
                                                                                              : Fit::none;
  }

  /// Keeps the better of this fit and the best so far. A tie goes to the claim whose source has the lower hash, so that
  /// the order of imports plays no part.
  void offer(Fit fit, int score, Index other, const GameFacts& facts) {
    const auto content = [&](Index claim) {
      return std::pair(context_.claim_set.version_of(claim).content, context_.claim(claim).line);
    };
    const std::pair rank(fit, score);
    const std::pair best_rank(best_.fit, best_.score);
    if (fit != Fit::none && (rank > best_rank || (rank == best_rank && content(other) < content(best_.shared.other)))) {
      best_ = {fit, score, {claim_, other, disagree(facts, facts_)}, facts.table};
    }
  }

  const Context& context_;
  const GroupIndex& index_;
  absl::flat_hash_map<Index, Counterparts> counterparts_;
  absl::flat_hash_set<Index> recognised_;  ///< The larger group's names that some name of the smaller may be.
  std::vector<Game> games_;
  absl::flat_hash_map<std::uint64_t, std::size_t> places_;  ///< In `games_`, by a hash of the names and the round.
  absl::flat_hash_set<Index> counted_;  ///< The larger group's claims that a weak fit has already counted.
  GameCounts counts_;

  // The claim that `add` is looking up.
  Index claim_ = 0;
  GameFacts facts_;
  Best best_;
  Game* game_ = nullptr;
};

}  // namespace

GameCounts count_shared_games(const Context& context, const EventFacts& small, const EventFacts& large, int shift) {
  Counter counter(context, large.index(), small.names());
  for (const GroupClaim& game : small.claims) {
    counter.add({game.claim, shifted(game.round, shift)});
  }
  return counter.finish();
}

}  // namespace walkover::match
