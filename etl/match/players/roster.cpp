#include "match/players/roster.hpp"

#include "match/players/compare.hpp"

namespace walkover::match {

std::uint32_t round_in_event(const EventGroup& event, const Claim& claim) {
  const auto shift = claim.round == 0 ? event.round_shifts.end() : event.round_shifts.find(claim.heading);
  const std::int64_t round = std::int64_t{claim.round} + (shift == event.round_shifts.end() ? 0 : shift->second);
  return round > 0 ? static_cast<std::uint32_t>(round) : claim.round;
}

Roster::Roster(const Context& context, const EventGroup& event)
    : context_(context), only_entrants_(event.claims.empty()) {
  list_members(event);
  join_names(context, event, *this);
  for (const NamesakeLabel& namesake : event.namesakes) {
    for (const Member& member : members_) {
      if (context.name(member.name).identity == namesake.identity) {
        members_[member.participant].label = namesake.label;
      }
    }
  }
  if (!event.has_table) {
    part_namesakes(event);
  }
}

void Roster::list_members(const EventGroup& event) {
  const ClaimSet& set = context_.claim_set;
  std::vector<Index> names;
  const auto add = [&](Index name) {
    if (name != no_index && places_.try_emplace(name).second) {
      names.push_back(name);
    }
  };
  places_.reserve(event.entries.size() + std::min<std::size_t>(event.claims.size(), 200));
  for (const Index entry : event.entries) {
    add(set.entries[entry].player_name);
  }
  for (const Index claim : event.claims) {
    add(set.claims[claim].player);
    add(set.claims[claim].opponent);
  }
  std::ranges::sort(names, {}, [&](Index name) -> const PlayerName& { return set.player_name(name); });
  members_.resize(names.size());
  for (Index i = 0; i < names.size(); ++i) {
    places_[names[i]] = i;
    members_[i].name = names[i];
    members_[i].participant = i;
  }
  for (std::size_t i = 0; !event.entries.empty() && i < event.claims.size(); ++i) {
    const Claim& claim = set.claims[event.claims[i]];
    members_[places_.at(claim.player)].plays = true;
    members_[places_.at(claim.opponent != no_index ? claim.opponent : claim.player)].plays = true;
  }
  for (const Index index : event.entries) {
    const Entry& entry = set.entries[index];
    Member& member = members_[places_.at(entry.player_name)];
    member.in_table = true;
    member.birth_year = std::max(member.birth_year, entry.birth_year);
    member.tables.push_back(entry.heading);
  }
}

/// PGN has no list of players, so two people with one name and no id look like one. They are parted if that name has
/// two opponents in one round, with ratings far apart.
void Roster::part_namesakes(const EventGroup& event) {
  struct Side {
    Index participant;
    std::uint32_t round;
    std::uint16_t rating;
    Index opponent;
    auto operator<=>(const Side&) const = default;
  };
  std::vector<Side> sides;
  sides.reserve(2 * event.claims.size());
  for (const Index index : event.claims) {
    const Claim& claim = context_.claim(index);
    for (const auto& [name, rating, opponent] : {std::tuple(claim.player, claim.player_rating, claim.opponent),
                                                 std::tuple(claim.opponent, claim.opponent_rating, claim.player)}) {
      if (claim.round != 0 && rating != 0 && claim.opponent != no_index && !context_.is_unknown(name)) {
        sides.push_back({participant(name), claim.round, rating, participant(opponent)});
      }
    }
  }
  // Nearly every participant has one rating throughout, and need not be sorted.
  std::vector<std::pair<int, int>> ranges(members_.size(), {UINT16_MAX, 0});
  for (const Side& side : sides) {
    auto& [lowest, highest] = ranges[side.participant];
    lowest = std::min<int>(lowest, side.rating);
    highest = std::max<int>(highest, side.rating);
  }
  std::erase_if(sides, [&](const Side& side) {
    return ranges[side.participant].second - ranges[side.participant].first < context_.limits.ratings_apart;
  });
  std::ranges::sort(sides);
  for_each_sorted_group(
      sides, [](const Side& side) { return std::pair(side.participant, side.round); },
      [&](std::span<Side> round) {
        const Side& low = round.front();
        const Side& high = round.back();
        if (high.rating - low.rating < context_.limits.ratings_apart || low.opponent == high.opponent ||
            members_[low.participant].lower_rated != no_index) {
          return;
        }
        const Index name = members_[low.participant].name;
        const PlayerName best = best_name(low.participant);
        const PlayerIds ids(best, context_.claim_set.manual_group_of(name));
        const Comparison two =
            compare_players(context_.weights, ids, ids, {.likeness = Likeness::identical, .ratings_far_apart = true});
        if (!two.same()) {
          const auto added = static_cast<Index>(members_.size());
          members_[low.participant].lower_rated = added;
          members_[low.participant].boundary = static_cast<std::uint16_t>((low.rating + high.rating) / 2);
          members_.push_back({.name = name, .participant = added, .label = lower_rated_label});
          namesakes_.push_back({name, name, two});
        }
      });
}

Index Roster::participant(Index name, std::uint16_t rating) const {
  const Member& member = members_[participant(name)];
  return rating != 0 && rating < member.boundary ? member.lower_rated : member.participant;
}

bool Roster::spelt_apart(Index a, Index b) const {
  return a != b && std::ranges::any_of(members_[a].sources, [&](Index source) {
           return std::ranges::binary_search(members_[b].sources, source);
         });
}

Index Roster::only_name(Index participant) const {
  const Member& member = members_[participant];
  return member.others.empty() && member.birth_year == 0 && member.label.empty() && !only_entrants_ ? member.name
                                                                                                    : no_index;
}

PlayerName Roster::best_name(Index participant) const {
  const Member& first = members_[participant];
  const auto written = [&](const Member& member) -> const PlayerName& {
    return context_.claim_set.player_name(member.name);
  };
  // A parent may sign up under a child's id, so a list of entrants only spells out a name that the games have.
  const auto is_in_games = [&](const Member& member) {
    const auto has_it = [&](Index other) {
      return members_[other].plays &&
             likeness(context_.name(members_[other].name), context_.name(member.name)) >= Likeness::sounds_alike;
    };
    return has_it(participant) || std::ranges::any_of(first.others, has_it);
  };
  const auto rank = [&](const Member& member) {
    return std::tuple(is_in_games(member), member.in_table, name_rank(written(member).name));
  };
  const Member* fullest = &first;
  PlayerName best = written(first);
  best.birth_year = first.birth_year;
  for (const Index other : first.others) {
    const Member& member = members_[other];
    fullest = rank(member) > rank(*fullest) ? &member : fullest;
    best.fide_id = std::max(best.fide_id, written(member).fide_id);
    best.national_id = std::max(best.national_id, written(member).national_id);
    best.namesake = std::max(best.namesake, written(member).namesake);
    best.birth_year = std::max(best.birth_year, member.birth_year);
  }
  best.name = written(*fullest).name;
  best.entrant = only_entrants_;
  if (!first.label.empty()) {
    // Drop the ids of a namesake who was split off, or they would join the two again.
    return {.name = best.name, .namesake = std::string(first.label)};
  }
  if (best.fide_id != 0 || !best.national_id.empty()) {
    best.namesake.clear();
  }
  return best;
}

}  // namespace walkover::match
