#include "db/copy.hpp"

#include <fmt/format.h>
#include <cstring>

namespace walkover {
namespace {

std::int64_t big_endian(std::string_view bytes) {
  std::uint64_t value = !bytes.empty() && (bytes.front() & 0x80) != 0 ? ~std::uint64_t{0} : 0;
  for (const char byte : bytes) {
    value = value << 8 | static_cast<unsigned char>(byte);
  }
  return static_cast<std::int64_t>(value);
}

std::string_view take(std::string_view& message, std::size_t size) {
  if (size > message.size()) {
    throw Failure("the server sent a row that is cut short; run the command again");
  }
  const std::string_view taken = message.substr(0, size);
  message.remove_prefix(size);
  return taken;
}

}  // namespace

CopyIn::CopyIn(Transaction& transaction, std::string_view table) : transaction_(transaction), table_(table) {
  ++transaction_.unfinished_copies_;
}

CopyIn& CopyIn::row() {
  end_row();
  if (used_ >= piece_size) {
    send_whole_rows();
    // Most columns of the large tables are NULL throughout a load. Leaving those out saves the server a tenth of its
    // work.
    sent_columns_ = 0;
    for (Column& column : columns_) {
      column.sent = column.has_values;
      sent_columns_ += column.sent ? 1 : 0;
    }
  }
  grow(2);  // For the number of fields.
  return *this;
}

CopyIn::Column& CopyIn::add_column(std::string_view name) {
  if (!in_first_row_) {
    throw std::logic_error(fmt::format("the first row of {} had no column {}", table_, name));
  }
  ++sent_columns_;
  return columns_.emplace_back(Column{name});
}

/// The earlier rows lack the column, so they go under the statement without it.
void CopyIn::send_again(Column& column) {
  send_whole_rows();
  column.sent = true;
  ++sent_columns_;
}

void CopyIn::end_row() {
  if (used_ == row_start_) {
    return;
  }
  if (std::exchange(given_, 0) != columns_.size()) {
    throw std::logic_error(fmt::format("a row of {} lacks some of the first row's columns", table_));
  }
  put_big_endian(&buffer_[row_start_], sent_columns_);
  row_start_ = used_;
  in_first_row_ = false;
}

void CopyIn::send_whole_rows() {
  if (row_start_ == 0) {
    return;
  }
  std::vector<std::string_view> names;
  for (const Column& column : columns_) {
    if (column.sent) {
      names.push_back(column.name);
    }
  }
  transaction_.send_rows(fmt::format("COPY {} ({}) FROM STDIN (FORMAT binary)", table_, fmt::join(names, ", ")),
                         std::string(buffer_.data(), row_start_));
  used_ -= row_start_;
  std::memmove(buffer_.data(), buffer_.data() + std::exchange(row_start_, 0), used_);
}

void CopyIn::finish() {
  end_row();
  send_whole_rows();
  transaction_.end_rows();
  if (!std::exchange(finished_, true)) {
    --transaction_.unfinished_copies_;
  }
}

void CopyIn::refuse(std::string_view column, std::int64_t value) const {
  throw std::out_of_range(fmt::format("{} does not fit {}.{}", value, table_, column));
}

CopyOut::CopyOut(Transaction& transaction, std::string_view query) : transaction_(transaction) {
  transaction_.begin_receiving(fmt::format("COPY ({}) TO STDOUT (FORMAT binary)", query));
}

CopyOut::~CopyOut() {
  // The protocol cannot stop a COPY short of cancelling the transaction, so unread rows are read and dropped.
  try {
    while (!ended_ && !transaction_.receive().empty()) {
    }
  } catch (const DatabaseError&) {  // NOLINT(bugprone-empty-catch)
    // The transaction has failed too, and says so at its next statement.
  }
}

bool CopyOut::next() {
  std::string_view message = ended_ ? std::string_view() : transaction_.receive();
  ended_ = message.empty();
  fields_.resize(ended_ ? 0 : static_cast<std::uint16_t>(big_endian(take(message, 2))));
  for (std::string_view& field : fields_) {
    const std::int64_t size = big_endian(take(message, 4));
    field = size < 0 ? std::string_view() : take(message, static_cast<std::size_t>(size));
  }
  return !ended_;
}

std::int64_t CopyOut::integer(std::size_t column) const {
  return big_endian(fields_.at(column));
}

}  // namespace walkover
