#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/date.hpp"
#include "model/player_name.hpp"

namespace walkover {

/// One row of the register that a club or a federation keeps.
struct Member {
  std::string id;
  std::string name;
  std::vector<std::string> other_names;
  std::vector<std::string> former_names;  ///< From earlier registers, so that earlier events stay the member's.
  Date birth;
  Date joined;
  std::string sex;  ///< "M", "F" or empty.
  std::string club;
  std::string federation;
  std::uint32_t fide_id = 0;

  bool operator==(const Member&) const = default;
};

/// What ties a name to a member, from the weakest to the strongest.
enum class MemberTie : std::uint8_t { none, name, id, assignment };

/// Which member a name stands for.
struct Membership {
  std::string member;  ///< Empty for none.
  MemberTie tie = MemberTie::none;
  std::string refuted;  ///< A member whose id the name carries, although the name or the year of birth is another.
};

/// A user's decision that a name is a member's, or with an empty `member` that it is nobody's.
struct Assignment {
  PlayerName name;
  std::string member;
};

/// An assignment for one event is stored as a namesake's label that starts so, and ends with the member's id.
inline constexpr std::string_view member_label = "member ";

/// The form in which ids are compared: without an issuer or leading zeros, in lower case. "RUR:0701" gives "701".
std::string member_key(std::string_view id);

}  // namespace walkover
