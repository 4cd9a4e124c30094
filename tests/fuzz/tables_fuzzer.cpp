// Delimited text, aligned text and HTML, under every profile.
#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/encoding.hpp"
#include "readers/table/read_tables.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  static const Vocabulary vocabulary;
  try {
    const Reading reading = read_tables(decode(bytes, "UTF-8").text, {builtin_profiles()}, vocabulary).reading;
    require_sound(reading);
    return !reading.claims.empty() || !reading.entries.empty();
  } catch (const BadFile& fault) {
    require_sound(fault);
    return false;
  }
}

}  // namespace walkover::fuzz
