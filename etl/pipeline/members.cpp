#include "pipeline/members.hpp"

#include <fmt/format.h>

#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/change.hpp"
#include "pipeline/rematch.hpp"
#include "store/decisions/groups.hpp"
#include "store/lists/lists.hpp"
#include "store/register/members.hpp"
#include "store/write/players.hpp"

namespace walkover {
namespace {

std::string field_text(const std::string& text) {
  return text;
}
std::string field_text(const std::vector<std::string>& names) {
  return fmt::format("{}", fmt::join(names, "; "));
}
std::string field_text(Date date) {
  return date.text();
}
std::string field_text(std::uint32_t number) {
  return number == 0 ? "" : std::to_string(number);
}

/// Returns the stored member with the file's values. Each value that differs is added to `changes`.
Member updated(Member member, const Member& read, const RegisterFile& file, std::vector<MemberChange>& changes) {
  const auto update = [&](PersonColumn column, auto Member::*field) {
    if ((column == PersonColumn::name || std::ranges::count(file.columns, column) > 0) &&
        member.*field != read.*field) {
      changes.push_back({member.id, word(column), field_text(member.*field), field_text(read.*field)});
      member.*field = read.*field;
    }
  };
  if (member.name != read.name && std::ranges::count(member.former_names, member.name) == 0) {
    member.former_names.push_back(member.name);
  }
  update(PersonColumn::name, &Member::name);
  update(PersonColumn::other_names, &Member::other_names);
  update(PersonColumn::birth, &Member::birth);
  update(PersonColumn::joined, &Member::joined);
  update(PersonColumn::sex, &Member::sex);
  update(PersonColumn::club, &Member::club);
  update(PersonColumn::federation, &Member::federation);
  update(PersonColumn::fide_id, &Member::fide_id);
  return member;
}

/// Whether a row of the file can be about the member who has its id. A name may be respelt, and a surname may change by
/// marriage. But the same surname with another given name is more likely a relative.
bool may_be_same_person(const match::Register& members, const Member& stored, const Member& read) {
  const NameParts name = match::split_name(read.name);
  const auto is_known_name = [&](const std::string& other) { return members.may_be(stored, match::split_name(other)); };
  const bool same_fide_id = read.fide_id != 0 && read.fide_id == stored.fide_id;
  if (same_fide_id || members.may_be(stored, name) || std::ranges::any_of(read.other_names, is_known_name)) {
    return true;
  }
  const NameParts before = match::split_name(stored.name);
  const bool shares_given_name =
      std::ranges::any_of(std::span(name.words).subspan(name.surname_words), [&](const std::string& word) {
        return word.size() > 1 && std::ranges::count(std::span(before.words).subspan(before.surname_words), word) > 0;
      });
  const bool both_born = stored.birth.known() && read.birth.known();
  return shares_given_name && !(both_born && stored.birth.year != read.birth.year);
}

void refuse_other_people(const match::Register& stored, const RegisterFile& file) {
  for (std::size_t row = 0; row < file.members.size(); ++row) {
    const Member& read = file.members[row];
    if (const Member* member = stored.find(read.id); member != nullptr && !may_be_same_person(stored, *member, read)) {
      throw Failure(
          at_place(file.path, file.lines[row],
                   fmt::format("member {} is {}, and this row would give their games to {}; give a new member a new "
                               "id, or if it is the same person, put the earlier name in other_names",
                               member->id, member->name, read.name)));
    }
  }
}

void refuse_taken_fide_ids(const match::Register& stored, const RegisterFile& file) {
  std::set<const Member*> in_file;
  std::map<std::uint32_t, std::size_t> rows;
  for (std::size_t row = 0; row < file.members.size(); ++row) {
    in_file.insert(stored.find(file.members[row].id));
    rows.emplace(file.members[row].fide_id, row);
  }
  for (const Member& member : stored.members()) {
    if (member.fide_id != 0 && rows.contains(member.fide_id) && !in_file.contains(&member)) {
      throw Failure(at_place(file.path, file.lines[rows.at(member.fide_id)],
                             fmt::format("the FIDE id {} is that of member {}, {}; correct one of the two",
                                         member.fide_id, member.id, member.name)));
    }
  }
}

}  // namespace

match::Register stored_register(Transaction& transaction) {
  std::vector<Member> members = load_members(transaction);
  return {weights_of(stored_settings(transaction)), std::move(members), load_assignments(transaction)};
}

RegisterUpdate import_register(Run& run, const RegisterFile& file) {
  const match::Register& stored = run.members();
  refuse_other_people(stored, file);
  refuse_taken_fide_ids(stored, file);
  RegisterUpdate counts;
  std::vector<Member> members;
  std::vector<MemberChange> changes;
  for (const Member& read : file.members) {
    const Member* before = stored.find(read.id);
    Member now = before != nullptr ? updated(*before, read, file, changes) : read;
    if (before == nullptr) {
      changes.push_back({now.id, "member", "", now.name});
    }
    ++(before == nullptr ? counts.added : now != *before ? counts.changed : counts.unchanged);
    if (before == nullptr || now != *before) {
      members.push_back(std::move(now));
    }
  }
  counts.not_in_file = stored.members().size() - counts.changed - counts.unchanged;
  if (!members.empty()) {
    save_members(run.transaction(), run.id(), members, changes);
    run.wrote = true;
    rate_lists_afresh(run.transaction());
    run.forget_members();
    rematch(run, {.decided_names = names_taking_part(run.transaction())});
  }
  return counts;
}

const Member* assign_player(Run& run, std::int32_t player, const std::string& id, const std::vector<EventId>& events) {
  Transaction& transaction = run.transaction();
  require_as_seen(run, {.players = {player}});
  require_stored(transaction, "player", {player});
  require_stored(transaction, "event", events);
  const Member* member = run.members().find(id);
  if (member == nullptr && fold(id) != "none") {
    throw Failure(fmt::format("there is no member {}; `walkover members list` shows the ids", id));
  }
  const std::string member_id = member != nullptr ? member->id : "";
  const GameId game = game_between(transaction, {player, player_of_member(transaction, member_id)}, events);
  if (game != 0) {
    throw Failure(fmt::format(
        "this player is the opponent of member {} in game {}, so they are two people; check the ids", member_id, game));
  }
  const RowIdList names = names_of_players(transaction, {player});
  const std::vector<EventId> own_events = events_of_names(transaction, names, false);
  for (const EventId event : events) {
    if (std::ranges::count(own_events, event) == 0) {
      throw Failure(
          fmt::format("event {} is not among the events with rounds that `walkover players show {}` lists; take the "
                      "number from there",
                      event, player));
    }
  }
  // If a name was already assigned in a single event, it stays labelled there, and the label now names the new member.
  std::vector<EventId> labelled = delete_event_assignments(transaction, names, events);
  labelled = events.empty() ? labelled : events;
  add_namesakes(transaction, labelled, names, std::string(member_label) + (member != nullptr ? member_id : "none"));
  if (events.empty()) {
    delete_assignments(transaction, names);
    insert_assignments(transaction, run.id(), names, member_id);
  }
  run.forget_members();
  rematch(run, {.events = std::move(labelled), .decided_names = events.empty() ? names : RowIdList()});
  return run.members().find(id);
}

void withdraw_assignment(Run& run, std::int32_t player, const std::vector<EventId>& events) {
  Transaction& transaction = run.transaction();
  require_as_seen(run, {.players = {player}});
  require_stored(transaction, "player", {player});
  const RowIdList names = names_of_players(transaction, {player});
  std::vector<EventId> labelled = delete_event_assignments(transaction, names, events);
  const std::uint64_t withdrawn = events.empty() ? delete_assignments(transaction, names) : 0;
  if (withdrawn == 0 && labelled.empty()) {
    throw Failure(
        fmt::format("player {0} has no assignment to withdraw; `walkover players show {0}` shows the names", player));
  }
  run.forget_members();
  rematch(run, {.events = std::move(labelled), .decided_names = names});
}

}  // namespace walkover
