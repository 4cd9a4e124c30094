#include "match/corrections.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <map>

#include "match/events/grouping.hpp"
#include "match/games/compare.hpp"
#include "match/players/name.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Matches an older version's claims about one event with the live claims of later versions.
class VersionMatcher {
 public:
  VersionMatcher(const Context& context, std::vector<Index> old_claims, std::vector<Index> new_claims,
                 Corrections& corrections)
      : context_(context), old_(std::move(old_claims)), new_(std::move(new_claims)), corrections_(corrections) {
    const auto place = [&](Index claim) {
      return std::tuple(context.claim_set.version_of(claim).id, context.claim(claim).line, context.claim(claim).round,
                        claim);
    };
    std::ranges::sort(old_, {}, place);
    std::ranges::sort(new_, {}, place);
    successors_.assign(old_.size(), no_index);
    taken_.assign(new_.size(), false);
    for (const auto& [claims, names] : {std::pair(&old_, &old_names_), std::pair(&new_, &new_names_)}) {
      for (const Index claim : *claims) {
        names->insert({context.claim(claim).player, context.claim(claim).opponent});
      }
    }
  }

  void match() {
    pair_off_unchanged(true);
    pair_off_unchanged(false);
    const auto carried_on = std::ranges::count_if(successors_, [](Index place) { return place != no_index; });
    mostly_unchanged_ =
        static_cast<std::size_t>(carried_on) * 2 >= old_.size() || (old_.size() == 1 && old_claim(0).play.plies >= 2);
    compare_the_rest();
    retire_displaced();
  }

 private:
  struct Offer {
    Comparison comparison;
    Index old_place;
    Index new_place;
    bool reversed;
  };

  const Claim& old_claim(Index place) const { return context_.claim(old_[place]); }
  const Claim& new_claim(Index place) const { return context_.claim(new_[place]); }

  static std::uint64_t content_of(const Claim& claim, bool with_date) {
    const std::uint64_t day = with_date ? claim.date.year * 512U + claim.date.month * 32U + claim.date.day : 0;
    return mix(mix(mix(claim.player, claim.opponent), mix(claim.round, day)),
               mix(mix(claim.play.digest.whole, claim.game_tag),
                   static_cast<unsigned>(claim.mark) * 4U + static_cast<unsigned>(claim.colour)));
  }

  /// Pairs the nth of some equal claims with the nth in the new version. Without their dates, claims are paired only if
  /// that accounts for nearly all, as when a list's year is corrected: else they may be next week's games.
  void pair_off_unchanged(bool with_date) {
    absl::flat_hash_map<std::uint64_t, std::vector<Index>> waiting;
    for (auto place = static_cast<Index>(new_.size()); place-- > 0;) {
      if (!taken_[place]) {
        waiting[content_of(new_claim(place), with_date)].push_back(place);
      }
    }
    std::vector<std::pair<Index, Index>> pairs;
    std::size_t left = 0;
    for (Index place = 0; place < old_.size(); ++place) {
      if (successors_[place] != no_index) {
        continue;
      }
      if (const auto equal = waiting.find(content_of(old_claim(place), with_date));
          equal != waiting.end() && !equal->second.empty()) {
        pairs.emplace_back(place, equal->second.back());
        equal->second.pop_back();
      } else {
        ++left;
      }
    }
    const Limits& limits = context_.limits;
    if (with_date || (std::cmp_greater_equal(pairs.size(), limits.few_games) &&
                      (old_.size() - left) * 100 >= old_.size() * static_cast<std::size_t>(limits.redated_percent))) {
      for (const auto& [old_place, new_place] : pairs) {
        accept({compare(old_place, new_place, false, !with_date), old_place, new_place, false});
      }
    }
  }

