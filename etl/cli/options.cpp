#include "cli/options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "db/server/private_server.hpp"
#include "input/encoding.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "model/list.hpp"
#include "model/sorted_groups.hpp"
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

/// Keeps only the candidates whose whole name is the text, if there are any.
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

std::string option_text(const Arguments& arguments, std::string_view option) {
  return std::string(trim(decode(arguments.value(option).value_or("")).text));
}

std::string who_of(const Arguments& arguments) {
  if (arguments.has(who_option.name)) {
    return option_text(arguments, who_option.name);
  }
  const char* const user = std::getenv("USER");
  const passwd* const account = user == nullptr ? getpwuid(getuid()) : nullptr;
  return user != nullptr ? user : account != nullptr ? account->pw_name : "";
}

std::optional<std::size_t> word_option(const Arguments& arguments, std::string_view option, Words words) {
  const auto text = arguments.value(option);
  const auto index = text ? find_word(words, fold(*text)) : std::nullopt;
  if (text && !index) {
    throw UsageError(fmt::format("--{} cannot be '{}'; {}", option, *text, suggest(*text, words)));
  }
  return index;
}

Date month_option(const Arguments& arguments, std::string_view option) {
  const auto text = arguments.value(option);
  if (text == "current" || text == "previous") {
    return rating::month_date(rating::month_number(today()) - (text == "previous" ? 1 : 0));
  }
  const Date month = iso_date(text.value_or(""));
  if (text && (month.month == 0 || month.exact())) {
    throw UsageError(fmt::format("--{} '{}' is not a month; write 2026-03, current or previous", option, *text));
  }
  return month;
}

std::vector<Category> chosen_categories(const Arguments& arguments) {
  std::vector<Category> categories;
  for (const std::string& name : arguments.values("category")) {
    const auto category = from_word<Category>(name);
    if (!category) {
      throw UsageError(fmt::format("unknown category '{}'; {}", name, suggest(name, words_of(Category{}))));
    }
    categories.push_back(*category);
  }
  return categories;
}

OutputFormat output_format(const Arguments& arguments) {
  const std::string name = arguments.value(format_option.name).value_or("table");
  const auto format = from_word<OutputFormat>(name);
  if (!format) {
    throw UsageError(fmt::format("unknown format '{}'; {}", name, suggest(name, words_of(OutputFormat{}))));
  }
  return *format;
}

std::optional<std::string> named_database(const Arguments& arguments) {
  if (auto url = arguments.value(db_option.name)) {
    // An empty URL is most likely an unset shell variable, and libpq would connect to its default database.
    if (url->empty()) {
      throw UsageError("--db is empty; give a URL, or leave the option out to use the private server");
    }
    return url;
  }
  const char* const url = std::getenv("WALKOVER_DB");
  return url != nullptr && *url != '\0' ? std::optional<std::string>(url) : std::nullopt;
}

std::string database_url(const Arguments& arguments) {
  if (const auto url = named_database(arguments)) {
    return *url;
  }
  return PrivateServer(walkover_home()).start(say);
}

bool has_schema(Database& database) {
  Transaction transaction(database, Access::read);
  return schema_version(transaction) > 0;
}

Database open_for_writing(const Arguments& arguments) {
  Database database(database_url(arguments));
  if (arguments.has(dry_run_option.name) && has_schema(database)) {
    require_current(database);
  } else {
    migrate(database, builtin_schema(), say_waiting);
  }
  return database;
}

Database open_for_reading(const Arguments& arguments) {
  Database database(database_url(arguments));
  require_current(database);
  return database;
}

void say_waiting() {
  say("Another walkover is writing to this database; waiting for it to finish.");
}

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
