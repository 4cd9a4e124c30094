// JSON and YAML: lists of records under every profile, US Chess's standings and Coronate.
#include "fuzz/checked_reading.hpp"
#include "fuzz/target.hpp"
#include "input/json.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  const bool has_records = is_json(bytes) || bytes.starts_with("- ");
  return has_records && read_checked({{"results.json", std::string(bytes)}}).has_claims();
}

}  // namespace walkover::fuzz
