#include "match/roster.hpp"

#include <map>
#include <tuple>

#include "match/players.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// A word that more names than this share, such as a common given name, finds nobody.
constexpr std::size_t max_sharing_a_key = 150;
/// Enough games to tell two people apart; engines play thousands.
constexpr std::size_t max_slots = 120;

bool share_one(const std::vector<Index>& a, const std::vector<Index>& b) {
  return std::find_first_of(a.begin(), a.end(), b.begin(), b.end()) != a.end();
}

bool same_issuer(std::string_view a, std::string_view b) {
  return a.substr(0, a.find(':')) == b.substr(0, b.find(':'));
}

}  // namespace

Roster::Roster(const Dossier& dossier, const Gathering& event) : dossier_(dossier) {
  list_members(event);
  join_by_id();
  const std::vector<Link> links = alike_names(event.has_table);
  if (links.empty() && !event.has_table) {
    return;
  }
  list_slots(event);
  for (const Likeness level :
       {Likeness::identical, Likeness::same_words, Likeness::compatible, Likeness::shortened, Likeness::sounds_alike}) {
    join_by_name(links, level);
  }
  if (event.has_table) {
    list_candidates(links);
    join_by_elimination();
  }
}

void Roster::list_members(const Gathering& event) {
  std::vector<Index> persons;
  for (const Index entry : event.entries) {
    persons.push_back(dossier_.entries[entry].person);
  }
  for (const Index claim : event.claims) {
    persons.push_back(dossier_.claims[claim].player);
    persons.push_back(dossier_.claims[claim].opponent);
  }
  sort_unique(persons);
  std::erase(persons, no_index);
  std::sort(persons.begin(), persons.end(), [&](Index a, Index b) { return dossier_.person(a) < dossier_.person(b); });
  groups_ = Groups(persons.size());
  members_.resize(persons.size());
  places_.reserve(persons.size());
  for (Index i = 0; i < persons.size(); ++i) {
    places_.emplace(persons[i], i);
    members_[i].person = persons[i];
    members_[i].fide_id = dossier_.person(persons[i]).fide_id;
    members_[i].pin = dossier_.pin_of(persons[i]);
  }
  std::map<std::uint64_t, std::int64_t> latest;
  for (const Index entry : event.entries) {
    const Version& version = dossier_.sources[dossier_.filings[dossier_.entries[entry].heading].source];
    latest[version.file] = std::max(latest[version.file], version.number);
  }
  for (const Index index : event.entries) {
    const Entry& entry = dossier_.entries[index];
    const Version& version = dossier_.sources[dossier_.filings[entry.heading].source];
    Member& member = members_[places_.at(entry.person)];
    member.in_table = true;
    member.current = member.current || version.number == latest[version.file];
    member.tables.push_back(entry.heading);
  }
}

void Roster::list_slots(const Gathering& event) {
  for (const Index index : event.claims) {
    const Claim& claim = dossier_.claims[index];
    const Index player = places_.at(claim.player);
    const Index opponent = claim.opponent == no_index ? no_index : places_.at(claim.opponent);

    const auto add = [&](Index who, Index against, Mark mark) {
      Member& member = members_[groups_.of(who)];

      if (member.sources.empty() || member.sources.back() != dossier_.claim_sources[index]) {
        member.sources.push_back(dossier_.claim_sources[index]);
      }
      if (against != no_index) {
        member.opponents.push_back(against);
        member.slots.push_back({claim.round, against, points_of(mark)});
      }
    };
    add(player, opponent, claim.mark);
    if (opponent != no_index && claim.opponent_mark != Mark::unstated) {
      add(opponent, player, claim.opponent_mark);
    }
  }
  for (Member& member : members_) {
    sort_unique(member.sources);
    sort_unique(member.opponents);
    sort_unique(member.slots);
    member.slots.resize(std::min(member.slots.size(), max_slots));
  }
}

