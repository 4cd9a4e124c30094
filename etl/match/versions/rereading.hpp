// Replaces one reading of a file by a later reading of the same bytes, as after a reader was mended or an option was
// corrected. Nothing needs comparing: a line that gave a claim before gives its successor now, however much the names,
// the dates or the event have changed. A claim for which the line now gives none was misread, and is retired.
//
// Example: a table was read in the wrong encoding, and every name was garbled. Each game keeps its id and its ruling.
#pragma once

#include "match/versions/corrections.hpp"

namespace walkover::match {

/// The claims and entries of one source, or of all the live versions of a file.
struct FileContent {
  std::vector<Index> claims;
  std::vector<Index> entries;
};

/// Unless the later reading is `complete`, the claims that it lacks are left as they are.
void follow_rereading(const Context& context, const FileContent& before, const FileContent& again, bool complete,
                      Corrections& corrections);

}  // namespace walkover::match
