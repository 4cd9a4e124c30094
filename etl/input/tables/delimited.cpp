#include "input/tables/delimited.hpp"
#include "input/text.hpp"

#include <algorithm>
#include <optional>

namespace walkover {
namespace {

/// A quote that stays open for longer than this is a stray one, and must not swallow the rows after it.
constexpr std::size_t max_lines_in_cell = 8;

class Splitter {
 public:
  Splitter(std::string_view text, char separator) : lines_(table_lines(text)), separator_(separator) {}

  Sheet read() {
    refuse_too_many_cells();
    Sheet sheet;
    for (; line_ < lines_.size(); ++line_) {
      const auto number = static_cast<std::uint32_t>(line_ + 1);
      rest_ = lines_[line_];
      if (rest_.find(separator_) == std::string_view::npos && !rest_.starts_with('"')) {
        sheet.add_line(number, rest_);
        continue;
      }
      if (separator_ == '|' && rest_.starts_with('|')) {
        rest_.remove_prefix(1);
      }
      sheet.add(Row{number, cells(number)});
    }
    return sheet;
  }

 private:
  /// Counting is quick, and spares the memory of millions of cells. A line with quotes is left for the sheet to count.
  void refuse_too_many_cells() const {
    TableSize size;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      const std::string_view text = lines_[line];
      if (text.find('"') == std::string_view::npos && std::ranges::any_of(text, is_letter)) {
        size.add(static_cast<std::size_t>(std::ranges::count(text.substr(1), separator_)) + 1, 0,
                 static_cast<std::uint32_t>(line + 1));
      }
    }
  }

  std::vector<Cell> cells(std::uint32_t line) {
    std::vector<Cell> cells;
    for (std::size_t column = 0;; ++column) {
      Cell cell = next_cell();
      if (column < max_table_columns) {
        cells.push_back(std::move(cell));
      } else if (!cell.text.empty()) {
        limit_table_size(column + 1, max_table_columns, "columns", line);
      }
      if (rest_.empty()) {
        return cells;
      }
      rest_.remove_prefix(1);
    }
  }

  Cell next_cell() {
    std::string_view field = rest_.substr(0, rest_.find(separator_));
    const std::size_t start = field.find_first_not_of(' ');
    // ="1-0" is how a spreadsheet is kept from taking a result for a date.
    const std::size_t quote = start != std::string_view::npos && field[start] == '=' ? start + 1 : start;
    if (quote < field.size() && field[quote] == '"') {
      if (const auto text = quoted(rest_.substr(quote + 1))) {
        return Cell(*text);
      }
    }
    rest_.remove_prefix(field.size());
    return Cell(field);
  }

  /// Reads a quoted cell and moves past it. Returns nothing and stays in place if no closing quote ends the cell.
  std::optional<std::string> quoted(std::string_view rest) {
    std::string text;
    for (std::size_t line = line_;;) {
      const std::size_t quote = rest.find('"');
      text += rest.substr(0, quote);
      if (quote == std::string_view::npos) {
        if (++line == lines_.size() || line - line_ == max_lines_in_cell) {
          return std::nullopt;
        }
        text += ' ';
        rest = lines_[line];
        continue;
      }
      rest.remove_prefix(quote + 1);
      if (rest.starts_with('"')) {
        text += '"';
        rest.remove_prefix(1);
        continue;
      }
      rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
      if (!rest.empty() && rest.front() != separator_) {
        return std::nullopt;
      }
      line_ = line;
      rest_ = rest;
      return text;
    }
  }

  std::vector<std::string_view> lines_;
  char separator_;
  std::size_t line_ = 0;
  std::string_view rest_;
};

}  // namespace

std::string likely_separators(std::string_view text) {
  std::string separators = "\t;,|";
  std::erase_if(separators, [text](char separator) { return std::ranges::count(text, separator) < 2; });
  const std::string_view sample = text.substr(0, 1U << 16U);
  std::ranges::stable_sort(separators, std::greater(), [sample](char c) { return std::ranges::count(sample, c); });
  return separators;
}

Sheet read_delimited(std::string_view text, char separator) {
  return Splitter(text, separator).read();
}

}  // namespace walkover
