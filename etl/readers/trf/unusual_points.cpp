#include "readers/trf/unusual_points.hpp"

#include <vector>

#include "input/text.hpp"

namespace walkover::trf {

bool UnusualPoints::read(const Line& line) {
  // The record's W, D and L stand for the cells' 1, = and 0.
  constexpr std::string_view kinds = " wdlfhz+-";
  constexpr std::string_view letters = " 1=0fhz+-";
  const std::size_t kind = line.blank(5) ? 0 : kinds.find(fold(line.text(5, 5)));
  const auto points = decimal_number(line.text(13, 18));
  const auto round = line.text(19, 22).empty() ? 0 : whole_number(line.text(19, 22));
  if (kind == std::string_view::npos || !points || !round) {
    return false;
  }
  std::vector<Line::Word> players = line.words(23);
  if (players.empty()) {
    players.push_back({"0"});
  }
  for (const Line::Word& word : players) {
    const auto player = whole_number(word.text);
    if (!player) {
      return false;
    }
    if (kind == 0) {
      bonuses_[*player] += *points;
    } else {
      cells_[{letters[kind], *player, *round}] = *points;
    }
  }
  return true;
}

std::optional<double> UnusualPoints::of_cell(char letter, std::uint32_t player, std::uint32_t round) const {
  for (const std::uint32_t who : {player, 0U}) {
    for (const std::uint32_t when : {round, 0U}) {
      if (const auto found = cells_.find({letter, who, when}); found != cells_.end()) {
        return found->second;
      }
    }
  }
  return std::nullopt;
}

double UnusualPoints::bonus(std::uint32_t player) const {
  const auto of = [&](std::uint32_t who) { return bonuses_.contains(who) ? bonuses_.at(who) : 0; };
  return of(player) + of(0);
}

}  // namespace walkover::trf
