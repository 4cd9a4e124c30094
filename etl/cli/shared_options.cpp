#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "db/server/private_server.hpp"
#include "input/spelling.hpp"

namespace walkover {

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
