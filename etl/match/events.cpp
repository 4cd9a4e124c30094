#include "match/events.hpp"

#include <map>
#include <tuple>

#include "match/groups.hpp"
#include "match/overlap.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

using AccountPair = std::pair<Index, Index>;

/// An account is compared with this many others a key at most, which keeps the search linear.
constexpr std::size_t max_neighbours = 64;
constexpr int days_of_another_season = 330;

/// Pairs each account of a run with those near it in time. Undated ones are near all.
void add_neighbours(const std::vector<Account>& accounts, std::span<Keyed> run, int max_gap, bool tables_only,
                    std::vector<AccountPair>& pairs) {
  if (run.front().index == run.back().index) {
    return;
  }
  std::vector<std::pair<int, Index>> order;
  for (const Keyed& item : run) {
    const Days days = accounts[item.index].days;
    order.emplace_back(days.known() ? days.first : std::numeric_limits<int>::min(), item.index);
  }
  sort_unique(order);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Account& account = accounts[order[i].second];
    for (std::size_t j = i + 1; j < order.size() && j <= i + max_neighbours; ++j) {
      const Account& other = accounts[order[j].second];
      if (account.days.gap_to(other.days) > max_gap) {
        break;
      }
      if (!tables_only || account.origin == Origin::table || other.origin == Origin::table) {
        pairs.emplace_back(std::minmax(order[i].second, order[j].second));
      }
    }
  }
}

/// Files each account under its pairs of players, where a table has that pair.
std::vector<Keyed> by_pairs_in_tables(const Dossier& dossier, const std::vector<Account>& accounts) {
  std::vector<Keyed> keyed;
  std::vector<std::uint64_t> listed;
  for (const Origin origin : {Origin::table, Origin::pgn}) {
    for (Index i = 0; i < accounts.size(); ++i) {
      for (const Index index :
           accounts[i].origin == origin ? std::span(accounts[i].claims) : std::span<const Index>()) {
        const Claim& claim = dossier.claims[index];
        if (claim.opponent == no_index) {
          continue;
        }
        const auto add = [&](std::uint64_t key) {
          if (origin == Origin::table) {
            listed.push_back(key);
          }
          if (origin == Origin::table || std::binary_search(listed.begin(), listed.end(), key)) {
            keyed.push_back({key, i});
          }
        };
        for (const std::uint64_t player : dossier.name(claim.player).keys) {
          for (const std::uint64_t opponent : dossier.name(claim.opponent).keys) {
            add(player + opponent);
          }
        }
        const std::uint64_t ids[] = {dossier.person(claim.player).fide_id, dossier.person(claim.opponent).fide_id};
        if (ids[0] != 0 && ids[1] != 0) {
          add(mix(0, ids[0]) + mix(0, ids[1]));
        }
      }
    }
    if (listed.empty()) {
      break;
    }
    sort_unique(listed);
  }
  sort_unique(keyed);
  return keyed;
}

/// Files each PGN account under its long games, and under the players and the opening of each day and round.
std::vector<Keyed> by_games(const Dossier& dossier, const std::vector<Account>& accounts) {
  
  std::vector<Keyed> keyed;
  for (Index i = 0; i < accounts.size(); ++i) {
    for (const Index index :
         accounts[i].origin == Origin::pgn ? std::span(accounts[i].claims) : std::span<const Index>()) {
      const Claim& claim = dossier.claims[index];
      if (claim.play.plies >= twin_plies) {
        keyed.push_back({mix(claim.play.digest.whole, claim.play.plies), i});
      }
      if (dossier.sources.size() > 1 && claim.opponent != no_index && claim.round != 0 && claim.date.exact()) {
        // The smaller key is the same whichever way round a name is written.
        const auto key = [&](Index person) { return std::ranges::min(dossier.name(person).keys); };
        const auto day = static_cast<std::uint32_t>(claim.date.first_day());
        keyed.push_back({mix(mix(key(claim.player) + key(claim.opponent), claim.round), day), i});
        if (claim.play.plies >= twin_plies / 2) {
          keyed.push_back({mix(hash_of({reinterpret_cast<const char*>(claim.play.digest.checkpoints.data()), 5}), mix(day, claim.round)), i});
        }
      }
    }
  }
  sort_unique(keyed);
  return keyed;
}

/// `keyed` must be sorted.
void add_pairs(const std::vector<Account>& accounts, std::vector<Keyed> keyed, int max_gap, bool tables_only, std::vector<AccountPair>& pairs) {
  for_each_sorted_run(keyed, [](const Keyed& item) { return item.key; },
                      [&](std::span<Keyed> run) { add_neighbours(accounts, run, max_gap, tables_only, pairs); });
}

std::vector<AccountPair> sharing_pairs_with_tables(const Dossier& dossier, const std::vector<Account>& accounts) {
  std::vector<AccountPair> pairs;
  add_pairs(accounts, by_pairs_in_tables(dossier, accounts), 3, true, pairs);
  sort_unique(pairs);
  return pairs;
}

