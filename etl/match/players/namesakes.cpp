#include "match/players/namesakes.hpp"

#include <absl/container/flat_hash_map.h>

#include "match/players/compare.hpp"
#include "match/players/roster.hpp"

namespace walkover::match {
namespace {

/// The days of an event. They are unknown unless all of its dates are exact and close together.
Days exact_days_of(const Context& context, const EventGroup& group) {
  Days days;
  for (const Index index : group.headings) {
    const Heading& heading = context.heading(index);
    if ((heading.first_day.known() && !heading.first_day.exact()) ||
        (heading.last_day.known() && !heading.last_day.exact())) {
      return {};
    }
    days.include(Days::of(heading.first_day, heading.last_day));
  }
  return days.known() && days.last - days.first <= context.limits.same_days_span ? days : Days{};
}

/// A side event at the same place, such as a blitz during an open, may use another rating list. Different ratings there
/// do not suggest two people.
bool at_one_place(const Context& context, const RatedName& a, const RatedName& b) {
  return context.words[a.heading].place != 0 && context.words[a.heading].place == context.words[b.heading].place;
}

/// For each name, whether its ratings anywhere in the claim set are far apart. Few names are like that, and skipping
/// the rest saves 4% of the time of `check`.
std::vector<bool> with_far_ratings(const Context& context) {
  const ClaimSet& set = context.claim_set;
  std::vector<RatingRange> by_name(set.name_count());
  const auto add = [&](Index name, int rating) {
    if (name != no_index && rating != 0) {
      by_name[name].include({rating, rating});
    }
  };
  for (const Entry& entry : set.entries) {
    add(entry.player_name, entry.rating);
  }
  for (const Claim& claim : set.claims) {
    add(claim.player, claim.player_rating);
    add(claim.opponent, claim.opponent_rating);
  }
  absl::flat_hash_map<std::uint64_t, RatingRange> by_identity(by_name.size());
  for (Index name = 0; name < by_name.size(); ++name) {
    by_identity[context.name(name).identity].include(by_name[name]);
  }
  std::vector<bool> far(by_name.size());
  for (Index name = 0; name < by_name.size(); ++name) {
    const RatingRange range = by_identity[context.name(name).identity];
    far[name] = range.width() >= context.limits.ratings_apart;
  }
  return far;
}

std::vector<RatedName> rated_names_among(const Context& context, const std::vector<EventGroup>& groups,
                                         const std::vector<bool>& wanted) {
  const ClaimSet& set = context.claim_set;
  std::vector<RatedName> rated;
  absl::flat_hash_map<Index, std::size_t> places;
  for (Index number = 0; number < groups.size(); ++number) {
    const EventGroup& group = groups[number];
    const Days days = group.roundless || group.claims.empty() ? Days{} : exact_days_of(context, group);
    if (!days.known()) {
      continue;
    }
    places.clear();
    const auto add = [&](Index name, Index heading, std::uint16_t rating, std::uint16_t birth_year, bool listed) {
      if (rating == 0 || name == no_index || !wanted[name]) {
        return;
      }
      const PlayerName& written = set.player_name(name);
      if ((written.has_id() && !listed) || written.unknown || context.name(name).words.size() < 2) {
        return;
      }
      const auto [place, added] = places.try_emplace(name, rated.size());
      RatedName& known =
          added ? rated.emplace_back(RatedName{name, number, heading, 0, 0, listed, days}) : rated[place->second];
      known.rating = std::max(known.rating, rating);
      known.birth_year = std::max(known.birth_year, birth_year);
    };
    for (const Index index : group.entries) {
      const Entry& entry = set.entries[index];
      add(entry.player_name, entry.heading, entry.rating, entry.birth_year, true);
    }
    for (const Index index : group.claims) {
      if (const Claim& claim = set.claims[index]; claim.round != 0) {
        add(claim.player, claim.heading, claim.player_rating, 0, false);
        add(claim.opponent, claim.heading, claim.opponent_rating, 0, false);
      }
    }
  }
  return rated;
}

}  // namespace

std::vector<RatedName> rated_names(const Context& context, const std::vector<EventGroup>& groups) {
  return rated_names_among(context, groups, std::vector<bool>(context.claim_set.name_count(), true));
}

std::vector<FarRatings> find_far_ratings(const Context& context, std::vector<EventGroup>& groups) {
  const ClaimSet& set = context.claim_set;
  std::vector<RatedName> rated = rated_names_among(context, groups, with_far_ratings(context));
  const auto identity = [&](const RatedName& one) { return context.name(one.name).identity; };
  std::ranges::sort(rated, {},
                    [&](const RatedName& one) { return std::tuple(identity(one), one.days.first, one.rating); });

  std::vector<FarRatings> found;
  const auto compare = [&](const RatedName& lower, const RatedName& higher) {
    const auto ids_of = [&](const RatedName& one) {
      PlayerIds ids(set.player_name(one.name), 0);
      ids.birth_year = one.birth_year;
      return ids;
    };
    const auto compared = [&](bool far_apart) {
      return compare_players(context.weights, ids_of(lower), ids_of(higher),
                             {.likeness = Likeness::identical, .ratings_far_apart = far_apart});
    };
    if (!compared(false).same()) {
      return;
    }
    // If either has an id, or both have a year of birth, those decide and the ratings are not needed.
    const bool open = !set.player_name(lower.name).has_id() && !set.player_name(higher.name).has_id() &&
                      (lower.birth_year == 0 || higher.birth_year == 0);
    const Comparison players =
        compared(open && lower.days.gap_to(higher.days) == 0 && !at_one_place(context, lower, higher));
    if (!players.same() || (lower.listed && higher.listed)) {
      found.push_back({lower, higher, players, !players.same()});
    }
    std::vector<NamesakeLabel>& labels = groups[lower.group].namesakes;
    if (!players.same() && std::ranges::find(labels, identity(lower), &NamesakeLabel::identity) == labels.end()) {
      labels.push_back({identity(lower), std::string(lower_rated_label)});
    }
  };
  for_each_sorted_group(rated, identity, [&](std::span<RatedName> events) {
    for (auto one = events.begin(); one != events.end(); ++one) {
      for (auto other = one + 1;
           other != events.end() && other->days.first <= one->days.first + context.limits.same_days_span; ++other) {
        if (std::abs(one->rating - other->rating) >= context.limits.ratings_apart && one->group != other->group) {
          one->rating < other->rating ? compare(*one, *other) : compare(*other, *one);
        }
      }
    }
  });
  return found;
}

}  // namespace walkover::match
