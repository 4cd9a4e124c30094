#include "cli/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/log.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "store/read/selection.hpp"
#include "store/register/members.hpp"

namespace walkover {
namespace {

std::string text_to_look_for(const std::string& typed, std::string_view kind) {
  std::string text(trim(decode(typed).text));
  // An empty value is most likely an unset shell variable, and would fit every name.
  if (text.empty()) {
    throw UsageError(fmt::format("the {} is empty; give a name or an id", kind));
  }
  return text;
}

std::string ids_and_labels(const std::vector<NamedRow>& found) {
  constexpr std::size_t most = 5;
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < std::min(most, found.size()); ++i) {
    labels.push_back(fmt::format("{} ({})", found[i].id, found[i].label));
  }
  return fmt::format("{}{}", fmt::join(labels, ", "), found.size() > most ? " and more" : "");
}

/// Those that fit as a whole, if any does.
std::vector<NamedRow> best_fits(std::vector<NamedRow> fits, std::string_view kind, const std::string& text) {
  if (fits.empty()) {
    throw Failure(fmt::format("there is no {0} {1}; `walkover {0}s list` shows the ids and names", kind,
                              whole_number(text) ? text : "'" + text + "'"));
  }
  if (std::ranges::any_of(fits, &NamedRow::whole)) {
    std::erase_if(fits, [](const NamedRow& named) { return !named.whole; });
  }
  return fits;
}

std::int32_t only_fit(const std::vector<NamedRow>& fits, std::string_view kind, const std::string& text) {
  if (fits.size() > 1) {
    throw Failure(fmt::format("'{}' fits {} {}s: {}; give the id", text, fits.size(), kind, ids_and_labels(fits)));
  }
  return fits.front().id;
}

}  // namespace

std::vector<EventId> events_meant(Transaction& transaction, const std::string& typed) {
  const std::string text = text_to_look_for(typed, "event");
  const std::vector<NamedRow> fits = best_fits(events_called(transaction, text), "event", text);
  if (fits.size() == 1 || !fits.front().whole) {
    return {only_fit(fits, "event", text)};
  }
  say(fmt::format("{} events are called '{}', and all are selected: {}.", fits.size(), text, ids_and_labels(fits)));
  std::vector<EventId> events(fits.size());
  std::ranges::transform(fits, events.begin(), &NamedRow::id);
  return events;
}

EventId event_meant(Transaction& transaction, const std::string& typed) {
  const std::string text = text_to_look_for(typed, "event");
  return only_fit(best_fits(events_called(transaction, text), "event", text), "event", text);
}

std::int32_t player_meant(Transaction& transaction, const std::string& typed) {
  const std::string text = text_to_look_for(typed, "player");
  const std::vector<NamedRow> by_id = players_with_id(transaction, text);
  if (by_id.empty()) {
    return only_fit(best_fits(whole_number(text) ? by_id : players_called(transaction, text), "player", text), "player",
                    text);
  }
  if (by_id.size() > 1 && by_id[1].whole) {
    say(fmt::format("{} is taken as {}. It is also an id of {}, who is player {}.", text, by_id[0].label,
                    by_id[1].label, by_id[1].id));
  }
  return by_id.front().id;
}

std::string member_meant(Transaction& transaction, const std::string& typed) {
  const std::string text = text_to_look_for(typed, "member");
  const std::vector<Member> members = load_members(transaction);
  const auto has_id = [&, key = member_key(text)](const Member& one) {
    return text.starts_with("fide:") ? key == std::to_string(one.fide_id) : member_key(one.id) == key;
  };
  if (const auto found = std::ranges::find_if(members, has_id); found != members.end()) {
    return found->id;
  }
  std::vector<std::string> ids;
  std::vector<std::string> labels;
  for (const QueryRow& row : members_called(transaction, text)) {
    ids.emplace_back(row.text("member_id"));
    labels.push_back(fmt::format("{} ({})", row.text("member_id"), row.text("name")));
  }
  if (ids.size() != 1) {
    throw Failure(ids.empty()
                      ? fmt::format("there is no member {}; `walkover members list` shows the ids and names", text)
                      : fmt::format("'{}' fits several members: {}; give the id", text, fmt::join(labels, ", ")));
  }
  return ids.front();
}

std::vector<EventId> each_event_meant(Transaction& transaction, std::span<const std::string> typed) {
  std::vector<EventId> events(typed.size());
  std::ranges::transform(typed, events.begin(), [&](const std::string& one) { return event_meant(transaction, one); });
  return events;
}

std::vector<std::int32_t> each_player_meant(Transaction& transaction, std::span<const std::string> typed) {
  std::vector<std::int32_t> players(typed.size());
  std::ranges::transform(typed, players.begin(),
                         [&](const std::string& one) { return player_meant(transaction, one); });
  return players;
}

}  // namespace walkover
