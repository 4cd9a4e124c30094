#include "match/games/pair_games.hpp"

#include <absl/container/flat_hash_map.h>

#include <map>

#include "model/hash.hpp"
#include "model/runs.hpp"

namespace walkover::match {
namespace {

/// One game as far as it is put together, seen from the pair's first participant.
struct PairGame {
  std::vector<ResolvedClaim*> claims;
  GameFacts facts;

  void add(const PairGame& other) {
    claims.insert(claims.end(), other.claims.begin(), other.claims.end());
    facts.add(other.facts);
  }

  /// Games that look the same in every way can be exchanged, so they are no rivals for a claim.
  auto looks() const { return std::tuple(facts.round, facts.date, facts.colour, facts.points, facts.played); }
};

/// Finds the games that a new one may be. Two players mostly have a game or two, which are all candidates. Where they
/// have more than a key may have holders, as two engines do, only those with the same round, moves, opening, tag or day
/// are.
class PairGameFinder {
 public:
  PairGameFinder(const Context& context, bool many) : context_(context), many_(many) {}

  void add(const GameFacts& facts, Index game) {
    for (const std::uint64_t key : keys_of(facts, true)) {
      games_[key].push_back(game);
    }
  }

  /// `is_taken` tells the games that are out of the question for the rest of this source. Sets `crowded` if a game
  /// without moves has more candidates than were returned; a game with moves is always found by those.
  template <typename IsTaken>
  std::vector<Index> find(const GameFacts& facts, IsTaken is_taken, bool& crowded) {
    std::vector<Index> found;
    for (const std::uint64_t key : keys_of(facts, false)) {
      const std::vector<Index>& games = games_[key];
      std::size_t& first = firsts_[{key, facts.source}];
      while (many_ && first < games.size() && is_taken(games[first])) {
        ++first;
      }
      const std::size_t count = std::min(games.size() - first, context_.holders_of_a_key());
      crowded = crowded || (count < games.size() - first && !has_moves(facts));
      found.insert(found.end(), games.data() + first, games.data() + first + count);
    }
    sort_unique(found);
    return found;
  }

 private:
  static bool has_moves(const GameFacts& facts) { return facts.record != nullptr && facts.record->play.plies >= 2; }

  std::vector<std::uint64_t> keys_of(const GameFacts& facts, bool adding) const {
    if (!many_) {
      return {0};
    }
    std::vector<std::uint64_t> keys;
    if (facts.round != 0) {
      keys.push_back(mix(facts.round, 1));
    }
    if (facts.record != nullptr && facts.record->game_tag != 0) {
      keys.push_back(mix(facts.record->game_tag, 2));
    } else if (facts.round == 0 ? adding || !has_moves(facts) : adding) {
      const std::uint64_t day = facts.date.year * 512U + facts.date.month * 32U + facts.date.day;
      keys.push_back(mix(mix(day, static_cast<unsigned>(facts.colour) * 4U + static_cast<unsigned>(facts.points)), 3));
    }
    if (has_moves(facts)) {
      const LineDigest& digest = facts.record->play.digest;
      keys.push_back(mix(digest.whole, 4));
      if (facts.record->play.plies >= context_.limits.long_game_plies) {
        keys.push_back(mix(digest.start_up_to(context_.limits.long_game_plies), 5));
      }
    }
    return keys;
  }

  const Context& context_;
  bool many_;
  absl::flat_hash_map<std::uint64_t, std::vector<Index>> games_;
  absl::flat_hash_map<std::pair<std::uint64_t, Index>, std::size_t> firsts_;
};

class PairGames {
 public:
  PairGames(const Context& context, const EventSetting& event, std::span<ResolvedClaim> claims, Level players,
            GameNotes& notes)
      : context_(context),
        event_(event),
        players_(players),
        notes_(notes),
        many_(claims.size() > context.holders_of_a_key()) {}

  /// The nth cell of a round in one row is the same game as the nth in the other row.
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

