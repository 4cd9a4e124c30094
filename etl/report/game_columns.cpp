#include "report/game_columns.hpp"

#include "readers/pgn/outcome.hpp"
#include "report/pgn_export.hpp"

namespace walkover {
namespace {

using Cell = ResultTable::Cell;
using Game = const ExportedGame&;

Cell known(std::int64_t number) {
  return number == 0 ? Cell() : Cell(number);
}

Cell known(std::string_view text) {
  return text.empty() ? Cell() : Cell(text);
}

Cell known(Points points) {
  return points == Points::unknown ? Cell() : Cell::number(word(points));
}

Cell rating_scale(const ExportedPlayer& player) {
  return player.any_rating() == 0 ? Cell() : Cell(player.rating != 0 ? "fide" : "national");
}

struct GameColumn {
  std::string_view name;
  Cell (*cell)(Game);
};

constexpr GameColumn columns[] = {
    {"game_id", [](Game g) { return Cell(g.id); }},
    {"event_id", [](Game g) { return Cell(g.event_id); }},
    {"event", [](Game g) { return Cell(g.event); }},
    {"section", [](Game g) { return known(g.section); }},
    {"site", [](Game g) { return known(g.site); }},
    {"round", [](Game g) { return known(g.round); }},
    {"board", [](Game g) { return known(g.board); }},
    {"played_on", [](Game g) { return g.date.exact() ? Cell(g.date.text()) : Cell(); }},
    {"year", [](Game g) { return known(g.date.year); }},
    {"white_id", [](Game g) { return known(g.white.id); }},
    {"white", [](Game g) { return Cell(g.white.name); }},
    {"white_fide_id", [](Game g) { return known(g.white.fide_id); }},
    {"white_national_id", [](Game g) { return known(g.white.national_id); }},
    {"white_rating", [](Game g) { return known(g.white.any_rating()); }},
    {"black_id", [](Game g) { return known(g.black.id); }},
    {"black", [](Game g) { return Cell(g.black.name); }},
    {"black_fide_id", [](Game g) { return known(g.black.fide_id); }},
    {"black_national_id", [](Game g) { return known(g.black.national_id); }},
    {"black_rating", [](Game g) { return known(g.black.any_rating()); }},
    {"colours_known", [](Game g) { return Cell(g.colours_known); }},
    {"white_points", [](Game g) { return known(white_points(g.verdict.result)); }},
    {"black_points", [](Game g) { return known(black_points(g.verdict.result)); }},
    {"result", [](Game g) { return Cell(word(g.verdict.result)); }},
    {"pgn_result", [](Game g) { return Cell(pgn::nearest_token(g.verdict.result)); }},
    {"rating_result", [](Game g) { return g.verdict.played == Played::yes ? Cell(word(g.result_to_rate())) : Cell(); }},
    {"played",
     [](Game g) { return g.verdict.played == Played::unknown ? Cell() : Cell(g.verdict.played == Played::yes); }},
    {"rated", [](Game g) { return Cell(word(g.verdict.rated)); }},
    {"reason", [](Game g) { return Cell(word(g.verdict.reason)); }},
    {"cause", [](Game g) { return g.verdict.cause == Cause::unstated ? Cell() : Cell(word(g.verdict.cause)); }},
    {"rule", [](Game g) { return Cell(g.rule); }},
    {"variant", [](Game g) { return Cell(word(g.record ? g.record->variant : Variant::standard)); }},
    {"fen", [](Game g) { return g.record ? known(start_fen(*g.record)) : Cell(); }},
    {"plies", [](Game g) { return g.record ? Cell(g.record->plies) : Cell(); }},
    {"moves", [](Game g) { return g.record ? Cell(g.record->wording.moves) : Cell(); }},
    {"category", [](Game g) { return Cell(word(g.category)); }},
    {"kind", [](Game g) { return g.kind ? Cell(word(*g.kind)) : Cell(); }},
    {"white_rating_scale", [](Game g) { return rating_scale(g.white); }},
    {"black_rating_scale", [](Game g) { return rating_scale(g.black); }},
    {"match_id", [](Game g) { return known(g.match_id); }},
    {"white_team", [](Game g) { return known(g.white.team); }},
    {"black_team", [](Game g) { return known(g.black.team); }},
};

}  // namespace

const std::vector<std::string>& game_columns() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const GameColumn& column : columns) {
      all.emplace_back(column.name);
    }
    return all;
  }();
  return names;
}

std::vector<Cell> cells_of(const ExportedGame& game) {
  std::vector<Cell> cells;
  cells.reserve(std::size(columns));
  for (const GameColumn& column : columns) {
    cells.push_back(column.cell(game));
  }
  return cells;
}

}  // namespace walkover