  /// A name that is gone from the file, in the place of one that is new to it, has been corrected.
  Level level_of_name(Index before, Index after) const {
    if (before == after) {
      return Level::game_players_same;
    }
    if (before == no_index || after == no_index) {
      return Level::game_players_one_differs;
    }
    if (context_.is_unknown(before)) {
      return Level::game_players_unknown;
    }
    if (new_names_.contains(before) || old_names_.contains(after)) {
      return Level::game_players_one_differs;
    }
    const std::uint32_t id = context_.claim_set.player_name(before).fide_id;
    return (id != 0 && id == context_.claim_set.player_name(after).fide_id) ||
                   likeness(context_.name(before), context_.name(after)) >= Likeness::sounds_alike
               ? Level::game_players_alike
               : Level::game_players_renamed;
  }

  Comparison compare(Index old_place, Index new_place, bool reversed, bool ignore_dates) const {
    const Claim& before = old_claim(old_place);
    const Claim& after = new_claim(new_place);
    const Level own = level_of_name(before.player, reversed ? after.opponent : after.player);
    const Level other = level_of_name(before.opponent, reversed ? after.player : after.opponent);
    // The levels of this field run from the most alike to the least.
    const bool neither = std::min(own, other) >= Level::game_players_renamed;
    const bool follows_neighbour =
        old_place == 0 ? new_place == 0 : successors_[old_place - 1] + 1 == new_place && new_place != 0;
    return compare_games(context_, facts_of(context_, old_[old_place], false, before.round),
                         facts_of(context_, new_[new_place], reversed, after.round),
                         {.players = neither ? Level::game_players_differ : std::max(own, other),
                          .ignore_dates = ignore_dates,
                          .same_place_in_file = mostly_unchanged_ && follows_neighbour});
  }

  /// What stays the same when one thing about a game is corrected: the pair, a player's round, or the moves.
  template <typename Visit>
  void for_each_key(const Claim& claim, Visit visit) const {
    const std::uint64_t pair = mix(std::min(claim.player, claim.opponent), std::max(claim.player, claim.opponent));
    visit(pair);
    visit(mix(pair, claim.game_tag + claim.date.month * 32U + claim.date.day));
    for (const Index name : {claim.player, claim.opponent}) {
      if (name != no_index && claim.round != 0) {
        visit(mix(mix(name, claim.round), 0));
      }
    }
    if (claim.play.plies >= context_.limits.short_game_plies) {
      visit(mix(claim.play.digest.whole, claim.play.plies));
    }
  }

  /// A claim whose keys are all too common is left live, and is then matched like any other source's.
  void compare_the_rest() {
    absl::flat_hash_map<std::uint64_t, std::vector<Index>> untaken;
    for (Index place = 0; place < new_.size(); ++place) {
      if (!taken_[place]) {
        for_each_key(new_claim(place), [&](std::uint64_t key) { untaken[key].push_back(place); });
      }
    }
    std::vector<Offer> offers;
    for (Index place = 0; place < old_.size(); ++place) {
      if (successors_[place] != no_index) {
        continue;
      }
      std::vector<Index> candidates = {place == 0 ? 0 : successors_[place - 1] + 1};
      for_each_key(old_claim(place), [&](std::uint64_t key) {
        if (const auto found = untaken.find(key);
            found != untaken.end() && found->second.size() <= context_.holders_of_a_key()) {
          candidates.insert(candidates.end(), found->second.begin(), found->second.end());
        }
      });
      sort_unique(candidates);
      for (const Index candidate : candidates) {
        add_offers(place, candidate, offers);
      }
    }
    std::ranges::stable_sort(offers, std::greater(), [](const Offer& offer) { return offer.comparison.score; });
    for (const Offer& offer : offers) {
      if (successors_[offer.old_place] != no_index || taken_[offer.new_place]) {
        continue;
      }
      if (offer.comparison.same()) {
        accept(offer);
      } else {
        corrections_.outdated.insert(old_[offer.old_place]);
      }
    }
  }

  void add_offers(Index old_place, Index new_place, std::vector<Offer>& offers) const {
    if (new_place >= new_.size() || taken_[new_place]) {
      return;
    }
    const Claim& before = old_claim(old_place);
    const Claim& after = new_claim(new_place);
    if (is_silent(after, before) || (before.opponent == no_index) != (after.opponent == no_index) ||
        context_.claim_set.from_table(before) != context_.claim_set.from_table(after)) {
      return;
    }
    for (const bool reversed : {false, true}) {
      if (!reversed || (before.opponent != no_index && !before.is_cell())) {
        if (const Comparison games = compare(old_place, new_place, reversed, false);
            games.outcome != Sameness::different) {
          offers.push_back({games, old_place, new_place, reversed});
        }
      }
    }
  }

