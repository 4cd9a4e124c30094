#include "store/write/links.hpp"

#include "db/columns.hpp"
#include "db/copy.hpp"

namespace walkover {
namespace {

void delete_old_links(Transaction& transaction, const Batch& batch, const RowIds& row_ids) {
  std::vector<EventId> events;
  events.reserve(row_ids.events.size());
  for (const auto& event : row_ids.events) {
    events.push_back(event.first);
  }
  // Of a roundless event only some games may be in the batch, so games are named one by one.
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
  CopyIn copy(transaction,
              "walkover.event_links (event_id, heading_id, other_event_id, other_heading_id, score, outcome, weights)");
  for (const EventLinkRow& link : changes.event_links) {
    RowWriter row(copy, 7);
    for (const Index heading : {link.heading, link.other_heading}) {
      row.integer(event_of[heading]).integer(row_ids.heading_id(heading));
    }
    row.small(batch.reasons[link.reason].score).text(link.outcome).text(batch.reasons[link.reason].weights);
  }
  copy.finish();
}

}  // namespace

void write_match_keys(Transaction& transaction, const Batch& batch, RowIds& row_ids, const MatchKeys& keys) {
  CopyIn copy(transaction, "walkover.match_keys (key, source_id, heading_id, games, sign)");
  for (const MatchKeyRow& key : keys.keys) {
    const MatchKeys::Part& part = keys.parts[key.part];
    RowWriter(copy, 5)
        .big(static_cast<std::int64_t>(key.key))
        .integer(batch.claim_set.sources[batch.claim_set.headings[part.heading].source].id)
        .integer(row_ids.heading_id(part.heading))
        .integer(part.games)
        .small(key.sign);
  }
  copy.finish();
}

void delete_all_match_keys(Transaction& transaction) {
  transaction.execute("DELETE FROM walkover.match_keys");
}

void write_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes) {
  delete_old_links(transaction, batch, row_ids);
  write_event_links(transaction, batch, row_ids, changes);
  const auto name_id = [&](Index name) { return name == no_index ? 0 : row_ids.name(name).id; };

  CopyIn players(transaction, "walkover.player_links (event_id, name_id, other_name_id, score, outcome, weights)");
  for (const PlayerLinkRow& link : changes.player_links) {
    RowWriter row(players, 6);
    row.integer(link.event).integer(name_id(link.name)).integer(name_id(link.other_name));
    row.small(batch.reasons[link.reason].score).text(link.outcome).text(batch.reasons[link.reason].weights);
  }
  players.finish();

  CopyIn games(transaction,
               "walkover.game_links (game_id, event_id, other_game_id, other_event_id, finding_game_id, name_id, "
               "other_name_id, score, subject, weights)");
  for (const GameLinkRow& link : changes.game_links) {
    RowWriter row(games, 10);
    for (const Index claim : {link.claim, link.other_claim}) {
      row.big(batch.placements[claim].game).integer(batch.placements[claim].event);
    }
    row.big(batch.placements[link.finding_claim].game)
        .integer_or_null(name_id(link.name))
        .integer_or_null(name_id(link.other_name));
    row.small(batch.reasons[link.reason].score).text(link.subject).text(batch.reasons[link.reason].weights);
  }
  games.finish();
}

}  // namespace walkover
