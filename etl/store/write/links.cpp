#include "store/write/links.hpp"

#include "db/columns.hpp"
#include "db/copy.hpp"
#include "store/event_rows.hpp"

namespace walkover {
namespace {

void delete_old_links(Transaction& transaction, const Batch& batch, const RowIds& row_ids) {
  std::vector<EventId> events;
  events.reserve(row_ids.events.size());
  for (const auto& event : row_ids.events) {
    events.push_back(event.first);
  }
  // The batch may have only some games of a roundless event, so game links are deleted by game and not by event.
  std::vector<GameId> held;
  for (const auto& [id, game] : batch.games) {
    if (game.row.verdict.rated == Rated::hold) {
      held.push_back(id);
    }
  }
  if (!events.empty()) {
    transaction.execute(R"(
      WITH events AS (DELETE FROM walkover.event_links WHERE event_id = ANY($1)),
           players AS (DELETE FROM walkover.player_links WHERE event_id = ANY($1))
      DELETE FROM walkover.game_links WHERE event_id = ANY($1) AND game_id IN (SELECT unnest($2::bigint[])))",
                        events, held);
  }
}

void write_event_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes) {
  std::vector<EventId> event_of(batch.claim_set.headings.size());
  for (const EventRow& row : changes.events) {
    for (const Index heading : row.event.headings) {
      event_of[heading] = row.id;
    }
  }
  CopyIn copy(transaction, "walkover.event_links");
  for (const EventLinkRow& link : changes.event_links) {
    RowWriter row = write_row(copy, reason_columns, batch.reasons[link.reason]);
    row.integer("event_id", event_of[link.heading]).integer("heading_id", row_ids.heading_id(link.heading));
    row.integer("other_event_id", event_of[link.other_heading]);
    row.integer("other_heading_id", row_ids.heading_id(link.other_heading)).text("outcome", link.outcome);
  }
  copy.finish();
}

}  // namespace

void write_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes) {
  delete_old_links(transaction, batch, row_ids);
  write_event_links(transaction, batch, row_ids, changes);
  const auto name_id = [&](Index name) { return name == no_index ? 0 : row_ids.name(name).id; };

  CopyIn players(transaction, "walkover.player_links");
  for (const PlayerLinkRow& link : changes.player_links) {
    RowWriter row = write_row(players, reason_columns, batch.reasons[link.reason]);
    row.integer("event_id", link.event).text("outcome", link.outcome);
    row.integer("name_id", name_id(link.name)).integer("other_name_id", name_id(link.other_name));
  }
  players.finish();

  CopyIn games(transaction, "walkover.game_links");
  for (const GameLinkRow& link : changes.game_links) {
    const Placement& held = batch.placements[link.claim];
    const Placement& other = batch.placements[link.other_claim];
    RowWriter row = write_row(games, reason_columns, batch.reasons[link.reason]);
    row.big("game_id", held.game).integer("event_id", held.event);
    row.big("other_game_id", other.game).integer("other_event_id", other.event);
    row.big("finding_game_id", batch.placements[link.finding_claim].game).text("subject", link.subject);
    row.integer_or_null("name_id", name_id(link.name)).integer_or_null("other_name_id", name_id(link.other_name));
  }
  games.finish();
}

}  // namespace walkover
