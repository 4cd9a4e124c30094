#include "match/events/copies.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace walkover::match {
namespace {

struct SeriesGame {
  Index claim = 0;
  GameFacts facts;
};

/// Games of the same two players, seen from the side of the same one.
using Series = std::vector<SeriesGame>;

/// `player` is the name from whose side the series is seen.
void add_to_series(const Context& context, Index player, GroupClaim one, Series& series) {
  const Claim& claim = context.claim(one.claim);
  const GameFacts facts = facts_of(context, one.claim, claim.player != player, one.round);
  if (stands_for_a_game(context, claim) && !facts.is_awaited()) {
    series.push_back({one.claim, facts});
  }
}

void sort_series(const Context& context, Series& series) {
  std::ranges::sort(series, {}, [&](const SeriesGame& game) {
    const Claim& claim = context.claim(game.claim);
    return std::tuple(game.facts.round, game.facts.date, claim.line, claim.meeting, game.claim);
  });
}

/// The group's games between two players who may be those with the given names. Several files may have a round, or a
/// day without rounds. The one with the most games stands for it, and then one with moves, since those tell more.
Series series_between(const Context& context, const GroupIndex& index, IndexPair names) {
  std::map<std::pair<std::uint32_t, Date>, std::map<std::uint64_t, Series>> by_round_and_file;
  const Counterparts opponents = index.counterparts_of(names.second);
  for (const Index player : index.counterparts_of(names.first)) {
    for (const Index opponent : opponents) {
      for (const Index number : index.games.between(player, opponent)) {
        const IndexedGame& game = index.games[number];
        auto& files = by_round_and_file[{game.facts.round, game.facts.round == 0 ? game.facts.date : Date()}];
        add_to_series(context, player, {game.claim, game.facts.round},
                      files[context.claim_set.version_of(game.claim).content]);
      }
    }
  }
  Series series;
  for (const auto& [round, files] : by_round_and_file) {
    const Series& fullest =
        std::ranges::max_element(files, {}, [](const auto& file) {
          return std::pair(file.second.size(), !file.second.empty() && file.second.front().facts.has_moves());
        })->second;
    series.insert(series.end(), fullest.begin(), fullest.end());
  }
  sort_series(context, series);
  return series;
}

/// The share of all possible pairs of its players that have met in the group. Only tables count if it has any.
double share_of_pairs(const Context& context, const EventFacts& group) {
  absl::flat_hash_set<IndexPair> pairs;
  absl::flat_hash_set<Index> players;
  for (const GroupClaim& one : group.claims) {
    const Claim& claim = context.claim(one.claim);
    if (claim.has_opponent() && context.claim_set.from_table(claim) == group.has_table) {
      players.insert({claim.player, claim.opponent});
      pairs.insert(std::minmax(claim.player, claim.opponent));
    }
  }
  const auto count = static_cast<double>(players.size());
  return count < 2 ? 1 : static_cast<double>(pairs.size()) * 2 / (count * (count - 1));
}

/// A way in which copies may correspond to their originals. They are always in the same order.
struct Layout {
  bool by_rounds = false;
  int shift = 0;         ///< What must be added to their rounds.
  bool has_gaps = true;  ///< They may lack any games. Otherwise they have nearly all of them up to some point.
};

constexpr std::array<Layout, 5> layouts = {{{true, 0}, {true, -1}, {true, 1}, {false, 0}, {false, 0, false}}};

/// Collects the evidence of each series under each layout, and multiplies it.
class Odds {
 public:
  Odds(const Context& context, const EventFacts& originals) : context_(context), originals_(originals) {}

  /// Adds the games that one file has between two players, with the originals' games between them.
  void add(const Series& own, const Series& other) {
    // Several files with the same games are no more evidence than one.
    if (!other.empty() && !counted_.emplace(other.front().claim, own.front().facts.round).second) {
      return;
    }
    // The start of a long series is evidence enough.
    const auto start = std::span(own).first(std::min(own.size(), context_.limits.max_per_key()));
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const bool can_fit =
          !other.empty() && (!layouts[i].by_rounds || (own.back().facts.round != 0 && other.back().facts.round != 0));
      fits_[i].push_back(can_fit ? Fit{odds_of_results(start, other, layouts[i]), chance_of_sides(other, layouts[i])}
                                 : Fit());
    }
  }

