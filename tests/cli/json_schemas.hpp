#pragma once

#include <nlohmann/json_fwd.hpp>

#include "input/yaml.hpp"

namespace walkover {

/// What a file of schema/json/ must hold. It comes from the table that reads such files, and so cannot drift from it.
nlohmann::json json_schema(std::string_view title, const yaml::Schema& schema);

}  // namespace walkover
