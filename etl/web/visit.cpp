#include "web/visit.hpp"

#include <fmt/format.h>
#include <limits>

#include "input/encoding.hpp"
#include "model/error.hpp"
#include "store/write/runs.hpp"

namespace walkover::web {

bool is_large(Transaction& transaction) {
  constexpr std::uint64_t records_of_a_large_database = 250'000;
  return count_stored_records(transaction) >= records_of_a_large_database;
}

void Visit::defer_if_large() const {
  if (may_defer && is_large(transaction)) {
    throw NotReady();
  }
}

std::int32_t small_id(std::int64_t id) {
  if (id > std::numeric_limits<std::int32_t>::max()) {
    throw Failure(fmt::format("nothing has the id {}", id));
  }
  return static_cast<std::int32_t>(id);
}

ResultTable the_one(const QueryRows& rows, std::string_view what, std::int64_t id) {
  if (rows.empty()) {
    throw Failure(fmt::format("there is no {} {}", what, id));
  }
  return table_of(rows);
}

std::optional<ReceivedFile> file_of_form(const Request& request) {
  if (request.files.empty()) {
    return std::nullopt;
  }
  ReceivedFile file = request.files.front();
  file.name = decode(file.name).text;
  return file;
}

}  // namespace walkover::web
