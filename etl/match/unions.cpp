#include "match/unions.hpp"

#include <map>
#include <utility>

#include "match/kinship.hpp"

namespace walkover::match {
namespace {

/// So many of a union's accounts are asked whether they object, its tables first.
constexpr std::size_t max_asked = 24;

std::span<const Index> first_of(const std::vector<Index>& accounts) {
  return std::span(accounts).first(std::min(accounts.size(), max_asked));
}

}  // namespace

Unions::Unions(const std::vector<Account>& accounts, Overlaps& overlaps)
    : accounts_(accounts), overlaps_(overlaps), groups_(accounts.size()), unions_(accounts.size()) {
  std::map<std::int32_t, Index> pinned;
  for (Index i = 0; i < accounts.size(); ++i) {
    unions_[i] = {{i}, accounts[i].manual_group, accounts[i].origin == Origin::table};
    if (accounts[i].manual_group != 0) {
      join(pinned.try_emplace(accounts[i].manual_group, i).first->second, i);
    }
  }
  std::map<std::uint64_t, Index> named;
  for (Index i = 0; i < accounts.size(); ++i) {
    const Index first = accounts[i].assigned ? named.try_emplace(accounts[i].name, i).first->second : i;
    if (!differ(unions_[groups_.of(first)].manual_group, unions_[groups_.of(i)].manual_group)) {
      join(first, i);
    }
  }
}

bool Unions::can_join(Index x, Index y, AccountPair link) {
  const Union& one = unions_[x];
  const Union& other = unions_[y];
  if (differ(one.manual_group, other.manual_group) || (one.ambiguous && other.has_table) ||
      (other.ambiguous && one.has_table)) {
    return false;
  }
  for (const Index i : first_of(one.accounts)) {
    for (const Index j : first_of(other.accounts)) {
      const Account& a = accounts_[i];
      const Account& b = accounts_[j];
      if ((a.assigned && b.assigned) || other_seasons(a, b)) {
        return false;
      }
      // Records get rounds wrong, so where there is a table it alone is believed.
      const bool heard = a.origin == Origin::table || b.origin == Origin::table || (!one.has_table && !other.has_table);
      if (heard && AccountPair(std::minmax(i, j)) != link && contradict(overlaps_.between(i, j))) {
        return false;
      }
    }
  }
  return true;
}

void Unions::mark_ambiguous(std::span<const AccountPair> links) {
  std::map<Index, std::vector<Index>> suitors;
  for (const AccountPair& link : links) {
    const Index x = groups_.of(link.first);
    const Index y = groups_.of(link.second);
    if (unions_[x].has_table != unions_[y].has_table && can_join(x, y, link)) {
      suitors[unions_[x].has_table ? y : x].push_back(unions_[x].has_table ? x : y);
    }
  }
  for (auto& [scrap, tables] : suitors) {
    sort_unique(tables);
    for (const Index other : first_of(tables).subspan(1)) {
      unions_[scrap].ambiguous = unions_[scrap].ambiguous || !can_join(tables.front(), other, {});
    }
  }
}

void Unions::follow(int strength, std::span<const AccountPair> links) {
  mark_ambiguous(links);
  for (const AccountPair& link : links) {
    const Index x = groups_.of(link.first);
    const Index y = groups_.of(link.second);
    const bool first_smaller = accounts_[link.first].claims.size() <= accounts_[link.second].claims.size();
    const bool unplaced = unions_[first_smaller ? x : y].accounts.size() == 1;
    if (x != y && (strength > faint_link || unplaced) && can_join(x, y, link)) {
      join(x, y);
    }
  }
}

void Unions::join(Index a, Index b) {
  const Index last = std::max(groups_.of(a), groups_.of(b));
  const Index first = groups_.join(a, b);
  if (first == last) {
    return;
  }
  Union& kept = unions_[first];
  const Union gone = std::exchange(unions_[last], {});
  kept.accounts.insert(kept.accounts.end(), gone.accounts.begin(), gone.accounts.end());
  if (gone.has_table) {
    std::stable_partition(kept.accounts.begin(), kept.accounts.end(),
                          [&](Index i) { return accounts_[i].origin == Origin::table; });
  }
  kept.manual_group = std::max(kept.manual_group, gone.manual_group);
  kept.has_table = kept.has_table || gone.has_table;
  kept.ambiguous = kept.ambiguous || gone.ambiguous;
}

}  // namespace walkover::match