  /// Puts together the records of one game, the one with the most moves first, and merges those games.
  void add_records(std::span<ResolvedClaim> records) {
    std::vector<ResolvedClaim*> order;
    for (ResolvedClaim& one : records) {
      order.push_back(&one);
    }
    std::ranges::sort(order, {}, [&](const ResolvedClaim* one) {
      const Claim& claim = context_.claim(one->claim);
      return std::tuple(-claim.play.plies, one->round == 0, one->round, claim.date, claim.board,
                        claim.play.digest.whole, claim.game_tag, one->player, claim.mark,
                        context_.claim_set.version_of(one->claim).content, claim.line);
    });
    std::vector<PairGame> games;
    PairGameFinder finder(context_, many_);
    for (ResolvedClaim* record : order) {
      const PairGame copy = game_of(*record);
      bool crowded = false;
      Match best;
      // A file's records without moves, round or tag are separate games, so each takes another of the other files'.
      const bool bare = copy.facts.record->play.plies < 2 && copy.facts.round == 0 && copy.facts.record->game_tag == 0;
      const auto is_taken = [&](Index game) { return bare && from_source(games[game], copy.facts.source) != nullptr; };
      for (const Index game : finder.find(copy.facts, is_taken, crowded)) {
        if (const Match match{compare_records(games[game], copy), game};
            best.place == no_index || match.comparison.score > best.comparison.score) {
          best = match;
        }
      }
      if (best.comparison.same()) {
        games[best.place].add(copy);
        notes_.comparisons.emplace_back(record->claim, best.comparison);
        continue;
      }
      if (best.comparison.outcome == Sameness::doubtful) {
        suspects_.push_back({record, games[best.place].claims.front(), best.comparison});
      } else if (crowded) {
        hold_as_crowded(*record);
      }
      finder.add(copy.facts, static_cast<Index>(games.size()));
      games.push_back(copy);
    }
    merge(std::move(games));
  }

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
      // A grid may have matched both since, and so shown them to be two games.
      if (&second == &other || in_one_table(second, other)) {
        continue;
      }
      const bool turn = second.facts.table && !other.facts.table;
      const HeldCopy copy{(turn ? suspect.first : suspect.second)->claim,
                          (turn ? suspect.second : suspect.first)->claim};
      Doubt& doubt = notes_.doubts.emplace_back(Doubt{DoubtKind::same_game, suspect.comparison, {copy}});
      if (disagree(second.facts, other.facts)) {
        doubt.held.push_back({copy.other, copy.claim});
      }
    }
  }

 private:
  struct Match {
    Comparison comparison;
    Index place = no_index;
  };

  /// Two games that may be one.
  struct Suspect {
    const ResolvedClaim* second;
    const ResolvedClaim* first;
    Comparison comparison;
  };

  PairGame game_of(ResolvedClaim& one) const { return {{&one}, facts_of(context_, one, one.low())}; }

  const ResolvedClaim* from_source(const PairGame& game, Index source) const {
    const auto found = std::ranges::find(
        game.claims, source, [&](const ResolvedClaim* one) { return context_.claim_set.claim_sources[one->claim]; });
    return found == game.claims.end() ? nullptr : *found;
  }

  bool in_one_table(const PairGame& a, const PairGame& b) const {
    return std::ranges::any_of(a.claims, [&](const ResolvedClaim* one) {
      return one->table && from_source(b, context_.claim_set.claim_sources[one->claim]) != nullptr;
    });
  }

  bool is_redated(const PairGame& game) const {
    return !event_.redated.empty() &&
           event_.redated.contains(context_.claim_set.claim_sources[game.claims.front()->claim]);
  }

  Comparison compare(const PairGame& game, const GameFacts& facts, const PairGame& item) const {
    const ResolvedClaim& one = *(item.facts.table ? game : item).claims.front();
    // A table with rounds is no ladder, so a record without a round is one of its games, whatever its date.
    // Nor can a file that repeats a table's games on other days be trusted to have a later round than the table.
    const bool listed =
        event_.rounds != nullptr &&
        (is_redated(item.facts.table ? game : item) ||
         (one.round == 0 && (item.facts.table ? item : game).facts.round != 0) ||
         event_.rounds->is_listed(one.player, one.round) || event_.rounds->is_listed(one.opponent, one.round));
    return compare_games(
        context_, facts, item.facts,
        {.players = players_, .round_is_listed = listed, .ignore_dates = is_redated(game) || is_redated(item)});
  }

  /// If the game already has a record from this one's file, the file's own two records decide.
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

  /// For each item, the games that it is not different from, the best first.
  std::vector<std::vector<Match>> matches_of(const std::vector<PairGame>& items, std::vector<bool>& crowded) const {
    PairGameFinder finder(context_, many_);
    for (Index game = 0; game < games_.size(); ++game) {
      finder.add(games_[game].facts, game);
    }
    std::vector<std::vector<Match>> matches(items.size());
    for (Index i = 0; i < items.size(); ++i) {
      // The finder takes a game with moves to be known by them, but a table has none.
      GameFacts sought = items[i].facts;
      sought.record = nullptr;
      bool too_many = false;
      for (const Index game : finder.find(
               sought, [](Index /*game*/) { return false; }, too_many)) {
        if (const Comparison games = compare(games_[game], games_[game].facts, items[i]);
            games.outcome != Sameness::different) {
          matches[i].push_back({games, game});
        }
      }
      crowded[i] = too_many;
      std::ranges::stable_sort(matches[i], std::greater(), [](const Match& match) { return match.comparison.score; });
    }
    return matches;
  }

