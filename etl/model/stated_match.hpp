#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/mark.hpp"

namespace walkover {

enum class Venue : std::uint8_t { unstated, home, away };

constexpr Venue opposite(Venue venue) {
  return venue == Venue::unstated ? venue : venue == Venue::home ? Venue::away : Venue::home;
}

/// What a source says of the team match that a claim belongs to, from the side of the claim's own player.
///
/// Few claims have one, so it is kept among their tags. PGN's own tags WhiteTeam and BlackTeam give just the two names.
struct StatedMatch {
  struct Side {
    std::string team;
    std::optional<double> points;  ///< Its board points in the whole match.
    Mark mark = Mark::unstated;    ///< Set if it won or lost the whole match by forfeit, or had a bye.

    bool operator==(const Side&) const = default;
  };

  Side own;
  Side other;
  Venue venue = Venue::unstated;       ///< That of the own team. The team that a source names first is at home.
  std::optional<double> match_points;  ///< What the own team's bye is worth.

  bool operator==(const StatedMatch&) const = default;

  bool names_both_teams() const { return !own.team.empty() && !other.team.empty() && own.team != other.team; }
};

/// The same from the other team's side.
StatedMatch reversed(StatedMatch match);

/// As lines of `Wording::tags`.
std::string tags_of(const StatedMatch& match);
/// Nothing if the tags name no team.
std::optional<StatedMatch> match_in(std::string_view tags);

/// The value of one of a claim's tags; empty if there is none.
std::string_view tag_value(std::string_view tags, std::string_view name);

Words words_of(Venue);

}  // namespace walkover
