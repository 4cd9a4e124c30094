#include "store/write/second_copies.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "db/copy.hpp"
#include "store/game_rows.hpp"
#include "store/write/revise.hpp"

namespace walkover {

std::vector<HoldChange> apply_holds(Transaction& transaction, std::int32_t run, Counters& counters,
                                    const std::vector<CopyHold>& holds, const std::vector<std::string>& messages) {
  transaction.execute(
      "CREATE TEMPORARY TABLE holds (event_id integer, game_id bigint, first_id bigint, finding_id bigint, message "
      "text, "
      "changes boolean) ON COMMIT DROP");
  CopyIn copy(transaction, "holds");
  for (std::size_t i = 0; i < holds.size(); ++i) {
    const RatedGame* game = holds[i].game;
    const RatedGame* first = holds[i].first;
    RowWriter row(copy);
    row.integer("event_id", game->event)
        .big("game_id", game->id)
        .big_or_null("first_id", first != nullptr ? first->id : 0);
    row.big("finding_id", counters.next_finding_id++).text("message", messages[i]);
    row.flag("changes", !game->is_new && (first == nullptr || game->first_copy == 0));
  }
  copy.finish();
  transaction.execute(fmt::format(R"(
    ANALYZE holds;
    UPDATE walkover.pairings g SET first_copy_id = first_id, rated = CASE WHEN first_id IS NULL THEN 'yes' ELSE 'hold' END::walkover.rated
    FROM holds h WHERE (g.event_id, g.game_id) = (h.event_id, h.game_id);
    DELETE FROM walkover.game_findings f USING holds h WHERE (f.event_id, f.game_id, code) = (h.event_id, h.game_id, '{0}');
    INSERT INTO walkover.game_findings (finding_id, event_id, game_id, run_id, source_id, ordinal, line, by_rule, code, severity, message)
    SELECT DISTINCT ON (event_id, game_id) finding_id, event_id, game_id, {1}, source_id, ordinal, line, true, '{0}', 'review', message
    FROM holds JOIN walkover.claims USING (event_id, game_id) WHERE first_id IS NOT NULL AND NOT superseded
    ORDER BY event_id, game_id, plies DESC NULLS LAST, source_id, ordinal)",
                                  rated_twice_code, run));

  std::vector<HoldChange> changes;
  std::vector<EventId> events;
  for (CopyOut changed(transaction, R"(
         SELECT event_id, game_id, round, w.name, b.name, result, rating_result, played, rated, reason, cause, rule
         FROM holds JOIN walkover.pairings USING (event_id, game_id) JOIN walkover.player_names w ON w.name_id = white_name_id
         JOIN walkover.player_names b ON b.name_id = black_name_id WHERE changes ORDER BY game_id)");
       changed.next();) {
    RowReader row(changed);
    events.push_back(row.number());
    HoldChange& change =
        changes.emplace_back(HoldChange{row.number<GameId>(), row.number<std::uint32_t>(), row.text(), row.text()});
    change.before = change.after = read_verdict(row);
    change.before.rated = change.after.rated == Rated::yes ? Rated::hold : Rated::yes;
    change.rule = row.text();
  }
  transaction.execute("DROP TABLE holds");
  ChangeWriter history(transaction, run, counters);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const GameRow before{
        .id = changes[i].game, .event = events[i], .verdict = changes[i].before, .rule = changes[i].rule};
    GameRow after = before;
    after.verdict = changes[i].after;
    history.add(before, after);
  }
  history.finish();
  return changes;
}

}  // namespace walkover
