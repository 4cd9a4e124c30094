#include "store/export/exported.hpp"

#include "input/process.hpp"
#include "pipeline/rulings.hpp"
#include "report/pgn_export.hpp"

namespace walkover {

std::string exported_pgn(const Workshop& workshop, GameScope scope) {
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  std::string text;
  for_each_game(transaction, {}, scope, [&](const ExportedGame& game) { text += pgn_of(game, scope); });
  return text;
}

TrfReport exported_trf(const Workshop& workshop, GameScope scope) {
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  const auto event = transaction.value<std::int32_t>("SELECT (SELECT event_id FROM chess.events)");
  return trf_of(read_event_sheet(transaction, event, 1000), scope);
}

Lines verdicts(const Workshop& workshop) {
  return workshop.lines(
      "SELECT round, white, black, result, played, rated, reason, cause, colours_known FROM chess.games "
      "ORDER BY 1, 2, 3, 4, 6, 7");
}

Lines verdicts_of(const std::string& text, const std::string& rules) {
  Workshop workshop;
  workshop.run([](Run&) {}, rules);
  workshop.import("export", text);
  return verdicts(workshop);
}

void rule_on_game(Workshop& workshop, const Ruling& ruling) {
  const GameId game = workshop.number("SELECT (SELECT game_id FROM chess.games)");
  workshop.run([&](Run& run) {
    Rulings rulings(run);
    rulings.rule(game, ruling, {"R. Hale", "the arbiter's letter"});
    rulings.apply();
  });
}

std::string complaints_about(const std::string& pgn) {
  const Descriptor in = Descriptor::holding(pgn);
  const Descriptor out = Descriptor::holding("");
  const Descriptor err = Descriptor::holding("");
  const int status = wait_for(spawn({.arguments = {"/usr/games/pgn-extract", "-s", "--quiet"},
                                     .descriptors = {in.number(), out.number(), err.number()}}));
  return err.contents() + (status == 0 && !out.contents().empty() ? "" : "pgn-extract failed or wrote no game");
}

}  // namespace walkover
