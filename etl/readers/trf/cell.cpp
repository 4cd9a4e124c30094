#include "readers/trf/cell.hpp"

#include <algorithm>

#include "input/text.hpp"

namespace walkover::trf {
namespace {

struct Code {
  char letter;
  Mark paired;
  Mark alone;
};

/// Files from before 2016 have no letters for byes, and write them as results against nobody.
constexpr Code codes[] = {
    {'1', Mark::win, Mark::unplayed_win},
    {'=', Mark::draw, Mark::half_point_bye},
    {'0', Mark::loss, Mark::not_paired},
    {'+', Mark::forfeit_win, Mark::unplayed_win},
    {'-', Mark::forfeit_loss, Mark::not_paired},
    {'w', Mark::unrated_win, Mark::unplayed_win},
    {'d', Mark::unrated_draw, Mark::half_point_bye},
    {'l', Mark::unrated_loss, Mark::not_paired},
    {'u', Mark::unreadable, Mark::allocated_bye},
    {'f', Mark::unreadable, Mark::full_point_bye},
    {'h', Mark::unreadable, Mark::half_point_bye},
    {'z', Mark::pending, Mark::zero_point_bye},  // Lichess marks a running game so.
    {'a', Mark::forfeit_loss, Mark::zero_point_bye},
    {' ', Mark::pending, Mark::not_paired},
    {'*', Mark::pending, Mark::bye},
    {'x', Mark::pending, Mark::bye},
    {'?', Mark::pending, Mark::bye},
};

char letter_at(const Line& line, int column) {
  const std::string text = plain(line.text(column, column));
  return text.empty() ? ' ' : text == "½" ? '=' : to_lower(text.front());
}

}  // namespace

std::optional<Cell> read_cell(const Line& line, int column) {
  const std::string number = line.text(column, column + 3);
  const auto opponent = number.empty() ? 0 : whole_number(number);
  const char colour = letter_at(line, column + 5);
  const bool gaps =
      line.blank(column + 4) && line.blank(column + 6) && line.blank(column + 8) && line.blank(column + 9);
  if (!opponent || !gaps || std::string_view("wb- ").find(colour) == std::string_view::npos) {
    return std::nullopt;
  }
  return Cell{*opponent,
              colour == 'w'   ? Colour::white
              : colour == 'b' ? Colour::black
                              : Colour::unknown,
              letter_at(line, column + 7)};
}

Claim claim_of(const Cell& cell, bool teams) {
  Claim claim{.mark = Mark::unreadable};
  if (const auto* code = std::ranges::find(codes, cell.result, &Code::letter); code != std::end(codes)) {
    claim.mark = cell.opponent != 0 ? code->paired : code->alone;
  }
  if (teams && cell.result == '+') {
    claim.mark = Mark::forfeit_win;
  }
  if (cell.opponent != 0 || claim.mark == Mark::forfeit_win) {
    claim.colour = cell.colour;
  }
  if (claim.mark == Mark::unrated_win || claim.mark == Mark::unrated_draw || claim.mark == Mark::unrated_loss) {
    claim.ending = Ending::before_moves;
  }
  claim.cause = cell.result == 'a' ? Cause::absent : Cause::unstated;
  return claim;
}

}  // namespace walkover::trf
