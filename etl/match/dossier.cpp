#include "match/dossier.hpp"

#include "match/latin.hpp"
#include "model/hash.hpp"

namespace walkover::match {

Index Dossier::intern(const Person& person) {
  const std::uint64_t hash = mix(mix(hash_of(person.name), person.fide_id), hash_of(person.namesake));
  for (auto [place, end] = person_places_.equal_range(hash); place != end; ++place) {
    if (persons_[place->second] == person) {
      return place->second;
    }
  }
  const auto index = static_cast<Index>(persons_.size());
  persons_.push_back(person);
  names_.emplace_back(person.name);
  person_places_.emplace(hash, index);
  return index;
}

Index Dossier::intern(Filing filing) {
  const auto index = static_cast<Index>(filings.size());
  const Heading& heading = filing.heading;
  if (heading.origin == Origin::pgn) {
    const Date day = heading.first_day;
    const std::uint64_t hash =
        mix(mix(mix(mix(hash_of(heading.name), filing.source), hash_of(heading.site)), hash_of(heading.section)),
            day.year * 512U + day.month * 32U + day.day);
    for (auto [place, end] = filing_places_.equal_range(hash); place != end; ++place) {
      if (filings[place->second].heading == heading && filings[place->second].assigned == filing.assigned &&
          filings[place->second].source == filing.source) {
        return place->second;
      }
    }
    filing_places_.emplace(hash, index);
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
