#include "report/members.hpp"

#include "model/error.hpp"
#include "pipeline/members.hpp"
#include "store/register/members.hpp"

namespace walkover {

ResultTable unmatched_table(Transaction& transaction) {
  const match::Register members = stored_register(transaction);
  if (members.members().empty()) {
    throw Failure("there is no register, so every player is rated; `walkover members import FILE` loads one");
  }
  ResultTable table{{"player_id", "name", "games", "member_id", "member", "why"}};
  for (const auto& [id, name, games] : unmatched_players(transaction)) {
    if (members.membership_of(name).tie == MemberTie::assignment) {
      continue;
    }
    std::vector<match::LikelyMember> likely = members.likely_members(name);
    likely.resize(std::min(likely.size(), most_likely_members));
    for (const auto& [member, why] : likely) {
      table.add({id, name.name, games, member->id, member->name, why});
    }
    if (likely.empty()) {
      table.add({id, name.name, games, {}, {}, {}});
    }
  }
  return table;
}

}  // namespace walkover