std::vector<AccountPair> candidates(const Dossier& dossier, const std::vector<Account>& accounts) {
  std::vector<AccountPair> pairs = sharing_pairs_with_tables(dossier, accounts);
  std::vector<Keyed> names;
  for (Index i = 0; i < accounts.size(); ++i) {
    if (accounts[i].name != 0 || accounts[i].origin == Origin::pgn) {
      names.push_back({accounts[i].name, i});
    }
  }
  sort_unique(names);
  add_pairs(accounts, std::move(names), max_days_between_rounds, false, pairs);
  add_pairs(accounts, by_games(dossier, accounts), 3, false, pairs);
  sort_unique(pairs);
  return pairs;
}

bool differ(std::uint64_t a, std::uint64_t b) {
  return a != 0 && b != 0 && a != b;
}

/// What keeps two accounts apart whatever else they share.
bool other_seasons(const Account& a, const Account& b) {
  return differ(a.year_in_name, b.year_in_name) || a.days.gap_to(b.days) > days_of_another_season;
}

bool contradict(const Overlap& overlap) {
  const int against = overlap.clashes + overlap.disputed;
  return against >= 3 && against * 2 > overlap.same + overlap.moved && against * 5 >= overlap.pairings;
}

bool one_event_by_name(const Account& a, const Account& b, const Overlap& overlap) {
  const bool dated = a.days.known() && b.days.known();
  // A forfeit and its correction differ, so a few other results must not part what name and date unite.
  const int agreeing = overlap.same + overlap.moved;
  if (agreeing + overlap.disputed > 0) {
    const bool same_days = dated && a.days.gap_to(b.days) == 0;
    return overlap.clashes <= agreeing + overlap.disputed &&
           (same_days ? overlap.clashes * 2 <= agreeing + overlap.disputed + 1 : !contradict(overlap));
  }
  if (overlap.clashes > 0) {
    // One game against a table may be the very conflict that a person should see.
    return overlap.clashes == 1 && a.origin != b.origin && a.days.gap_to(b.days) == 0;
  }
  const bool records = a.origin == Origin::pgn && b.origin == Origin::pgn;
  if (records && dated && a.name != 0 && a.site == b.site && a.section == b.section) {
    return a.days.gap_to(b.days) == 0 || (!a.bare_year && !b.bare_year);
  }
  return overlap.common_players * 2 >= overlap.players && overlap.common_players > 0;
}

bool one_event_by_games(const Account& a, const Account& b, const Overlap& overlap) {
  if (a.origin == Origin::pgn && b.origin == Origin::pgn) {
    return overlap.twins + overlap.dated > (overlap.clashes + overlap.disputed) * 3;
  }
  // The same club players meet week after week, and half of their results repeat by chance.
  const bool enough = overlap.same >= 3 || overlap.dated > 0;
  return enough && overlap.disputed * (overlap.dated * 2 >= overlap.same ? 3 : 6) <= overlap.same + 1 &&
         overlap.clashes * 4 <= overlap.same && overlap.moved <= overlap.same;
}

/// How strongly the evidence says that two accounts are one event; 0 when it does not.
int strength(const std::vector<Account>& accounts, AccountPair pair, Overlaps& overlaps) {
  const Account& a = accounts[pair.first];
  const Account& b = accounts[pair.second];
  if (differ(a.section, b.section) && a.origin == b.origin && a.name == b.name) {
    return 0;
  }
  if (other_seasons(a, b)) {
    return 0;
  }
  const Overlap overlap = overlaps.between(pair.first, pair.second);
  // "Open" in two towns is two events; a league's season in two towns is one.
  const bool other_towns = a.origin == Origin::pgn && b.origin == Origin::pgn && differ(a.site, b.site) && !a.numbered;
  const bool by_name = a.name == b.name && (a.name != 0 || (a.origin == Origin::pgn && b.origin == Origin::pgn)) && !other_towns && one_event_by_name(a, b, overlap);
  if (!by_name && (a.days.gap_to(b.days) > 3 || !one_event_by_games(a, b, overlap))) {
    return 0;
  }
  const int evidence = overlap.same + 2 * overlap.dated + 3 * overlap.twins - 2 * (overlap.disputed + overlap.clashes);
  return 1 + 2 * std::clamp(evidence, 0, 1'000'000) + (by_name ? 1 : 0);
}

/// The days of PGN whose games alone tie them to a table. They need no neighbouring day to vouch for them, and that
/// day may be another event's.
std::vector<bool> tied_to_tables(const Dossier& dossier, const std::vector<Account>& accounts) {
  std::vector<bool> tied(accounts.size());
  Overlaps overlaps(dossier, accounts);
  for (const auto& [i, j] : sharing_pairs_with_tables(dossier, accounts)) {
    const Index day = accounts[i].origin == Origin::pgn ? i : j;
    if (accounts[i].origin != accounts[j].origin && !tied[day] && !other_seasons(accounts[i], accounts[j])) {
      tied[day] = one_event_by_games(accounts[i], accounts[j], overlaps.between(i, j));
    }
  }
  return tied;
}