  /// The odds under the layout that fits best.
  double total(bool are_records, bool have_rounds) const {
    // The originals may be only some rounds of the records' event. This share of the records is then taken to be
    // theirs.
    constexpr double some_rounds = 0.25;
    const double share = counted_.empty() ? 1 : share_of_pairs(context_, originals_);
    double best = 0;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const double of_all = product(fits_[i], 1 - wrong_pairing_, share, are_records);
      const double of_some = are_records ? product(fits_[i], some_rounds, share, true) * wrong_detail_ : 0;
      const bool rounds_are_wrong = have_rounds && (!layouts[i].by_rounds || layouts[i].shift != 0);
      best = std::max(best, std::max(of_all, of_some) * (rounds_are_wrong ? wrong_detail_ : 1));
    }
    return best;
  }

 private:
  struct Fit {
    double odds = 0;    ///< From a series' results. They are 0 if the originals have no such games.
    double chance = 1;  ///< That the two players would have its colours and rounds, if they met in another event.
  };

  /// The odds for all the series together, if the share `copied` of them are copies.
  double product(std::span<const Fit> fits, double copied, double share_of_pairs, bool are_records) const {
    double log_odds = 0;
    double from_results = 0;
    for (const Fit& fit : fits) {
      log_odds += std::log(copied * fit.odds / (fit.chance * share_of_pairs) + 1 - copied);
      from_results += fit.odds == 0 ? 0 : std::log(std::max(fit.odds, wrong_pairing_));
    }
    // Two events may use the same draw, as a rapid and a blitz round robin do, so the pairings can only say so much.
    // Between two tables they say nothing.
    const double most_from_pairings = are_records ? std::log(context_.limits.same_event_odds) : 0;
    return std::exp(std::min(log_odds, from_results + most_from_pairings));
  }

  double chance_of_sides(const Series& series, Layout layout) const {
    absl::flat_hash_set<std::uint32_t> rounds;
    for (const SeriesGame& game : series) {
      rounds.insert(game.facts.round);
    }
    const double colours = series.size() == 1 && series.front().facts.colour != Colour::unknown ? 0.5 : 1;
    return layout.by_rounds
               ? colours * static_cast<double>(rounds.size()) / static_cast<double>(originals_.rounds.size())
               : colours;
  }

  /// How likely any game of the two is to have this result. Each result has a third to begin with, but a long series
  /// shows whether one player is far stronger.
  double chance_of(Points points, const Series& series) const {
    const auto same =
        std::ranges::count_if(series, [&](const SeriesGame& game) { return !differ(game.facts.points, points); });
    const double games_assumed = context_.limits.several_games;
    return (static_cast<double>(same) + games_assumed / 3) / (static_cast<double>(series.size()) + games_assumed);
  }

  /// How likely a copy of the game `original` is to have the result and the moves of `copy`.
  double likelihood(const GameFacts& copy, const GameFacts& original) const {
    if (copy.has_moves() && original.has_moves() && has_other_moves(compare_games(context_, copy, original, {}))) {
      return 0;
    }
    return differ(copy.points, original.points) ? wrong_detail_ / 2 : 1 - wrong_detail_;
  }

  /// The odds from results and moves, averaged over all the ways to find `own` in `other` with the same colours. The
  /// colours are no evidence here, because they alternate in every match. The odds are 0 if there is no such way.
  double odds_of_results(std::span<const SeriesGame> own, const Series& other, Layout layout) const {
    // For each number of games of `other` that are used up: how many ways lead there, and the sum of their odds.
    std::vector<double> ways(other.size() + 1);
    ways.front() = 1;
    std::vector<double> odds = ways;
    const double skip = layout.has_gaps ? 1 : wrong_pairing_;
    for (const auto& [claim, copy] : own) {
      const double chance = chance_of(copy.points, other);
      double earlier_ways = std::exchange(ways.front(), 0);
      double earlier_odds = std::exchange(odds.front(), 0);
      for (std::size_t used = 1; used <= other.size(); ++used) {
        const GameFacts& original = other[used - 1].facts;
        const bool same_round = copy.round != 0 && shifted(copy.round, layout.shift) == original.round;
        const bool fits = !differ(copy.colour, original.colour) && (same_round || !layout.by_rounds);
        const double ratio = fits ? likelihood(copy, original) / chance : 0;
        earlier_ways = earlier_ways * skip + std::exchange(ways[used], fits ? earlier_ways : 0);
        earlier_odds = earlier_odds * skip + std::exchange(odds[used], earlier_odds * ratio);
      }
    }
    const double all_ways = std::reduce(ways.begin(), ways.end());
    return all_ways == 0 ? 0 : std::reduce(odds.begin(), odds.end()) / all_ways;
  }

  const Context& context_;
  const EventFacts& originals_;
  double wrong_detail_ = context_.limits.wrong_details_percent / 100.0;
  double wrong_pairing_ = context_.limits.wrong_pairings_percent / 100.0;
  std::array<std::vector<Fit>, layouts.size()> fits_;
  absl::flat_hash_set<std::pair<Index, std::uint32_t>> counted_;
};

