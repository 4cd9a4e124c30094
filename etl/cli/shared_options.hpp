#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "db/database.hpp"
#include "report/table.hpp"

namespace walkover {

inline constexpr Option db_option{"db", "URL", "Default: $WALKOVER_DB, else the private server"};
inline constexpr Option format_option{"format", "FORMAT", "table, csv or json; default: table"};

OutputFormat output_format(const Arguments& arguments);

/// The database that `--db` or WALKOVER_DB names, if either does.
std::optional<std::string> named_database(const Arguments& arguments);
/// The named database, or else the private server's, which is started if need be.
std::string database_url(const Arguments& arguments);

/// Opens the database and brings its schema up to date.
Database open_for_writing(const Arguments& arguments);
/// Opens the database, changes nothing, and refuses a schema that is missing or not current.
Database open_for_reading(const Arguments& arguments);

/// Says that another writer has the lock. Pass it to `Transaction::lock`.
void say_waiting();

}  // namespace walkover
