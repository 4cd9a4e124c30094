#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "report/table.hpp"

namespace walkover {

/// One row of an audit query's answer, read by the names of its columns. The table must outlive it.
class AuditRow {
 public:
  AuditRow(const ResultTable& table, std::size_t row) : table_(&table), row_(row) {}

  /// These three read null as "" or 0.
  std::string text(std::string_view column) const;
  std::int64_t count(std::string_view column) const;
  double number(std::string_view column) const;

 private:
  const ResultTable* table_;
  std::size_t row_;
};

std::vector<AuditRow> audit_rows(const ResultTable& table);
/// Only the rows about pairings that a table lists, or only those about pairings known from PGN alone.
std::vector<AuditRow> audit_rows(const ResultTable& table, bool in_table);

/// A rate with its counts and its 95% interval.
struct Share {
  Share(const AuditRow& row, std::string_view part_column, std::string_view whole_column);

  std::string counts() const;      ///< "3 of 1,200"
  std::string percentage() const;  ///< "0.25%"
  std::string interval() const;    ///< "0.09–0.73"

  std::int64_t part;
  std::int64_t whole;
  double percent;
  double low;
  double high;
};

/// "1,200"
std::string with_commas(std::int64_t number);

/// Drops optional columns, such as `held` and `byes`, that are 0 in every row. Only output for people uses this.
ResultTable without_zero_columns(ResultTable table);

}  // namespace walkover
