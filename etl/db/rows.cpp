#include "db/rows.hpp"

#include <algorithm>
#include <charconv>

namespace walkover {

std::size_t QueryRow::column_of(std::string_view name) const {
  const auto found = std::ranges::find(*names_, name);
  if (found == names_->end()) {
    throw std::logic_error("the query has no column " + std::string(name));
  }
  return static_cast<std::size_t>(found - names_->begin());
}

std::string_view QueryRow::text(std::size_t column) const {
  const auto& field = fields_.at(column);
  return field ? std::string_view(*field) : std::string_view();
}

std::int64_t QueryRow::integer(std::size_t column) const {
  if (is_null(column)) {
    return 0;
  }
  const std::string_view digits = text(column);
  const char* const end = digits.data() + digits.size();
  std::int64_t value = 0;
  const auto parsed = std::from_chars(digits.data(), end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end) {
    throw std::logic_error("column " + std::to_string(column) + " is not an integer");
  }
  return value;
}

}  // namespace walkover
