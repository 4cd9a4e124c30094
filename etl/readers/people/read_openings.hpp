#pragma once

#include "input/byte_stream.hpp"
#include "model/list.hpp"

namespace walkover {

struct OpeningFile {
  std::string path;
  std::vector<rating::Opening> openings;
  std::vector<std::string> notes;
};

/// Reads the ratings with which a list opens. Throws Failure, with the file and the line, at the first bad row.
OpeningFile read_openings(const std::string& path, std::string_view encoding, const OpenedFile* content = nullptr);

}  // namespace walkover
