#include "db/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "input/text.hpp"

namespace walkover {

std::string details_text(const Details& details) {
  std::string text;
  const auto append = [&](std::string part, char end) {
    std::replace_if(
        part.begin(), part.end(), [](char c) { return c == '\t' || c == '\n'; }, ' ');
    text.append(part).push_back(end);
  };
  for (const auto& [label, value] : details) {
    append(label, '\t');
    append(value, '\n');
  }
  return text;
}

Details details_in(std::string_view text) {
  Details details;
  for (const std::string_view line : split_lines(text)) {
    if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
      details.emplace_back(line.substr(0, tab), line.substr(tab + 1));
    }
  }
  return details;
}

std::vector<std::int32_t> first_column(const QueryRows& rows) {
  std::vector<std::int32_t> numbers;
  numbers.reserve(rows.size());
  for (const QueryRow& row : rows) {
    numbers.push_back(row.get<std::int32_t>(0));
  }
  return numbers;
}

std::string id_array(const std::vector<std::int32_t>& ids) {
  return fmt::format("'{{{}}}'::integer[]", fmt::join(ids, ","));
}

}  // namespace walkover
