// Handles a file whose bytes were read again, as after a reader was fixed or an option was corrected. Nothing needs to
// be compared. A claim's successor is the claim that the same line gives now, however much the names, the dates or the
// event have changed. If the line gives no such claim any more, the old one was a misreading and is retired.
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

/// Replaces the claims and entries of the earlier reading. If the later reading is not `complete` yet, the claims that
/// it lacks are left as they are.
void follow_rereading(const Context& context, const FileContent& before, const FileContent& again, bool complete,
                      Corrections& corrections);

}  // namespace walkover::match
