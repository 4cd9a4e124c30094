#pragma once

#include <vector>

#include "readers/section.hpp"

namespace walkover {

/// Rejects each line that names a player whose name is too long, and returns for each row whether it is such a player.
/// Those names are shortened for use in messages.
std::vector<bool> reject_long_names(Section& section, Reading& reading);

/// True if both have a FIDE id, or both a national id, and those differ.
bool ids_differ(const PlayerName& a, const PlayerName& b);

/// The advice for a text that could not be read as a FIDE id. Nothing for "0", "?", "-" and the like, which mean no id.
std::optional<Finding> invalid_fide_id(std::string_view written, std::uint32_t line);

/// Who the rows of a section are. Both lists have an item for each row.
struct EntryList {
  std::vector<bool> is_bye;      ///< The row stands for the bye and is no player.
  std::vector<Index> first_row;  ///< The row itself or, for a re-entry, the same player's first row.
};

/// Finds byes, re-entries and namesakes, and reports bad ids. The claims' opponents must be rows already.
EntryList check_entry_list(Section& section, const Vocabulary& vocabulary, Reading& reading);

/// Tells a placeholder such as "New Player" from the others, since each is another person. It serves as their namesake
/// label, and does not change when the file's rows move.
std::string placeholder_label(std::string_view opponent, const Claim& claim);

/// The finding that holds a placeholder's game.
Finding unnamed_player(std::string_view name, std::uint32_t line);

}  // namespace walkover
