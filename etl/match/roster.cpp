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

Roster::Roster(const ClaimSet& claim_set, const Gathering& event) : claim_set_(claim_set) {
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

std::vector<Index> player_names_in(const ClaimSet& claim_set, std::span<const Index> entries,
                                   std::span<const Index> claims) {
  std::vector<Index> player_names;
  player_names.reserve(entries.size() + 2 * claims.size());
  for (const Index entry : entries) {
    player_names.push_back(claim_set.entries[entry].player_name);
  }
  for (const Index claim : claims) {
    player_names.push_back(claim_set.claims[claim].player);
    player_names.push_back(claim_set.claims[claim].opponent);
  }
  sort_unique(player_names);
  std::erase(player_names, no_index);
  return player_names;
}

void Roster::list_members(const Gathering& event) {
  std::vector<Index> player_names = player_names_in(claim_set_, event.entries, event.claims);
  std::sort(player_names.begin(), player_names.end(),
            [&](Index a, Index b) { return claim_set_.player_name(a) < claim_set_.player_name(b); });
  groups_ = Groups(player_names.size());
  members_.resize(player_names.size());
  places_.reserve(player_names.size());
  for (Index i = 0; i < player_names.size(); ++i) {
    places_.emplace(player_names[i], i);
    members_[i].player_name = player_names[i];
    members_[i].fide_id = claim_set_.player_name(player_names[i]).fide_id;
    members_[i].manual_group = claim_set_.manual_group_of(player_names[i]);
  }
  std::map<std::uint64_t, std::int64_t> latest;
  for (const Index entry : event.entries) {
    const Version& version = claim_set_.sources[claim_set_.headings[claim_set_.entries[entry].heading].source];
    latest[version.file] = std::max(latest[version.file], version.number);
  }
  for (const Index index : event.entries) {
    const Entry& entry = claim_set_.entries[index];
    const Version& version = claim_set_.sources[claim_set_.headings[entry.heading].source];
    Member& member = members_[places_.at(entry.player_name)];
    member.in_table = true;
    member.current = member.current || version.number == latest[version.file];
    member.tables.push_back(entry.heading);
  }
}

void Roster::list_slots(const Gathering& event) {
  for (const Index index : event.claims) {
    const Claim& claim = claim_set_.claims[index];
    const Index player = places_.at(claim.player);
    const Index opponent = claim.opponent == no_index ? no_index : places_.at(claim.opponent);

    const auto add = [&](Index who, Index against, Mark mark) {
      Member& member = members_[groups_.of(who)];

      if (member.sources.empty() || member.sources.back() != claim_set_.claim_sources[index]) {
        member.sources.push_back(claim_set_.claim_sources[index]);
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
    if (const std::string& id = claim_set_.player_name(members_[other].player_name).national_id; !id.empty()) {
      return id;
    }
  }
  return claim_set_.player_name(members_[participant].player_name).national_id;
}

bool Roster::can_join(Index a, Index b) const {
  const Member& x = members_[a];
  const Member& y = members_[b];
  if (a == b || unknown(a) || unknown(b) || (x.fide_id != 0 && y.fide_id != 0 && x.fide_id != y.fide_id) ||
      (x.manual_group != 0 && y.manual_group != 0 && x.manual_group != y.manual_group) ||
      share_one(x.tables, y.tables)) {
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
  kept.manual_group = std::max(kept.manual_group, gone.manual_group);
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

Index Roster::only_player_name(Index participant) const {
  return members_[participant].others.empty() ? members_[participant].player_name : no_index;
}

PlayerName Roster::player_name(Index participant) const {
  const Member* best = &members_[participant];
  const auto rank = [&](const Member& member) {
    return std::tuple(member.current, member.in_table, name_rank(claim_set_.player_name(member.player_name).name));
  };
  std::string namesake = claim_set_.player_name(best->player_name).namesake;
  for (const Index other : members_[participant].others) {
    best = rank(members_[other]) > rank(*best) ? &members_[other] : best;
    namesake = std::max(namesake, claim_set_.player_name(members_[other].player_name).namesake);
  }
  PlayerName player_name{claim_set_.player_name(best->player_name).name, members_[participant].fide_id,
                         national_id(participant)};
  if (player_name.fide_id == 0 && player_name.national_id.empty()) {
    player_name.namesake = namesake;
  }
  return player_name;
}

}  // namespace walkover::match
