#pragma once

// Tells which member of the register a name stands for.
//
// A user's assignment decides first. Next comes an id, either the member's own or FIDE's, provided that the name is at
// all like the member's and the years of birth agree. Last comes the name alone, if exactly one member has the same
// words.
//
// Example: "A. Alder" with the id 701 is member 701, "Alder, Ann". Without the id it is no member, and 701 is only
// suggested as likely.

#include <unordered_map>

#include "match/players/name.hpp"
#include "match/weights.hpp"
#include "model/player.hpp"

namespace walkover::match {

/// A hash that is equal for names of the same words in any order.
std::uint64_t words_key(const NameParts& name);

struct LikelyMember {
  const Member* member = nullptr;
  std::string_view why;
};

class Register {
 public:
  Register(Weights weights, std::vector<Member> members, std::vector<Assignment> assignments = {});

  const std::vector<Member>& members() const { return members_; }
  /// Null if no member has the id.
  const Member* find(std::string_view id) const;
  Membership membership_of(const PlayerName& name) const;
  /// Whether the name is at all like one of the member's.
  bool may_be(const Member& member, const NameParts& name) const {
    return likeness_to(member, name) >= Likeness::sounds_alike;
  }
  /// For a name that is no member's, the members whom it may stand for, the likeliest first.
  std::vector<LikelyMember> likely_members(const PlayerName& name) const;

 private:
  Likeness likeness_to(const Member& member, const NameParts& name) const;
  Comparison compare(const PlayerName& name, const PlayerName& other) const;
  Comparison compare(const PlayerName& name, const Member& member, bool with_ids) const;
  std::optional<Membership> as_assigned(const PlayerName& name, const NameParts& parts) const;
  std::vector<const Member*> with_an_id_of(const PlayerName& name) const;

  Weights weights_;
  std::vector<Member> members_;
  std::vector<std::vector<NameParts>> names_;  ///< By member.
  std::unordered_map<std::string, Index> by_id_;
  std::unordered_map<std::uint32_t, Index> by_fide_id_;
  std::multimap<std::uint64_t, Index> by_key_;  ///< By `words_key`, and by the keys of a name's parts.
  std::unordered_multimap<std::uint64_t, Assignment> assignments_;  ///< By identity.
};

}  // namespace walkover::match
