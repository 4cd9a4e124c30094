#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "match/name.hpp"
#include "model/claim.hpp"
#include "model/hash_index.hpp"
#include "model/heading.hpp"
#include "model/player_name.hpp"

namespace walkover::match {

/// What matching needs to know of a source.
struct Version {
  std::uint64_t file = 0;     ///< Equal for the versions of one file.
  std::uint64_t content = 0;  ///< Orders sources by what they are, not by when they came.
  std::int64_t number = 0;    ///< A later version has a higher one.
  bool results_only = false;
};

/// A heading with what the import and people have said about it.
struct SourceHeading {
  Heading heading;
  Index source = no_index;  ///< None for a PGN heading that has a name, which sources share.
  std::string file_name;    ///< Names the event when nothing else does.
  std::string assigned;     ///< Headings with the same assigned name are one event of that name.
  /// Set by merging or splitting events: equal pins are one event, and different pins never are.
  std::int32_t manual_group = 0;
  bool partial = false;  ///< It belongs to a pool of which only some claims are here.
};

/// All the claims that are matched together: the new ones, and the stored ones that they may bear on.
class ClaimSet {
 public:
  std::vector<Version> sources;
  std::deque<SourceHeading> headings;  ///< `Claim::heading` and `Entry::heading` point here.
  std::vector<Entry> entries;
  std::vector<Claim> claims;
  std::vector<Index> claim_sources;
  /// Other names of events, as `event_key` gives them, with the name that they stand for.
  std::unordered_map<std::string, std::string> aliases;

  /// Of persons whom a person has merged or split: equal pins are one player, and different pins never are.
  std::unordered_map<Index, std::int32_t> player_name_manual_groups;

  /// The place of this person, or `no_index`.
  Index find(const PlayerName& player_name) const;
  /// The place of this person, who is added if new.
  Index intern(const PlayerName& player_name);
  /// The same for a PGN heading. A table's heading is always added.
  Index intern(SourceHeading filing);

  std::size_t player_name_count() const { return player_names_.size(); }
  const PlayerName& player_name(Index index) const { return player_names_[index]; }
  const Name& name(Index player_name) const { return names_[player_name]; }

  std::int32_t manual_group_of(Index player_name) const;

  const Heading& heading_of(const Claim& claim) const { return headings[claim.heading].heading; }
  bool from_table(const Claim& claim) const { return heading_of(claim).origin == Origin::table; }
  const Version& version_of(Index claim) const { return sources[claim_sources[claim]]; }

  /// The name under which a heading is matched: the assigned one, or its own through the aliases.
  const std::string& event_name(const SourceHeading& filing) const;

 private:
  std::deque<PlayerName> player_names_;
  std::deque<Name> names_;
  HashIndex player_name_places_;
  HashIndex filing_places_;
};

/// An event's name without case, accents and punctuation.
std::string event_key(std::string_view name);
/// A hash of such a key, which is stored; 0 for no name.
std::uint64_t key_hash(std::string_view key);

}  // namespace walkover::match
