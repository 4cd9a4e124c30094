#include "db/copy.hpp"

#include <fmt/format.h>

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

CopyIn::CopyIn(Transaction& transaction, std::string_view target)
    : transaction_(transaction), statement_(fmt::format("COPY {} FROM STDIN (FORMAT binary)", target)) {
  ++transaction_.unfinished_copies_;
}

void CopyIn::flush() {
  if (used_ != 0) {
    transaction_.send_rows(statement_, {buffer_.data(), std::exchange(used_, 0)});
  }
}

void CopyIn::finish() {
  flush();
  transaction_.wait_for_server();
  if (!std::exchange(finished_, true)) {
    --transaction_.unfinished_copies_;
  }
}

void CopyIn::refuse(std::int64_t value) const {
  throw std::out_of_range(fmt::format("{} does not fit its column in {}", value, statement_));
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

std::optional<int> CopyOut::date(std::size_t column) const {
  return is_null(column) ? std::nullopt : std::optional(static_cast<int>(integer(column) + days_from_1970_to_2000));
}

}  // namespace walkover
