#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace walkover {

/// Typed getters for a row that has `is_null`, `text`, `integer` and `boolean`. Columns count from 0.
template <typename Self>
class Fields {
 public:
  /// T is bool, an integer, std::string, std::string_view, or std::optional of one. Only an optional may be NULL.
  template <typename T>
  T get(std::size_t column) const {
    return read(column, static_cast<const T*>(nullptr));
  }

 private:
  const Self& self() const { return static_cast<const Self&>(*this); }

  template <typename T>
  std::optional<T> read(std::size_t column, const std::optional<T>* /*type*/) const {
    return self().is_null(column) ? std::nullopt : std::optional<T>(get<T>(column));
  }

  template <typename T>
  T read(std::size_t column, const T* /*type*/) const {
    if (self().is_null(column)) {
      throw std::logic_error("column " + std::to_string(column) + " is unexpectedly NULL");
    }
    if constexpr (std::is_same_v<T, bool>) {
      return self().boolean(column);
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(self().integer(column));
    } else {
      return T(self().text(column));
    }
  }
};

/// One row of a query's answer, as the server writes it in text.
///
/// A column is read by its name, or by its number where the SQL stands beside the code that reads it.
class QueryRow : public Fields<QueryRow> {
 public:
  using Names = std::shared_ptr<const std::vector<std::string>>;

  QueryRow(Names names, std::vector<std::optional<std::string>> fields)
      : names_(std::move(names)), fields_(std::move(fields)) {}

  bool is_null(std::size_t column) const { return !fields_.at(column); }
  /// These three read NULL as "", 0 and false.
  std::string_view text(std::size_t column) const;
  std::int64_t integer(std::size_t column) const;
  bool boolean(std::size_t column) const { return text(column) == "t"; }

  bool is_null(std::string_view name) const { return is_null(column_of(name)); }
  std::string_view text(std::string_view name) const { return text(column_of(name)); }
  std::int64_t integer(std::string_view name) const { return integer(column_of(name)); }
  bool boolean(std::string_view name) const { return boolean(column_of(name)); }

  using Fields::get;
  template <typename T>
  T get(std::string_view name) const {
    return get<T>(column_of(name));
  }

 private:
  std::size_t column_of(std::string_view name) const;

  Names names_;
  std::vector<std::optional<std::string>> fields_;
};

enum class ColumnType : std::uint8_t { text, number, boolean };

struct QueryColumn {
  std::string name;
  ColumnType type = ColumnType::text;
};

/// A query's whole answer, in memory. For millions of rows use CopyOut.
struct QueryRows {
  std::vector<QueryColumn> columns;
  std::vector<QueryRow> rows;

  auto begin() const { return rows.begin(); }
  auto end() const { return rows.end(); }
  bool empty() const { return rows.empty(); }
  std::size_t size() const { return rows.size(); }
  const QueryRow& operator[](std::size_t index) const { return rows.at(index); }
};

}  // namespace walkover
