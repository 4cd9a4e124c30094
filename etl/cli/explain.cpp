#include "cli/options.hpp"
#include "cli/stored.hpp"
#include "report/explanation.hpp"

namespace walkover {
namespace {

int run_explain_command(const Arguments& arguments) {
  const GameId game = id_of(arguments.operands.front(), "a game");
  return show(arguments,
              [&](Transaction& transaction, OutputFormat format) { return explain_game(transaction, game, format); });
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .summary = "Show the sources, facts and rule behind a game's verdict",
          .usage = "GAME",
          .example = "walkover explain 17",
          .options = {format_option, db_option},
          .run = run_explain_command};
}

}  // namespace walkover
