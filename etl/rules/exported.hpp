#pragma once

#include "rules/evidence.hpp"

// A record that `export` wrote repeats another database's verdict. It is no independent witness, so it is weighed apart
// from the original sources, and importing a database's own export changes nothing.

namespace walkover {

/// The pairing as its original sources have it. An exported record with more moves than theirs stays, without its
/// result, as a copy that is kept in `moves_only`.
Pairing without_exports(const Pairing& pairing, Claim& moves_only);

/// Adds the exported verdict, and the facts about it, to what the rest of the evidence says.
void weigh_exports(const Pairing& pairing, Evidence& evidence);

}  // namespace walkover
