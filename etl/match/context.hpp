#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match/weights.hpp"
#include "model/claim_set.hpp"
#include "model/date.hpp"

namespace walkover::match {

/// A heading's name, section and place as plain words, which is how they are compared. A hash is 0 when the source does
/// not give the text.
struct HeadingWords {
  std::uint64_t name = 0;
  std::uint64_t name_without_year = 0;
  std::uint64_t section = 0;
  std::uint64_t place = 0;
  std::uint64_t name_words = 0;     ///< One bit for each word but the year, chosen by its hash.
  std::uint64_t section_words = 0;  ///< The same for the section and the place.
  std::uint64_t place_words = 0;
  int year_in_name = 0;
  bool numbered = false;  ///< The name has a digit.

  auto operator<=>(const HeadingWords&) const = default;
};

HeadingWords heading_words(std::string_view name, std::string_view section, std::string_view place);

/// What every step of matching reads.
struct Context {
  /// Takes the set's new names apart, and so must be made again after claims are added.
  Context(ClaimSet& set, const Weights& all_weights, unsigned threads = 1);

  const ClaimSet& claim_set;
  const Weights& weights;
  const Limits& limits;
  unsigned jobs;
  std::vector<HeadingWords> words;  ///< By heading.

  const Claim& claim(Index index) const { return claim_set.claims[index]; }
  const NameParts& name(Index index) const { return claim_set.name_parts[index]; }
  bool is_unknown(Index name) const { return claim_set.player_name(name).unknown; }
  std::size_t holders_of_a_key() const { return static_cast<std::size_t>(limits.holders_of_a_key); }

  /// The days on which a heading's games may lie. A table that gives only its first or last day may run for months.
  Days reach_of(Date first_day, Date last_day) const;
};

/// The name under which a heading is matched: the assigned one or its own, or the one for which that is an alias.
const std::string& event_name(const ClaimSet& claim_set, const SourceHeading& heading);

/// An event's name without case, accents and punctuation.
std::string event_key(std::string_view name);

/// A hash of such a key; 0 for no name.
std::uint64_t key_hash(std::string_view key);

}  // namespace walkover::match
