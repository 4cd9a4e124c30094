#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#include "model/claim.hpp"
#include "model/event.hpp"
#include "model/team_match.hpp"

namespace walkover {

/// What matching needs to know of a source.
struct SourceVersion {
  std::uint64_t place = 0;     ///< A hash of the path, so it is equal for the versions of one file.
  std::uint64_t folder = 0;    ///< A hash of the folder that it is in, or of the upload that it came with.
  std::uint64_t content = 0;   ///< A hash of the content. Ties are broken by this, never by which file came first.
  std::int64_t id = 0;         ///< The source's id. A later version has a higher one.
  std::int64_t reread_of = 0;  ///< The source whose bytes were read again to make this one, or 0.
  bool results_only = false;
  bool named = true;      ///< The user asked for this very file, and it was not merely found in a folder.
  bool replaced = false;  ///< The database has a later version at its place.
  bool complete = true;   ///< False while the rest of a very large file is still to be read.
};

/// A heading, with its source and with what users have said about it.
struct SourceHeading {
  Heading heading;
  Index source = 0;
  std::string file_name;  ///< Names the event when nothing else does.
  std::string assigned;   ///< From --event. Headings with the same assigned name are one event of that name.
  /// A hash of the assigned name, or else of its own, without case or punctuation. It is set just before a new heading
  /// is stored.
  std::uint64_t name_key = 0;
  /// Set when a user merges or splits events. Headings with the same group are always one event, and headings with
  /// different groups never are.
  std::int32_t manual_group = 0;
  bool partial = false;  ///< It belongs to a stored roundless event of which only some claims are loaded.
};

/// A user's decision that a name in one event is a different person from the same name elsewhere.
struct NamesakeLabel {
  std::uint64_t identity = 0;  ///< As in `NameParts`.
  std::string label;           ///< Becomes `PlayerName::namesake`.

  auto operator<=>(const NamesakeLabel&) const = default;
};

/// The claims that are matched together: the new ones, and the stored ones that they may be related to.
class ClaimSet {
 public:
  ClaimSet();
  ClaimSet(ClaimSet&&) noexcept;
  ClaimSet& operator=(ClaimSet&&) noexcept;
  ~ClaimSet();

  std::vector<SourceVersion> sources;
  std::deque<SourceHeading> headings;  ///< `Claim::heading` and `Entry::heading` point here.
  std::vector<Entry> entries;
  std::vector<Claim> claims;
  std::vector<Index> claim_sources;
  /// Each time control that a claim states, as written. The first is empty.
  std::vector<std::string> time_controls{1};
  /// Each team match that a claim states. The first is empty.
  std::vector<StatedMatch> matches{1};
  /// The parts of each player name, in the same order. `match::split_new_names` adds those of new names.
  std::deque<NameParts> name_parts;

  /// The aliases of events, without case or punctuation, each with the name that it stands for.
  std::map<std::string, std::string> aliases;
  /// The group of each name that users have merged or split. Names with the same group are always one player, and names
  /// with different groups never are.
  std::unordered_map<Index, std::int32_t> manual_groups;
  /// Users' decisions about namesakes, by the heading of their event.
  std::multimap<Index, NamesakeLabel> namesake_labels;

  /// The stored claims whose games have a ruling.
  std::unordered_set<Index> ruled_claims;

  /// The place of this name, or `no_index`.
  Index find(const PlayerName& name) const;
  /// The place of this name, which is added if it is new.
  Index intern(const PlayerName& name);
  /// The same for a PGN heading. A table's heading is always added.
  Index intern(SourceHeading heading);

  /// Gives the claim the time control and the team match that its tags state.
  void intern_tags(std::string_view tags, Claim& claim);

  std::size_t name_count() const { return player_names_.size(); }
  const PlayerName& player_name(Index name) const { return player_names_[name]; }
  std::int32_t manual_group_of(Index name) const;

  const Heading& heading_of(const Claim& claim) const { return headings[claim.heading].heading; }
  bool from_table(const Claim& claim) const { return heading_of(claim).origin == Origin::table; }
  const SourceVersion& version_of(Index claim) const { return sources[claim_sources[claim]]; }

 private:
  struct Places;

  std::deque<PlayerName> player_names_;
  std::unique_ptr<Places> places_;
  std::map<std::string, Index, std::less<>> time_control_places_{{"", 0}};
  std::unordered_map<std::string, Index> match_places_;  ///< By `tags_of`.
};

}  // namespace walkover
