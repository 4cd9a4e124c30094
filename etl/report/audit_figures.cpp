#include "report/audit_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

namespace walkover {
namespace {

constexpr std::array<std::string_view, 15> optional_columns = {
    "whole_matches",   "unfinished",     "defaulted_matches", "match_penalty", "board_penalty",
    "double_forfeits", "other_unplayed", "suspected",         "held",          "pending",
    "lone_forfeits",   "byes",           "excused",           "assumed",       "forfeit_wins"};

/// A second decimal matters only in a small percentage.
std::string rounded(double percent) {
  return fmt::format("{:.{}f}", percent, percent == 0 || percent == 100 ? 0 : percent < 1 ? 2 : 1);
}

}  // namespace

std::string AuditRow::text(std::string_view column) const {
  const auto found = std::ranges::find(table_->columns, column);
  if (found == table_->columns.end()) {
    throw std::logic_error(fmt::format("an audit query has no column {}", column));
  }
  return table_->rows[row_][static_cast<std::size_t>(found - table_->columns.begin())].text.value_or("");
}

std::int64_t AuditRow::count(std::string_view column) const {
  return std::strtoll(text(column).c_str(), nullptr, 10);
}

double AuditRow::number(std::string_view column) const {
  return std::strtod(text(column).c_str(), nullptr);
}

std::vector<AuditRow> audit_rows(const ResultTable& table) {
  std::vector<AuditRow> rows;
  rows.reserve(table.rows.size());
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    rows.emplace_back(table, row);
  }
  return rows;
}

std::vector<AuditRow> audit_rows(const ResultTable& table, bool in_table) {
  std::vector<AuditRow> rows = audit_rows(table);
  std::erase_if(rows, [&](const AuditRow& row) { return (row.text("in_table") == "true") != in_table; });
  return rows;
}

Share::Share(const AuditRow& row, std::string_view part_column, std::string_view whole_column)
    : part(row.count(part_column)),
      whole(row.count(whole_column)),
      percent(whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole)),
      low(row.number("low")),
      high(row.number("high")) {}

std::string Share::counts() const {
  return with_commas(part) + " of " + with_commas(whole);
}

std::string Share::percentage() const {
  return part > 0 && percent < 0.005 ? "<0.01%" : rounded(percent) + '%';
}

std::string Share::interval() const {
  return rounded(low) + "–" + rounded(high);
}

std::string with_commas(std::int64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

ResultTable without_zero_columns(ResultTable table) {
  for (auto column = std::ssize(table.columns) - 1; column >= 0; --column) {
    const auto is_zero = [&](const auto& row) { return row.begin()[column].text == "0"; };
    if (std::ranges::find(optional_columns, table.columns.begin()[column]) != optional_columns.end() &&
        std::ranges::all_of(table.rows, is_zero)) {
      table.columns.erase(table.columns.begin() + column);
      for (auto& row : table.rows) {
        row.erase(row.begin() + column);
      }
    }
  }
  return table;
}

}  // namespace walkover
