#include "match/players/across_events.hpp"

#include "match/cluster.hpp"
#include "match/players/compare.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// The `Judge` with which `Clustering` groups appearances into players.
class AppearanceJudge {
 public:
  struct Link {
    Comparison comparison;
    int distance = 0;
  };

  AppearanceJudge(const Weights& weights, const std::vector<Appearance>& appearances,
                  const std::vector<Index>& compared)
      : weights_(weights), joined_by_(compared.size()) {
    for (const Index number : compared) {
      const Appearance& one = appearances[number];
      groups_.push_back({PlayerIds(one.name, one.manual_group), {one.identity}});
      groups_.back().ids.membership = one.membership;
    }
  }

  Link compare(Index a, Index b) const {
    const Group& x = groups_[a];
    const Group& y = groups_[b];
    const bool identical = share_an_item(x.identities, y.identities);
    return {compare_players(weights_, x.ids, y.ids, {.likeness = identical ? Likeness::identical : Likeness::none})};
  }

  /// Nothing competes with a link that rests on a user's decision or a FIDE id.
  bool competes(Index /*group*/, Index /*chosen*/, const Link& link, const Link& other) const {
    const Comparison& best = link.comparison;
    const bool is_certain = best.has(Level::player_decision_same) || best.has(Level::player_fide_id_same) ||
                            best.has(Level::player_member_assigned);
    return !is_certain && other.comparison.same() &&
           other.comparison.score >= best.score - weights_.limits().rival_margin;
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

  const Comparison& joined_by(Index number) const { return joined_by_[number]; }

 private:
  struct Group {
    PlayerIds ids;
    std::vector<std::uint64_t> identities;
  };

  const Weights& weights_;
  std::vector<Group> groups_;
  std::vector<Comparison> joined_by_;
};

/// The pairs of appearances that share a manual group, an id, a member or a name. All those with one FIDE id or manual
/// group are the same player, so it is enough to pair each with the first. If too many share a name, only those without
/// an id are paired, and again each with the first.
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
  const auto pair_with_first = [&](std::span<Keyed> group) {
    for (std::size_t i = 1; i < group.size(); ++i) {
      pairs.emplace_back(group.front().index, group[i].index);
    }
  };
  for_each_shared_key(ids, pair_with_first);
  for_each_shared_key(names, [&](std::span<Keyed> group) {
    if (group.size() > limits.max_per_key()) {
      const auto with_ids = std::stable_partition(
          group.begin(), group.end(), [&](const Keyed& item) { return !appearances[item.index].name.has_id(); });
      pair_with_first(std::span(group.begin(), with_ids));
      return;
    }
    for (std::size_t first = 0; first < group.size(); ++first) {
      pair_with_first(group.subspan(first));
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

/// Gives each member to the player with the strongest tie to them. If two players have equally strong ties, neither
/// becomes the member.
void give_out_members(const std::vector<Appearance>& appearances, std::vector<Player>& players) {
  std::map<std::string_view, std::pair<MemberTie, Player*>> claimants;
  for (Player& player : players) {
    for (const PlayerAppearance& one : player.appearances) {
      const Membership& own = appearances[one.appearance].membership;
      if (!own.member.empty()) {
        auto& [tie, claimant] = claimants[own.member];
        if (own.tie > tie) {
          tie = own.tie;
          claimant = &player;
        } else if (own.tie == tie && claimant != &player) {
          claimant = nullptr;
        }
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
  // Most names share no key with any other, and need no comparing. The rest are numbered in the order of their names,
  // so that the order of imports cannot break a tie.
  std::vector<IndexPair> pairs = sharing_a_key(weights.limits(), appearances);
  std::vector<Index> compared;
  for (const auto& [a, b] : pairs) {
    compared.insert(compared.end(), {a, b});
  }
  sort_unique(compared);
  std::ranges::sort(compared, {}, [&](Index number) -> const PlayerName& { return appearances[number].name; });
  std::vector<Index> numbers(appearances.size(), no_index);
  for (Index number = 0; number < compared.size(); ++number) {
    numbers[compared[number]] = number;
  }
  for (IndexPair& pair : pairs) {
    pair = {numbers[pair.first], numbers[pair.second]};
  }
  AppearanceJudge judge(weights, appearances, compared);
  Clustering clustering(judge, compared.size());
  clustering.join_all_same(pairs);

  std::vector<Player> players;
  players.reserve(appearances.size());
  std::vector<Index> places(appearances.size(), no_index);
  for (Index i = 0; i < appearances.size(); ++i) {
    const PlayerName& name = appearances[i].name;
    Index& place = places[numbers[i] == no_index ? i : compared[clustering.group_of(numbers[i])]];
    if (place == no_index) {
      place = static_cast<Index>(players.size());
      players.push_back({name, {}});
    }
    PlayerName& best = players[place].name;
    // A spelling from games outranks one from a list of entrants.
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