/// Accounts joined so far, with what a person has decreed of each group.
class Unions {
 public:
  explicit Unions(const std::vector<Account>& accounts)
      : accounts_(accounts), groups_(accounts.size()), members_(accounts.size()) {
    std::map<std::pair<bool, std::uint64_t>, Index> decreed;
    for (Index i = 0; i < accounts.size(); ++i) {
      members_[i] = {i};
      if (accounts[i].pin != 0) {
        join(decreed.try_emplace({true, accounts[i].pin}, i).first->second, i);
      }
    }
    for (Index i = 0; i < accounts.size(); ++i) {
      if (accounts[i].assigned) {
        const Index first = decreed.try_emplace({false, accounts[i].name}, i).first->second;
        if (!differ(pin_of(first), pin_of(i))) {
          join(first, i);
        }
      }
    }
  }

  /// Joins two groups unless some of their accounts rule it out, so that a scrap fitting two events cannot fuse them.
  void try_join(AccountPair pair, Overlaps& overlaps) {
    const Index x = groups_.of(pair.first);
    const Index y = groups_.of(pair.second);
    if (x == y || differ(pin_of(x), pin_of(y))) {
      return;
    }
    for (const Index i : first_members(x)) {
      for (const Index j : first_members(y)) {
        const Account& a = accounts_[i];
        const Account& b = accounts_[j];
        const bool linked = AccountPair(std::minmax(i, j)) == pair;
        if ((a.assigned && b.assigned) || other_seasons(a, b) || (!linked && contradict(overlaps.between(i, j)))) {
          return;
        }
      }
    }
    join(x, y);
  }

  const std::vector<std::vector<Index>>& members() const { return members_; }

 private:
  std::span<const Index> first_members(Index group) const {
    return std::span(members_[group]).first(std::min<std::size_t>(members_[group].size(), 24));
  }

  std::uint64_t pin_of(Index member) const {
    const auto found = pins_.find(groups_.of(member));
    return static_cast<std::uint64_t>(found == pins_.end() ? accounts_[groups_.of(member)].pin : found->second);
  }

  void join(Index a, Index b) {
    const auto pin = static_cast<std::int32_t>(std::max(pin_of(a), pin_of(b)));
    const Index gone = std::max(groups_.of(a), groups_.of(b));
    const Index kept = groups_.join(a, b);
    if (kept != gone) {
      members_[kept].insert(members_[kept].end(), members_[gone].begin(), members_[gone].end());
      members_[gone] = {};
      pins_[kept] = pin;
    }
  }

  const std::vector<Account>& accounts_;
  Groups groups_;
  std::vector<std::vector<Index>> members_;
  std::map<Index, std::int32_t> pins_;
};

void append(std::vector<Index>& to, std::vector<Index>& from) {
  if (to.empty()) {
    to.swap(from);
  }
  to.insert(to.end(), from.begin(), from.end());
  from = {};
}

bool is_pool(const Dossier& dossier, const Gathering& event) {
  const auto partial = [&](Index heading) { return dossier.filings[heading].partial; };
  const auto has_round = [&](Index claim) { return dossier.claims[claim].round != 0; };
  return !event.has_table &&
         (event.claims.size() >= min_pool_claims ||
          std::any_of(event.headings.begin(), event.headings.end(), partial)) &&
         std::none_of(event.claims.begin(), event.claims.end(), has_round);
}

}  // namespace

std::vector<Gathering> gather_events(const Dossier& dossier) {
  std::vector<Account> accounts = accounts_of(dossier);
  chain_days(dossier, accounts, tied_to_tables(dossier, accounts));
  Unions unions(accounts);
  {
    Overlaps overlaps(dossier, accounts);
    std::vector<std::pair<int, AccountPair>> links;
    for (const AccountPair& pair : candidates(dossier, accounts)) {
      if (const int weight = strength(accounts, pair, overlaps); weight > 0) {
        links.emplace_back(-weight, pair);
      }
    }
    std::sort(links.begin(), links.end());
    for (const auto& link : links) {
      unions.try_join(link.second, overlaps);
    }
  }
  std::vector<Gathering> events;
  for (const std::vector<Index>& members : unions.members()) {
    if (members.empty()) {
      continue;
    }
    Gathering& event = events.emplace_back();
    for (const Index member : members) {
      Account& account = accounts[member];
      append(event.headings, account.headings);
      append(event.claims, account.claims);
      append(event.entries, account.entries);
      event.decreed = event.decreed || account.assigned || account.pin != 0;
      event.has_table = event.has_table || account.origin == Origin::table;
    }
    event.pool = is_pool(dossier, event);
  }
  return events;
}

}  // namespace walkover::match
