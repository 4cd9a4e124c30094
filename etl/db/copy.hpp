#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// Loads rows by binary COPY. Every row gives the same columns in the same order, each with exactly its column's type;
/// an enum takes `bytes`. A column may have no default, since one that is always NULL is left out.
///
/// Several may be open on one transaction, with statements in between, but rows are certain to be in their table
/// only after `finish`: finish a parent table before starting on rows that refer to it.
class CopyIn {
 public:
  CopyIn(Transaction& transaction, std::string_view table);
  CopyIn(const CopyIn&) = delete;
  CopyIn& operator=(const CopyIn&) = delete;

  CopyIn& row();

  // A column's name must outlive this object, as a literal does.
  CopyIn& null(std::string_view column) {
    if (next(column).sent) {
      put_big_endian(grow(4), ~std::uint32_t{0});
    }
    return *this;
  }

  /// `Stored` is bool, or the signed type of the column's width.
  template <typename Stored>
  CopyIn& number(std::string_view column, std::int64_t value) {
    if (static_cast<Stored>(value) != value) {
      refuse(column, value);
    }
    put_big_endian(field(column, sizeof(Stored)), static_cast<Stored>(value));
    return *this;
  }

  /// For text, the server refuses NUL and invalid UTF-8.
  CopyIn& bytes(std::string_view column, std::string_view value) {
    value.copy(field(column, value.size()), value.size());
    return *this;
  }

  /// Sends the rest. The transaction cannot commit without it. If the server refuses a row of a large load, that may be
  /// thrown only by the transaction's next statement.
  void finish();

 private:
  // Rows are sent in pieces large enough to make system calls rare, and small enough to keep the server busy.
  static constexpr std::size_t piece_size = std::size_t{256} * 1024;

  struct Column {
    std::string_view name;
    bool sent = true;
    bool has_values = false;
  };

  template <typename Number>
  static void put_big_endian(char* at, Number value) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof value; ++i) {
      at[i] = static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * (sizeof value - 1 - i)));
    }
  }

  Column& next(std::string_view name) {
    return ++given_ > columns_.size() ? add_column(name) : columns_[given_ - 1];
  }

  /// Returns where the field's bytes go.
  char* field(std::string_view name, std::size_t size) {
    Column& column = next(name);
    if (!column.sent) {
      send_again(column);
    }
    column.has_values = true;
    char* const at = grow(4 + size);
    put_big_endian(at, static_cast<std::uint32_t>(size));
    return at + 4;
  }

  char* grow(std::size_t size) {
    used_ += size;
    if (used_ > buffer_.size()) {
      buffer_.resize(2 * used_);
    }
    return buffer_.data() + used_ - size;
  }

  Column& add_column(std::string_view name);
  void send_again(Column& column);
  void end_row();
  void send_whole_rows();
  [[noreturn]] void refuse(std::string_view column, std::int64_t value) const;

  Transaction& transaction_;
  std::string table_;
  std::vector<Column> columns_;
  std::size_t given_ = 0;  ///< How many columns the row in hand has so far.
  std::uint16_t sent_columns_ = 0;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
  std::size_t row_start_ = 0;  ///< The bytes before this are whole rows.
  bool in_first_row_ = true;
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

 private:
  Transaction& transaction_;
  std::vector<std::string_view> fields_;
  bool ended_ = false;
};

}  // namespace walkover
