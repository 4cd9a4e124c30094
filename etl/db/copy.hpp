#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// PostgreSQL counts days from 2000-01-01.
inline constexpr int days_from_1970_to_2000 = 10957;

/// Loads rows by binary COPY. Each field must have exactly its column's type; an enum takes `text`.
///
/// Several may be open on one transaction, with statements in between, but rows are certain to be in their table
/// only after `finish`: finish a parent table before starting on rows that refer to it.
class CopyIn {
 public:
  /// `target` is SQL: "walkover.games (event_id, game_id)".
  CopyIn(Transaction& transaction, std::string_view target);
  CopyIn(const CopyIn&) = delete;
  CopyIn& operator=(const CopyIn&) = delete;

  /// Starts a row that will have `fields` fields.
  CopyIn& row(int fields) {
    if (used_ >= piece_size) {
      flush();
    }
    put_big_endian(grow(2), static_cast<std::uint16_t>(fields));
    return *this;
  }

  CopyIn& null() {
    put_big_endian(grow(4), ~std::uint32_t{0});
    return *this;
  }
  CopyIn& boolean(bool value) { return field(static_cast<std::uint8_t>(value)); }
  CopyIn& int16(std::int64_t value) { return field(static_cast<std::uint16_t>(narrowed<std::int16_t>(value))); }
  CopyIn& int32(std::int64_t value) { return field(static_cast<std::uint32_t>(narrowed<std::int32_t>(value))); }
  CopyIn& int64(std::int64_t value) { return field(static_cast<std::uint64_t>(value)); }
  CopyIn& date(int days_since_1970) { return int32(days_since_1970 - days_from_1970_to_2000); }
  /// The server refuses NUL and invalid UTF-8.
  CopyIn& text(std::string_view value) { return bytes(value); }
  CopyIn& bytes(std::string_view value) {
    char* const at = grow(4 + value.size());
    put_big_endian(at, static_cast<std::uint32_t>(value.size()));
    value.copy(at + 4, value.size());
    return *this;
  }

  /// Sends the rest and waits for the server's answer. The transaction cannot commit without it.
  void finish();

 private:
  // Rows are sent in pieces large enough to make system calls rare, and small enough to keep the server busy.
  static constexpr std::size_t piece_size = std::size_t{256} * 1024;

  template <typename Unsigned>
  static void put_big_endian(char* at, Unsigned value) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof value; ++i) {
      at[i] = static_cast<char>(value >> (8 * (sizeof value - 1 - i)));
    }
  }

  template <typename Unsigned>
  CopyIn& field(Unsigned value) {
    char* const at = grow(4 + sizeof value);
    put_big_endian(at, std::uint32_t{sizeof value});
    put_big_endian(at + 4, value);
    return *this;
  }

  template <typename Narrow>
  Narrow narrowed(std::int64_t value) const {
    if (static_cast<Narrow>(value) != value) {
      refuse(value);
    }
    return static_cast<Narrow>(value);
  }

  char* grow(std::size_t size) {
    used_ += size;
    if (used_ > buffer_.size()) {
      buffer_.resize(2 * used_);
    }
    return buffer_.data() + used_ - size;
  }

  void flush();
  [[noreturn]] void refuse(std::int64_t value) const;

  Transaction& transaction_;
  std::string statement_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
  bool finished_ = false;
};

/// Streams a query's rows by binary COPY, in constant memory. The query takes no parameters, and the transaction
/// runs nothing else until the last row has been read or this is destroyed.
class CopyOut : public Fields<CopyOut> {
 public:
  CopyOut(Transaction& transaction, std::string_view query);
  CopyOut(const CopyOut&) = delete;
  CopyOut& operator=(const CopyOut&) = delete;
  ~CopyOut();

  /// Moves to the next row, if there is one. The previous row's texts are then no longer valid.
  bool next();

  bool is_null(std::size_t column) const { return fields_.at(column).data() == nullptr; }
  /// These four read NULL as "", "", 0 and false. `integer` reads smallint, integer and bigint.
  std::string_view text(std::size_t column) const { return fields_.at(column); }
  std::string_view bytes(std::size_t column) const { return fields_.at(column); }
  std::int64_t integer(std::size_t column) const;
  bool boolean(std::size_t column) const { return integer(column) != 0; }
  /// Days since 1970-01-01.
  std::optional<int> date(std::size_t column) const;

 private:
  Transaction& transaction_;
  std::vector<std::string_view> fields_;
  bool ended_ = false;
};

}  // namespace walkover
