#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "readers/table/table.hpp"

namespace walkover {

/// What the text between two tables says.
struct Captions {
  struct Fact {
    std::string text;
    std::uint32_t line = 0;
  };

  std::map<Blank, Fact> facts;
  std::string unexplained;  ///< The last line that no pattern knows: perhaps the name of a section.
  bool round_robin = false;
  bool teams = false;

  /// An empty one when the captions do not say.
  const Fact& operator[](Blank blank) const;
};

/// The earlier of two patterns outranks the later; of two lines for one pattern, the one nearer to the table.
/// At the `top` of a file, a line that no pattern explains may be the event's name; in a web page, only a heading.
Captions read_captions(const Rows& rows, const Profile& profile, bool top, bool web_page);

}  // namespace walkover
