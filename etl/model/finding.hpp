#pragma once

#include <cstdint>
#include <string>

#include "model/player_name.hpp"
#include "model/words.hpp"

namespace walkover {

enum class Severity : std::uint8_t {
  advice,
  review,  ///< Holds its game out of rating.
};

/// Something that a person should see.
struct Finding {
  std::string code;  ///< Stable, in snake_case.
  Severity severity = Severity::advice;
  std::string message;  ///< "what is wrong; what to do", without file and line.
  std::uint32_t line = 0;
  Index claim = no_index;  ///< The claim that it is about, if any.
  /// Set if later files may well give the same finding again. Accepting one accepts all that have its key.
  std::string key;
};

/// A record that could not become a claim, kept byte for byte.
struct Reject {
  std::string code;
  std::string message;
  std::uint32_t line = 0;
  std::string bytes;
};

Words words_of(Severity);

}  // namespace walkover
