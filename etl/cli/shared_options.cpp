#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include <pwd.h>
#include <unistd.h>
#include <cstdlib>

#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "db/server/private_server.hpp"
#include "input/encoding.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/date.hpp"
#include "model/list.hpp"

namespace walkover {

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

Database open_for_writing(const Arguments& arguments) {
  Database database(database_url(arguments));
  migrate(database, builtin_schema(), say_waiting);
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

}  // namespace walkover
