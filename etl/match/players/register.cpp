#include "match/players/register.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "match/players/compare.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Whether a source's id is a different number from the same register as the member's. That is assumed if both are
/// numbers of the same length, since a club's own numbers and its federation's seldom look alike.
bool is_rival_id(const std::string& national_id, const std::string& member_id) {
  const std::string own = member_key(national_id);
  const std::string other = member_key(member_id);
  return own != other && own.size() == other.size() && whole_number(own) && whole_number(other);
}

/// A key of the surname and the start of the given name, which tells apart members who share a common surname.
std::uint64_t surname_and_start(const NameParts& name) {
  constexpr std::size_t letters = 3;
  return name.words.size() < 2 ? 0 : mix(name.surnames[0], hash_of(name.words[1].substr(0, letters)));
}

}  // namespace

std::uint64_t words_key(const NameParts& name) {
  std::uint64_t key = name.words.empty() ? name.identity : 0;
  for (const std::string& word : name.words) {
    key += hash_of(word);
  }
  return mix(key, 2);
}

Register::Register(Weights weights, std::vector<Member> members, std::vector<Assignment> assignments)
    : weights_(std::move(weights)), members_(std::move(members)), names_(members_.size()) {
  for (Index i = 0; i < members_.size(); ++i) {
    const Member& member = members_[i];
    by_id_.emplace(member_key(member.id), i);
    if (member.fide_id != 0) {
      by_fide_id_.emplace(member.fide_id, i);
    }
    names_[i].push_back(split_name(member.name));
    for (const std::vector<std::string>* names : {&member.other_names, &member.former_names}) {
      for (const std::string& name : *names) {
        names_[i].push_back(split_name(name));
      }
    }
    std::vector<std::uint64_t> keys;
    for (const NameParts& name : names_[i]) {
      keys.insert(keys.end(), {words_key(name), name.keys[0], name.keys[1], name.surnames[0], name.two_words,
                               surname_and_start(name)});
    }
    sort_unique(keys);
    for (const std::uint64_t key : keys) {
      if (key != 0) {
        by_key_.emplace(key, i);
      }
    }
  }
  for (Assignment& assignment : assignments) {
    const std::uint64_t identity = split_name(assignment.name.name).identity;
    assignments_.emplace(identity, std::move(assignment));
  }
}

const Member* Register::find(std::string_view id) const {
  const auto found = by_id_.find(member_key(id));
  return found == by_id_.end() ? nullptr : &members_[found->second];
}

Likeness Register::likeness_to(const Member& member, const NameParts& name) const {
  Likeness best = Likeness::none;
  for (const NameParts& own : names_[static_cast<std::size_t>(&member - members_.data())]) {
    best = std::max(best, likeness(own, name));
  }
  return best;
}

/// Compares the ids and years of birth of two names, taking their words to be the same.
Comparison Register::compare(const PlayerName& name, const PlayerName& other) const {
  return compare_players(weights_, {name, 0}, {other, 0}, {.likeness = Likeness::same_words});
}

/// Compares a name with a member whose name is taken to fit. Without `with_ids`, only the years of birth can tell them
/// apart.
Comparison Register::compare(const PlayerName& name, const Member& member, bool with_ids) const {
  PlayerName own{.namesake = name.namesake, .birth_year = member.birth.year};
  // An equal id is left out, because it would outweigh different years of birth. Those are what shows that an id was
  // mistyped.
  if (with_ids && member.fide_id != name.fide_id) {
    own.fide_id = member.fide_id;
  }
  if (with_ids && is_rival_id(name.national_id, member.id)) {
    own.national_id = name.national_id.substr(0, name.national_id.find(':') + 1) + member.id;
  }
  return compare(name, own);
}

/// Returns what a user has assigned to this name, if anything. An assignment still applies if a later source adds an id
/// or a year of birth to the name.
std::optional<Membership> Register::as_assigned(const PlayerName& name, const NameParts& parts) const {
  if (name.namesake.starts_with(member_label)) {
    const Member* member = find(name.namesake.substr(member_label.size()));
    return Membership{member != nullptr ? member->id : "", MemberTie::assignment};
  }
  std::vector<std::string> members;
  for (auto [found, end] = assignments_.equal_range(parts.identity); found != end; ++found) {
    const auto& [assigned, member] = found->second;
    if (assigned == name) {
      return Membership{member, MemberTie::assignment};
    }
    if (compare(name, assigned).same()) {
      members.push_back(member);
    }
  }
  sort_unique(members);
  return members.size() == 1 ? std::optional(Membership{members.front(), MemberTie::assignment}) : std::nullopt;
}

