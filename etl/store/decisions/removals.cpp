#include "store/decisions/removals.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"

namespace walkover {
namespace {

/// Copies the decisions about the removed source's headings to the new source's. Two headings correspond if they have
/// the same name, section, site and first day.
void hand_over_headings(Transaction& transaction, std::int32_t removed, std::int32_t again) {
  for (const QueryRow& row : transaction.query(R"(
         SELECT old.heading_id, min(new.heading_id) FROM walkover.source_removals r
         JOIN walkover.headings old ON old.heading_id = ANY(r.headings) AND old.source_id IS NULL
         JOIN walkover.headings new ON new.source_id = $2
           AND (new.name, new.section, new.site, new.first_day) IS NOT DISTINCT FROM (old.name, old.section, old.site, old.first_day)
         WHERE r.source_id = $1 AND (old.manual_group IS NOT NULL OR old.heading_id IN (
           SELECT heading_id FROM walkover.event_decisions UNION ALL SELECT heading_id FROM walkover.namesakes))
         GROUP BY 1 ORDER BY 1)",
                                               removed, again)) {
    // The steps of earlier decisions are copied too, so that those decisions can still be undone.
    transaction.execute(fmt::format(R"(
      UPDATE walkover.headings SET manual_group = (SELECT manual_group FROM walkover.headings WHERE heading_id = {0}) WHERE heading_id = {1};
      INSERT INTO walkover.event_decisions
      SELECT {1}, run_id, name, first_day, last_day, kind, period, excluded, who, why FROM walkover.event_decisions WHERE heading_id = {0}
      ON CONFLICT DO NOTHING;
      INSERT INTO walkover.namesakes SELECT {1}, name_id, label FROM walkover.namesakes WHERE heading_id = {0} ON CONFLICT DO NOTHING;
      INSERT INTO walkover.decision_steps
      SELECT run_id, subject, CASE subject WHEN 'heading_group' THEN {1} ELSE id END, CASE subject WHEN 'heading_group' THEN 0 ELSE {1} END, before, after
      FROM walkover.decision_steps WHERE heading_id = {0} OR (subject, id) = ('heading_group', {0})
      ON CONFLICT DO NOTHING)",
                                    row.integer(0), row.integer(1)));
  }
}

/// Restores the removed source's rulings. Game ids may have changed, so each game is found by the ordinal of its claim
/// within the source.
void hand_over_rulings(Transaction& transaction, std::int32_t removed, std::int32_t again,
                       const std::vector<EventId>& events) {
  for (const QueryRow& ruling :
       transaction.query("SELECT (one ->> 'ordinal')::integer, one::text FROM walkover.source_removals, "
                         "jsonb_array_elements(rulings) one WHERE source_id = $1",
                         removed)) {
    for (const QueryRow& game : transaction.query(R"(
           SELECT event_id, game_id FROM walkover.claims c WHERE event_id = ANY($1) AND (source_id, ordinal) = ($2, $3)
             AND NOT EXISTS (SELECT FROM walkover.rulings r WHERE (r.event_id, r.game_id) = (c.event_id, c.game_id)
                               AND (withdrawn_at IS NULL OR ruling_id = ($4::jsonb ->> 'ruling_id')::bigint)))",
                                                  events, again, ruling.integer(0), ruling.text(1))) {
      transaction.execute(R"(
        INSERT INTO walkover.rulings SELECT * FROM jsonb_populate_record(
          NULL::walkover.rulings, $1::jsonb || jsonb_build_object('event_id', $2::integer, 'game_id', $3::bigint)))",
                          ruling.text(1), game.integer(0), game.integer(1));
    }
  }
}

/// Returns those of the sources that no later version has replaced. Each row has the source's id, and the id under
/// which its claims are stored.
QueryRows latest_versions(Transaction& transaction, const std::vector<std::int32_t>& sources) {
  return transaction.query(R"(
    SELECT source_id, coalesce(grown_from_id, source_id) FROM walkover.sources s WHERE source_id = ANY($1)
      AND (path = '-' OR NOT EXISTS (SELECT FROM walkover.sources later WHERE later.path = s.path AND later.source_id > s.source_id)))",
                           sources);
}

}  // namespace

bool can_restore(Transaction& transaction, const std::vector<std::int32_t>& sources) {
  std::vector<std::int32_t> earlier = sources;
  for (const QueryRow& row : latest_versions(transaction, sources)) {
    std::erase_if(earlier, [&](std::int32_t id) { return id == row.integer(0) || id == row.integer(1); });
  }
  return earlier.empty() ||
         transaction
             .query("SELECT 1 FROM walkover.claims WHERE source_id = ANY($1) AND NOT superseded LIMIT 1", earlier)
             .empty();
}

void note_removals(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& sources) {
  for (const QueryRow& row : latest_versions(transaction, sources)) {
    const auto rulings = transaction.value<std::string>(R"(
      SELECT coalesce(jsonb_agg(to_jsonb(r) || jsonb_build_object('ordinal', ordinal)), '[]')::text
      FROM walkover.rulings r JOIN walkover.claims USING (event_id, game_id) WHERE source_id = $1 AND withdrawn_at IS NULL)",
                                                        row.integer(1));
    transaction.execute(R"(
      INSERT INTO walkover.source_removals
      SELECT source_id, $2, path, sha256, format, named, settings, content,
             ARRAY(SELECT heading_id FROM walkover.headings h JOIN walkover.sources version USING (source_id)
                   WHERE version.path = s.path AND (s.path <> '-' OR version.source_id = s.source_id)), $3::jsonb
      FROM walkover.sources s LEFT JOIN walkover.source_files USING (source_id) WHERE source_id = $1)",
                        row.integer(0), run, rulings);
  }
}

std::vector<Removal> removals_of(Transaction& transaction, std::int32_t run) {
  std::vector<Removal> removals;
  for (CopyOut copy(transaction, fmt::format("SELECT source_id, path, sha256, format, named, settings, content FROM "
                                             "walkover.source_removals WHERE run_id = {} ORDER BY 1",
                                             run));
       copy.next();) {
    RowReader row(copy);
    Removal& one = removals.emplace_back();
    one.was.id = row.number();
    Source& source = one.was.source;
    source.path = source.shown = row.text();
    source.sha256 = row.text();
    source.format = row.text();
    source.named = row.flag();
    one.was.reading.settings = details_in(row.view());
    if (!row.at_null()) {
      one.content = row.text();
    }
  }
  return removals;
}

std::vector<EventId> hand_over_decisions(Transaction& transaction, const Removal& removal, const PresentSource& again) {
  hand_over_headings(transaction, removal.was.id, again.base_id);
  std::vector<EventId> events = first_column(transaction.query(R"(
    SELECT DISTINCT event_id FROM walkover.headings WHERE event_id IS NOT NULL
      AND (source_id = $1 OR manual_group IN (SELECT manual_group FROM walkover.headings WHERE source_id = $1)))",
                                                               again.base_id));
  hand_over_rulings(transaction, removal.was.id, again.base_id, events);
  transaction.execute("DELETE FROM walkover.source_removals WHERE source_id = $1", removal.was.id);
  transaction.execute("DELETE FROM walkover.removed_sources WHERE sha256 = $1", removal.was.source.sha256);
  return events;
}

}  // namespace walkover
