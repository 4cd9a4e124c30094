#include "store/queries.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "input/builtin.hpp"

namespace walkover {

std::string_view query_sql(std::string_view name) {
  const BuiltinFile* file = find_builtin(fmt::format("schema/queries/{}.sql", name));
  if (file == nullptr) {
    throw std::logic_error(fmt::format("there is no query '{}'", name));
  }
  return file->text;
}

}  // namespace walkover
