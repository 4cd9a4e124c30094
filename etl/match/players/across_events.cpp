#include "match/players/across_events.hpp"

#include "match/cluster.hpp"
#include "match/players/compare.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Gives `Clustering` its knowledge of the appearances that share a key with some other.
class AppearanceJudge {
 public:
  struct Link {
    Comparison comparison;
    int distance = 0;
  };

  AppearanceJudge(const Weights& weights, const std::vector<Appearance>& appearances, const std::vector<Index>& members)
      : weights_(weights), joined_by_(members.size()) {
    for (const Index member : members) {
      const Appearance& one = appearances[member];
      groups_.push_back({PlayerIds(one.name, one.manual_group), {one.identity}});
      groups_.back().ids.membership = one.membership;
    }
  }

  Link compare(Index a, Index b) const {
    const Group& x = groups_[a];
    const Group& y = groups_[b];
    const bool identical = std::ranges::find_first_of(x.identities, y.identities) != x.identities.end();
    return {compare_players(weights_, x.ids, y.ids, {.likeness = identical ? Likeness::identical : Likeness::none})};
  }

  bool competes(Index /*group*/, Index /*chosen*/, const Link& link, const Link& other) const {
    return other.comparison.same() &&
           other.comparison.score >= link.comparison.score - weights_.limits().rival_margin &&
           !link.comparison.has(Level::player_decision_same) && !link.comparison.has(Level::player_fide_id_same) &&
           !link.comparison.has(Level::player_member_assigned);
  }

  static bool exclude_each_other(const Link& link) {
    const Comparison& two = link.comparison;
    return two.forbidden || two.has(Level::player_national_id_differ) || two.has(Level::player_birth_year_differ);
  }

  void join(Index a, Index b, const Link& link) {
    groups_[a].ids.add(groups_[b].ids);
    groups_[a].identities.insert(groups_[a].identities.end(), groups_[b].identities.begin(),
                                 groups_[b].identities.end());
    sort_unique(groups_[a].identities);
    joined_by_[b] = link.comparison;
  }

  const Comparison& joined_by(Index member) const { return joined_by_[member]; }

 private:
  struct Group {
    PlayerIds ids;
    std::vector<std::uint64_t> identities;
  };

  const Weights& weights_;
  std::vector<Group> groups_;
  std::vector<Comparison> joined_by_;
};

/// The pairs of appearances that share a manual group, an id, a member or a name. Those with one id are all the same,
/// so each is paired only with the first. Of a name that too many share, only the appearances with no id are paired,
/// likewise.
std::vector<IndexPair> sharing_a_key(const Limits& limits, const std::vector<Appearance>& appearances) {
  std::vector<Keyed> ids;
  std::vector<Keyed> names;
  for (Index i = 0; i < appearances.size(); ++i) {
    const Appearance& one = appearances[i];
    for (const std::uint64_t key :
         {std::uint64_t{one.name.fide_id}, static_cast<std::uint64_t>(one.manual_group) << 32U}) {
      if (key != 0) {
        ids.push_back({key, i});
      }
    }
    if (!one.name.national_id.empty()) {
      names.push_back({hash_of(one.name.national_id), i});
    }
    if (!one.membership.member.empty()) {
      names.push_back({mix(hash_of(one.membership.member), 1), i});
    }
    names.push_back({one.name.namesake.empty() ? one.identity : mix(one.identity, hash_of(one.name.namesake)), i});
  }
  std::vector<IndexPair> pairs;
  const auto pair_with_first = [&](std::span<Keyed> run) {
    for (std::size_t i = 1; i < run.size(); ++i) {
      pairs.emplace_back(run.front().index, run[i].index);
    }
  };
  for_each_shared_key(ids, pair_with_first);
  for_each_shared_key(names, [&](std::span<Keyed> run) {
    if (std::cmp_greater(run.size(), limits.holders_of_a_key)) {
      const auto with_ids = std::stable_partition(run.begin(), run.end(), [&](const Keyed& item) {
        return appearances[item.index].name.fide_id == 0 && appearances[item.index].name.national_id.empty();
      });
      pair_with_first(std::span(run.begin(), with_ids));
      return;
    }
    for (std::size_t first = 0; first < run.size(); ++first) {
      pair_with_first(run.subspan(first));
    }
  });
  return pairs;
}

