// Sorts all the claims about two participants into games.
//
// Each table gives a list of games. The PGN records give one more, after any that were sent twice have been put
// together. The lists are then merged one after another: each game of the next list is compared with the games so far,
// and the best matches are made first, one to one. Tables with rounds come first. All-play-all grids come last, since a
// grid's cell has only a result to be matched by.
//
// Example: a table has Alder-Birch in round 1 and Birch-Alder in round 6. A record has Birch-Alder with no round. The
// colours make round 6 the better match by more than the margin, so the record is that game.

#include <map>

#include "match/games/best_first.hpp"
#include "match/games/game_index.hpp"
#include "match/games/pairings.hpp"

namespace walkover::match {
namespace {

/// The claims that have been found to be one game so far. Its facts are from the side of the lower participant.
struct PairGame {
  std::vector<ResolvedClaim*> claims;
  GameFacts facts;

  void add(const PairGame& other) {
    claims.insert(claims.end(), other.claims.begin(), other.claims.end());
    facts.add(other.facts);
  }

  /// Two games that are equal in all of these are interchangeable, so it does not matter which of them a claim goes to.
  auto looks() const { return std::tuple(facts.round, facts.date, facts.colour, facts.points, facts.played); }
};

/// The records that one file has for two players in one round.
struct RoundRecords {
  int with_moves = 0;
  int with_white = 0;
  int with_black = 0;

  void add(const GameFacts& record) {
    with_moves += record.has_moves() ? 1 : 0;
    ++(record.colour == Colour::white ? with_white : with_black);
  }

  /// A file may repeat a record any number of times, so records without moves are a match only if the colours change.
  bool are_a_match(const Limits& limits) const {
    return with_moves > limits.few_games || (with_white > 0 && with_black > 0);
  }
};

class PairGames {
 public:
  PairGames(const Context& context, const Rounds* rounds, Level players, GameNotes& notes)
      : context_(context), rounds_(rounds), players_(players), notes_(notes) {}

  /// Merges in the games of one table. If the two meet several times in a round, the nth cell in one player's row is
  /// the same game as the nth cell in the other's.
  void add_table(std::span<ResolvedClaim> claims) {
    std::map<std::tuple<std::uint32_t, bool, Index>, std::uint32_t> seen;
    std::map<std::pair<std::uint32_t, std::uint32_t>, PairGame> found;
    for (ResolvedClaim& one : claims) {
      const bool cell = context_.claim(one.claim).is_cell();
      const auto [game, added] =
          found.try_emplace({one.round, ++seen[{one.round, cell, cell ? one.player : 0}]}, game_of(one));
      if (!added) {
        game->second.add(game_of(one));
      }
    }
    std::vector<PairGame> games;
    games.reserve(found.size());
    for (auto& entry : found) {
      games.push_back(std::move(entry.second));
    }
    merge(std::move(games));
  }

  /// Finds the records that are copies of one game, and merges in the games that result. The records with the most
  /// moves are taken first.
  void add_records(std::span<ResolvedClaim> records) {
    std::vector<ResolvedClaim*> order;
    for (ResolvedClaim& one : records) {
      order.push_back(&one);
      records_in_round_[{context_.source_of(one.claim), one.round}].add(facts_of(context_, one, one.low()));
    }
    std::ranges::sort(order, {}, [&](const ResolvedClaim* one) {
      const Claim& claim = context_.claim(one->claim);
      return std::tuple(-claim.play.plies, one->round == 0, one->round, claim.date, claim.board,
                        claim.play.digest.whole, claim.game_tag, one->player, claim.mark,
                        context_.claim_set.version_of(one->claim).content, claim.line);
    });
    std::vector<PairGame> games;
    GameIndex index(context_.limits);
    // For each crowded list and each source, how many games at the start of the list already have a record from that
    // source.
    absl::flat_hash_map<IndexPair, std::size_t> used;
    for (ResolvedClaim* record : order) {
      const PairGame copy = game_of(*record);
      const GameFacts& facts = copy.facts;
      // Records with no moves, round or tag cannot be told apart, but within one file they are separate games. So each
      // skips the games that its own file has already taken, and is matched with the next one from another file.
      const bool bare = !facts.has_moves() && facts.round == 0 && facts.record->game_tag == 0;
      auto lists = index.of_pair(indexed(facts));
      for (GameIndex::Games& list : lists) {
        if (bare && list.size() > context_.limits.max_per_key()) {
          std::size_t& first = used[{list.front(), facts.source}];
          while (first < list.size() && from_source(games[list[first]], facts.source) != nullptr) {
            ++first;
          }
          list = list.subspan(first);
        }
      }

      const GameIndex::Candidates candidates = index.candidates_in(lists);
      GameOffer best;
      for (const Index game : candidates.games) {
        if (const Comparison games_compared = compare_records(games[game], copy);
            best.game == no_index || games_compared.score > best.comparison.score) {
          best = {games_compared, game};
        }
      }
      if (best.comparison.same()) {
        games[best.game].add(copy);
        notes_.comparisons.emplace_back(record->claim, best.comparison);
        continue;
      }
      if (best.comparison.outcome == Sameness::doubtful) {
        suspects_.push_back({record, games[best.game].claims.front(), best.comparison});
      } else if (candidates.cut_short && !facts.has_moves()) {
        hold_as_crowded(*record);
      }
      index.add(indexed(facts));
      games.push_back(copy);
    }
    merge(std::move(games));
  }

