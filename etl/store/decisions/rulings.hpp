#pragma once

// Stores rulings and the acceptances of findings. pipeline/rulings.hpp checks and applies them, and
// pipeline/file_holds.hpp describes the findings that have a key.

#include <map>
#include <set>
#include <string>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// Who takes a decision, and why.
struct Signature {
  std::string who;
  std::string why;
};

struct GamePlace {
  EventId event = 0;
  GameId game = 0;  ///< If the requested game was merged, this is the game that it went into.
};

/// Finds a game by its id, or by the id of a game that was merged into it. Throws Failure if there is no such game.
GamePlace find_game(Transaction& transaction, GameId game);

/// Returns the game's stored verdict. Throws Failure if its sources no longer have the pairing, since it cannot be
/// ruled on then.
Verdict verdict_to_rule_on(Transaction& transaction, GamePlace place);

/// Stores a ruling, and withdraws any earlier ruling on the game.
void insert_ruling(Transaction& transaction, std::int64_t id, GamePlace place, const Ruling& ruling,
                   const Signature& signature);

/// Returns false if the game has no ruling.
bool withdraw_ruling(Transaction& transaction, GamePlace place, const Signature& signature);

std::uint64_t count_rulings(Transaction& transaction);

/// Returns the game's open findings that have this code, or all of them if no code is given.
QueryRows open_findings_of_game(Transaction& transaction, GamePlace place, const std::optional<std::string>& code);
/// Returns the finding if it is open, together with its twins. Those report the same fault, in the same game or in
/// another copy of the file.
QueryRows open_finding_and_twins(Transaction& transaction, std::int64_t finding);

/// Accepts findings that one of the two functions above has returned. Returns the events in which this may release
/// games.
std::vector<EventId> accept_findings(Transaction& transaction, const QueryRows& findings, const Signature& signature);

/// Returns the ids of the open `id_name_mismatch` findings about these events' files.
std::vector<std::int64_t> open_id_doubts(Transaction& transaction, const std::vector<EventId>& events);

std::set<std::string> accepted_keys(Transaction& transaction);
/// Returns the findings that have a key and are not accepted, by the id of their source.
std::multimap<std::int64_t, Finding> unaccepted_findings_with_keys(Transaction& transaction);

}  // namespace walkover
