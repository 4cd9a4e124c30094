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
    // An empty value is most likely an unset shell variable, and would match every name.
    if (text.empty()) {
      throw UsageError(fmt::format("--{} is empty; give a value, or leave the option out", option));
    }
  }
  return texts;
}

std::string ids_and_labels(const std::vector<NamedRow>& found) {
  constexpr std::size_t most = 5;
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < std::min(most, found.size()); ++i) {
    labels.push_back(fmt::format("{} ({})", found[i].id, found[i].label));
  }
  return fmt::format("{}{}", fmt::join(labels, ", "), found.size() > most ? " and more" : "");
}

/// Adds the ids that `text` means. Events with the same name are sections or years of one tournament, so all are
/// taken. Players with the same name are different people, so the user must choose.
void add_chosen_ids(std::vector<NamedRow> fits, std::string_view kind, std::string_view text,
                    std::vector<std::int32_t>& ids) {
  if (fits.empty()) {
    throw Failure(fmt::format("there is no {0} '{1}'; `walkover {0}s list` shows the ids and names", kind, text));
  }
  if (std::ranges::any_of(fits, &NamedRow::whole)) {
    std::erase_if(fits, [](const NamedRow& named) { return !named.whole; });
  }
  if (fits.size() > 1) {
    if (kind != "event" || !fits.front().whole) {
      throw Failure(fmt::format("'{}' fits {} {}s: {}; give the id", text, fits.size(), kind, ids_and_labels(fits)));
    }
    say(fmt::format("{} events are called '{}', and all are selected: {}.", fits.size(), text, ids_and_labels(fits)));
  }
  for (const NamedRow& named : fits) {
    if (std::ranges::find(ids, named.id) == ids.end()) {
      ids.push_back(named.id);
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
                             {"player", "PLAYER", "Only this player, by id, name, fide:ID or member:ID", true}});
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
    add_chosen_ids(events_called(transaction, text), "event", text, selection.events);
  }
  for (const std::string& text : texts_of(arguments, "player")) {
    add_chosen_ids(players_called(transaction, text), "player", text, selection.players);
  }
  if (const std::int64_t vague = vaguely_dated(transaction, selection); vague > 0) {
    say(fmt::format("Games left out because their dates are too vague for this range: {}.", vague));
  }
  return selection;
}

}  // namespace walkover
