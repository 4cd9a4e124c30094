#include "report/members.hpp"

#include "input/text.hpp"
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

ResultTable draft_register(Transaction& transaction) {
  const match::Register members = stored_register(transaction);
  std::vector<UnmatchedPlayer> players = unmatched_players(transaction);
  std::erase_if(players, [&](const UnmatchedPlayer& one) {
    return one.games == 0 || members.membership_of(one.name).tie == MemberTie::assignment;
  });
  std::ranges::sort(players, {}, [](const UnmatchedPlayer& one) { return std::tuple(fold(one.name.name), one.id); });

  // A federation's id becomes the member's, since reports go on giving it. The others get numbers that nobody has.
  std::multiset<std::string> national_ids;
  std::vector<std::int32_t> ids;
  for (const UnmatchedPlayer& one : players) {
    national_ids.insert(member_key(one.name.national_id));
    ids.push_back(one.id);
  }
  int number = 0;
  const auto id_for = [&](const PlayerName& name) {
    std::string id = name.national_id.substr(name.national_id.find(':') + 1);
    for (std::size_t own = 1; id.empty() || national_ids.count(member_key(id)) > own || members.find(id) != nullptr;
         own = 0) {
      id = std::to_string(++number);
    }
    return id;
  };
  std::map<std::int32_t, std::string> spellings = other_spellings(transaction, ids);
  const auto known = [](std::uint32_t value) { return value == 0 ? ResultTable::Cell() : ResultTable::Cell(value); };
  ResultTable table{{"id", "name", "other_names", "birth", "fide_id"}};
  for (const UnmatchedPlayer& one : players) {
    table.add({id_for(one.name), one.name.name,
               spellings.contains(one.id) ? ResultTable::Cell(spellings[one.id]) : ResultTable::Cell(),
               known(one.name.birth_year), known(one.name.fide_id)});
  }
  return table;
}

}  // namespace walkover
