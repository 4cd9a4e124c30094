#include "match/accounts.hpp"

#include <tuple>
#include <unordered_map>

#include "match/groups.hpp"
#include "model/hash.hpp"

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

std::vector<Account> one_a_heading(const Dossier& dossier) {
  std::vector<Account> accounts(dossier.filings.size());
  for (Index i = 0; i < dossier.claims.size(); ++i) {
    accounts[dossier.claims[i].heading].claims.push_back(i);
  }
  for (Index i = 0; i < dossier.entries.size(); ++i) {
    accounts[dossier.entries[i].heading].entries.push_back(i);
  }
  for (Index i = 0; i < accounts.size(); ++i) {
    const Filing& filing = dossier.filings[i];
    Account& account = accounts[i];
    if (account.claims.empty() && account.entries.empty() && !filing.partial) {
      continue;
    }
    const std::string key = event_key(dossier.event_name(filing));
    account.headings = {i};
    account.origin = filing.heading.origin;
    account.name = key_hash(key);
    account.section = key_hash(event_key(filing.heading.section));
    account.site = key_hash(event_key(filing.heading.site));
    account.year_in_name = year_in(key);
    account.numbered = key.find_first_of("0123456789") != std::string::npos;
    account.assigned = !filing.assigned.empty();
    account.pin = filing.pin;
    account.days = Days::around(filing.heading);
  }
  return accounts;
}

/// The rounds that players have had so far in a chain of days. When they come round again, the event is a new one,
/// as with a club's weekly blitz.
class RoundsSoFar {
 public:
  explicit RoundsSoFar(const Dossier& dossier) : dossier_(dossier) {}

  bool begin_again(const Account& day) const {
    int numbered = 0;
    int again = 0;
    bool first_round = false;
    for (const Index index : day.claims) {
      const Claim& claim = dossier_.claims[index];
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
      const Claim& claim = dossier_.claims[index];
      if (claim.round != 0 && claim.opponent != no_index && claim.mark != Mark::pending) {
        for (const Index person : {claim.player, claim.opponent}) {
          if (!dossier_.person(person).unknown) {
            games_.emplace(slot(claim, person), &claim);
          }
        }
      }
    }
  }

  void clear() { games_ = {}; }

 private:
  std::uint64_t slot(const Claim& claim, Index person) const {
    return mix(dossier_.name(person).identity, claim.round);
  }

  bool had_round(const Claim& claim, Index person) const {
    const auto found = games_.find(slot(claim, person));
    if (found == games_.end()) {
      return false;
    }
    const Claim& earlier = *found->second;
    if (claim.play.plies >= 10 && claim.play.digest == earlier.play.digest) {
      return false;
    }
    // The games of a knockout match share a round on days that follow each other.
    const auto pair = [&](const Claim& game) {
      return dossier_.name(game.player).keys[0] + dossier_.name(game.opponent).keys[0];
    };
    return pair(claim) != pair(earlier) || Days::of(claim.date).gap_to(Days::of(earlier.date)) > 3;
  }

  const Dossier& dossier_;
  std::unordered_map<std::uint64_t, const Claim*> games_;
};

void absorb(Account& chain, Account& day) {
  chain.headings.push_back(day.headings.front());
  chain.claims.insert(chain.claims.end(), day.claims.begin(), day.claims.end());
  chain.days.include(day.days);
  chain.pin = std::max(chain.pin, day.pin);
  day = {};
}

}  // namespace

std::vector<Account> accounts_of(const Dossier& dossier) {
  std::vector<Account> single = one_a_heading(dossier);
  struct Place {
    std::uint64_t chain;
    int first_day;
    std::uint64_t tie;
    Index heading;

    auto operator<=>(const Place&) const = default;
  };
  std::vector<Place> places;
  for (Index i = 0; i < single.size(); ++i) {
    const Account& account = single[i];
    const Filing& filing = dossier.filings[i];
    const Date day = filing.heading.first_day;
    if (account.headings.empty()) {
      continue;
    }
    // A bare year, or no date, chains only with its like.
    std::uint64_t chain = mix(mix(mix(account.name, account.section), account.site), account.assigned ? 1 : 0);
    chain = account.origin == Origin::table ? mix(chain, dossier.sources[filing.source].content)
                                            : mix(chain, day.month == 0 ? day.year + 1U : 0);
    const std::uint64_t tie = account.entries.empty() ? mix(hash_of(filing.heading.name), hash_of(filing.heading.site))
                                                      : dossier.entries[account.entries.front()].line;
    places.push_back({chain, account.days.first, tie, i});
  }
  std::sort(places.begin(), places.end());

  std::vector<Account> accounts;
  RoundsSoFar rounds(dossier);
  for (std::size_t i = 0; i < places.size(); ++i) {
    Account& day = single[places[i].heading];
    const bool follows = i > 0 && places[i].chain == places[i - 1].chain && day.origin == Origin::pgn;
    const bool continues = follows && accounts.back().days.gap_to(day.days) <= max_days_between_rounds &&
                           (day.pin == 0 || accounts.back().pin == 0 || day.pin == accounts.back().pin) &&
                           (places[i].first_day == places[i - 1].first_day || !rounds.begin_again(day));
    if (!continues) {
      rounds.clear();
    }
    if (i + 1 < places.size() && places[i + 1].chain == places[i].chain) {
      rounds.add(day);
    }
    if (continues) {
      absorb(accounts.back(), day);
    } else {
      accounts.push_back(std::move(day));
    }
  }
  return accounts;
}

}  // namespace walkover::match
