#include "match/accounts.hpp"

#include <tuple>

#include "match/groups.hpp"
#include "model/hash.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// The one year that a name has, as in "Open 2026"; 0 for none and for a season such as "2025-26".
int year_in(std::string_view key) {
  int year = 0;
  for (std::size_t start = 0; start < key.size();) {
    const std::string_view word = key.substr(start, key.find(' ', start) - start);
    start += word.size() + 1;
    if (word.find_first_not_of("0123456789") != std::string_view::npos) {
      continue;
    }
    if (year != 0) {
      return 0;
    }
    // Rating limits, as in "under 2000", are round numbers.
    const int number = word.size() == 4 ? std::stoi(std::string(word)) : 0;
    year = number > 1850 && number < 2100 && number % 50 != 0 ? number : 0;
  }
  return year;
}

void describe(const ClaimSet& claim_set, Index heading, Account& account) {
  const SourceHeading& filing = claim_set.headings[heading];
  const std::string key = event_key(claim_set.event_name(filing));
  account.headings = {heading};
  account.origin = filing.heading.origin;
  account.name = key_hash(key);
  account.section = key_hash(event_key(filing.heading.section));
  account.site = key_hash(event_key(filing.heading.site));
  account.year_in_name = year_in(key);
  std::string yearless = key;
  if (const std::size_t year =
          account.year_in_name == 0 ? std::string::npos : key.find(std::to_string(account.year_in_name));
      year != std::string::npos) {
    yearless = event_key(yearless.erase(year, 4));
  }
  account.name_without_year = key_hash(yearless);
  account.numbered = key.find_first_of("0123456789") != std::string::npos;
  account.assigned = !filing.assigned.empty();
  account.manual_group = filing.manual_group;
  account.days = Days::around(filing.heading);
  // A bare year, or no date, chains only with its like, and a heading that has a source only within it.
  const Date day = filing.heading.first_day;
  account.chain = mix(mix(mix(account.name, account.section), account.site), account.assigned ? 1 : 0);
  account.file = account.origin == Origin::table ? claim_set.sources[filing.source].file : 0;
  account.bare_year = day.month == 0;
  account.chain = mix(account.chain, account.bare_year ? day.year + 1U : 0);
  account.chain = mix(account.chain, filing.source == no_index ? 0 : claim_set.sources[filing.source].content);
}

std::vector<Account> one_a_heading(const ClaimSet& claim_set, unsigned jobs) {
  std::vector<Account> accounts(claim_set.headings.size());
  for (Index i = 0; i < claim_set.claims.size(); ++i) {
    accounts[claim_set.claims[i].heading].claims.push_back(i);
  }
  for (Index i = 0; i < claim_set.entries.size(); ++i) {
    accounts[claim_set.entries[i].heading].entries.push_back(i);
  }
  in_parallel(accounts.size(), 4096, jobs, [&](std::size_t first, std::size_t last) {
    for (auto i = static_cast<Index>(first); i < last; ++i) {
      if (!accounts[i].claims.empty() || !accounts[i].entries.empty() || claim_set.headings[i].partial) {
        describe(claim_set, i, accounts[i]);
      }
    }
  });
  return accounts;
}

/// The rounds that players have had so far in a chain of days. When they come round again, the event is a new one,
/// as with a club's weekly blitz.
class RoundsSoFar {
 public:
  explicit RoundsSoFar(const ClaimSet& claim_set) : claim_set_(claim_set) {}

  bool begin_again(const Account& day) const {
    int numbered = 0;
    int again = 0;
    bool first_round = false;
    for (const Index index : day.claims) {
      const Claim& claim = claim_set_.claims[index];
      if (claim.round != 0 && claim.opponent != no_index) {
        const bool repeats = had_round(claim, claim.player) || had_round(claim, claim.opponent);
        ++numbered;
        again += repeats ? 1 : 0;
        first_round = first_round || (repeats && claim.round == 1);
      }
    }
    return again * 2 > numbered && (again > 1 || first_round);
  }

