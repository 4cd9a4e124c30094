#pragma once

// Stores what each decision changed, and puts it back; pipeline/undo.hpp says when.

#include <map>
#include <tuple>
#include "store/decisions/groups.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// By subject, id and heading, as walkover.decided_values has them.
using DecidedValues = std::map<std::tuple<std::string, std::int64_t, std::int32_t>, std::string>;
DecidedValues load_decided_values(Transaction& transaction);

/// Stores a decision with a step for each value that differs.
void insert_decision(Transaction& transaction, std::int32_t run, const Signature& signature, const std::string& what,
                     const DecidedValues& before, const DecidedValues& after);
/// The latest decisions, or the one of a run: run_id, at, who, what, why, undone_by and undoable.
QueryRows list_decisions(Transaction& transaction, std::optional<std::int64_t> run, int limit);
/// Whether every value that the decision changed is still as it left it, and nothing was set since for an event that it
/// changed.
bool decision_stands(Transaction& transaction, std::int32_t run);

/// What must be matched again once the values are back.
struct RestoredValues {
  std::vector<EventId> events;
  RowIdList players;
  std::vector<std::string> aliased;  ///< The aliases that came or went, and the names that they stand for.
  bool regrouped = false;            ///< Events may have to be joined or parted.
};
/// Puts back all that the decision changed, but for the rulings that it withdrew.
RestoredValues restore_values(Transaction& transaction, std::int32_t run, std::int32_t undoing_run,
                              const Signature& signature);
/// Puts those rulings back in force, where the game has no other. Returns their events.
std::vector<EventId> restore_rulings(Transaction& transaction, std::int32_t run);

}  // namespace walkover
