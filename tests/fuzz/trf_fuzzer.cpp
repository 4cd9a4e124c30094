// FIDE's Tournament Report File.
#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/encoding.hpp"
#include "readers/trf/read_trf.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  static const Vocabulary vocabulary;
  // Guessing a code page is slow, and has a target of its own.
  const std::string text = decode(bytes, "UTF-8").text;
  try {
    if (!trf::is_trf(text)) {
      return false;
    }
    const Reading reading = trf::read_trf(text, vocabulary);
    require_sound(reading);
    return !reading.claims.empty();
  } catch (const BadFile& fault) {
    require_sound(fault);
    return false;
  }
}

}  // namespace walkover::fuzz
