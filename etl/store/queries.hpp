#pragma once

// A query that only returns rows, and whose text never varies, is a file in schema/queries/. Each file opens with a
// comment that says what it returns and what its parameters are. The files are compiled into the program.

#include <string_view>

#include "db/database.hpp"

namespace walkover {

/// Returns the text of schema/queries/NAME.sql, which must exist.
std::string_view query_sql(std::string_view name);

/// Runs the query of that name, with `values` as its parameters $1, $2 and so on.
template <typename... Values>
QueryRows run_query(Transaction& transaction, std::string_view name, const Values&... values) {
  return transaction.query(query_sql(name), values...);
}

}  // namespace walkover
