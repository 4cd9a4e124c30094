// Claims that a test makes itself, with no reader and no database.
#pragma once

#include <gmock/gmock.h>

#include "match/context.hpp"

namespace walkover::match {

struct Row {
  std::string white;
  std::string black;
  std::uint32_t round = 1;
  Mark mark = Mark::win;
  Play play;
};

/// A game of so many plies. Two such games have the same moves up to the ply `branch`, and after it only if they have
/// the same `line`.
inline Play moves(int plies, std::uint32_t line = 0, int branch = 0) {
  LineDigester digester;
  for (int ply = 0; ply < plies; ++ply) {
    digester.add(static_cast<std::uint32_t>(ply) + (ply < branch ? 0 : line * 1000));
  }
  return {.digest = digester.digest(), .plies = static_cast<std::uint16_t>(plies)};
}

class InventedFiles : public testing::Test {
 protected:
  /// Adds a file with one heading, in a folder of its own, and returns its claims.
  std::vector<Index> add(const Heading& heading, const std::vector<Row>& rows) {
    const auto source = static_cast<Index>(set.sources.size());
    set.sources.push_back({.place = source + 1U, .folder = source + 1U, .content = source + 1U, .id = source + 1U});
    const Index place = set.intern(SourceHeading{.heading = heading, .source = source});
    std::vector<Index> claims;
    claims.reserve(rows.size());
    for (const Row& row : rows) {
      claims.push_back(static_cast<Index>(set.claims.size()));
      set.claims.push_back({.heading = place,
                            .player = set.intern(PlayerName{row.white}),
                            .opponent = set.intern(PlayerName{row.black}),
                            .line = static_cast<std::uint32_t>(claims.size()),
                            .round = row.round,
                            .date = heading.first_day,
                            .play = row.play,
                            .colour = Colour::white,
                            .mark = row.mark,
                            .opponent_mark = mirror(row.mark)});
      set.claim_sources.push_back(source);
    }
    return claims;
  }

  std::vector<Index> add(Origin origin, const std::string& name, Date day, const std::vector<Row>& rows) {
    return add({.origin = origin, .name = name, .first_day = day, .last_day = day}, rows);
  }

  ClaimSet set;
  const Weights weights;
  const Date march{2026, 3, 6};
};

}  // namespace walkover::match
