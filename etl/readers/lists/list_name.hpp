#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/rating_list.hpp"

namespace walkover::lists {

/// A file's name, with that of the archive it is in. Folders are left out: they are named for all sorts of reasons.
std::string telling_name(std::string_view path);

/// The month that a text names as "jan26" or "2026-01"; unknown if it names none or several.
Date month_in(std::string_view text);

/// The same for "standard", "rapid" and "blitz".
std::optional<RatingKind> kind_in(std::string_view text);

}  // namespace walkover::lists
