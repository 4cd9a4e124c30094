#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "db/database.hpp"

namespace walkover {

struct Invariant {
  std::string statement;  ///< What must be true.
  std::int64_t faults = 0;
  std::string example;  ///< The key of a row for which it is not.
};

/// Checks what walkover relies on and a restore or an edit by hand can break. It reads every table.
std::vector<Invariant> check_invariants(Transaction& transaction);

}  // namespace walkover
