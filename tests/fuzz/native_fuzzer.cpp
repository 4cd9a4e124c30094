// ECF, US Chess's DBF, and Swiss Perfect. A line of "===" stands between the files of a set, and a file that
// starts with the line "dBase" is made into one.
#include "fuzz/checked_reading.hpp"
#include "fuzz/target.hpp"
#include "readers/native/native.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  constexpr std::string_view sign = "dBase\n";
  Files files;
  bool ours = false;
  for (const std::string_view part : split(bytes, "\n===\n")) {
    files.emplace_back("open", part.starts_with(sign) ? dbase(part.substr(sign.size())) : std::string(part));
    ours = ours || part.starts_with(sign) || is_ecf(part);
  }
  return ours && read_checked(files).has_claims();
}

}  // namespace walkover::fuzz
