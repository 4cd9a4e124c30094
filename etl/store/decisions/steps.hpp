#pragma once

// Stores the values that each decision changed, and restores them for pipeline/change.hpp.

#include <map>
#include <tuple>
#include "store/decisions/groups.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// All that users have decided: the rows of the view walkover.decided_values, by subject, id and heading.
using DecidedValues = std::map<std::tuple<std::string, std::int64_t, std::int32_t>, std::string>;
DecidedValues load_decided_values(Transaction& transaction);

/// Stores a decision with a step for each value that differs.
void insert_decision(Transaction& transaction, std::int32_t run, const Signature& signature, const std::string& what,
                     const DecidedValues& before, const DecidedValues& after);
/// Whether a decision is still as it was made, so that it can be undone. Every value that it changed must still be as
/// it left it, and none of its events may have been given new settings since.
bool decision_stands(Transaction& transaction, std::int32_t run);

/// What must be matched again after a decision's values have been restored.
struct RestoredValues {
  std::vector<EventId> events;
  RowIdList players;
  std::vector<std::string> aliased;  ///< The aliases that were added or removed, and the names that they stand for.
  bool regrouped = false;            ///< Events may have to be joined or parted.
};
/// Restores all that the decision changed, except the rulings that it withdrew.
RestoredValues restore_values(Transaction& transaction, std::int32_t run, std::int32_t undoing_run,
                              const Signature& signature);
/// Restores the rulings that the decision withdrew, unless the game has another ruling by now. Returns their events.
std::vector<EventId> restore_rulings(Transaction& transaction, std::int32_t run);

}  // namespace walkover
