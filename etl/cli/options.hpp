#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/category.hpp"
#include "model/date.hpp"
#include "report/table.hpp"
#include "store/read/selection.hpp"

// The options that several commands share, and the functions that turn their text into values.

namespace walkover {

inline constexpr Option db_option{"db", "URL", "Default: $WALKOVER_DB, else the private server"};
inline constexpr Option format_option{"format", "FORMAT", "table, csv or json; default: table"};
inline constexpr Option dry_run_option{"dry-run", "", "Show what would happen, and write nothing"};

inline constexpr Option who_option{"who", "NAME", "Who decides; default: your login name"};
inline constexpr Option why_option{"why", "TEXT", "The reason for the decision"};

/// The option's value as valid text, trimmed; empty if it is not given.
std::string option_text(const Arguments& arguments, std::string_view option);
/// The value of --who, or else the user's login name.
std::string who_of(const Arguments& arguments);

/// The index of the option's value among the words. Throws UsageError for any other value.
std::optional<std::size_t> word_option(const Arguments& arguments, std::string_view option, Words words);

template <typename Enum>
std::optional<Enum> choice_of(const Arguments& arguments, std::string_view option) {
  const auto index = word_option(arguments, option, words_of(Enum{}));
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// A month as 2026-03, current or previous; unknown if the option is not given. Throws UsageError.
Date month_option(const Arguments& arguments, std::string_view option);

/// The values of --category. Throws UsageError.
std::vector<Category> chosen_categories(const Arguments& arguments);

OutputFormat output_format(const Arguments& arguments);

/// The database that `--db` or WALKOVER_DB names, if either does.
std::optional<std::string> named_database(const Arguments& arguments);
/// The named database, or else the private server's, which is started if need be.
std::string database_url(const Arguments& arguments);

/// Whether walkover has created its tables in the database, at whatever version.
bool has_schema(Database& database);

/// Opens the database and brings its schema up to date. With --dry-run it refuses an older schema instead, because a
/// migration cannot be undone.
Database open_for_writing(const Arguments& arguments);
/// Opens the database, changes nothing, and refuses a schema that is missing or not current.
Database open_for_reading(const Arguments& arguments);

/// Says that another writer has the lock. Pass it to `Transaction::lock`.
void say_waiting();

/// Events with the same name are sections or years of one tournament, so all are taken.
std::vector<EventId> events_meant(Transaction& transaction, const std::string& typed);
EventId event_meant(Transaction& transaction, const std::string& typed);
std::int32_t player_meant(Transaction& transaction, const std::string& typed);
/// The member's id as the register has it.
std::string member_meant(Transaction& transaction, const std::string& typed);

/// One for each text.
std::vector<EventId> each_event_meant(Transaction& transaction, std::span<const std::string> typed);
std::vector<std::int32_t> each_player_meant(Transaction& transaction, std::span<const std::string> typed);

/// A day, a month or a year; unknown when the option is not given. Throws UsageError.
Date date_of(const Arguments& arguments, std::string_view option);

/// A command's own options, then --from, --to, --event, --federation and --player, then its `last` ones.
std::vector<Option> with_selection_options(std::vector<Option> first, const std::vector<Option>& last = {});

/// Looks the events and players up, and says on standard error how many games are too vaguely dated to be selected.
/// Throws UsageError for a malformed value, and Failure for a name or id that fits nothing or a name that fits several.
Selection selection_of(const Arguments& arguments, Transaction& transaction);

}  // namespace walkover
