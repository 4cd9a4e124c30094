#include "match/overlap.hpp"

#include <unordered_map>

#include "match/groups.hpp"
#include "match/roster.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Bounds the work when thousands of claims or names share a key.
constexpr std::size_t max_scanned = 24;

std::span<const Keyed> find_all(const std::vector<Keyed>& sorted, std::uint64_t key) {
  const auto first = std::lower_bound(sorted.begin(), sorted.end(), Keyed{key, 0});
  auto last = first;
  while (last != sorted.end() && last->key == key && static_cast<std::size_t>(last - first) < max_scanned) {
    ++last;
  }
  return {first, last};
}

std::uint64_t pair_key(Index a, Index b) {
  return mix(std::min(a, b), std::max(a, b) + (1ULL << 40U));
}

std::uint64_t round_key(Index player_name, std::uint32_t round) {
  return mix(player_name, round + (2ULL << 40U));
}

std::vector<Index> player_names_of(const ClaimSet& claim_set, const Account& account) {
  std::vector<Index> player_names = player_names_in(claim_set, account.entries, account.claims);
  std::erase_if(player_names, [&](Index player_name) { return claim_set.player_name(player_name).unknown; });
  return player_names;
}

bool on_other_days(const ClaimSet& claim_set, const Claim& a, const Claim& b) {
  const Heading& x = claim_set.heading_of(a);
  const Heading& y = claim_set.heading_of(b);
  if (!a.date.known() && !b.date.known() && x.first_day.known() && y.first_day.known()) {
    return Days::of(x.first_day).gap_to(Days::of(y.first_day)) > 1;
  }
  const Days first = a.date.known() ? Days::of(a.date) : Days::around(x);
  return first.gap_to(b.date.known() ? Days::of(b.date) : Days::around(y)) > 1;
}

Points points_for(const Claim& claim, bool player) {
  if (player) {
    return points_of(claim.mark);
  }
  return points_of(claim.opponent_mark == Mark::unstated ? mirror(claim.mark) : claim.opponent_mark);
}

/// What one claim of the other account says of a pairing, from the weakest to the strongest.
enum class Echo : std::uint8_t { none, elsewhere, other_day, redated, moved, disputed, same, dated, twin };

Echo echo_of(const ClaimSet& claim_set, const Claim& claim, const Claim& other, bool same_side) {
  if (claim.game_tag != 0 && other.game_tag != 0 && claim.game_tag != other.game_tag && claim.round == 0) {
    return Echo::none;
  }
  const bool tables = claim_set.from_table(claim) && claim_set.from_table(other);
  const bool records = !claim_set.from_table(claim) && !claim_set.from_table(other);
  const bool other_round = claim.round != 0 && other.round != 0 && claim.round != other.round;
  const Points mine = points_of(claim.mark);
  const Points theirs = points_for(other, same_side);
  const bool other_result = mine != Points::unknown && theirs != Points::unknown && mine != theirs;
  if (other_round) {
    // Tables do not misplace games, and two records with different moves are different games.
    return tables || other_result || (records && claim.play.digest != other.play.digest) ? Echo::none : Echo::moved;
  }
  const bool other_colours =
      claim.colour != Colour::unknown && other.colour != Colour::unknown && (claim.colour == other.colour) != same_side;
  if (on_other_days(claim_set, claim, other)) {
    const Echo clash = other_result || other_colours ? Echo::other_day : Echo::redated;
    return tables || (claim.round != 0 && other.round != 0) ? clash : Echo::none;
  }
  // A return match, which has the same players and often the same winners.
  if (tables && other_colours) {
    return Echo::disputed;
  }
  if (records && std::min(claim.play.plies, other.play.plies) >= 2) {
    if (!claim.play.digest.shares_start_with(other.play.digest)) {
      return claim.round != 0 && other.round != 0 ? Echo::disputed : Echo::none;
    }
    if (claim.play.plies >= twin_plies && claim.play.digest == other.play.digest) {
      return Echo::twin;
    }
  }
  if (other_result) {
    return Echo::disputed;
  }
  const auto dated = [&](const Claim& one) { return one.date.exact() || claim_set.heading_of(one).first_day.exact(); };
  const bool same_round = claim.round != 0 && other.round != 0 && dated(claim) && dated(other);
  const bool same_day =
      claim.date.exact() && claim.date == other.date && !other_colours && (!records || claim.play.plies >= 2);
  return same_round || same_day ? Echo::dated : Echo::same;
}

void count(Echo echo, const Claim& claim, Overlap& overlap) {
  ++overlap.pairings;
  overlap.same += echo >= Echo::same ? 1 : 0;
  overlap.dated += echo == Echo::dated ? 1 : 0;
  overlap.twins += echo == Echo::twin ? 1 : 0;
  overlap.moved += echo == Echo::moved ? 1 : 0;
  overlap.disputed += echo == Echo::disputed ? 1 : 0;
  // A pairing with no result may have been redone.
  overlap.redated += echo == Echo::redated ? 1 : 0;
  overlap.clashes +=
      echo == Echo::other_day || echo == Echo::redated || (echo == Echo::elsewhere && claim.mark != Mark::pending) ? 1
                                                                                                                   : 0;
}

}  // namespace

