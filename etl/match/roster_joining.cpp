// The passes by which a Roster joins persons, from the surest evidence to the weakest.

#include <map>

#include "match/roster.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// A word that more names than this share, such as a common given name, finds nobody.
constexpr std::size_t max_sharing_a_key = 150;

}  // namespace

void Roster::join_by_id() {
  std::vector<Keyed> ids;
  for (Index i = 0; i < members_.size(); ++i) {
    const PlayerName& player_name = claim_set_.player_name(members_[i].player_name);
    if (player_name.fide_id != 0) {
      ids.push_back({player_name.fide_id, i});
    }
    if (members_[i].manual_group != 0) {
      ids.push_back({mix(static_cast<std::uint64_t>(members_[i].manual_group), 0) | 1ULL << 63U, i});
    }
    if (!player_name.national_id.empty()) {
      ids.push_back({hash_of(player_name.national_id), i});
    }
  }
  for_each_run(ids, [&](std::span<Keyed> run) {
    for (const Keyed& other : run.subspan(1)) {
      if (can_join(groups_.of(run.front().index), groups_.of(other.index))) {
        join(run.front().index, other.index);
      }
    }
  });
}

std::vector<Roster::Link> Roster::alike_names(bool thorough) const {
  std::vector<Keyed> keyed;
  for (Index i = 0; i < members_.size(); ++i) {
    const Name& name = claim_set_.name(members_[i].player_name);
    if (unknown(i)) {
      continue;
    }
    keyed.insert(keyed.end(), {{name.keys[0], i}, {name.keys[1], i}});
    for (std::size_t word = 0; thorough && word < name.words.size(); ++word) {
      if (name.words[word].size() > 1) {
        keyed.push_back({hash_of(name.sounds[word].substr(0, 3)), i});
        keyed.push_back({mix(hash_of(name.words[word].substr(0, 4)), 1), i});
      }
    }
    if (thorough) {
      keyed.push_back({name.identity, i});
    }
  }
  sort_unique(keyed);
  std::vector<std::pair<Index, Index>> pairs;
  for_each_run(keyed, [&](std::span<Keyed> run) {
    for (std::size_t i = 0; i < run.size() && run.size() <= max_sharing_a_key; ++i) {
      for (std::size_t j = i + 1; j < run.size(); ++j) {
        if (can_join(groups_.of(run[i].index), groups_.of(run[j].index))) {
          pairs.emplace_back(run[i].index, run[j].index);
        }
      }
    }
  });
  sort_unique(pairs);
  std::vector<Link> links;
  for (const auto& [a, b] : pairs) {
    const Likeness like = likeness(claim_set_.name(members_[a].player_name), claim_set_.name(members_[b].player_name));
    if (like >= Likeness::sounds_alike) {
      links.push_back({a, b, like});
    }
  }
  return links;
}

void Roster::join_by_name(const std::vector<Link>& links, Likeness level) {
  std::map<Index, std::vector<Index>> rivals;
  for (const Link& link : links) {
    const Index a = groups_.of(link.a);
    const Index b = groups_.of(link.b);
    if (link.likeness >= level && can_join(a, b)) {
      rivals[a].push_back(b);
      rivals[b].push_back(a);
    }
  }
  // A name that fits two people goes to one only if it is a table's row and its games are that one's alone.
  const auto chooses = [&](Index who, Index chosen) {
    return std::all_of(rivals[who].begin(), rivals[who].end(), [&](Index other) {
      const Index rival = groups_.of(other);
      if (rival == groups_.of(chosen) || rival == groups_.of(who)) {
        return true;
      }
      if (can_join(rival, groups_.of(chosen)) &&
          (level >= Likeness::same_words || support(rival, groups_.of(chosen)).clashes == 0)) {
        return true;
      }
      const Support mine = support(groups_.of(who), groups_.of(chosen));
      const Support theirs = support(groups_.of(who), rival);
      return !members_[groups_.of(who)].tables.empty() &&
             (mine.same > 0 ? mine.same > theirs.same + mine.clashes : mine.met > 2 * (theirs.met + theirs.same));
    });
  };
  std::vector<std::pair<Index, Index>> chosen;
  for (const Link& link : links) {
    const Index a = groups_.of(link.a);
    const Index b = groups_.of(link.b);
    if (link.likeness == level && can_join(a, b) && convincing(a, b, level) && chooses(a, b) && chooses(b, a)) {
      chosen.emplace_back(a, b);
    }
  }
  for (const auto& [a, b] : chosen) {
    if (can_join(groups_.of(a), groups_.of(b))) {
      join(a, b);
    }
  }
}

