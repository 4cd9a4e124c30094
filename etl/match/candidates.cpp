#include "match/candidates.hpp"

#include "match/groups.hpp"
#include "match/overlap.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// An account is compared with this many others a key at most, which keeps the search linear.
constexpr std::size_t max_neighbours = 64;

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
std::vector<Keyed> by_pairs_in_tables(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<Keyed> keyed;
  std::vector<std::uint64_t> listed;
  for (const Origin origin : {Origin::table, Origin::pgn}) {
    for (Index i = 0; i < accounts.size(); ++i) {
      for (const Index index :
           accounts[i].origin == origin ? std::span(accounts[i].claims) : std::span<const Index>()) {
        const Claim& claim = claim_set.claims[index];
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
        for (const std::uint64_t player : claim_set.name(claim.player).keys) {
          for (const std::uint64_t opponent : claim_set.name(claim.opponent).keys) {
            add(player + opponent);
          }
        }
        const std::uint64_t ids[] = {claim_set.player_name(claim.player).fide_id,
                                     claim_set.player_name(claim.opponent).fide_id};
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

/// Files each PGN account under its long games, and under the players and the opening of each day's games.
std::vector<Keyed> by_games(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<Keyed> keyed;
  keyed.reserve(claim_set.claims.size() * (claim_set.sources.size() > 1 ? 4 : 1));
  for (Index i = 0; i < accounts.size(); ++i) {
    for (const Index index :
         accounts[i].origin == Origin::pgn ? std::span(accounts[i].claims) : std::span<const Index>()) {
      const Claim& claim = claim_set.claims[index];
      if (claim.play.plies >= twin_plies) {
        keyed.push_back({mix(claim.play.digest.whole, claim.play.plies), i});
      }
      if (claim_set.sources.size() > 1 && claim.opponent != no_index && claim.date.exact() &&
          (claim.round != 0 || claim.game_tag == 0)) {
        const auto day = static_cast<std::uint32_t>(claim.date.first_day());
        for (const std::size_t reading : {0, 1}) {
          const std::uint64_t pair =
              claim_set.name(claim.player).keys[reading] + claim_set.name(claim.opponent).keys[reading];
          keyed.push_back({mix(pair, day), i});
        }
        if (claim.play.plies >= twin_plies / 2) {
          keyed.push_back({mix(hash_of({reinterpret_cast<const char*>(claim.play.digest.checkpoints.data()), 5}),
                               mix(day, claim.round)),
                           i});
        }
      }
    }
  }
  sort_unique(keyed);
  return keyed;
}

/// `keyed` must be sorted.
void add_pairs(const std::vector<Account>& accounts, std::vector<Keyed> keyed, int max_gap, bool tables_only,
               std::vector<AccountPair>& pairs) {
  for_each_sorted_run(
      keyed, [](const Keyed& item) { return item.key; },
      [&](std::span<Keyed> run) { add_neighbours(accounts, run, max_gap, tables_only, pairs); });
}

}  // namespace

std::vector<AccountPair> sharing_pairs_with_tables(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<AccountPair> pairs;
  add_pairs(accounts, by_pairs_in_tables(claim_set, accounts), 3, true, pairs);
  sort_unique(pairs);
  return pairs;
}

std::vector<AccountPair> sharing_games(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<AccountPair> pairs;
  add_pairs(accounts, by_games(claim_set, accounts), 3, false, pairs);
  sort_unique(pairs);
  return pairs;
}

std::vector<AccountPair> candidates(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<AccountPair> pairs = sharing_pairs_with_tables(claim_set, accounts);
  std::vector<Keyed> names;
  for (Index i = 0; i < accounts.size(); ++i) {
    if (accounts[i].name != 0 || accounts[i].origin == Origin::pgn) {
      names.push_back({accounts[i].name, i});
    }
  }
  sort_unique(names);
  add_pairs(accounts, std::move(names), max_days_between_rounds, false, pairs);
  // A later version may have corrected the dates.
  std::vector<Keyed> files;
  for (Index i = 0; i < accounts.size(); ++i) {
    if (accounts[i].file != 0) {
      files.push_back({accounts[i].file, i});
    }
  }
  sort_unique(files);
  add_pairs(accounts, std::move(files), days_of_another_season, false, pairs);
  const std::vector<AccountPair> records = sharing_games(claim_set, accounts);
  pairs.insert(pairs.end(), records.begin(), records.end());
  sort_unique(pairs);
  return pairs;
}

}  // namespace walkover::match
