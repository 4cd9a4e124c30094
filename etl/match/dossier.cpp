#include "match/dossier.hpp"

#include "match/latin.hpp"
#include "model/hash.hpp"

namespace walkover::match {

namespace {

std::uint64_t person_hash(const Person& person) {
  return mix(quick_hash(person.name), person.fide_id) ^ quick_hash(person.national_id) ^ quick_hash(person.namesake);
}

}  // namespace

Index Dossier::find(const Person& person) const {
  return person_places_.find(person_hash(person), [&](Index place) { return persons_[place] == person; });
}

Index Dossier::intern(const Person& person) {
  if (const Index known = find(person); known != no_index) {
    return known;
  }
  const auto index = static_cast<Index>(persons_.size());
  persons_.push_back(person);
  names_.emplace_back(person.name);
  person_places_.add(person_hash(person), index);
  return index;
}

Index Dossier::intern(Filing filing) {
  const auto index = static_cast<Index>(filings.size());
  const Heading& heading = filing.heading;
  if (heading.origin == Origin::pgn) {
    const Date day = heading.first_day;
    const std::uint64_t hash = mix(
        mix(mix(mix(quick_hash(heading.name), filing.source), quick_hash(heading.site)), quick_hash(heading.section)),
        day.year * 512U + day.month * 32U + day.day);
    const auto same = [&](Index place) {
      const Filing& other = filings[place];
      return other.heading == heading && other.assigned == filing.assigned && other.source == filing.source;
    };
    if (const Index known = filing_places_.find(hash, same); known != no_index) {
      return known;
    }
    filing_places_.add(hash, index);
  }
  filings.push_back(std::move(filing));
  return index;
}

std::int32_t Dossier::pin_of(Index person) const {
  const auto found = person_pins.find(person);
  return found == person_pins.end() ? 0 : found->second;
}

const std::string& Dossier::event_name(const Filing& filing) const {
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
