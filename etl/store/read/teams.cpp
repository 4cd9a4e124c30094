#include "store/read/teams.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

QueryRows of_team_events(Transaction& transaction, const std::vector<EventId>& events, std::string_view columns,
                         std::string_view rows, std::string_view order) {
  return transaction.query(fmt::format(R"(
    SELECT event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event, {}
    FROM ({}) t JOIN walkover.events e USING (event_id)
    WHERE {} event_id = ANY($1) ORDER BY event_id, {})",
                                       columns, rows, events.empty() ? "NOT" : "", order),
                           events);
}

}  // namespace

QueryRows team_standings(Transaction& transaction, const std::vector<EventId>& events) {
  return of_team_events(transaction, events,
                        "place, team, won + drawn + lost AS played, won, drawn, lost, byes, unfinished, match_points, "
                        "board_points, defaults, defaulted_matches, match_penalty, board_penalty",
                        "TABLE chess.team_standings", "place, team");
}

QueryRows team_matches(Transaction& transaction, const std::vector<EventId>& events) {
  return of_team_events(transaction, events,
                        "match_id, round, played_on, home, home_points, away_points, away, boards, home_defaults, "
                        "away_defaults, finished, home_stated, away_stated",
                        "TABLE chess.matches", "round, played_on, match_id");
}

QueryRows team_defaults(Transaction& transaction, const std::vector<EventId>& events) {
  return of_team_events(
      transaction, events,
      "match_id, round, played_on, team, opponents, board, player_id, player, opponents_defaulted, whole_match, cause",
      "SELECT b.*, p.name AS player FROM chess.team_boards b LEFT JOIN walkover.players p USING (player_id) WHERE "
      "defaulted",
      "round, played_on, match_id, place, at_home DESC");
}

}  // namespace walkover
