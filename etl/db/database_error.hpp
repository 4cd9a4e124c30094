#pragma once

#include <string>
#include <string_view>

#include "model/error.hpp"

namespace walkover {

/// The server refused a statement, or the connection broke (SQLSTATE 08006).
class DatabaseError : public Failure {
 public:
  /// `report` is libpq's message, of any number of lines.
  DatabaseError(std::string_view sqlstate, std::string_view report);

  const std::string& sqlstate() const { return sqlstate_; }

 private:
  std::string sqlstate_;
};

inline constexpr std::string_view connection_lost = "08006";
inline constexpr std::string_view table_locked = "55P03";

/// What libpq's message says is wrong, on one line, without its quotation of the statement or its guesses.
std::string one_line(std::string_view report);

}  // namespace walkover
