#include <fmt/core.h>

#include <cstdlib>

#include "cli/orders.hpp"
#include "cli/shared_options.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"

namespace walkover {
namespace {

/// The options have the names of the file's columns.
Order::Fields decision_fields(const Arguments& arguments) {
  Order::Fields fields;
  for (const std::string_view name : order_fields()) {
    std::string option(name);
    std::replace(option.begin(), option.end(), '_', '-');
    // As an option, the version is that of all the games together.
    if (arguments.has(option) && name != "seen") {
      fields[std::string(name)] = name == "withdraw" ? "yes" : decode(arguments.value(option).value_or("")).text;
    }
  }
  if (!arguments.operands.empty()) {
    fields["game_id"] = arguments.operands.front();
  }
  return fields;
}

int run_decide_command(const Arguments& arguments) {
  Order::Fields fields = decision_fields(arguments);
  fields.try_emplace("who", who_of(arguments));
  const auto file = arguments.value("file");
  const std::vector<Order> orders = file ? read_orders(*file, fields) : std::vector{read_order(fields)};
  return change_by_decision("decide", arguments, [&](Run& run) {
    Subjects subjects;
    for (const Order& order : orders) {
      subjects.games.push_back(order.game);
    }
    require_as_seen(run, subjects);
    const std::map<GameId, std::string> versions = game_versions(run.transaction(), subjects.games);
    Rulings rulings(run);
    for (const Order& order : orders) {
      try {
        if (!order.seen.empty() && (!versions.contains(order.game) || versions.at(order.game) != order.seen)) {
          throw Failure(fmt::format("game {} has changed since it was seen, so nothing was recorded; look at it again",
                                    order.game));
        }
        order.carry_out(rulings);
      } catch (const Failure& failure) {
        throw Failure(file ? at_place(*file, order.line, failure.what()) : failure.what());
      }
    }
    return fmt::format("Decisions recorded: {}.{}", orders.size(), rulings.apply());
  });
}

}  // namespace

Command decide_command() {
  return {.name = "decide",
          .summary = "Record or withdraw a ruling, or accept a finding",
          .usage = "[GAME]",
          .example = "walkover decide 17 --result +/- --cause absent --why \"arbiter's letter\"",
          .options = with_decision_options(
              {{"result", "SCORE", "1-0, 0-1, 1/2-1/2, +/-, -/+, -/-, 0-0, 1/2-0, 0-1/2 or *"},
               {"rating-result", "SCORE", "The result for rating, if it differs"},
               {"played", "ANSWER", "yes, no or unknown; default: what the result says"},
               {"rated", "ANSWER", "yes, no or hold; default: yes if played"},
               {"reason", "REASON", "As in chess.reasons"},
               {"cause", "CAUSE", "Such as absent, late, illness, withdrawal or device"},
               {"status", "STATUS", "For a round with no opponent: half_point_bye, forfeit_win and so on"},
               {"points", "POINTS", "For such a round: 0, 0.5 or 1; default: what the status says"},
               {"withdraw", "", "Withdraw the game's ruling"},
               {"accept", "CODE", "Close the game's finding; its verdict stays"},
               {"finding", "ID", "Close a finding by its id, with no GAME"},
               {"file", "CSV", "A decision a row, under game_id and the options' names"}}),
          .run = run_decide_command};
}

}  // namespace walkover
