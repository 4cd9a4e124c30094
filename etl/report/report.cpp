#include "report/report.hpp"

#include <fmt/core.h>

#include "report/printable.hpp"

namespace walkover {

std::string Report::render(OutputFormat format) const {
  return format == OutputFormat::table ? as_text() : format == OutputFormat::csv ? as_csv() : as_json();
}

std::string Report::as_text() const {
  std::string text;
  for (const auto& [key, title, table, record] : parts_) {
    if (table.rows.empty()) {
      continue;
    }
    text += text.empty() ? "" : "\n";
    if (!record) {
      text += title + '\n' + walkover::render(table, OutputFormat::table);
      continue;
    }
    std::size_t width = 0;
    for (const std::string& column : table.columns) {
      width = std::max(width, column.size());
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      if (const auto& value = table.rows.front()[i].text) {
        text += fmt::format("{:{}}  {}\n", table.columns[i], width, printable(*value));
      }
    }
  }
  return text;
}

std::string Report::as_csv() const {
  ResultTable flat{{"part", "row", "field", "value"}};
  for (const Part& part : parts_) {
    for (std::size_t row = 0; row < part.table.rows.size(); ++row) {
      for (std::size_t column = 0; column < part.table.columns.size(); ++column) {
        flat.add({part.key, row + 1, part.table.columns[column], part.table.rows[row][column]});
      }
    }
  }
  return walkover::render(flat, OutputFormat::csv);
}

std::string Report::as_json() const {
  std::string text;
  for (const Part& part : parts_) {
    const std::string array = walkover::render(part.table, OutputFormat::json);
    const std::size_t first = array.find(part.record ? '{' : '[');
    const std::size_t last = array.rfind(part.record ? '}' : ']');
    text += fmt::format("{}\n\"{}\": {}", text.empty() ? "{" : ",", part.key,
                        first == std::string::npos ? "null" : array.substr(first, last - first + 1));
  }
  return text + "\n}\n";
}

}  // namespace walkover