  /// Numbers the games, and turns the suspects that are still open into doubts.
  void finish(Index& next) {
    const Index first = next;
    for (const PairGame& game : games_) {
      for (ResolvedClaim* one : game.claims) {
        one->pairing = next;
      }
      ++next;
    }
    for (const Suspect& suspect : suspects_) {
      const PairGame& second = games_[suspect.second->pairing - first];
      const PairGame& other = games_[suspect.first->pairing - first];
      // A grid that was merged later may have a cell for each of the two, which shows that they are two games.
      if (&second == &other || in_one_table(second, other)) {
        continue;
      }
      // If only one of the two is in a table, the other is the one to hold.
      const bool turn = second.facts.table && !other.facts.table;
      const HeldCopy copy{(turn ? suspect.first : suspect.second)->claim,
                          (turn ? suspect.second : suspect.first)->claim};
      notes_.doubts.push_back({DoubtKind::same_game, suspect.comparison});
      notes_.doubts.back().hold(copy, disagree(second.facts, other.facts));
    }
  }

 private:
  /// Two games that may be one.
  struct Suspect {
    const ResolvedClaim* second;
    const ResolvedClaim* first;
    Comparison comparison;
  };

  /// All the games here have the same two players, so the index can simply call them 0 and 1.
  static IndexedGame indexed(const GameFacts& facts) { return {0, 1, facts}; }

  PairGame game_of(ResolvedClaim& one) const { return {{&one}, facts_of(context_, one, one.low())}; }

  const ResolvedClaim* from_source(const PairGame& game, Index source) const {
    const auto found = std::ranges::find(game.claims, source,
                                         [&](const ResolvedClaim* one) { return context_.source_of(one->claim); });
    return found == game.claims.end() ? nullptr : *found;
  }

  bool in_one_table(const PairGame& a, const PairGame& b) const {
    return std::ranges::any_of(a.claims, [&](const ResolvedClaim* one) {
      return one->table && from_source(b, context_.source_of(one->claim)) != nullptr;
    });
  }

  /// Whether the table accounts for the round of a record, so that the record cannot be a game of a later round.
  bool is_round_listed(const PairGame& record, const PairGame& table) const {
    if (rounds_ == nullptr) {
      return false;
    }
    const ResolvedClaim& one = *record.claims.front();
    // A table with rounds is not a club ladder, so a record without a round is one of its games, whatever its date.
    const bool lacks_round = one.round == 0 && table.facts.round != 0;
    // If a file's dates are all wrong, a later date does not prove a later round.
    return one.redated || lacks_round || rounds_->is_listed(one.player, one.round) ||
           rounds_->is_listed(one.opponent, one.round);
  }

  /// Compares a game so far with an item of the next list. `facts` stands for the game's own.
  Comparison compare(const PairGame& game, const GameFacts& facts, const PairGame& item) const {
    const bool listed = item.facts.table ? is_round_listed(game, item) : is_round_listed(item, game);
    const auto in_round = records_in_round_.find({item.facts.source, item.facts.round});
    const bool is_match = in_round != records_in_round_.end() && in_round->second.are_a_match(context_.limits);
    return compare_games(context_, facts, item.facts,
                         {.players = players_,
                          .round_is_listed = listed,
                          .round_is_match = is_match,
                          .ignore_dates = game.claims.front()->redated || item.claims.front()->redated});
  }

  /// If the game already has a record from the copy's file, the copy is compared with that record alone. Differences
  /// within one file weigh more, and would be hidden by the facts from other files.
  Comparison compare_records(const PairGame& game, const PairGame& copy) const {
    const ResolvedClaim* own = from_source(game, copy.facts.source);
    return compare(game, own != nullptr ? facts_of(context_, *own, own->low()) : game.facts, copy);
  }

