#pragma once

#include <string>

#include "model/error.hpp"

namespace walkover {

/// The message of the Error that `action` throws.
template <typename Error = Failure, typename Action>
std::string failure_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace walkover
