#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/rating_list.hpp"

namespace walkover::lists {

/// The file's name and its archive's, in which to look for the list's month and kind. Folder names are unreliable.
std::string list_file_name(std::string_view path);

/// The month that a text names as "jan26" or "2026-01"; unknown if it names none or several.
Date month_in(std::string_view text);

/// The one of "standard", "rapid" and "blitz" that a text names; nothing if it names none or several.
std::optional<RatingKind> kind_in(std::string_view text);

}  // namespace walkover::lists