  /// Gives each item of a list the game that clearly fits it best, the best fits first. The others become new games.
  void merge(std::vector<PairGame> items) {
    if (games_.empty()) {
      games_ = std::move(items);
      return;
    }
    std::vector<bool> crowded(items.size());
    std::vector<std::vector<Match>> matches = matches_of(items, crowded);
    std::vector<bool> taken(games_.size());
    std::vector<bool> placed(items.size());
    for (std::vector<Index> best; !(best = best_items(items, matches, placed, taken)).empty();) {
      for (const Index item : best) {
        if (const Match& match = matches[item].front(); !taken[match.place]) {
          taken[match.place] = placed[item] = true;
          games_[match.place].add(items[item]);
          notes_.comparisons.emplace_back(items[item].claims.front()->claim, match.comparison);
        }
      }
    }
    for (Index item = 0; item < items.size(); ++item) {
      if (placed[item]) {
        continue;
      }
      if (!matches[item].empty() && matches[item].front().comparison.same()) {
        std::ranges::for_each(items[item].claims, [](ResolvedClaim* one) { one->ambiguous = true; });
      } else if (!matches[item].empty()) {
        const Match& match = matches[item].front();
        suspects_.push_back({items[item].claims.front(), games_[match.place].claims.front(), match.comparison});
      } else if (crowded[item]) {
        hold_as_crowded(*items[item].claims.front());
      }
      games_.push_back(std::move(items[item]));
    }
  }

  /// The items that share the highest score among those whose best match is the same game and has no rival. A table's
  /// game has no rivals: it is the same whichever of two like games it goes to.
  std::vector<Index> best_items(const std::vector<PairGame>& items, std::vector<std::vector<Match>>& matches,
                                const std::vector<bool>& placed, const std::vector<bool>& taken) const {
    std::vector<Index> best;
    for (Index item = 0; item < items.size(); ++item) {
      std::vector<Match>& open = matches[item];
      std::erase_if(open, [&](const Match& match) { return taken[match.place]; });
      if (placed[item] || open.empty() || !open.front().comparison.same()) {
        continue;
      }
      const int score = open.front().comparison.score;
      const auto is_rival = [&](const Match& other) {
        return score - other.comparison.score <= context_.limits.rival_margin &&
               games_[other.place].looks() != games_[open.front().place].looks();
      };
      const int best_score = best.empty() ? score : matches[best.front()].front().comparison.score;
      if (score >= best_score && (items[item].facts.table || std::ranges::none_of(open, is_rival))) {
        best.resize(score > best_score ? 0 : best.size());
        best.push_back(item);
      }
    }
    return best;
  }

  const Context& context_;
  const EventSetting& event_;
  Level players_;
  GameNotes& notes_;
  bool many_;
  std::vector<PairGame> games_;
  std::vector<Suspect> suspects_;
};

}  // namespace

void number_pair_games(const Context& context, const EventSetting& event, std::span<ResolvedClaim> claims,
                       Level players, Index& next, GameNotes& notes) {
  if (claims.size() == 1) {
    claims.front().pairing = next++;
    return;
  }
  // The claims of one table, or else all the records, are one list.
  const auto list_of = [&](const ResolvedClaim& one) {
    const Claim& claim = context.claim(one.claim);
    const int step = !one.table ? 2 : one.round != 0 ? 0 : claim.is_cell() ? 3 : 1;
    return one.table ? std::tuple(step, context.claim_set.version_of(one.claim).content, claim.heading)
                     : std::tuple(step, std::uint64_t{0}, Index{0});
  };
  std::ranges::sort(claims, {}, [&](const ResolvedClaim& one) {
    return std::tuple(list_of(one), context.claim(one.claim).meeting, context.claim(one.claim).line, one.claim);
  });
  PairGames games(context, event, claims, players, notes);
  for (auto first = claims.begin(); first != claims.end();) {
    const auto last =
        std::find_if(first, claims.end(), [&](const ResolvedClaim& one) { return list_of(one) != list_of(*first); });
    first->table ? games.add_table({first, last}) : games.add_records({first, last});
    first = last;
  }
  games.finish(next);
}

}  // namespace walkover::match
