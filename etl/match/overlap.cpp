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

std::uint64_t round_key(Index person, std::uint32_t round) {
  return mix(person, round + (2ULL << 40U));
}

std::vector<Index> persons_of(const Dossier& dossier, const Account& account) {
  std::vector<Index> persons = persons_in(dossier, account.entries, account.claims);
  std::erase_if(persons, [&](Index person) { return dossier.person(person).unknown; });
  return persons;
}

bool on_other_days(const Dossier& dossier, const Claim& a, const Claim& b) {
  const Heading& x = dossier.heading_of(a);
  const Heading& y = dossier.heading_of(b);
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

Echo echo_of(const Dossier& dossier, const Claim& claim, const Claim& other, bool same_side) {
  if (claim.stamp != 0 && other.stamp != 0 && claim.stamp != other.stamp && claim.round == 0) {
    return Echo::none;
  }
  const bool tables = dossier.from_table(claim) && dossier.from_table(other);
  const bool records = !dossier.from_table(claim) && !dossier.from_table(other);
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
  if (on_other_days(dossier, claim, other)) {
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
  const auto dated = [&](const Claim& one) { return one.date.exact() || dossier.heading_of(one).first_day.exact(); };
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
  std::vector<Index> persons;
  std::vector<Keyed> names;   ///< Persons by their keys and ids.
  std::vector<Keyed> claims;  ///< By pair, by pair and moves, and by person and round.

  Lookup(const Dossier& dossier, const Account& account) {
    persons = persons_of(dossier, account);
    for (const Index person : persons) {
      for (const std::uint64_t key : dossier.name(person).keys) {
        names.push_back({key, person});
      }
      if (const std::uint32_t id = dossier.person(person).fide_id; id != 0) {
        names.push_back({id, person});
      }
    }
    for (const Index index : account.claims) {
      const Claim& claim = dossier.claims[index];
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
    std::vector<Index> persons;
    bool sure = false;
  };

  Counterparts counterparts(const Dossier& dossier, Index person) const {
    const Name& name = dossier.name(person);
    const std::uint32_t id = dossier.person(person).fide_id;
    std::vector<Index> best;
    Likeness nearest = Likeness::sounds_alike;
    for (const std::uint64_t key : {name.keys[0], name.keys[1], std::uint64_t{id}}) {
      for (const Keyed& found : find_all(names, key)) {
        const std::uint32_t other_id = dossier.person(found.index).fide_id;
        const Likeness like = id == 0 || other_id == 0 ? likeness(name, dossier.name(found.index))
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

  Echo echo(const Dossier& dossier, const Claim& claim, const Counterparts& players,
            const Counterparts& opponents) const {
    Echo best = Echo::none;
    for (const Index player : players.persons) {
      for (const Index opponent : opponents.persons) {
        const std::uint64_t pair = pair_key(player, opponent);
        for (const std::uint64_t key : {mix(pair, claim.play.digest.whole), pair}) {
          for (const Keyed& found : find_all(claims, key)) {
            const Claim& other = dossier.claims[found.index];
            best = std::max(best, echo_of(dossier, claim, other, other.player == player));
          }
        }
      }
    }
    // A name that was not recognised here could be the very opponent that the other account gives.
    if (best != Echo::none || claim.round == 0 || !players.sure || !opponents.sure) {
      return best;
    }
    for (const Index person : {players.persons.front(), opponents.persons.front()}) {
      for (const Keyed& found : find_all(claims, round_key(person, claim.round))) {
        best = dossier.claims[found.index].mark == Mark::pending ? best : Echo::elsewhere;
      }
    }
    return best;
  }
};

Overlaps::Overlaps(const Dossier& dossier, const std::vector<Account>& accounts)
    : dossier_(dossier), accounts_(accounts), lookups_(accounts.size()), built_(accounts.size()) {}

Overlaps::~Overlaps() = default;

const Overlaps::Lookup& Overlaps::lookup(Index account) {
  std::call_once(built_[account], [&] { lookups_[account] = std::make_unique<Lookup>(dossier_, accounts_[account]); });
  return *lookups_[account];
}

Overlap Overlaps::between(Index a, Index b) {
  const bool a_smaller = std::pair(accounts_[a].claims.size(), a) < std::pair(accounts_[b].claims.size(), b);
  const Index smaller = a_smaller ? a : b;
  const Lookup& own = lookup(smaller);
  const Lookup& other = lookup(a_smaller ? b : a);
  Overlap overlap;
  overlap.players = static_cast<int>(std::min(own.persons.size(), other.persons.size()));
  std::unordered_map<Index, Lookup::Counterparts> counterparts;
  for (const Index person : own.persons) {
    overlap.common_players += (counterparts[person] = other.counterparts(dossier_, person)).persons.empty() ? 0 : 1;
  }
  for (const Index index : accounts_[smaller].claims) {
    const Claim& claim = dossier_.claims[index];
    if (claim.opponent == no_index) {
      continue;
    }
    // A crosstable has each game twice.
    if (claim.opponent_mark == Mark::unstated && dossier_.person(claim.opponent) < dossier_.person(claim.player)) {
      continue;
    }
    count(other.echo(dossier_, claim, counterparts[claim.player], counterparts[claim.opponent]), claim, overlap);
  }
  return overlap;
}

}  // namespace walkover::match
