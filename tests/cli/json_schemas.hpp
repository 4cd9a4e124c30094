#pragma once

#include <nlohmann/json_fwd.hpp>

// What schema/json/ must hold. The lists of words come from the program, so that they cannot drift from it.

namespace walkover {

nlohmann::json job_schema();
nlohmann::json matching_schema();
nlohmann::json profile_schema();
nlohmann::json rules_schema();
nlohmann::json sites_schema();

}  // namespace walkover
