#include "cli/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/output.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "model/iso_date.hpp"

namespace walkover {
namespace {

std::vector<std::string> texts_of(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> texts = arguments.values(option);
  for (std::string& text : texts) {
    text = std::string(trim(text));
    // Most likely an unset shell variable, and it would be a part of every name.
    if (text.empty()) {
      throw UsageError(fmt::format("--{} is empty; give a value, or leave the option out", option));
    }
  }
  return texts;
}

std::string listed(const std::vector<NamedThing>& things) {
  constexpr std::size_t most = 5;
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < std::min(most, things.size()); ++i) {
    labels.push_back(fmt::format("{} ({})", things[i].id, things[i].label));
  }
  return fmt::format("{}{}", fmt::join(labels, ", "), things.size() > most ? " and more" : "");
}

/// Adds the ids that `text` means. Events of one name are its sections or years; players of one name are strangers.
void choose(std::vector<NamedThing> fits, std::string_view kind, std::string_view text,
            std::vector<std::int32_t>& ids) {
  if (fits.empty()) {
    throw Failure(fmt::format("there is no {0} '{1}'; `walkover {0}s list` shows the ids and names", kind, text));
  }
  if (std::ranges::any_of(fits, &NamedThing::whole)) {
    std::erase_if(fits, [](const NamedThing& thing) { return !thing.whole; });
  }
  if (fits.size() > 1) {
    if (kind != "event" || !fits.front().whole) {
      throw Failure(fmt::format("'{}' fits {} {}s: {}; give the id", text, fits.size(), kind, listed(fits)));
    }
    say(fmt::format("{} events are called '{}', and all are selected: {}.", fits.size(), text, listed(fits)));
  }
  for (const NamedThing& thing : fits) {
    if (std::ranges::find(ids, thing.id) == ids.end()) {
      ids.push_back(thing.id);
    }
  }
}

}  // namespace

Date date_of(const Arguments& arguments, std::string_view option) {
  const auto text = arguments.value(option);
  if (!text) {
    return {};
  }
  const Date date = iso_date(*text);
  if (!date.known()) {
    throw UsageError(fmt::format("--{} '{}' is not a date; write 2026-03-31, 2026-03 or 2026", option, *text));
  }
  return date;
}

std::vector<Option> with_selection_options(std::vector<Option> first, const std::vector<Option>& last) {
  first.insert(first.end(), {{"from", "DATE", "Only from this day, month or year: 2026-03-01, 2026-03"},
                             {"to", "DATE", "Only up to the end of this day, month or year"},
                             {"event", "EVENT", "Only this event, by id or name", true},
                             {"federation", "CODE", "Only players of this federation, and their games", true},
                             {"player", "PLAYER", "Only this player, by id, name or fide:ID", true}});
  first.insert(first.end(), last.begin(), last.end());
  return first;
}

Selection selection_of(const Arguments& arguments, Transaction& transaction) {
  Selection selection{.from = date_of(arguments, "from"),
                      .to = date_of(arguments, "to"),
                      .federations = texts_of(arguments, "federation")};
  if (selection.from.known() && selection.to.known() && selection.from.first_day() > selection.to.last_day()) {
    throw UsageError(fmt::format("--from {} is after --to {}; swap them", selection.from.text(), selection.to.text()));
  }
  plan_for_selections(transaction);
  for (const std::string& text : texts_of(arguments, "event")) {
    choose(events_called(transaction, text), "event", text, selection.events);
  }
  for (const std::string& text : texts_of(arguments, "player")) {
    choose(players_called(transaction, text), "player", text, selection.players);
  }
  if (const std::int64_t vague = vaguely_dated(transaction, selection); vague > 0) {
    say(fmt::format("Games left out because their dates are too vague for this range: {}.", vague));
  }
  return selection;
}

}  // namespace walkover
