// Swiss-Manager's and Swiss-Chess's own files. They are larger than an input may be, so an input is a line that names
// the program and the lines from which sample_files.hpp makes such a file. After a line of "===" may come changes to
// the file, of three bytes each: a place, and the byte to put there.
#include "fuzz/checked_reading.hpp"
#include "fuzz/target.hpp"
#include "input/little_endian.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  std::vector<std::string_view> parts = split(bytes, "\n===\n");
  parts.resize(2);
  const std::string_view lines = parts[0].substr(parts[0].find('\n') + 1);
  std::string file = bytes.starts_with("Swiss-Manager")
                         ? swiss_manager(lines)
                         : swiss_chess(lines, bytes.starts_with("Swiss-Chess 7") ? 724 : 883);
  for (std::string_view changes = parts[1]; changes.size() >= 3; changes.remove_prefix(3)) {
    file[little_endian(changes, 0, 2) % file.size()] = changes[2];
  }
  return read_checked({{"open", file}}).has_claims();
}

}  // namespace walkover::fuzz
