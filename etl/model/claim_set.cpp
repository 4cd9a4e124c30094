#include "model/claim_set.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/hash/hash.h>

namespace walkover {

/// Finds the index of a name or a heading.
struct ClaimSet::Places {
  /// Points to an item in one of the two deques, whose items never move. It has the item's hash with it, so that a
  /// table can grow without reading all its items again. Without that, `check` takes 2% longer.
  template <typename Item>
  struct Key {
    const Item* item;
    std::size_t hash;
  };

  static Key<PlayerName> key_for(const PlayerName& name) {
    return {&name, absl::HashOf(name.name, name.fide_id, name.national_id, name.namesake)};
  }

  static Key<SourceHeading> key_for(const SourceHeading& one) {
    const Heading& heading = one.heading;
    return {&one, absl::HashOf(heading.name, heading.site, heading.section, heading.first_day.key(), one.source)};
  }

  struct Hash {
    template <typename Item>
    std::size_t operator()(Key<Item> key) const {
      return key.hash;
    }
  };

  struct SameValue {
    bool operator()(Key<PlayerName> a, Key<PlayerName> b) const { return a.hash == b.hash && *a.item == *b.item; }
    bool operator()(Key<SourceHeading> a, Key<SourceHeading> b) const {
      return a.hash == b.hash && a.item->heading == b.item->heading && a.item->assigned == b.item->assigned &&
             a.item->source == b.item->source;
    }
  };

  absl::flat_hash_map<Key<PlayerName>, Index, Hash, SameValue> names;
  absl::flat_hash_map<Key<SourceHeading>, Index, Hash, SameValue> headings;
};

ClaimSet::ClaimSet() : places_(std::make_unique<Places>()) {}
ClaimSet::ClaimSet(ClaimSet&&) noexcept = default;
ClaimSet& ClaimSet::operator=(ClaimSet&&) noexcept = default;
ClaimSet::~ClaimSet() = default;

Index ClaimSet::find(const PlayerName& name) const {
  const auto found = places_->names.find(Places::key_for(name));
  return found == places_->names.end() ? no_index : found->second;
}

Index ClaimSet::intern(const PlayerName& name) {
  Index place = find(name);
  if (place == no_index) {
    place = static_cast<Index>(player_names_.size());
    places_->names.emplace(Places::key_for(player_names_.emplace_back(name)), place);
  }
  return place;
}

Index ClaimSet::intern(SourceHeading heading) {
  const auto place = static_cast<Index>(headings.size());
  const SourceHeading& added = headings.emplace_back(std::move(heading));
  if (added.heading.origin == Origin::table) {
    return place;
  }
  const auto [known, is_new] = places_->headings.try_emplace(Places::key_for(added), place);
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
