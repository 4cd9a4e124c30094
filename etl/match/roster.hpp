#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "match/events.hpp"
#include "match/groups.hpp"

namespace walkover::match {

/// The persons whom these entries and claims name, each once, in the order of their places.
std::vector<Index> player_names_in(const ClaimSet& claim_set, std::span<const Index> entries,
                                   std::span<const Index> claims);

/// Tells which of an event's persons are one participant: by id, then by name together with rounds and opponents.
///
/// Participants are numbered in the order of their names, so nothing depends on the order of imports.
class Roster {
 public:
  Roster(const ClaimSet& claim_set, const Gathering& event);

  std::size_t size() const { return members_.size(); }
  Index participant(Index player_name) const { return groups_.of(places_.at(player_name)); }
  /// Numbers below `size` that were merged into another are not.
  bool is_participant(Index number) const { return groups_.of(number) == number; }

  /// The participants of the tables that a name from elsewhere could be, when it could not be given to one for good.
  std::span<const Index> candidates(Index participant) const { return members_[participant].candidates; }
  /// The headings of the tables that list a participant.
  std::span<const Index> tables(Index participant) const { return members_[participant].tables; }
  /// One source has a spelling for each, which suggests two people.
  bool spelt_apart(Index a, Index b) const;
  bool unknown(Index participant) const { return claim_set_.player_name(members_[participant].player_name).unknown; }

  /// The participant's best name with all their ids.
  PlayerName player_name(Index participant) const;
  /// The same as a place in the dossier, when it is the only spelling.
  Index only_player_name(Index participant) const;

 private:
  struct Slot {
    std::uint32_t round;
    Index opponent;
    Points points;

    auto operator<=>(const Slot&) const = default;
  };

  /// A person. The first of a participant's persons holds what is known of all.
  struct Member {
    Index player_name = 0;
    bool current = false;  ///< The latest version of a table spells it so.
    bool in_table = false;

    std::uint32_t fide_id = 0;
    std::int32_t manual_group = 0;
    std::vector<Index> others;
    std::vector<Index> tables;
    std::vector<Index> sources;
    std::vector<Index> opponents;
    std::vector<Slot> slots;
    std::vector<Index> candidates;
  };

  struct Support {
    int same = 0;     ///< Rounds in which both have the same opponent.
    int twins = 0;    ///< Of those, with the very same opponent and result.
    int met = 0;      ///< Opponents that both have, where one has no round.
    int clashes = 0;  ///< Rounds in which they have different opponents.
  };

  struct Link {
    Index a;
    Index b;
    Likeness likeness;
  };

  void list_members(const Gathering& event);
  void list_slots(const Gathering& event);
  void join_by_id();
  std::vector<Link> alike_names(bool thorough) const;
  void join_by_name(const std::vector<Link>& links, Likeness level);
  void join_by_elimination();
  void list_candidates(const std::vector<Link>& links);

  const std::string& national_id(Index participant) const;
  bool can_join(Index a, Index b) const;
  Support support(Index a, Index b) const;
  bool convincing(Index a, Index b, Likeness level) const;
  void join(Index a, Index b);

  const ClaimSet& claim_set_;
  std::vector<Member> members_;
  std::unordered_map<Index, Index> places_;
  Groups groups_{0};
};

}  // namespace walkover::match