  /// A version that has no result where an earlier one had is silent about it, and silence deletes nothing.
  static bool is_silent(const Claim& after, const Claim& before) {
    return after.mark == Mark::pending && before.mark != Mark::pending;
  }

  void accept(const Offer& offer) {
    successors_[offer.old_place] = offer.new_place;
    taken_[offer.new_place] = true;
    const bool same_game =
        !offer.comparison.has(Level::game_players_one_differs) && !offer.comparison.has(Level::game_players_differ);
    corrections_.successors[old_[offer.old_place]] = {new_[offer.new_place], same_game, offer.reversed,
                                                      offer.comparison};
    if (const Claim& after = new_claim(offer.new_place); same_game) {
      new_name_of_[old_claim(offer.old_place).player] = offer.reversed ? after.opponent : after.player;
      new_name_of_[old_claim(offer.old_place).opponent] = offer.reversed ? after.player : after.opponent;
    }
  }

  /// A later version also replaces a claim by giving one of its players something else in that round.
  void retire_displaced() {
    absl::flat_hash_map<std::pair<Index, std::uint32_t>, std::vector<Index>> rounds;
    for (Index place = 0; place < new_.size(); ++place) {
      for (const Index name : {new_claim(place).player, new_claim(place).opponent}) {
        if (name != no_index && !context_.is_unknown(name) && new_claim(place).round != 0) {
          rounds[{name, new_claim(place).round}].push_back(place);
        }
      }
    }
    const auto renamed = [&](Index name) { return new_name_of_.try_emplace(name, name).first->second; };
    for (Index place = 0; place < old_.size(); ++place) {
      const Claim& before = old_claim(place);
      const std::pair<Index, Index> pair = std::minmax({renamed(before.player), renamed(before.opponent)});
      for (const Index name : {pair.first, pair.second}) {
        const auto found = successors_[place] == no_index ? rounds.find({name, before.round}) : rounds.end();
        for (const Index other : found == rounds.end() ? std::span<const Index>() : found->second) {
          const Claim& after = new_claim(other);
          const bool same_pair = pair == std::pair<Index, Index>(std::minmax(after.player, after.opponent));
          // Two games of the same players in one round are a short match, and the comparison has told them apart.
          if (!is_silent(after, before) && (!same_pair || before.opponent == no_index)) {
            successors_[place] = other;
            corrections_.successors[old_[place]] = {new_[other], same_pair};
            corrections_.outdated.erase(old_[place]);
            break;
          }
        }
      }
    }
  }

  const Context& context_;
  std::vector<Index> old_;  ///< Both in the order of their files.
  std::vector<Index> new_;
  Corrections& corrections_;
  std::vector<Index> successors_;  ///< For each old claim, a place among the new.
  std::vector<bool> taken_;
  absl::flat_hash_set<Index> old_names_;
  absl::flat_hash_set<Index> new_names_;
  absl::flat_hash_map<Index, Index> new_name_of_;
  bool mostly_unchanged_ = false;
};

/// The claims and entries of one source, or of all the live versions of a file.
struct FileContent {
  std::vector<Index> claims;
  std::vector<Index> entries;
};

/// An old entry goes unless the old version still has a live claim about that player.
void replace_entries(const Context& context, const EventGroup& event, Index source, Corrections& corrections) {
  const ClaimSet& set = context.claim_set;
  const auto is_old = [&](Index entry) { return set.headings[set.entries[entry].heading].source == source; };
  const auto later = std::ranges::find_if_not(event.entries, is_old);
  absl::flat_hash_set<Index> still_named;
  for (const Index claim : event.claims) {
    if (set.claim_sources[claim] == source && !corrections.successors.contains(claim)) {
      still_named.insert({set.claims[claim].player, set.claims[claim].opponent});
    }
  }
  for (const Index entry : later == event.entries.end() ? std::span<const Index>() : event.entries) {
    if (is_old(entry) && !still_named.contains(set.entries[entry].player_name)) {
      corrections.replaced_entries[entry] = *later;
    }
  }
}