void Roster::list_candidates(const std::vector<Link>& links) {
  for (const Link& link : links) {
    for (const auto& [one, other] : {std::pair(link.a, link.b), std::pair(link.b, link.a)}) {
      const Index stranger = groups_.of(one);
      const Index listed = groups_.of(other);
      if (members_[stranger].tables.empty() && !members_[listed].tables.empty() && can_join(stranger, listed)) {
        members_[stranger].candidates.push_back(listed);
      }
    }
  }
  for (Member& member : members_) {
    sort_unique(member.candidates);
  }
}

/// A name like nobody's, such as an account's, is whoever a table seats opposite its opponents, if that is always
/// the same person with the same results and its source has no other name for that person.
void Roster::join_by_elimination() {
  for (Index who = 0; who < members_.size(); ++who) {
    if (groups_.of(who) != who || unknown(who)) {
      continue;
    }
    std::map<Index, std::vector<std::uint32_t>> seated;
    for (const Slot& slot : members_[who].slots) {
      for (const Slot& facing : members_[groups_.of(slot.opponent)].slots) {
        const Index other = groups_.of(facing.opponent);
        if (slot.round != 0 && facing.round == slot.round && slot.points != Points::unknown &&
            half_points(slot.points) + half_points(facing.points) == 2 && !members_[other].tables.empty() &&
            !spelt_apart(who, other) && can_join(who, other)) {
          seated[other].push_back(slot.round);
        }
      }
    }
    std::size_t all_rounds = 0;
    for (auto& entry : seated) {
      sort_unique(entry.second);
      all_rounds += entry.second.size();
    }
    const std::vector<Index>& namesakes = members_[who].candidates;
    for (const auto& [other, rounds] : seated) {
      const Likeness like =
          likeness(claim_set_.name(members_[who].player_name), claim_set_.name(members_[other].player_name));
      const bool rival = std::any_of(namesakes.begin(), namesakes.end(),
                                     [&, chosen = other](Index one) { return one != chosen && seated.contains(one); });
      // A few records may have the wrong round.
      if (rounds.size() >= (like == Likeness::none ? 3 : 2) && rounds.size() * 4 >= all_rounds * 3 && !rival &&
          static_cast<std::size_t>(support(who, other).clashes) * 3 <= rounds.size()) {
        join(who, other);
        break;
      }
    }
  }
  for (Member& member : members_) {
    for (Index& candidate : member.candidates) {
      candidate = groups_.of(candidate);
    }
    sort_unique(member.candidates);
  }
}

Roster::Support Roster::support(Index a, Index b) const {
  const auto alike = [&](Index x, Index y) {
    return groups_.of(x) == groups_.of(y) ||
           (can_join(groups_.of(x), groups_.of(y)) &&
            likeness(claim_set_.name(members_[x].player_name), claim_set_.name(members_[y].player_name)) >=
                Likeness::sounds_alike);
  };
  Support found;
  for (const Slot& slot : members_[a].slots) {
    bool busy = false;
    bool same = false;
    bool twin = false;
    bool met = false;
    for (const Slot& other : members_[b].slots) {
      if (slot.round != 0 && slot.round == other.round) {
        busy = busy || (slot.points != Points::unknown && other.points != Points::unknown);
        same = same || alike(slot.opponent, other.opponent);
        twin = twin || (slot.points == other.points && groups_.of(slot.opponent) == groups_.of(other.opponent));
      } else if (slot.round == 0 || other.round == 0) {
        met = met || (slot.points == other.points && alike(slot.opponent, other.opponent));
      }
    }
    found.same += same ? 1 : 0;
    found.twins += twin ? 1 : 0;
    found.met += met ? 1 : 0;
    found.clashes += busy && !same ? 1 : 0;
  }
  return found;
}

bool Roster::convincing(Index a, Index b, Likeness level) const {
  const bool listed = !members_[a].tables.empty() || !members_[b].tables.empty();
  if (level == Likeness::identical || (level == Likeness::same_words && listed)) {
    return true;
  }
  const Support found = support(a, b);
  // A source keeps to one spelling, so two in one source are two people unless it has their game twice.
  if (spelt_apart(a, b)) {
    return level >= Likeness::compatible && found.clashes == 0 &&
           (found.same > 0 || (level == Likeness::same_words) || (listed && found.met > 0));
  }
  if (level <= Likeness::shortened) {
    return (listed ? found.same + found.met : found.twins + found.same / 2) > 2 * found.clashes;
  }
  return found.clashes == 0 || found.same > found.clashes;
}

}  // namespace walkover::match
