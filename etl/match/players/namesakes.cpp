#include "match/players/namesakes.hpp"

#include <absl/container/flat_hash_map.h>

#include "match/players/compare.hpp"
#include "match/players/roster.hpp"

namespace walkover::match {
namespace {

/// Unknown unless all of the event's dates are exact and close together.
Days exact_days_of(const Context& context, const EventGroup& group) {
  Days days;
  for (const Index index : group.headings) {
    const Heading& heading = context.claim_set.headings[index].heading;
    if ((heading.first_day.known() && !heading.first_day.exact()) ||
        (heading.last_day.known() && !heading.last_day.exact())) {
      return {};
    }
    days.include(Days::of(heading.first_day, heading.last_day));
  }
  return days.known() && days.last - days.first <= context.limits.same_days_span ? days : Days{};
}

/// A side event at the same place may use another rating list, so ratings there say nothing.
bool at_one_place(const Context& context, const RatedName& a, const RatedName& b) {
  return context.words[a.heading].place != 0 && context.words[a.heading].place == context.words[b.heading].place;
}

/// By name: whether it is written with ratings far apart anywhere. Few are, so the rest need no closer look.
std::vector<bool> with_far_ratings(const Context& context) {
  const ClaimSet& set = context.claim_set;
  struct Range {
    int lowest = UINT16_MAX;
    int highest = 0;

    void include(Range other) { *this = {std::min(lowest, other.lowest), std::max(highest, other.highest)}; }
  };
  std::vector<Range> by_name(set.name_count());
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
  absl::flat_hash_map<std::uint64_t, Range> by_identity(by_name.size());
  for (Index name = 0; name < by_name.size(); ++name) {
    by_identity[context.name(name).identity].include(by_name[name]);
  }
  std::vector<bool> far(by_name.size());
  for (Index name = 0; name < by_name.size(); ++name) {
    const Range range = by_identity[context.name(name).identity];
    far[name] = range.highest - range.lowest >= context.limits.ratings_apart;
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
    const Days days = group.roundless ? Days{} : exact_days_of(context, group);
    if (!days.known()) {
      continue;
    }
    places.clear();
    const auto add = [&](Index name, Index heading, std::uint16_t rating, std::uint16_t birth_year) {
      if (rating == 0 || name == no_index || !wanted[name]) {
        return;
      }
      const PlayerName& written = set.player_name(name);
      if (written.fide_id != 0 || !written.national_id.empty() || written.unknown ||
          context.name(name).words.size() < 2) {
        return;
      }
      const auto [place, added] = places.try_emplace(name, rated.size());
      RatedName& known =
          added ? rated.emplace_back(RatedName{name, number, heading, 0, 0, days}) : rated[place->second];
      known.rating = std::max(known.rating, rating);
      known.birth_year = std::max(known.birth_year, birth_year);
    };
    for (const Index index : group.entries) {
      const Entry& entry = set.entries[index];
      add(entry.player_name, entry.heading, entry.rating, entry.birth_year);
    }
    for (const Index index : group.claims) {
      if (const Claim& claim = set.claims[index]; claim.round != 0) {
        add(claim.player, claim.heading, claim.player_rating, 0);
        add(claim.opponent, claim.heading, claim.opponent_rating, 0);
      }
    }
  }
  return rated;
}

}  // namespace

std::vector<RatedName> rated_names(const Context& context, const std::vector<EventGroup>& groups) {
  return rated_names_among(context, groups, std::vector<bool>(context.claim_set.name_count(), true));
}

std::vector<Namesakes> label_namesakes(const Context& context, std::vector<EventGroup>& groups) {
  std::vector<RatedName> rated = rated_names_among(context, groups, with_far_ratings(context));
  const auto identity = [&](const RatedName& one) { return context.name(one.name).identity; };
  std::ranges::sort(rated, {},
                    [&](const RatedName& one) { return std::tuple(identity(one), one.days.first, one.group); });
  std::vector<Namesakes> found;
  for_each_sorted_run(rated, identity, [&](std::span<RatedName> events) {
    for (auto one = events.begin(); one != events.end(); ++one) {
      for (auto other = one + 1; other != events.end() && other->days.first <= one->days.last; ++other) {
        const auto [lower, higher] =
            std::minmax(*one, *other, [](const auto& a, const auto& b) { return a.rating < b.rating; });
        // Two years of birth settle it without the ratings, one way or the other.
        if (higher.rating - lower.rating < context.limits.ratings_apart || lower.group == higher.group ||
            at_one_place(context, lower, higher) || (lower.birth_year != 0 && higher.birth_year != 0)) {
          continue;
        }
        const Comparison two =
            compare_players(context.weights, {}, {}, {.likeness = Likeness::identical, .ratings_far_apart = true});
        std::vector<NamesakeLabel>& labels = groups[lower.group].namesakes;
        if (!two.same()) {
          found.push_back({lower, higher, two});
          if (std::ranges::find(labels, identity(lower), &NamesakeLabel::identity) == labels.end()) {
            labels.push_back({identity(lower), std::string(lower_rated_label)});
          }
        }
      }
    }
  });
  return found;
}

}  // namespace walkover::match