/// A PGN file that is read while it is cut short among its last record's tags gives a record without its players, and
/// perhaps without its event. The later version's record on that line replaces it.
void replace_cut_record(const Context& context, const FileContent& older, const FileContent& live,
                        Corrections& corrections) {
  const auto line_of = [&](Index claim) { return context.claim(claim).line; };
  const Index last = older.claims.empty() ? no_index : std::ranges::max(older.claims, {}, line_of);
  if (last == no_index || corrections.successors.contains(last)) {
    return;
  }
  const Claim& cut = context.claim(last);
  const auto whole = std::ranges::find(live.claims, cut.line, line_of);
  if (whole != live.claims.end() && cut.mark == Mark::pending && cut.play.written_plies == 0 &&
      cut.opponent != no_index && context.is_unknown(cut.opponent) && !context.claim_set.from_table(cut)) {
    corrections.successors[last] = {*whole, context.claim(*whole).opponent != no_index};
  }
}

void correct_version(const Context& context, Index source, const FileContent& older, FileContent& live,
                     Corrections& corrections) {
  const std::size_t later_claims = live.claims.size();
  const bool has_later = later_claims > 0 || !live.entries.empty();
  replace_cut_record(context, older, live, corrections);
  const auto replaced = [&](Index claim) { return corrections.successors.contains(claim); };
  std::ranges::remove_copy_if(older.claims, std::back_inserter(live.claims), replaced);
  live.entries.insert(live.entries.end(), older.entries.begin(), older.entries.end());
  if (!has_later) {
    return;
  }
  for (const EventGroup& event : group_events(context, live.claims, live.entries, true).groups) {
    std::vector<Index> old_claims;
    std::vector<Index> new_claims;
    for (const Index claim : event.claims) {
      (context.claim_set.claim_sources[claim] == source ? old_claims : new_claims).push_back(claim);
    }
    if (!old_claims.empty() && !new_claims.empty()) {
      VersionMatcher(context, std::move(old_claims), std::move(new_claims), corrections).match();
    }
    replace_entries(context, event, source, corrections);
  }
  std::erase_if(live.claims, replaced);
  std::erase_if(live.entries, [&](Index entry) { return corrections.replaced_entries.contains(entry); });
}

}  // namespace

Corrections find_corrections(const Context& context) {
  const ClaimSet& set = context.claim_set;
  std::map<std::uint64_t, std::map<std::int64_t, Index, std::greater<>>> files;
  for (Index source = 0; source < set.sources.size(); ++source) {
    files[set.sources[source].file][set.sources[source].id] = source;
  }
  std::erase_if(files, [](const auto& file) { return file.second.size() < 2; });

  Corrections corrections;
  std::vector<FileContent> contents(files.empty() ? 0 : set.sources.size());
  for (Index claim = 0; !files.empty() && claim < set.claims.size(); ++claim) {
    contents[set.claim_sources[claim]].claims.push_back(claim);
  }
  for (Index entry = 0; !files.empty() && entry < set.entries.size(); ++entry) {
    contents[set.headings[set.entries[entry].heading].source].entries.push_back(entry);
  }
  for (const auto& file : files) {
    FileContent live;
    for (const auto& version : file.second) {
      correct_version(context, version.second, contents[version.second], live, corrections);
    }
  }

  corrections.live_claims.reserve(set.claims.size());
  for (Index claim = 0; claim < set.claims.size(); ++claim) {
    if (files.empty() || !corrections.successors.contains(claim)) {
      corrections.live_claims.push_back(claim);
    }
  }
  for (Index entry = 0; entry < set.entries.size(); ++entry) {
    if (!corrections.replaced_entries.contains(entry)) {
      corrections.live_entries.push_back(entry);
    }
  }
  return corrections;
}

}  // namespace walkover::match