std::vector<const Member*> Register::with_an_id_of(const PlayerName& name) const {
  const auto by_fide = by_fide_id_.find(name.fide_id);
  // A report may have a single column for ids, where a long number is read as FIDE's. So a FIDE id is tried as a
  // member's id too.
  std::vector<const Member*> members = {name.national_id.empty() ? nullptr : find(name.national_id),
                                        by_fide == by_fide_id_.end() ? nullptr : &members_[by_fide->second],
                                        name.fide_id == 0 ? nullptr : find(std::to_string(name.fide_id))};
  std::erase(members, nullptr);
  return members;
}

Membership Register::membership_of(const PlayerName& name) const {
  if (members_.empty() || name.unknown) {
    return {};
  }
  const NameParts parts = split_name(name.name);
  if (auto assigned = as_assigned(name, parts)) {
    return std::move(*assigned);
  }
  Membership found;
  for (const Member* member : with_an_id_of(name)) {
    if (may_be(*member, parts) && compare(name, *member, false).same()) {
      return {member->id, MemberTie::id};
    }
    found.refuted = member->id;
  }
  // An id that plainly belongs to another member was mistyped. It is dropped, so that it does not count against the
  // member who has this name.
  PlayerName as_written = name;
  as_written.national_id = found.refuted.empty() ? name.national_id : "";
  std::vector<const Member*> named;
  for (auto [holder, end] = by_key_.equal_range(words_key(parts)); holder != end; ++holder) {
    const Member& member = members_[holder->second];
    if (compare(as_written, member, true).same()) {
      named.push_back(&member);
    }
  }
  // "Hoang, Anh Minh" and "Hoang, Minh Anh" may both be members, so an identical spelling is preferred.
  const auto is_spelt_otherwise = [&](const Member* member) {
    return likeness_to(*member, parts) != Likeness::identical;
  };
  if (!std::ranges::all_of(named, is_spelt_otherwise)) {
    std::erase_if(named, is_spelt_otherwise);
  }
  if (named.size() == 1) {
    found.member = named.front()->id;
    found.tie = MemberTie::name;
  }
  return found;
}

std::vector<LikelyMember> Register::likely_members(const PlayerName& name) const {
  const NameParts parts = split_name(name.name);
  std::vector<std::pair<int, Index>> ranked;
  for (const std::uint64_t key : {words_key(parts), parts.keys[0], parts.keys[1], parts.surnames[0], parts.surnames[1],
                                  parts.two_words, surname_and_start(parts)}) {
    // A surname that very many members have suggests none of them. Those who also have the same initial are still
    // found, by a narrower key.
    const auto [first, end] = by_key_.equal_range(key);
    const bool is_surname = key == parts.surnames[0] || key == parts.surnames[1];
    if (is_surname && std::ranges::next(first, weights_.limits().holders_of_a_key, end) != end) {
      continue;
    }
    for (auto holder = first; holder != end; ++holder) {
      if (std::ranges::any_of(names_[holder->second], [&](const NameParts& own) { return look_alike(own, parts); })) {
        ranked.emplace_back(-static_cast<int>(likeness_to(members_[holder->second], parts)), holder->second);
      }
    }
  }
  sort_unique(ranked);
  std::vector<LikelyMember> likely;
  for (const auto& [rank, index] : ranked) {
    const Member& member = members_[index];
    const auto like = static_cast<Likeness>(-rank);
    likely.push_back({&member, !compare(name, member, false).same()  ? "a like name, but another year of birth"
                               : !compare(name, member, true).same() ? "a like name, but another id"
                               : like >= Likeness::same_words        ? "the same name, which does not decide alone"
                               : like >= Likeness::shortened         ? "one name is shortened"
                                                                     : "the names sound alike"});
  }
  for (const Member* member : with_an_id_of(name)) {
    if (std::ranges::count(likely, member, &LikelyMember::member) == 0) {
      likely.insert(likely.begin(), {member, "the same id, but another name"});
    }
  }
  return likely;
}

}  // namespace walkover::match
