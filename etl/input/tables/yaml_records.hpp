#pragma once

#include <optional>
#include <string_view>

#include "input/json.hpp"

namespace walkover {

/// The values of a YAML file that has a list of records, or of such a front matter, as JSON would give them. A site's
/// generator often keeps results so. Nothing if the text is of another kind. Throws BadFile past the limits.
std::optional<JsonValue> read_yaml_records(std::string_view text);

}  // namespace walkover