struct Overlaps::Lookup {
  std::vector<Index> player_names;
  std::vector<Keyed> names;   ///< Persons by their keys and ids.
  std::vector<Keyed> claims;  ///< By pair, by pair and moves, and by person and round.

  Lookup(const ClaimSet& claim_set, const Account& account) {
    player_names = player_names_of(claim_set, account);
    for (const Index player_name : player_names) {
      for (const std::uint64_t key : claim_set.name(player_name).keys) {
        names.push_back({key, player_name});
      }
      if (const std::uint32_t id = claim_set.player_name(player_name).fide_id; id != 0) {
        names.push_back({id, player_name});
      }
    }
    for (const Index index : account.claims) {
      const Claim& claim = claim_set.claims[index];
      if (claim.opponent != no_index) {
        const std::uint64_t pair = pair_key(claim.player, claim.opponent);
        claims.push_back({pair, index});
        if (claim.play.plies >= twin_plies) {
          claims.push_back({mix(pair, claim.play.digest.whole), index});
        }
      }
      if (claim.round != 0) {
        claims.push_back({round_key(claim.player, claim.round), index});
        if (claim.opponent != no_index) {
          claims.push_back({round_key(claim.opponent, claim.round), index});
        }
      }
    }
    sort_unique(names);
    sort_unique(claims);
  }

  /// The persons here who are most like one from elsewhere.
  struct Counterparts {
    std::vector<Index> player_names;
    bool sure = false;
  };

  Counterparts counterparts(const ClaimSet& claim_set, Index player_name) const {
    const Name& name = claim_set.name(player_name);
    const std::uint32_t id = claim_set.player_name(player_name).fide_id;
    std::vector<Index> best;
    Likeness nearest = Likeness::sounds_alike;
    for (const std::uint64_t key : {name.keys[0], name.keys[1], std::uint64_t{id}}) {
      for (const Keyed& found : find_all(names, key)) {
        const std::uint32_t other_id = claim_set.player_name(found.index).fide_id;
        const Likeness like = id == 0 || other_id == 0 ? likeness(name, claim_set.name(found.index))
                              : id == other_id         ? Likeness::identical
                                                       : Likeness::none;
        if (like > nearest) {
          best.clear();
          nearest = like;
        }
        if (like == nearest) {
          best.push_back(found.index);
        }
      }
    }
    sort_unique(best);
    const bool sure = best.size() == 1 && nearest >= Likeness::shortened;
    return {std::move(best), sure};
  }

  Echo echo(const ClaimSet& claim_set, const Claim& claim, const Counterparts& players,
            const Counterparts& opponents) const {
    Echo best = Echo::none;
    for (const Index player : players.player_names) {
      for (const Index opponent : opponents.player_names) {
        const std::uint64_t pair = pair_key(player, opponent);
        for (const std::uint64_t key : {mix(pair, claim.play.digest.whole), pair}) {
          for (const Keyed& found : find_all(claims, key)) {
            const Claim& other = claim_set.claims[found.index];
            best = std::max(best, echo_of(claim_set, claim, other, other.player == player));
          }
        }
      }
    }
    // A name that was not recognised here could be the very opponent that the other account gives.
    if (best != Echo::none || claim.round == 0 || !players.sure || !opponents.sure) {
      return best;
    }
    for (const Index player_name : {players.player_names.front(), opponents.player_names.front()}) {
      for (const Keyed& found : find_all(claims, round_key(player_name, claim.round))) {
        best = claim_set.claims[found.index].mark == Mark::pending ? best : Echo::elsewhere;
      }
    }
    return best;
  }
};

Overlaps::Overlaps(const ClaimSet& claim_set, const std::vector<Account>& accounts)
    : claim_set_(claim_set), accounts_(accounts), lookups_(accounts.size()), built_(accounts.size()) {}

Overlaps::~Overlaps() = default;

const Overlaps::Lookup& Overlaps::lookup(Index account) {
  std::call_once(built_[account],
                 [&] { lookups_[account] = std::make_unique<Lookup>(claim_set_, accounts_[account]); });
  return *lookups_[account];
}

Overlap Overlaps::between(Index a, Index b) {
  const bool a_smaller = std::pair(accounts_[a].claims.size(), a) < std::pair(accounts_[b].claims.size(), b);
  const Index smaller = a_smaller ? a : b;
  const Lookup& own = lookup(smaller);
  const Lookup& other = lookup(a_smaller ? b : a);
  Overlap overlap;
  overlap.players = static_cast<int>(std::min(own.player_names.size(), other.player_names.size()));
  std::unordered_map<Index, Lookup::Counterparts> counterparts;
  for (const Index player_name : own.player_names) {
    overlap.common_players +=
        (counterparts[player_name] = other.counterparts(claim_set_, player_name)).player_names.empty() ? 0 : 1;
  }
  for (const Index index : accounts_[smaller].claims) {
    const Claim& claim = claim_set_.claims[index];
    if (claim.opponent == no_index) {
      continue;
    }
    // A crosstable has each game twice.
    if (claim.opponent_mark == Mark::unstated &&
        claim_set_.player_name(claim.opponent) < claim_set_.player_name(claim.player)) {
      continue;
    }
    count(other.echo(claim_set_, claim, counterparts[claim.player], counterparts[claim.opponent]), claim, overlap);
  }
  return overlap;
}

}  // namespace walkover::match
