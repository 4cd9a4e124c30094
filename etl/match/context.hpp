#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match/weights.hpp"
#include "model/claim_set.hpp"
#include "model/date.hpp"

namespace walkover::match {

/// A heading's name, section and place in the form in which they are compared: as hashes of their words, without case,
/// accents or punctuation. A hash is 0 when the source does not give that text.
struct HeadingWords {
  std::uint64_t name = 0;
  std::uint64_t name_without_year = 0;
  std::uint64_t section = 0;
  std::uint64_t place = 0;
  /// A set of bits for the name's words, except the year. If one name's bits include all of another's, it very probably
  /// has all of the other's words, as "Heron Spring Open" has those of "Heron Open".
  std::uint64_t name_words = 0;
  std::uint64_t section_words = 0;  ///< The same for the section and the place.
  std::uint64_t place_words = 0;
  int year_in_name = 0;
  bool numbered = false;  ///< The name has a digit.

  auto operator<=>(const HeadingWords&) const = default;
};

HeadingWords heading_words(std::string_view name, std::string_view section, std::string_view place);

/// The claims, weights and limits that every step of matching reads.
struct Context {
  /// Splits the set's new names into words and prepares its headings. Make a new context after claims have been added.
  Context(ClaimSet& set, const Weights& all_weights, unsigned threads = 1);

  const ClaimSet& claim_set;
  const Weights& weights;
  const Limits& limits;
  unsigned jobs;
  std::vector<HeadingWords> words;  ///< By heading.

  const Claim& claim(Index index) const { return claim_set.claims[index]; }
  const NameParts& name(Index index) const { return claim_set.name_parts[index]; }
  bool is_unknown(Index name) const { return claim_set.player_name(name).unknown; }
  const Heading& heading(Index index) const { return claim_set.headings[index].heading; }
  bool is_table(Index index) const { return heading(index).origin == Origin::table; }
  Index source_of(Index index) const { return claim_set.claim_sources[index]; }
  /// Whether a record has so many moves that no other game is likely to have the same.
  bool is_long_game(const Claim& record) const { return record.play.plies >= limits.long_game_plies; }

  /// The days on which a heading's games may have been played. If only its first or only its last day is known, the
  /// event may last for months, so the open end is extended by `days_between_rounds`.
  Days reach_of(Date first_day, Date last_day) const;
};

/// The name under which a heading is matched. That is the name that a user assigned, or else the source's own. If the
/// name is an alias, the result is the name that the alias stands for.
const std::string& event_name(const ClaimSet& claim_set, const SourceHeading& heading);

/// An event's name without case, accents and punctuation.
std::string event_key(std::string_view name);

/// A hash of an `event_key`, or 0 if the key is empty.
std::uint64_t key_hash(std::string_view key);

}  // namespace walkover::match
