#pragma once

#include "rules/evidence.hpp"

// A record that `export` wrote only repeats another database's verdict. It is not independent evidence, so it is
// weighed apart from the original sources. That is why importing a database's own export changes nothing.

namespace walkover {

/// The pairing without its exported claims. If an exported record has the most moves, it is kept for those, without its
/// result. That copy is stored in `moves_only`, which must outlive the returned pairing.
Pairing without_exports(const Pairing& pairing, Claim& moves_only);

/// Adds the exported verdict, and the facts about it, to what the rest of the evidence says.
void weigh_exports(const Pairing& pairing, Evidence& evidence);

}  // namespace walkover
