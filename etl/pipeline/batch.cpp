#include "pipeline/batch.hpp"

#include <numeric>

#include "match/players/across_events.hpp"
#include "match/players/name.hpp"
#include "match/players/register.hpp"
#include "model/hash.hpp"
#include "pipeline/decider.hpp"
#include "pipeline/hold_copies.hpp"
#include "pipeline/rated_once.hpp"
#include "pipeline/related.hpp"
#include "pipeline/source_findings.hpp"
#include "store/lists/lists.hpp"
#include "store/write/batch_writer.hpp"

namespace walkover {
namespace {

/// Looking up one claim's keys and players in the indexes costs more than scanning those of so many stored claims.
constexpr std::uint64_t max_records_scanned_a_claim = 32;

std::vector<Index> numbers_below(std::size_t count) {
  std::vector<Index> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// Sorts the batch's names into players and stores them. Returns the players who have gained a stored name, or
/// whose surname has changed.
std::vector<std::int32_t> identify_players(Run& run, BatchWork& work, NameChanges names, RatedPlayers& rated_players) {
  names.joined.insert(names.joined.end(), work.decided_names.begin(), work.decided_names.end());
  const RelatedNames related = load_related_names(
      run.transaction(), names, [&](const PlayerName& name) { return run.members().membership_of(name); });
  auto [owners, written, changed] = write_players(run.transaction(), run.counters(), names, related,
                                                  match::group_players(run.weights(), related.appearances));
  rated_players = std::move(written);
  std::vector<std::int32_t> moved;
  std::vector<std::int32_t> touched;
  std::unordered_map<std::int32_t, std::int32_t> players;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    players[related.ids[i]] = owners[i].player;
    run.wrote = run.wrote || owners[i] != related.owners[i];
    if (related.owners[i].player != 0 && related.owners[i].player != owners[i].player) {
      moved.push_back(related.owners[i].player);
      changed.push_back(owners[i].player);
    }
    if (related.owners[i].player != 0 &&
        (related.owners[i].player != owners[i].player || related.owners[i].member != owners[i].member)) {
      touched.push_back(related.owners[i].player);
    }
  }
  touch_events_of_players(run.transaction(), run.id(), touched);
  update_players_of_games(run.transaction(), moved);
  for (Index name = 0; name < work.batch.claim_set.name_count(); ++name) {
    NameRow& row = work.row_ids.name(name);
    if (const auto player = players.find(row.id); player != players.end()) {
      row.player = player->second;
    }
  }
  return changed;
}

/// Holds the second copy of any game that would be rated twice, in the batch or in the rest of the database.
void rate_once(Run& run, BatchWork& work, const BatchChanges& changes, RatedGames& rated,
               std::vector<std::int32_t> changed_players) {
  for (RatedGame& game : rated.games) {
    game.white = work.row_ids.name(static_cast<Index>(game.white)).player;
    game.black = work.row_ids.name(static_cast<Index>(game.black)).player;
  }
  CopyCheck check{
      .changed_games = changes.outdated_games(), .changed_players = std::move(changed_players), .lookup = work.lookup};
  for (const EventRow& event : changes.events) {
    if (!event.roundless) {
      check.whole_events.push_back(event.id);
    }
  }
  hold_second_copies(run, check, rated);
}

/// Without a database a player has no id, so a hash of their name and ids stands for it from one batch to the next.
void keep_rated_games(Run& run, const ClaimSet& claim_set, RatedGames rated) {
  std::vector<Index> places(claim_set.name_count(), no_index);
  std::vector<Appearance> appearances;
  appearances.reserve(places.size());
  for (RatedGame& game : rated.games) {
    for (const Index name : {static_cast<Index>(game.white), static_cast<Index>(game.black)}) {
      if (places[name] == no_index) {
        places[name] = static_cast<Index>(appearances.size());
        appearances.push_back({claim_set.player_name(name), claim_set.name_parts[name].identity});
      }
    }
  }
  std::vector<std::int32_t> players(appearances.size());
  for (const Player& player : match::group_players(run.weights(), appearances)) {
    const PlayerName& name = player.name;
    const std::uint64_t hash =
        mix(mix(hash_of(name.name), hash_of(name.national_id + name.namesake)), mix(name.fide_id, name.birth_year));
    const auto id = static_cast<std::int32_t>(hash | 1U);
    if (!name.unknown) {
      run.rated.players[id] = {player.surnames, static_cast<int>(name.name.size())};
    }
    for (const PlayerAppearance& one : player.appearances) {
      players[one.appearance] = id;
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

/// Marks these events as changed, so that lists rate them again.
void finish_events(Run& run, const BatchWork& work, const BatchChanges& changes) {
  std::vector<EventId> events;
  events.reserve(changes.events.size() + work.row_ids.events.size());
  for (const EventRow& event : changes.events) {
    events.push_back(event.id);
  }
  for (const auto& stored : work.row_ids.events) {
    events.push_back(stored.first);
  }
  touch_events(run.transaction(), run.id(), events);
}

void report_readers_findings(const Batch& batch, const FileHolds& holds, Summary& summary) {
  for (const auto& [source, finding] : batch.findings) {
    if (holds.is_accepted(finding)) {
      continue;
    }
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
  const FileHolds holds(run, batch);

  // 2. Find each event's pairings and decide them. Its new claims then go to the database.
  std::optional<BatchWriter> writer;
  if (run.has_database()) {
    writer.emplace(run.transaction(), run.id(), run.counters(), batch, work.row_ids, work.wordings,
                   run.deferred_indexes, run.stored_records);
  }
  Decider decider(run, *context, batch, matched, holds, writer ? &*writer : nullptr);
  match::match_each(*context, batch.claim_set, matched, std::bind_front(&Decider::decide_event, &decider));
  const BatchChanges& changes = decider.finish();
  match::split_new_names(batch.claim_set);
  report_readers_findings(batch, holds, run.summary());
  if (!writer) {
    keep_rated_games(run, batch.claim_set, std::move(decider.rated()));
    return;
  }

  // 3. Write the events, and all else that is new or has changed but the games.
  NameChanges names = writer->write_events_and_changes(changes, [&] {
    return keys_to_store(*context, numbers_below(batch.new_claims), numbers_below(batch.new_entries),
                         [&](Index heading) { return !batch.heading_events.contains(heading); });
  });
  batch.claim_set.claims = std::vector<Claim>();  // The next steps need the memory.

  // 4. Tell which names are which player across events, and write the games with their players.
  std::vector<std::int32_t> changed_players = identify_players(run, work, std::move(names), decider.rated().players);
  writer->write_games(changes);

  // 5. Make sure that no game is rated twice, whatever the steps above have decided.
  rate_once(run, work, changes, decider.rated(), std::move(changed_players));
  run.stored_records += batch.new_claims;
  finish_events(run, work, changes);
}

void finish_without_database(Run& run) {
  std::vector<Suspects> suspects = find_suspects(run.rated);
  clear_small_shares(run.rated, suspects);
  report_second_copies(run.rated, holds_for(run.rated, suspects), run.summary());
}

}  // namespace walkover