  void add(const Account& day) {
    for (const Index index : day.claims) {
      const Claim& claim = claim_set_.claims[index];
      if (claim.round != 0 && claim.opponent != no_index && claim.mark != Mark::pending) {
        for (const Index player_name : {claim.player, claim.opponent}) {
          if (!claim_set_.player_name(player_name).unknown) {
            for (const std::uint64_t key : claim_set_.name(player_name).keys) {
              if (find(mix(key, claim.round)) == nullptr) {
                places_.add(mix(key, claim.round), static_cast<Index>(games_.size()));
                games_.push_back({mix(key, claim.round), index});
              }
            }
          }
        }
      }
    }
  }

  void clear() {
    if (!games_.empty()) {
      games_.clear();
      places_ = {};
    }
  }

 private:
  const Claim* find(std::uint64_t key) const {
    const Index place = places_.find(key, [&](Index other) { return games_[other].key == key; });
    return place == no_index ? nullptr : &claim_set_.claims[games_[place].index];
  }
  bool had_round(const Claim& claim, Index player_name) const {
    const Claim* found = find(mix(claim_set_.name(player_name).keys[0], claim.round));
    if (found == nullptr) {
      return false;
    }
    const Claim& earlier = *found;
    if (claim.play.plies >= 10 && claim.play.digest == earlier.play.digest) {
      return false;
    }
    // The games of a knockout match share a round on days that follow each other.
    const auto pair = [&](const Claim& game) {
      return claim_set_.name(game.player).keys[0] + claim_set_.name(game.opponent).keys[0];
    };
    return pair(claim) != pair(earlier) || Days::of(claim.date).gap_to(Days::of(earlier.date)) > 3;
  }

  const ClaimSet& claim_set_;
  std::vector<Keyed> games_;  ///< The first claim of each player and round.
  HashIndex places_;
};

void absorb(Account& chain, Account& day) {
  chain.headings.push_back(day.headings.front());
  chain.claims.insert(chain.claims.end(), day.claims.begin(), day.claims.end());
  chain.days.include(day.days);
  chain.manual_group = std::max(chain.manual_group, day.manual_group);
  day = {};
}

}  // namespace

std::vector<Account> accounts_of(const ClaimSet& claim_set, unsigned jobs) {
  std::vector<Account> accounts = one_a_heading(claim_set, jobs);
  std::vector<std::tuple<std::uint64_t, int, std::uint64_t, Index>> order;
  order.reserve(accounts.size());
  for (Index i = 0; i < accounts.size(); ++i) {
    const Account& account = accounts[i];
    const Heading& heading = claim_set.headings[i].heading;
    if (!account.headings.empty()) {
      const std::uint64_t tie = account.entries.empty() ? mix(hash_of(heading.name), hash_of(heading.site))
                                                        : claim_set.entries[account.entries.front()].line;
      order.emplace_back(account.chain, account.days.first, tie, i);
    }
  }
  std::sort(order.begin(), order.end());
  // In place, as there may be half a million. An account that was swapped away is found where the one before it was.
  for (Index i = 0; i < order.size(); ++i) {
    Index& from = std::get<3>(order[i]);
    while (from < i) {
      from = std::get<3>(order[from]);
    }
    std::swap(accounts[i], accounts[from]);
  }
  accounts.resize(order.size());
  return accounts;
}

void chain_days(const ClaimSet& claim_set, std::vector<Account>& accounts, const std::vector<bool>& stand_alone) {
  RoundsSoFar rounds(claim_set);
  Account* chain = nullptr;
  int editions = 0;
  for (std::size_t i = 0; i < accounts.size(); ++i) {
    Account& day = accounts[i];
    if (day.origin == Origin::table || stand_alone[i]) {
      chain = nullptr;
      continue;
    }
    const bool continues =
        chain != nullptr && chain->chain == day.chain && chain->days.gap_to(day.days) <= max_days_between_rounds &&
        (day.manual_group == 0 || chain->manual_group == 0 || day.manual_group == chain->manual_group) &&
        (chain->days.gap_to(day.days) == 0 || !rounds.begin_again(day));
    if (!continues) {
      rounds.clear();
    }
    if (i + 1 < accounts.size() && accounts[i + 1].chain == day.chain) {
      rounds.add(day);
    }
    if (continues) {
      absorb(*chain, day);
    } else {
      chain = &day;
      chain->edition = ++editions;
    }
  }
  std::erase_if(accounts, [](const Account& account) { return account.headings.empty(); });
  accounts.shrink_to_fit();
}

}  // namespace walkover::match
