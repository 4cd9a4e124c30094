#include "pipeline/batch.hpp"

#include <numeric>

#include "match/players/across_events.hpp"
#include "match/players/name.hpp"
#include "match/players/register.hpp"
#include "model/hash.hpp"
#include "pipeline/decider.hpp"
#include "pipeline/id_findings.hpp"
#include "pipeline/rated_once.hpp"
#include "pipeline/related.hpp"
#include "store/decisions/events.hpp"
#include "store/lists/touched_events.hpp"
#include "store/read/candidates.hpp"
#include "store/write/batch_writer.hpp"
#include "store/write/rating_jumps.hpp"
#include "store/write/second_copies.hpp"

namespace walkover {
namespace {

/// Looking up one claim's keys and players in the indexes costs more than scanning those of so many stored claims.
constexpr std::uint64_t max_records_scanned_a_claim = 32;

std::vector<Index> numbers_below(std::size_t count) {
  std::vector<Index> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// Sorts the batch's names into players and stores them. Returns the stored names whose player is now another.
std::vector<std::int32_t> identify_players(Run& run, BatchWork& work, NameChanges names) {
  names.joined.insert(names.joined.end(), work.decided_names.begin(), work.decided_names.end());
  const RelatedNames related = load_related_names(
      run.transaction(), names, [&](const PlayerName& name) { return run.members().membership_of(name); });
  const std::vector<NameOwner> owners = write_players(run.transaction(), run.counters(), names, related,
                                                      match::group_players(run.weights(), related.appearances));
  std::vector<std::int32_t> moved;
  std::vector<std::int32_t> touched;
  std::unordered_map<std::int32_t, std::int32_t> players;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    players[related.ids[i]] = owners[i].player;
    run.wrote = run.wrote || owners[i] != related.owners[i];
    if (related.owners[i].player != 0 && related.owners[i].player != owners[i].player) {
      moved.push_back(related.ids[i]);
    }
    if (related.owners[i].player != 0 &&
        (related.owners[i].player != owners[i].player || related.owners[i].member != owners[i].member)) {
      touched.push_back(related.ids[i]);
    }
  }
  touch_events_of_names(run.transaction(), run.id(), touched);
  update_players_of_games(run.transaction(), moved);
  for (Index name = 0; name < work.batch.claim_set.name_count(); ++name) {
    NameRow& row = work.row_ids.name(name);
    if (const auto player = players.find(row.id); player != players.end()) {
      row.player = player->second;
    }
  }
  return moved;
}

/// Holds the second copy of any game that would be rated twice, in the batch or in the rest of the database.
void rate_once(Run& run, BatchWork& work, const BatchChanges& changes, RatedGames& rated,
               std::vector<std::int32_t> moved_names) {
  for (RatedGame& game : rated.games) {
    game.white = static_cast<std::uint32_t>(work.row_ids.name(game.white).player);
    game.black = static_cast<std::uint32_t>(work.row_ids.name(game.black).player);
  }
  if (run.stored_records > 0) {
    CopySearch search{
        .changed_games = changes.outdated_games(), .changed_names = std::move(moved_names), .lookup = work.lookup};
    for (const RatedGame& game : rated.games) {
      search.pairs.emplace_back(std::minmax(game.white, game.black));
    }
    sort_unique(search.pairs);
    for (const EventRow& event : changes.events) {
      if (!event.roundless) {
        search.known_events.push_back(event.id);
      }
    }
    if (!has_every_event(run.transaction(), search.known_events)) {
      load_rated_games(run.transaction(), search, rated);
    }
  }
  const std::vector<CopyHold> holds = find_second_copies(rated);
  if (holds.empty()) {
    return;
  }
  run.wrote = true;
  const std::vector<std::string> messages = report_second_copies(rated, holds, run.summary());
  for (HoldChange& change : apply_holds(run.transaction(), run.id(), run.counters(), holds, messages)) {
    run.summary().changes.push_back({change.game, change.round, std::move(change.white), std::move(change.black),
                                     change.before, change.after, std::move(change.rule)});
  }
  std::vector<EventId> events;
  events.reserve(holds.size());
  for (const CopyHold& hold : holds) {
    events.push_back(hold.game->event);
  }
  touch_events(run.transaction(), run.id(), events);
}

/// Without a database a player has no id, so a hash of their name and ids stands for it from one batch to the next.
void keep_rated_games(Run& run, const ClaimSet& claim_set, RatedGames rated) {
  std::vector<Index> places(claim_set.name_count(), no_index);
  std::vector<Appearance> appearances;
  appearances.reserve(places.size());
  for (RatedGame& game : rated.games) {
    for (const std::uint32_t name : {game.white, game.black}) {
      if (places[name] == no_index) {
        places[name] = static_cast<Index>(appearances.size());
        appearances.push_back({claim_set.player_name(name), claim_set.name_parts[name].identity});
      }
    }
  }
  std::vector<std::uint32_t> players(appearances.size());
  for (const Player& player : match::group_players(run.weights(), appearances)) {
    const PlayerName& name = player.name;
    const std::uint64_t hash =
        mix(mix(hash_of(name.name), hash_of(name.national_id + name.namesake)), mix(name.fide_id, name.birth_year));
    for (const PlayerAppearance& one : player.appearances) {
      players[one.appearance] = static_cast<std::uint32_t>(hash) | 1U;
    }
  }
  for (RatedGame& game : rated.games) {
    game.white = players[places[game.white]];
    game.black = players[places[game.black]];
  }
  if (run.rated.games.empty()) {
    run.rated.games = std::move(rated.games);
  } else {
    run.rated.games.insert(run.rated.games.end(), rated.games.begin(), rated.games.end());
  }
  run.rated.events.merge(rated.events);
  run.rated.sources.merge(rated.sources);
}

/// Leaves word for the rating lists of the events that may have changed, and keeps users' decisions about them.
void finish_events(Run& run, const BatchWork& work, const BatchChanges& changes) {
  std::vector<EventId> events;
  events.reserve(changes.events.size() + work.row_ids.events.size());
  for (const EventRow& event : changes.events) {
    events.push_back(event.id);
  }
  if (!work.batch.event_decisions.empty()) {
    spread_event_decisions(run.transaction(), events);
  }
  for (const auto& stored : work.row_ids.events) {
    events.push_back(stored.first);
  }
  touch_events(run.transaction(), run.id(), events);
  if (work.batch.new_entries > 0) {
    const match::Limits& limits = run.weights().limits();
    for (RatingJump& jump : report_rating_jumps(run.transaction(), run.id(), run.counters(), events,
                                                limits.ratings_apart, limits.same_days_span)) {
      run.summary().notices.push_back(
          {std::move(jump.path), jump.line, "ratings_differ", Severity::advice, false, std::move(jump.message)});
    }
  }
}

void report_readers_findings(const Batch& batch, Summary& summary) {
  for (const auto& [source, finding] : batch.findings) {
    const GameId game = finding.claim == no_index ? 0 : batch.placements[finding.claim].game;
    summary.notices.push_back(
        {batch.sources[source].shown, finding.line, finding.code, finding.severity, false, finding.message, game});
  }
}

}  // namespace

void process_batch(Run& run, BatchWork& work) {
  Batch& batch = work.batch;
  if (batch.claim_set.claims.size() * max_records_scanned_a_claim >= run.stored_records) {
    work.lookup = Lookup::by_scan;
  } else if (run.has_database()) {
    run.deferred_indexes.finish(run.transaction());
  }

  // 1. Sort the claims into events, together with the stored events that they may belong with.
  std::optional<match::Context> context;
  match::MatchedEvents matched = match_with_related(run, work, context);
  add_id_findings(*context, matched.corrections, work);

  // 2. Find each event's pairings and decide them. Its new claims then go to the database.
  std::optional<BatchWriter> writer;
  if (run.has_database()) {
    writer.emplace(run.transaction(), run.id(), run.counters(), batch, work.row_ids, work.wordings,
                   run.deferred_indexes, run.stored_records);
  }
  Decider decider(run, *context, batch, matched, writer ? &*writer : nullptr);
  match::match_each(*context, batch.claim_set, matched, std::bind_front(&Decider::decide_event, &decider));
  const BatchChanges& changes = decider.finish();
  match::split_new_names(batch.claim_set);
  report_readers_findings(batch, run.summary());
  if (!writer) {
    keep_rated_games(run, batch.claim_set, std::move(decider.rated()));
    return;
  }

  // 3. Write the events, and all else that is new or has changed but the games.
  NameChanges names = writer->write_events_and_changes(changes, [&] {
    return keys_to_store(*context, numbers_below(batch.new_claims), numbers_below(batch.new_entries));
  });
  batch.claim_set.claims = std::vector<Claim>();  // The next steps need the memory.

  // 4. Tell which names are which player across events, and write the games with their players.
  std::vector<std::int32_t> moved_names = identify_players(run, work, std::move(names));
  writer->write_games(changes);

  // 5. Make sure that no game is rated twice, whatever the steps above have decided.
  rate_once(run, work, changes, decider.rated(), std::move(moved_names));
  run.stored_records += batch.new_claims;
  finish_events(run, work, changes);
}

void finish_without_database(Run& run) {
  report_second_copies(run.rated, find_second_copies(run.rated), run.summary());
}

}  // namespace walkover
