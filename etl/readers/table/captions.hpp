#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "readers/table/table.hpp"

namespace walkover {

/// What the text above a table says: the event, section, round, dates and so on.
struct Captions {
  struct Fact {
    std::string text;
    std::uint32_t line = 0;
  };

  std::map<Placeholder, Fact> facts;
  std::string unexplained;  ///< The last line that no pattern knows: perhaps the name of a section.
  bool round_robin = false;
  bool teams = false;
  bool only_details = false;  ///< The page describes the event, and has neither players nor games.
  bool partial = false;       ///< The tables list only some of the games, and may list one twice.

  /// The fact for a placeholder; an empty one if the captions do not give it.
  const Fact& operator[](Placeholder placeholder) const;
};

/// Matches the lines above a table against the profile's patterns, such as "Round {round} on {date}". An earlier
/// pattern beats a later one; of two lines for one pattern, the one nearer the table wins. At the `top` of a file, an
/// unmatched line may be the event's name, but in a web page only if it is a heading.
Captions read_captions(const Rows& rows, const Profile& profile, bool top, bool web_page);

/// True if the row is a caption such as "Section 1 - Open".
bool names_section(const Row& row, const Profile& profile);

/// True if a caption shows the page to be one of the profile's `derived_views`.
bool is_derived_view(const Sheet& sheet, const Profile& profile);

}  // namespace walkover
