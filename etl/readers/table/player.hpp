#pragma once

#include <string>

#include "readers/section.hpp"
#include "readers/table/captions.hpp"

namespace walkover {

/// The player of a row, or of one side of a pairing. The entry's number is the one that the row states, if any.
Section::Row read_player(const Row& row, const Header& header, Side side, const Profile& profile);

/// The player whom the text above a card names.
Section::Row read_player(const Captions& captions, const Profile& profile);

/// Fills a player's empty fields from another row about the same player.
void fill_in(Section::Row& player, const Section::Row& listed);

/// The number in the address of a cell's link, or 0.
std::uint32_t linked_number(const Cell& cell, const Profile& profile);

/// The colour that an HTML class in a cell stands for.
Colour marked_colour(const Cell& cell, const Profile& profile);

/// A cell's text, with "[class]" wherever one of the profile's HTML classes starts.
std::string marked_text(const Cell& cell, const Profile& profile);

}  // namespace walkover