void Roster::join_by_id() {
  std::vector<Keyed> ids;
  for (Index i = 0; i < members_.size(); ++i) {
    const Person& person = dossier_.person(members_[i].person);
    if (person.fide_id != 0) {
      ids.push_back({person.fide_id, i});
    }
    if (members_[i].pin != 0) {
      ids.push_back({mix(static_cast<std::uint64_t>(members_[i].pin), 0) | 1ULL << 63U, i});
    }
    if (!person.national_id.empty()) {
      ids.push_back({hash_of(person.national_id), i});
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
    const Name& name = dossier_.name(members_[i].person);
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
    const Likeness like = likeness(dossier_.name(members_[a].person), dossier_.name(members_[b].person));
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
            !share_one(members_[who].sources, members_[other].sources) && can_join(who, other)) {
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
      const Likeness like = likeness(dossier_.name(members_[who].person), dossier_.name(members_[other].person));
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

const std::string& Roster::national_id(Index participant) const {
  for (const Index other : members_[participant].others) {
    if (const std::string& id = dossier_.person(members_[other].person).national_id; !id.empty()) {
      return id;
    }
  }
  return dossier_.person(members_[participant].person).national_id;
}

bool Roster::can_join(Index a, Index b) const {
  const Member& x = members_[a];
  const Member& y = members_[b];
  if (a == b || unknown(a) || unknown(b) || (x.fide_id != 0 && y.fide_id != 0 && x.fide_id != y.fide_id) ||
      (x.pin != 0 && y.pin != 0 && x.pin != y.pin) || share_one(x.tables, y.tables)) {
    return false;
  }
  const bool x_fewer = x.opponents.size() < y.opponents.size();
  const std::vector<Index>& opponents = (x_fewer ? x : y).opponents;
  if (std::any_of(opponents.begin(), opponents.end(),
                  [&](Index other) { return groups_.of(other) == (x_fewer ? b : a); })) {
    return false;
  }
  const std::string& first = national_id(a);
  const std::string& second = national_id(b);
  return first.empty() || second.empty() || first == second || !same_issuer(first, second) ||
         (x.fide_id != 0 && x.fide_id == y.fide_id);
}

Roster::Support Roster::support(Index a, Index b) const {
  const auto alike = [&](Index x, Index y) {
    return groups_.of(x) == groups_.of(y) ||
           (can_join(groups_.of(x), groups_.of(y)) &&
            likeness(dossier_.name(members_[x].person), dossier_.name(members_[y].person)) >= Likeness::sounds_alike);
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
  if (share_one(members_[a].sources, members_[b].sources)) {
    return level >= Likeness::compatible && found.clashes == 0 &&
           (found.same > 0 || (level == Likeness::same_words) || (listed && found.met > 0));
  }
  if (level <= Likeness::shortened) {
    return (listed ? found.same + found.met : found.twins + found.same / 2) > 2 * found.clashes;
  }
  return found.clashes == 0 || found.same > found.clashes;
}

void Roster::join(Index a, Index b) {
  const Index last = std::max(groups_.of(a), groups_.of(b));
  Member& kept = members_[groups_.join(a, b)];
  Member& gone = members_[last];

  kept.fide_id = std::max(kept.fide_id, gone.fide_id);
  kept.pin = std::max(kept.pin, gone.pin);
  kept.others.push_back(last);
  kept.others.insert(kept.others.end(), gone.others.begin(), gone.others.end());
  kept.tables.insert(kept.tables.end(), gone.tables.begin(), gone.tables.end());
  kept.sources.insert(kept.sources.end(), gone.sources.begin(), gone.sources.end());
  kept.opponents.insert(kept.opponents.end(), gone.opponents.begin(), gone.opponents.end());
  kept.slots.insert(kept.slots.end(), gone.slots.begin(), gone.slots.end());
  if (!kept.tables.empty()) {
    kept.candidates.clear();
  }
}

Index Roster::only_person(Index participant) const {
  return members_[participant].others.empty() ? members_[participant].person : no_index;
}

Person Roster::person(Index participant) const {
  const Member* best = &members_[participant];
  const auto rank = [&](const Member& member) {
    return std::tuple(member.current, member.in_table, name_rank(dossier_.person(member.person).name));
  };
  std::string namesake = dossier_.person(best->person).namesake;
  for (const Index other : members_[participant].others) {
    best = rank(members_[other]) > rank(*best) ? &members_[other] : best;
    namesake = std::max(namesake, dossier_.person(members_[other].person).namesake);
  }
  Person person{dossier_.person(best->person).name, members_[participant].fide_id, national_id(participant)};
  if (person.fide_id == 0 && person.national_id.empty()) {
    person.namesake = namesake;
  }
  return person;
}

}  // namespace walkover::match
