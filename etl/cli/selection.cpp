#include "cli/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/names.hpp"
#include "cli/output.hpp"
#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "model/sorted_groups.hpp"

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
                             {"player", "PLAYER", "Only this player, by name or any id", true}});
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
    std::ranges::copy(events_meant(transaction, text), std::back_inserter(selection.events));
  }
  selection.players = each_player_meant(transaction, texts_of(arguments, "player"));
  sort_unique(selection.events);
  sort_unique(selection.players);
  if (const std::int64_t vague = vaguely_dated(transaction, selection); vague > 0) {
    say(fmt::format("Games left out because their dates are too vague for this range: {}.", vague));
  }
  return selection;
}

}  // namespace walkover