  void hold_as_crowded(const ResolvedClaim& one) {
    if (notes_.doubts.empty() || notes_.doubts.back().kind != DoubtKind::too_many_candidates) {
      notes_.doubts.push_back({DoubtKind::too_many_candidates});
    }
    notes_.doubts.back().held.push_back({one.claim, one.claim});
  }

  /// Adds each item to the game that clearly fits it best. The other items become new games.
  void merge(std::vector<PairGame> items) {
    if (games_.empty()) {
      games_ = std::move(items);
      return;
    }
    GameIndex index(context_.limits);
    for (const PairGame& game : games_) {
      index.add(indexed(game.facts));
    }
    std::vector<std::vector<GameOffer>> offers(items.size());
    std::vector<bool> cut_short(items.size());
    for (Index item = 0; item < items.size(); ++item) {
      // The index would look up a game that has moves by its moves, and so miss the tables' games, which have none.
      IndexedGame sought = indexed(items[item].facts);
      sought.facts.record = nullptr;
      const GameIndex::Candidates candidates = index.candidates(sought);
      cut_short[item] = candidates.cut_short;
      for (const Index game : candidates.games) {
        if (const Comparison games = compare(games_[game], games_[game].facts, items[item]);
            games.outcome != Sameness::different) {
          offers[item].push_back({games, game});
        }
      }
    }

    // Only a record waits when two games fit it about equally. A table's entry takes the first, since the table has an
    // entry for the other game too.
    const std::vector<bool> placed = pair_best_first(
        offers, games_.size(), [&](Index item) { return !items[item].facts.table && has_rival(offers[item]); });
    for (Index item = 0; item < items.size(); ++item) {
      const GameOffer best = offers[item].empty() ? GameOffer() : offers[item].front();
      ResolvedClaim& first = *items[item].claims.front();
      if (placed[item]) {
        games_[best.game].add(items[item]);
        notes_.comparisons.emplace_back(first.claim, best.comparison);
        continue;
      }
      if (best.comparison.same()) {
        std::ranges::for_each(items[item].claims, [](ResolvedClaim* one) { one->ambiguous = true; });
      } else if (best.game != no_index) {
        suspects_.push_back({&first, games_[best.game].claims.front(), best.comparison});
      } else if (cut_short[item]) {
        hold_as_crowded(first);
      }
      games_.push_back(std::move(items[item]));
    }
  }

  bool has_rival(const std::vector<GameOffer>& offers) const {
    const GameOffer& best = offers.front();
    return std::ranges::any_of(offers, [&](const GameOffer& other) {
      return best.comparison.score - other.comparison.score <= context_.limits.rival_margin &&
             games_[other.game].looks() != games_[best.game].looks();
    });
  }

  const Context& context_;
  const Rounds* rounds_;
  Level players_;
  GameNotes& notes_;
  std::vector<PairGame> games_;
  std::vector<Suspect> suspects_;
  absl::flat_hash_map<std::pair<Index, std::uint32_t>, RoundRecords> records_in_round_;  ///< By source and round.
};

}  // namespace

void number_pair_games(const Context& context, const Rounds* rounds, std::span<ResolvedClaim> claims, Level players,
                       Index& next, GameNotes& notes) {
  if (claims.size() == 1) {
    claims.front().pairing = next++;
    return;
  }
  // Each table is one list, and all the records together are another. The lists are merged in this order: tables with
  // rounds, lists of pairings without rounds, records, and grids.
  const auto list_of = [&](const ResolvedClaim& one) {
    const Claim& claim = context.claim(one.claim);
    const int step = !one.table ? 2 : one.round != 0 ? 0 : claim.is_cell() ? 3 : 1;
    return one.table ? std::tuple(step, context.claim_set.version_of(one.claim).content, claim.heading)
                     : std::tuple(step, std::uint64_t{0}, Index{0});
  };
  std::ranges::sort(claims, {}, [&](const ResolvedClaim& one) {
    return std::tuple(list_of(one), context.claim(one.claim).meeting, context.claim(one.claim).line, one.claim);
  });
  PairGames games(context, rounds, players, notes);
  for_each_sorted_group(claims, list_of, [&](std::span<ResolvedClaim> list) {
    list.front().table ? games.add_table(list) : games.add_records(list);
  });
  games.finish(next);
}

}  // namespace walkover::match
