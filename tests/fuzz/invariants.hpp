#pragma once

#include <string_view>

#include "model/error.hpp"
#include "model/reading.hpp"

// What the readers promise of any input whatever. Each function throws std::logic_error for a broken promise.

namespace walkover::fuzz {

void require(bool holds, std::string_view promise);

/// Valid UTF-8 without NUL, as PostgreSQL takes it.
void require_text(std::string_view text, std::string_view what);

void require_sound(const Date& date);
void require_sound(const Finding& finding);
void require_sound(const BadFile& fault);
void require_sound(const Reading& reading);

}  // namespace walkover::fuzz
