#include "report/trf_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "input/limits.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::size_t most_players = 9999;
/// With the widest names, a line of this many rounds is as long as the importer reads.
constexpr std::uint32_t most_rounds = 390;

using Pairings = std::vector<SheetPairing>;

void refuse_any(const Pairings& pairings, const std::function<bool(const SheetPairing&)>& unfit, std::string_view what,
                std::string_view remedy) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> named;
  std::size_t count = 0;
  for (const SheetPairing& pairing : pairings) {
    if (unfit(pairing) && ++count <= most_named) {
      named.push_back(fmt::format("{} {}", pairing.verdict.status ? "pairing" : "game", pairing.id));
    }
  }
  if (count > 0) {
    throw Failure(fmt::format("TRF cannot hold {} ({}{}); {}", what, fmt::join(named, ", "),
                              count > most_named ? fmt::format(" and {} more", count - most_named) : "", remedy));
  }
}

/// TRF's 1, = and 0 mean "rate this", unless the two scores do not add up to one.
bool would_be_rated(const Verdict& verdict) {
  return verdict.result == Result::white_wins || verdict.result == Result::black_wins || verdict.result == Result::draw;
}

void check(const Pairings& pairings) {
  constexpr std::string_view other_format = "export the event as pgn, csv or jsonl";
  using One = const SheetPairing&;
  refuse_any(
      pairings, [](One one) { return one.round == 0; }, "a pairing with no round", other_format);
  refuse_any(
      pairings, [](One one) { return one.round > most_rounds; }, fmt::format("a round past {}", most_rounds),
      other_format);
  refuse_any(
      pairings, [](One one) { return one.white == 0 || (!one.verdict.status && one.black == 0); }, "an unknown player",
      "name the player in the source, or add --rated");
  refuse_any(
      pairings, [](One one) { return one.verdict.status == Status::played; },
      "a played round whose opponent the table does not list", "import the whole table, or add --rated");
  std::set<std::pair<std::int32_t, std::uint32_t>> taken;
  const auto busy = [&](std::int32_t player, One one) {
    return player != 0 && !taken.emplace(player, one.round).second;
  };
  refuse_any(
      pairings,
      [&](One one) {
        const bool white_busy = busy(one.white, one);
        return busy(one.black, one) || white_busy;
      },
      "a player twice in one round", other_format);
  refuse_any(
      pairings, [](One one) { return one.verdict.rated == Rated::hold && would_be_rated(one.verdict); },
      "a result that is on hold, and would have it rated", "rule on it with `walkover decide`, or add --rated");
  refuse_any(
      pairings, [](One one) { return one.verdict.rating_result != Result::none; },
      "one result for the standings and another for rating", "add --rated for the one to rate");
}

Pairings in_scope(const Pairings& all, GameScope scope) {
  if (scope == GameScope::all) {
    return all;
  }
  Pairings rated;
  for (SheetPairing pairing : all) {
    if (Verdict& verdict = pairing.verdict; verdict.rated == Rated::yes) {
      verdict.result = verdict.rating_result == Result::none ? verdict.result : verdict.rating_result;
      verdict.rating_result = Result::none;
      rated.push_back(pairing);
    }
  }
  return rated;
}

/// `codes` has the code for unknown points, and then those for 0, 1/2 and 1.
char code_for(Points points, std::string_view codes) {
  return codes[static_cast<std::size_t>(points)];
}

TrfCell game_cell(const SheetPairing& game, bool white) {
  const Verdict& verdict = game.verdict;
  const Points points = white ? white_points(verdict.result) : black_points(verdict.result);
  const std::string_view codes = is_forfeit(verdict.result) ? " - +" : verdict.rated == Rated::no ? " LDW" : " 0=1";
  return {.opponent = white ? game.black : game.white,
          .colour = !game.colours_known ? '-'
                    : white             ? 'w'
                                        : 'b',
          .code = code_for(points, codes),
          .half_points = half_points(points)};
}

void add_bye(const EventSheet& sheet, const SheetPairing& bye, TrfCells& cells) {
  const Status status = bye.verdict.status.value_or(Status::unknown);
  const Points points = bye.verdict.points;
  const bool forfeit = status == Status::forfeit_win || status == Status::forfeit_loss;
  const char code = status == Status::allocated_bye && points == cells.allocated_bye
                        ? 'U'
                        : code_for(points, forfeit ? "Z-H+" : "ZZHF");
  const bool exact =
      code == 'U' || (code == 'F' && status == Status::full_point_bye) ||
      (code == 'H' && status == Status::half_point_bye) || (code == '+' && sheet.teams) ||
      (code == 'Z' && (status == Status::zero_point_bye || status == Status::withdrawn || status == Status::rest));
  cells.approximate_byes += exact ? 0 : 1;
  cells.of_player.at(bye.white)[bye.round - 1] = {.colour = '-', .code = code, .half_points = half_points(points)};
}

}  // namespace

TrfCells trf_cells(const EventSheet& sheet, GameScope scope) {
  const Pairings pairings = in_scope(sheet.pairings, scope);
  check(pairings);
  TrfCells cells{.rounds = pairings.empty() ? 0 : pairings.back().round};
  if (sheet.players.size() > most_players || sheet.pairings.size() > limits::trf_cells ||
      sheet.players.size() * cells.rounds > limits::trf_cells) {
    throw Failure(fmt::format("TRF cannot hold over {} players or {} cells; export the event as pgn, csv or jsonl",
                              most_players, limits::trf_cells));
  }
  for (const SheetPlayer& player : sheet.players) {
    cells.of_player[player.id].resize(cells.rounds);
  }
  const auto allocated = std::ranges::find_if(pairings, [](const SheetPairing& one) {
    return one.verdict.status == Status::allocated_bye && one.verdict.points != Points::unknown;
  });
  cells.allocated_bye = allocated == pairings.end() ? Points::one : allocated->verdict.points;
  for (const SheetPairing& pairing : pairings) {
    if (pairing.verdict.status) {
      add_bye(sheet, pairing, cells);
    } else {
      cells.of_player.at(pairing.white)[pairing.round - 1] = game_cell(pairing, true);
      cells.of_player.at(pairing.black)[pairing.round - 1] = game_cell(pairing, false);
    }
  }
  return cells;
}

}  // namespace walkover
