#include "match/events.hpp"

#include <map>

#include "match/candidates.hpp"
#include "match/kinship.hpp"
#include "match/unions.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// The days of PGN whose games alone tie them to a table. They need no neighbouring day to vouch for them, and that
/// day may be another event's.
std::vector<bool> tied_to_tables(const ClaimSet& claim_set, const std::vector<Account>& accounts) {
  std::vector<bool> tied(accounts.size());
  Overlaps overlaps(claim_set, accounts);
  for (const auto& [i, j] : sharing_pairs_with_tables(claim_set, accounts)) {
    const Index day = accounts[i].origin == Origin::pgn ? i : j;
    if (accounts[i].origin != accounts[j].origin && !tied[day] && !other_seasons(accounts[i], accounts[j])) {
      tied[day] = one_event_by_games(accounts[i], accounts[j], overlaps.between(i, j));
    }
  }
  if (std::find(tied.begin(), tied.end(), true) == tied.end()) {
    return tied;
  }
  // So are other records of those games.
  const std::vector<bool> directly = tied;
  for (const auto& [i, j] : sharing_games(claim_set, accounts)) {
    if (directly[i] != directly[j] && one_event_by_games(accounts[i], accounts[j], overlaps.between(i, j))) {
      tied[i] = tied[j] = true;
    }
  }
  return tied;
}

std::vector<Unions::Union> join_accounts(const ClaimSet& claim_set, const std::vector<Account>& accounts,
                                         unsigned jobs) {
  const std::vector<AccountPair> pairs = candidates(claim_set, accounts);
  Overlaps overlaps(claim_set, accounts);
  std::vector<int> weights(pairs.size());
  in_parallel(pairs.size(), 512, jobs, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      weights[i] = strength(accounts, pairs[i], overlaps);
    }
  });
  std::map<int, std::vector<AccountPair>, std::greater<>> links;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (weights[i] > 0) {
      links[weights[i]].push_back(pairs[i]);
    }
  }
  Unions unions(accounts, overlaps);
  for (const auto& [weight, equals] : links) {
    unions.follow(weight, equals);
  }
  return unions.all();
}

void append(std::vector<Index>& to, std::vector<Index>& from) {
  if (to.empty()) {
    to.swap(from);
  }
  to.insert(to.end(), from.begin(), from.end());
  from = {};
}

bool is_pool(const ClaimSet& claim_set, const Gathering& event) {
  const auto partial = [&](Index heading) { return claim_set.headings[heading].partial; };
  const auto has_round = [&](Index claim) { return claim_set.claims[claim].round != 0; };
  return !event.has_table &&
         (event.claims.size() >= min_pool_claims ||
          std::any_of(event.headings.begin(), event.headings.end(), partial)) &&
         std::none_of(event.claims.begin(), event.claims.end(), has_round);
}

}  // namespace

std::vector<Gathering> gather_events(const ClaimSet& claim_set, unsigned jobs) {
  std::vector<Account> accounts = accounts_of(claim_set, jobs);
  chain_days(claim_set, accounts, tied_to_tables(claim_set, accounts));
  std::vector<Gathering> events;
  for (const Unions::Union& joined : join_accounts(claim_set, accounts, jobs)) {
    if (joined.accounts.empty()) {
      continue;
    }
    Gathering& event = events.emplace_back(Gathering{.has_table = joined.has_table, .ambiguous = joined.ambiguous});
    for (const Index member : joined.accounts) {
      Account& account = accounts[member];
      append(event.headings, account.headings);
      append(event.claims, account.claims);
      append(event.entries, account.entries);
      event.decreed = event.decreed || account.assigned || account.manual_group != 0;
    }
    event.pool = is_pool(claim_set, event);
  }
  return events;
}

}  // namespace walkover::match
