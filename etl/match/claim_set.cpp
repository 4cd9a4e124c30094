#include "match/claim_set.hpp"

#include "match/latin.hpp"
#include "model/hash.hpp"

namespace walkover::match {

namespace {

std::uint64_t player_name_hash(const PlayerName& player_name) {
  return mix(quick_hash(player_name.name), player_name.fide_id) ^ quick_hash(player_name.national_id) ^
         quick_hash(player_name.namesake);
}

}  // namespace

Index ClaimSet::find(const PlayerName& player_name) const {
  return player_name_places_.find(player_name_hash(player_name),
                                  [&](Index place) { return player_names_[place] == player_name; });
}

Index ClaimSet::intern(const PlayerName& player_name) {
  if (const Index known = find(player_name); known != no_index) {
    return known;
  }
  const auto index = static_cast<Index>(player_names_.size());
  player_names_.push_back(player_name);
  names_.emplace_back(player_name.name);
  player_name_places_.add(player_name_hash(player_name), index);
  return index;
}

Index ClaimSet::intern(SourceHeading filing) {
  const auto index = static_cast<Index>(headings.size());
  const Heading& heading = filing.heading;
  if (heading.origin == Origin::pgn) {
    const Date day = heading.first_day;
    const std::uint64_t hash = mix(
        mix(mix(mix(quick_hash(heading.name), filing.source), quick_hash(heading.site)), quick_hash(heading.section)),
        day.year * 512U + day.month * 32U + day.day);
    const auto same = [&](Index place) {
      const SourceHeading& other = headings[place];
      return other.heading == heading && other.assigned == filing.assigned && other.source == filing.source;
    };
    if (const Index known = filing_places_.find(hash, same); known != no_index) {
      return known;
    }
    filing_places_.add(hash, index);
  }
  headings.push_back(std::move(filing));
  return index;
}

std::int32_t ClaimSet::manual_group_of(Index player_name) const {
  const auto found = player_name_manual_groups.find(player_name);
  return found == player_name_manual_groups.end() ? 0 : found->second;
}

const std::string& ClaimSet::event_name(const SourceHeading& filing) const {
  const std::string& name = filing.assigned.empty() ? filing.heading.name : filing.assigned;
  const auto alias = aliases.empty() ? aliases.end() : aliases.find(event_key(name));
  return alias == aliases.end() ? name : alias->second;
}

std::string event_key(std::string_view name) {
  return latin_words(name);
}

std::uint64_t key_hash(std::string_view key) {
  return key.empty() ? 0 : hash_of(key);
}

}  // namespace walkover::match
