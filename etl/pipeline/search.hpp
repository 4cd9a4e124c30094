// Finds names however they are written, by the folding with which the matcher compares them.
//
// Example: "Mueller" folds to "muller". Its pattern takes each of those letters with any accent, and lets an "e" follow
// the "u", so it finds Müller, Muller and Mueller. Мюллер has no such letters, and is found by its sound.
#pragma once

#include <string_view>

#include "store/read/browse.hpp"

namespace walkover {

Spellings spellings_of(std::string_view typed);

/// The same test for a text that is in memory.
bool holds_typed_words(std::string_view text, std::string_view typed);

/// The players whose names have a word that sounds like each typed one: player_id and name.
QueryRows players_who_sound_like(Transaction& transaction, std::string_view typed);

}  // namespace walkover
