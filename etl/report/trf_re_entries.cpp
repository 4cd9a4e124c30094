#include "report/trf_re_entries.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace walkover {
namespace {

/// One side of a pairing.
struct PlayerCell {
  std::int32_t* player = nullptr;
  int half_points = 0;
  bool game = false;
};

}  // namespace

EventSheet with_rows_for_re_entries(EventSheet sheet) {
  std::map<std::int32_t, std::vector<std::int32_t>> later_rows;
  std::vector<SheetPlayer> added;
  for (const SheetPlayer& player : sheet.players) {
    for (const int number : player.later_numbers) {
      SheetPlayer& copy = added.emplace_back(player);
      copy.id = -static_cast<std::int32_t>(added.size());
      copy.number = number;
      copy.rank.clear();
      later_rows[player.id].push_back(copy.id);
    }
  }
  sheet.players.insert(sheet.players.end(), added.begin(), added.end());

  std::map<std::pair<std::int32_t, std::uint32_t>, std::vector<PlayerCell>> rounds;  // By player and round.
  for (SheetPairing& pairing : sheet.pairings) {
    const Verdict& verdict = pairing.verdict;
    for (const auto& [player, points] :
         {std::pair(&pairing.white, verdict.status ? verdict.points : white_points(verdict.result)),
          std::pair(&pairing.black, black_points(verdict.result))}) {
      if (later_rows.contains(*player)) {
        rounds[{*player, pairing.round}].push_back({player, half_points(points), !verdict.status});
      }
    }
  }
  for (auto& [key, cells] : rounds) {
    std::ranges::stable_sort(cells, std::greater(),
                             [](const PlayerCell& cell) { return std::pair(cell.half_points, cell.game); });
    const std::vector<std::int32_t>& rows = later_rows.at(key.first);
    for (std::size_t i = 1; i < cells.size() && i <= rows.size(); ++i) {
      *cells[i].player = rows[i - 1];
    }
  }
  return sheet;
}

}  // namespace walkover
