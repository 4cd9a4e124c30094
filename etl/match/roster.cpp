#include "match/roster.hpp"

#include <map>
#include <tuple>

#include "match/players.hpp"

namespace walkover::match {
namespace {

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

std::vector<Index> persons_in(const Dossier& dossier, std::span<const Index> entries, std::span<const Index> claims) {
  std::vector<Index> persons;
  persons.reserve(entries.size() + 2 * claims.size());
  for (const Index entry : entries) {
    persons.push_back(dossier.entries[entry].person);
  }
  for (const Index claim : claims) {
    persons.push_back(dossier.claims[claim].player);
    persons.push_back(dossier.claims[claim].opponent);
  }
  sort_unique(persons);
  std::erase(persons, no_index);
  return persons;
}

void Roster::list_members(const Gathering& event) {
  std::vector<Index> persons = persons_in(dossier_, event.entries, event.claims);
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

bool Roster::spelt_apart(Index a, Index b) const {
  return a != b && share_one(members_[a].sources, members_[b].sources);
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
