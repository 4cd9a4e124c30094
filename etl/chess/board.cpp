#include "chess/board.hpp"

namespace walkover::chess {
namespace {

constexpr bool on_board(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr Squares step(Square from, int files, int ranks) {
  const int file = file_of(from) + files;
  const int rank = rank_of(from) + ranks;
  return on_board(file, rank) ? only(square_at(file, rank)) : 0;
}

constexpr void add_line(Geometry& all, Square from, int files, int ranks) {
  Squares passed = 0;
  for (Squares next = step(from, files, ranks); next != 0; next = step(first_of(next), files, ranks)) {
    all.between[from][first_of(next)] = passed;
    passed |= next;
  }
  for (Squares left = passed; left != 0;) {
    const Square through = take_first(left);
    all.beyond[from][through] = passed & ~all.between[from][through] & ~only(through);
  }
  all.reach[files == 0 || ranks == 0 ? rook : bishop][from] |= passed;
  all.reach[queen][from] |= passed;
  all.reach[king][from] |= step(from, files, ranks);
}

constexpr Geometry build_geometry() {
  Geometry all;
  for (Square from = 0; from < 64; ++from) {
    for (int files = -2; files <= 2; ++files) {
      for (int ranks = -2; ranks <= 2; ++ranks) {
        const int distance_squared = files * files + ranks * ranks;
        if (distance_squared == 1 || distance_squared == 2) {
          add_line(all, from, files, ranks);
        } else if (distance_squared == 5) {
          all.reach[knight][from] |= step(from, files, ranks);
        }
      }
    }
    all.pawn_captures[white][from] = step(from, -1, 1) | step(from, 1, 1);
    all.pawn_captures[black][from] = step(from, -1, -1) | step(from, 1, -1);
  }
  return all;
}

}  // namespace

constinit const Geometry geometry = build_geometry();

}  // namespace walkover::chess