/// A game of the same players with the same colours, and with the same result if there is one.
std::optional<SharedGame> original_of(const SeriesGame& copy, const Series& other) {
  std::optional<SharedGame> found;
  for (auto game = other.begin(); game != other.end() && (!found || found->disagree); ++game) {
    if (!differ(copy.facts.colour, game->facts.colour)) {
      found = {copy.claim, game->claim, disagree(copy.facts, game->facts)};
    }
  }
  return found;
}

}  // namespace

PossibleCopies find_possible_copies(const Context& context, const EventFacts& small, const EventFacts& large) {
  // The records of a far larger group cannot be mostly copies, and looking them all up would be slow.
  const bool turned = !small.has_unlisted_records() && large.has_unlisted_records() &&
                      large.size() <= small.size() * context.limits.max_per_key();
  const EventFacts& copies = turned ? large : small;
  const EventFacts& originals = turned ? small : large;
  const bool are_records = copies.has_unlisted_records();

  std::map<std::pair<IndexPair, std::uint64_t>, Series> by_names_and_file;
  std::set<Date> days;
  for (const GroupClaim& one : copies.claims) {
    const Claim& claim = context.claim(one.claim);
    const bool is_listed =
        copies.has_table && (one.round == 0 || std::ranges::binary_search(copies.table_rounds, one.round));
    if (claim.has_opponent() && (!are_records || !is_listed)) {
      const IndexPair names = std::minmax(claim.player, claim.opponent);
      add_to_series(context, names.first, one,
                    by_names_and_file[{names, context.claim_set.version_of(one.claim).content}]);
      days.insert(claim.date.exact() ? claim.date : Date());
    }
  }
  PossibleCopies found;
  Odds odds(context, originals);
  std::erase_if(by_names_and_file, [](const auto& file) { return file.second.empty(); });
  for (auto& [key, own] : by_names_and_file) {
    sort_series(context, own);
    const Series other = series_between(context, originals.index(), key.first);
    odds.add(own, other);
    for (const SeriesGame& copy : own) {
      if (const auto game = original_of(copy, other)) {
        found.games.push_back(turned ? SharedGame{game->other, game->claim, game->disagree} : *game);
      }
    }
  }
  found.odds = odds.total(are_records, !copies.rounds.empty() && !originals.rounds.empty());
  const auto has_no_moves = [&](Index source) { return context.claim_set.sources[source].results_only; };
  const bool is_list_of_results = originals.has_table || (std::ranges::all_of(originals.sources, has_no_moves) &&
                                                          !small.shares_a_source_with(large));
  found.are_records_of_one_day = are_records && is_list_of_results && days.size() == 1;
  return found;
}

}  // namespace walkover::match
