#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "db/copy.hpp"
#include "model/date.hpp"
#include "model/player_name.hpp"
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

/// Writes one row, a field at a time.
class RowWriter {
 public:
  RowWriter(CopyIn& copy, int fields) : copy_(copy.row(fields)) {}

  RowWriter& big(std::int64_t value) { return done(copy_.int64(value)); }
  RowWriter& integer(std::int64_t value) { return done(copy_.int32(value)); }
  RowWriter& small(std::int64_t value) { return done(copy_.int16(value)); }
  RowWriter& real(double value) { return big(std::bit_cast<std::int64_t>(value)); }
  RowWriter& real_or_null(std::optional<double> value) { return value ? real(*value) : null(); }
  RowWriter& flag(bool value) { return done(copy_.boolean(value)); }
  RowWriter& text(std::string_view value) { return done(copy_.text(value)); }
  RowWriter& null() { return done(copy_.null()); }

  RowWriter& integer_or_null(std::int64_t value) { return value == 0 ? null() : integer(value); }
  /// A value too large for a smallint becomes NULL too: it can only be a typing error, which must not stop a load.
  RowWriter& small_or_null(std::uint16_t value) {
    return value == 0 || value > INT16_MAX ? null() : done(copy_.int16(value));
  }
  RowWriter& text_or_null(std::string_view value) { return value.empty() ? null() : text(value); }
  RowWriter& day(Date date) { return integer_or_null(day_number(date)); }

  template <typename Enum>
  RowWriter& word_or_null(Enum value) {
    return value == Enum{} ? null() : text(word(value));
  }

 private:
  RowWriter& done(CopyIn& /*copy*/) { return *this; }

  CopyIn& copy_;
};

/// Reads one row, a field at a time. NULL gives 0, an empty text or an enum's first value.
template <typename Source>
class RowReader {
 public:
  explicit RowReader(const Source& row) : row_(row) {}

  bool at_null() const { return row_.is_null(column_); }
  bool flag() { return row_.boolean(column_++); }
  std::string_view view() { return row_.text(column_++); }
  std::string text() { return std::string(view()); }
  /// Only from a CopyOut, which has the number's own bits.
  std::optional<double> real() {
    const bool null = at_null();
    const auto value = std::bit_cast<double>(number<std::int64_t>());
    return null ? std::nullopt : std::optional(value);
  }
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

/// The details as they are stored: a line each, with a tab between the label and the value.
std::string details_text(const Details& details);
Details details_in(std::string_view text);

/// The first column of each row, which must be an integer.
std::vector<std::int32_t> first_column(const QueryRows& rows);

/// An array of integers as SQL, for statements that take no parameters.
std::string id_array(const std::vector<std::int32_t>& ids);

}  // namespace walkover
