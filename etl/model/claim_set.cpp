#include "model/claim_set.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/hash/hash.h>

namespace walkover {

/// Finds the index of a name or a heading. The keys are pointers into the two deques, whose items never move.
struct ClaimSet::Places {
  struct HashOfName {
    std::size_t operator()(const PlayerName* name) const {
      return absl::HashOf(name->name, name->fide_id, name->national_id, name->namesake);
    }
  };

  struct HashOfHeading {
    std::size_t operator()(const SourceHeading* one) const {
      const Heading& heading = one->heading;
      const Date day = heading.first_day;
      return absl::HashOf(heading.name, heading.site, heading.section, day.year, day.month, day.day, one->source);
    }
  };

  struct SameValue {
    bool operator()(const PlayerName* a, const PlayerName* b) const { return *a == *b; }
    bool operator()(const SourceHeading* a, const SourceHeading* b) const {
      return a->heading == b->heading && a->assigned == b->assigned && a->source == b->source;
    }
  };

  absl::flat_hash_map<const PlayerName*, Index, HashOfName, SameValue> names;
  absl::flat_hash_map<const SourceHeading*, Index, HashOfHeading, SameValue> headings;
};

ClaimSet::ClaimSet() : places_(std::make_unique<Places>()) {}
ClaimSet::ClaimSet(ClaimSet&&) noexcept = default;
ClaimSet& ClaimSet::operator=(ClaimSet&&) noexcept = default;
ClaimSet::~ClaimSet() = default;

Index ClaimSet::find(const PlayerName& name) const {
  const auto found = places_->names.find(&name);
  return found == places_->names.end() ? no_index : found->second;
}

Index ClaimSet::intern(const PlayerName& name) {
  Index place = find(name);
  if (place == no_index) {
    place = static_cast<Index>(player_names_.size());
    places_->names.emplace(&player_names_.emplace_back(name), place);
  }
  return place;
}

Index ClaimSet::intern(SourceHeading heading) {
  const auto place = static_cast<Index>(headings.size());
  const SourceHeading& added = headings.emplace_back(std::move(heading));
  if (added.heading.origin == Origin::table) {
    return place;
  }
  const auto [known, is_new] = places_->headings.try_emplace(&added, place);
  if (!is_new) {
    headings.pop_back();
  }
  return known->second;
}

void ClaimSet::intern_tags(std::string_view tags, Claim& claim) {
  const std::string_view control = tag_value(tags, "TimeControl");
  auto known = time_control_places_.find(control);
  if (known == time_control_places_.end()) {
    const auto place = static_cast<Index>(time_controls.size());
    known = time_control_places_.emplace(time_controls.emplace_back(control), place).first;
  }
  claim.time_control = known->second;

  if (auto match = match_in(tags)) {
    const auto [place, added] = match_places_.try_emplace(tags_of(*match), static_cast<Index>(matches.size()));
    if (added) {
      matches.push_back(std::move(*match));
    }
    claim.match = place->second;
  }
}

std::int32_t ClaimSet::manual_group_of(Index name) const {
  const auto found = manual_groups.find(name);
  return found == manual_groups.end() ? 0 : found->second;
}

}  // namespace walkover
