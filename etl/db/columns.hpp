#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <utility>
#include "db/copy.hpp"
#include "model/date.hpp"
#include "model/source.hpp"
#include "model/words.hpp"

// How the model's values are stored. Whatever the model calls unknown by 0, by an empty text or by an enum's first
// value is NULL, which also takes no room.

namespace walkover {

inline std::int32_t day_number(Date date) {
  return date.year * 10'000 + date.month * 100 + date.day;
}

inline Date date_of(std::int64_t number) {
  return {static_cast<std::uint16_t>(number / 10'000), static_cast<std::uint8_t>(number / 100 % 100),
          static_cast<std::uint8_t>(number % 100)};
}

/// Reads one row, a field at a time. NULL gives 0, an empty text or an enum's first value.
template <typename Source>
class RowReader {
 public:
  explicit RowReader(const Source& row) : row_(row) {}

  bool at_null() const { return row_.is_null(column_); }
  bool flag() { return row_.boolean(column_++); }
  std::string_view view() { return row_.text(column_++); }
  std::string text() { return std::string(view()); }
  std::optional<int> optional_number() {
    const bool null = at_null();
    const int value = number();
    return null ? std::nullopt : std::optional(value);
  }
  Date day() { return date_of(number<std::int64_t>()); }

  template <typename Integer = std::int32_t>
  Integer number() {
    return static_cast<Integer>(row_.integer(column_++));
  }

  template <typename Enum>
  std::optional<Enum> optional_word() {
    const std::string_view text = view();
    return text.empty() ? std::nullopt : from_word<Enum>(text);
  }

  template <typename Enum>
  Enum word() {
    return optional_word<Enum>().value_or(Enum{});
  }

 private:
  const Source& row_;
  std::size_t column_ = 0;
};

/// The ways in which a value is stored. A table is described once, as a function that calls these for each column:
///
///     constexpr auto alias_columns = [](auto& row, auto& one) { row.text("alias", one.alias).text("name", one.name);
///     };
///
/// With a `RowWriter` that function writes a row, `read_row` has it read one, and `column_list` has it name the
/// columns. A value may also be an optional, which is NULL when it is empty.
template <typename Self>
class ColumnKinds {
 public:
  using Name = std::string_view;

  Self& big(Name name, auto&& value) { return stored_as<std::int64_t>(name, value, false); }
  Self& integer(Name name, auto&& value) { return stored_as<std::int32_t>(name, value, false); }
  Self& small(Name name, auto&& value) { return stored_as<std::int16_t>(name, value, false); }
  Self& flag(Name name, auto&& value) { return stored_as<bool>(name, value, false); }
  Self& real(Name name, auto&& value) { return stored_as<double>(name, value, false); }
  /// Also for bytea, and for an enum, which is stored as its word.
  Self& text(Name name, auto&& value) { return stored_as<std::string_view>(name, value, false); }
  Self& day(Name name, auto&& value) { return stored_as<Date>(name, value, true); }

  Self& big_or_null(Name name, auto&& value) { return stored_as<std::int64_t>(name, value, true); }
  Self& integer_or_null(Name name, auto&& value) { return stored_as<std::int32_t>(name, value, true); }
  /// A value too large for a smallint becomes NULL too: it can only be a typing error, which must not stop a load.
  Self& small_or_null(Name name, auto&& value) { return stored_as<std::int16_t>(name, value, true); }
  Self& real_or_null(Name name, auto&& value) { return stored_as<double>(name, value, true); }
  Self& text_or_null(Name name, auto&& value) { return stored_as<std::string_view>(name, value, true); }

 private:
  ColumnKinds() = default;
  friend Self;

  template <typename Stored>
  Self& stored_as(Name name, auto& value, bool nullable) {
    static_cast<Self*>(this)->template column<Stored>(name, value, nullable);
    return *static_cast<Self*>(this);
  }
};

class RowWriter : public ColumnKinds<RowWriter> {
 public:
  explicit RowWriter(CopyIn& copy) : copy_(copy.row()) {}

  template <typename Stored, typename Value>
  void column(Name name, const std::optional<Value>& value, bool /*nullable*/) {
    value ? column<Stored>(name, *value, false) : static_cast<void>(copy_.null(name));
  }

  template <typename Stored, typename Value>
  void column(Name name, const Value& value, bool nullable) {
    if (nullable && is_unknown<Stored>(value)) {
      copy_.null(name);
    } else if constexpr (std::is_enum_v<Value>) {
      copy_.bytes(name, word(value));
    } else if constexpr (std::is_same_v<Stored, std::string_view>) {
      copy_.bytes(name, value);
    } else if constexpr (std::is_same_v<Stored, Date>) {
      copy_.number<std::int32_t>(name, day_number(value));
    } else if constexpr (std::is_same_v<Stored, double>) {
      copy_.number<std::int64_t>(name, std::bit_cast<std::int64_t>(value));
    } else {
      copy_.number<Stored>(name, static_cast<std::int64_t>(value));
    }
  }

 private:
  template <typename Stored, typename Value>
  static bool is_unknown(const Value& value) {
    if constexpr (std::is_same_v<Stored, std::int16_t>) {
      return value == 0 || std::cmp_greater(value, INT16_MAX);
    } else {
      return value == Value{};
    }
  }

  CopyIn& copy_;
};

/// Assigns each column of a row to the value that is given for it. A double comes only from a CopyOut.
template <typename Source>
class ColumnReader : public ColumnKinds<ColumnReader<Source>> {
 public:
  explicit ColumnReader(const Source& row) : row_(row) {}

  template <typename Stored, typename Value>
  void column(std::string_view name, std::optional<Value>& value, bool nullable) {
    const bool null = row_.at_null();
    column<Stored>(name, value.emplace(), nullable);
    value = null ? std::nullopt : value;
  }

  template <typename Stored, typename Value>
  void column(std::string_view /*name*/, Value& value, bool /*nullable*/) {
    if constexpr (std::is_enum_v<Value>) {
      value = row_.template word<Value>();
    } else if constexpr (std::is_same_v<Stored, std::string_view>) {
      value = row_.view();
    } else if constexpr (std::is_same_v<Stored, Date>) {
      value = row_.day();
    } else if constexpr (std::is_same_v<Stored, double>) {
      value = std::bit_cast<double>(row_.template number<std::int64_t>());
    } else if constexpr (std::is_same_v<Stored, bool>) {
      value = row_.flag();
    } else {
      value = row_.template number<Value>();
    }
  }

 private:
  RowReader<Source> row_;
};

class ColumnList : public ColumnKinds<ColumnList> {
 public:
  template <typename Stored>
  void column(Name name, const auto& /*value*/, bool /*nullable*/) {
    sql.append(sql.empty() ? "" : ", ").append(name);
  }

  std::string sql;
};

/// The names for a SELECT whose rows `read_row` can read.
template <typename Row>
std::string column_list(auto columns) {
  ColumnList list;
  Row row;
  columns(list, row);
  return list.sql;
}

template <typename Row, typename Source>
Row read_row(const Source& source, auto columns) {
  ColumnReader<Source> reader(source);
  Row row;
  columns(reader, row);
  return row;
}

/// Further columns may follow through the writer that is returned.
RowWriter write_row(CopyIn& copy, auto columns, const auto& row) {
  RowWriter writer(copy);
  columns(writer, row);
  return writer;
}

/// The details as they are stored: a line each, with a tab between the label and the value.
std::string details_text(const Details& details);
Details details_in(std::string_view text);

/// The first column of each row, which must be an integer.
std::vector<std::int32_t> first_column(const QueryRows& rows);

/// An array of integers as SQL, for statements that take no parameters.
std::string id_array(const std::vector<std::int32_t>& ids);

}  // namespace walkover