MatchedBy strongest_tie(const Appearance& appearance) {
  if (appearance.manual_group != 0 || appearance.name.fide_id != 0) {
    return appearance.manual_group != 0 ? MatchedBy::decision : MatchedBy::fide_id;
  }
  return appearance.name.national_id.empty() ? MatchedBy::name : MatchedBy::national_id;
}

/// Gives each member to the player with the strongest tie to them. Of namesakes with equal ties, neither is the member.
void give_out_members(const std::vector<Appearance>& appearances, std::vector<Player>& players) {
  std::map<std::string_view, std::pair<MemberTie, Player*>> claimants;
  for (Player& player : players) {
    for (const PlayerAppearance& one : player.appearances) {
      const Membership& own = appearances[one.appearance].membership;
      if (!own.member.empty()) {
        auto& [tie, claimant] = claimants[own.member];
        claimant = own.tie > tie ? &player : own.tie == tie && claimant != &player ? nullptr : claimant;
        tie = std::max(tie, own.tie);
      }
    }
  }
  for (const auto& [member, best] : claimants) {
    if (best.second != nullptr) {
      best.second->member = member;
    }
  }
}

}  // namespace

std::vector<Player> group_players(const Weights& weights, const std::vector<Appearance>& appearances) {
  // Most names share no key with any other, and need no comparing. The rest are numbered by their content.
  std::vector<IndexPair> pairs = sharing_a_key(weights.limits(), appearances);
  std::vector<Index> members;
  for (const auto& [a, b] : pairs) {
    members.insert(members.end(), {a, b});
  }
  sort_unique(members);
  std::ranges::sort(members, {}, [&](Index member) -> const PlayerName& { return appearances[member].name; });
  std::vector<Index> numbers(appearances.size(), no_index);
  for (Index number = 0; number < members.size(); ++number) {
    numbers[members[number]] = number;
  }
  for (IndexPair& pair : pairs) {
    pair = {numbers[pair.first], numbers[pair.second]};
  }
  AppearanceJudge judge(weights, appearances, members);
  Clustering clustering(judge, members.size());
  do {
    clustering.compare_all(pairs);
  } while (clustering.join_same(pairs));

  std::vector<Player> players;
  players.reserve(appearances.size());
  std::vector<Index> places(appearances.size(), no_index);
  for (Index i = 0; i < appearances.size(); ++i) {
    const PlayerName& name = appearances[i].name;
    Index& place = places[numbers[i] == no_index ? i : members[clustering.group_of(numbers[i])]];
    if (place == no_index) {
      place = static_cast<Index>(players.size());
      players.push_back({name, {}});
    }
    PlayerName& best = players[place].name;
    // A name that games give outranks one from a list of entrants.
    if (numbers[i] != no_index &&
        std::pair(!name.entrant, name_rank(name.name)) > std::pair(!best.entrant, name_rank(best.name))) {
      best.name = name.name;
      best.entrant = name.entrant;
    }
    best.fide_id = std::max(best.fide_id, name.fide_id);
    best.national_id = std::max(best.national_id, name.national_id);
    players[place].appearances.push_back({i, strongest_tie(appearances[i]),
                                          numbers[i] == no_index ? "" : weights.describe(judge.joined_by(numbers[i]))});
  }
  give_out_members(appearances, players);
  for (Player& player : players) {
    player.surnames = surname_keys(split_name(player.name.name));
  }
  return players;
}

}  // namespace walkover::match
