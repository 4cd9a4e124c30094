#include "input/tables/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

/// True for a separator line such as "---|---". A lone "-" or "+" is a result, so one cell must have three signs.
bool is_rule(const Row& row) {
  const auto only_signs = [](const Cell& cell) { return cell.text.find_first_not_of("-=_:+|* ") == std::string::npos; };
  const auto has_run = [](const Cell& cell) { return cell.text.size() >= 3; };
  return std::ranges::all_of(row.cells, only_signs) && std::ranges::any_of(row.cells, has_run);
}

}  // namespace

bool has_class(std::string_view classes, std::string_view name) {
  for (std::size_t start = 0; start < classes.size();) {
    const std::size_t end = std::min(classes.find(' ', start), classes.size());
    if (std::ranges::equal(classes.substr(start, end - start), name, {}, to_lower, to_lower)) {
      return true;
    }
    start = end + 1;
  }
  return false;
}

Cell::Cell(std::string_view written) : text(plain(written)) {
  std::ranges::replace_if(text, is_blank, ' ');
  text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }), text.end());
  text = std::string(trim(text));
}

const Cell& Row::operator[](std::size_t column) const {
  static const Cell empty;
  return column < cells.size() ? cells[column] : empty;
}

std::size_t Row::filled() const {
  return static_cast<std::size_t>(std::ranges::count_if(cells, [](const Cell& cell) { return !cell.text.empty(); }));
}

std::string Row::text(std::string_view between) const {
  std::string joined;
  for (const Cell& cell : cells) {
    if (!cell.text.empty()) {
      joined.append(joined.empty() ? "" : between).append(cell.text);
    }
  }
  return joined;
}

void TableSize::add(std::size_t cells, std::size_t bytes, std::uint32_t line) {
  cells_ += cells;
  bytes_ += bytes;
  if (cells_ > max_table_cells) {
    refuse_table_size(fmt::format("{} cells", max_table_cells), line);
  }
  if (bytes_ > max_table_text) {
    refuse_table_size(fmt::format("{} MB of text", max_table_text >> 20U), line);
  }
}

void TableSize::add(const Row& row, std::uint32_t line) {
  std::size_t bytes = 0;
  for (const Cell& cell : row.cells) {
    bytes += cell.text.size();
  }
  add(row.cells.size(), bytes, line);
}

void Sheet::add(Row row) {
  if (row.filled() == 0 || is_rule(row)) {
    blank_cells_ += row.cells.size();
    if (blank_cells_ > max_blank_cells) {
      refuse_table_size(fmt::format("{} cells in empty rows", max_blank_cells), row.line);
    }
    return;
  }
  if (row.cells.size() > max_table_columns) {
    refuse_table_size(fmt::format("{} columns", max_table_columns), row.line);
  }
  size_.add(row, row.line);
  rows_.push_back(std::move(row));
}

void Sheet::add(std::uint32_t line, const std::vector<std::string>& texts) {
  add(Row{line, std::vector<Cell>(texts.begin(), texts.end())});
}

void Sheet::add_line(std::uint32_t line, std::string_view text) {
  const std::size_t signs = text.find_first_not_of('#');
  const bool heading = signs != 0 && signs != std::string_view::npos && text[signs] == ' ';
  if (heading) {
    text = text.substr(signs, text.find_last_not_of("# ") + 1 - signs);
  }
  add(Row{line, {Cell(text)}, 0, static_cast<std::uint8_t>(heading ? std::min<std::size_t>(signs, 6) : 0)});
}

void refuse_table_size(std::string_view limit, std::uint32_t line) {
  throw BadFile("table_too_large", fmt::format("the table has more than {}; split it into several files", limit), line);
}

std::vector<std::string_view> limited_lines(std::string_view text) {
  if (count_line_ends(text) > max_table_cells) {
    refuse_table_size(fmt::format("{} lines", max_table_cells));
  }
  return split_lines(text);
}

std::vector<std::string_view> table_lines(std::string_view text) {
  std::vector<std::string_view> lines = limited_lines(text);
  if (const auto line = std::ranges::find_if(lines, [](std::string_view each) { return each.size() > max_line_bytes; });
      line != lines.end()) {
    throw BadFile(
        "name_too_long",
        fmt::format("a line has more than {} MB, which no names and results can fill; check that this is a table",
                    max_line_bytes >> 20U),
        static_cast<std::uint32_t>(line - lines.begin() + 1));
  }
  if (lines.size() > 2 && lines[0] == "---" && lines[1].find(':') != std::string_view::npos) {
    if (const auto end = std::find(lines.begin() + 1, lines.end(), "---"); end != lines.end()) {
      std::fill(lines.begin(), end, std::string_view());
    }
  }
  return lines;
}

}  // namespace walkover
