#include "store/write/team_matches.hpp"

#include "db/columns.hpp"

namespace walkover {
namespace {

void write_matches(Transaction& transaction, const std::vector<TeamMatch>& matches) {
  CopyIn copy(transaction, "walkover.matches");
  for (const TeamMatch& match : matches) {
    const auto& [home, away] = match.sides;
    RowWriter row(copy);
    row.integer("event_id", match.event).big("match_id", match.id).integer_or_null("round", match.round);
    row.day("day", match.date).flag("is_bye", match.is_bye).integer("boards", match.boards.size());
    row.text("home", home.team).text_or_null("away", away.team);
    row.real("home_points", home.points).real("away_points", away.points);
    row.integer("home_defaults", home.defaults).integer("away_defaults", away.defaults);
    row.flag("home_defaulted", home.defaulted_match).flag("away_defaulted", away.defaulted_match);
    row.real("home_match_points", home.match_points).real("away_match_points", away.match_points);
    row.real("home_stated", home.stated_points).real("away_stated", away.stated_points);
  }
  copy.finish();
}

void write_boards(Transaction& transaction, const std::vector<TeamMatch>& matches) {
  CopyIn copy(transaction, "walkover.team_boards");
  for (const TeamMatch& match : matches) {
    int place = 0;
    for (const TeamBoard& board : match.boards) {
      ++place;
      for (const std::size_t side : {0, 1}) {
        const BoardSide& own = board.sides[side];
        RowWriter row(copy);
        row.integer("event_id", match.event)
            .big("match_id", match.id)
            .integer("place", place)
            .flag("at_home", side == 0);
        row.integer_or_null("board", board.number).big_or_null("game_id", own.pairing).flag("is_white", own.is_white);
        row.big_or_null("other_game_id", board.sides[1 - side].pairing);
        row.real("points", own.points)
            .flag("defaulted", own.defaulted)
            .flag("other_defaulted", board.sides[1 - side].defaulted);
      }
    }
  }
  copy.finish();
}

void write_standings(Transaction& transaction, const std::vector<TeamStanding>& standings) {
  CopyIn copy(transaction, "walkover.team_standings");
  for (const TeamStanding& one : standings) {
    RowWriter row(copy);
    row.integer("event_id", one.event).text("team", one.team).integer("place", one.place);
    row.integer("won", one.won).integer("drawn", one.drawn).integer("lost", one.lost);
    row.integer("byes", one.byes).integer("unfinished", one.unfinished);
    row.real("match_points", one.match_points).real("board_points", one.board_points);
    row.integer("defaults", one.defaults).integer("defaulted_matches", one.defaulted_matches);
    row.real("match_penalty", one.match_penalty).real("board_penalty", one.board_penalty);
  }
  copy.finish();
}

}  // namespace

void write_team_matches(Transaction& transaction, const RowIds& row_ids, const BatchChanges& changes) {
  std::vector<EventId> stored;
  stored.reserve(row_ids.events.size());
  for (const auto& event : row_ids.events) {
    stored.push_back(event.first);
  }
  if (!stored.empty()) {
    transaction.execute(R"(
      WITH boards AS (DELETE FROM walkover.team_boards WHERE event_id = ANY($1)),
           standings AS (DELETE FROM walkover.team_standings WHERE event_id = ANY($1))
      DELETE FROM walkover.matches WHERE event_id = ANY($1))",
                        stored);
  }
  write_matches(transaction, changes.matches);
  write_boards(transaction, changes.matches);
  write_standings(transaction, changes.standings);
}

}  // namespace walkover
