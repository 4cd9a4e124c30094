#include "store/write/batch_writer.hpp"

#include <fmt/core.h>

#include "store/game_rows.hpp"
#include "store/write/links.hpp"
#include "store/write/revise.hpp"

namespace walkover {
namespace {

/// Below this many claims, keeping the indexes up costs less than building them.
constexpr std::size_t min_bulk_claims = 5'000;
/// Building an index costs about a tenth as much a row as keeping it up, but makes readers wait.
constexpr std::uint64_t max_stored_per_bulk_claim = 3;

const std::vector<std::string> game_tables = {"walkover.pairings",   "walkover.claims",  "walkover.events",
                                              "walkover.headings",   "walkover.entries", "walkover.match_keys",
                                              "walkover.event_links"};

bool same_row(const EventRow& a, const EventRow& b) {
  const auto fields = [](const EventRow& row) {
    const Event& event = row.event;
    return std::tie(row.lead, row.roundless, row.hidden, event.name, event.section, event.site, event.first_day,
                    event.last_day);
  };
  return fields(a) == fields(b);
}

}  // namespace

BatchWriter::BatchWriter(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch,
                         RowIds& row_ids, Spool& wordings, DeferredIndexes& deferred_indexes,
                         std::uint64_t stored_records)
    : transaction_(transaction),
      run_(run),
      counters_(counters),
      batch_(batch),
      row_ids_(row_ids),
      wordings_(wordings),
      deferred_indexes_(deferred_indexes),
      first_names_(counters.name == 1),
      first_new_heading_(counters.heading) {
  if (batch.new_claims >= min_bulk_claims && batch.new_claims * max_stored_per_bulk_claim >= stored_records &&
      !transaction.has_citus()) {
    std::vector<std::string> tables = game_tables;
    if (first_names_) {
      tables.insert(tables.end(), {"walkover.player_names", "walkover.players"});
    }
    deferred_indexes.take_off(transaction, tables);
  }
  write_sources();
  claims_.emplace(transaction, fmt::format("walkover.claims ({}, tags, moves, raw)", claim_columns));
}

std::int32_t BatchWriter::name_id(Index player_name, bool takes_part) {
  if (player_name == no_index) {
    return 0;
  }
  NameRow& row = row_ids_.name(player_name);
  row.takes_part = row.takes_part || takes_part;
  return row.id = row.id != 0 ? row.id : counters_.name++;
}

std::int32_t BatchWriter::heading_id(Index heading) {
  std::int32_t& id = row_ids_.heading_id(heading);
  return id = id != 0 ? id : counters_.heading++;
}

void BatchWriter::number_names(const GameRow& game) {
  name_id(game.white, !game.retired);
  name_id(game.black, !game.retired);
}

void BatchWriter::write_claims(std::span<const EventRow> sections, std::vector<Index> claims) {
  // Rows in the order of their key are quicker to index, and an event's are read from a few pages.
  const auto first_game = games_.begin() + std::exchange(games_of_earlier_events_, std::ssize(games_));
  std::ranges::sort(first_game, games_.end(), {}, [](const GameRow& game) { return std::pair(game.event, game.id); });
  std::ranges::sort(claims, {}, [&](Index claim) {
    return std::tuple(batch_.placements[claim].event, batch_.placements[claim].game, claim);
  });
  std::for_each(first_game, games_.end(), [&](const GameRow& game) { number_names(game); });
  for (const EventRow& section : sections) {
    for (const Index heading : section.event.headings) {
      heading_id(heading);
    }
  }

  const ClaimSet& claim_set = batch_.claim_set;
  wordings_.for_each(claims, [&](Index index, const Wording& wording) {
    const Claim& claim = claim_set.claims[index];
    const Placement& placement = batch_.placements[index];
    const ClaimKeys keys{placement,
                         static_cast<std::int32_t>(claim_set.version_of(index).id),
                         batch_.ordinals[index],
                         heading_id(claim.heading),
                         name_id(claim.player, false),
                         name_id(claim.opponent, false),
                         batch_.reasons[placement.reason].score,
                         batch_.reasons[placement.reason].weights};
    write_claim(*claims_, keys, claim, claim_set.heading_of(claim).origin, wording);
  });
}

NameChanges BatchWriter::write_events_and_changes(const BatchChanges& changes, const std::function<MatchKeys()>& keys) {
  claims_->finish();
  wordings_ = Spool();
  for (const GameRow& game : changes.changed) {
    number_names(game);
  }
  write_headings(changes);
  write_entries(changes);
  write_events(changes);
  write_links(transaction_, batch_, row_ids_, changes);
  deferred_indexes_.build_needed(transaction_, {"walkover.claims", "walkover.events", "walkover.headings",
                                                "walkover.entries", "walkover.event_links"});
  write_match_keys(transaction_, batch_, row_ids_, keys());
  revise_stored(transaction_, run_, counters_, batch_, row_ids_, changes);
  write_findings(changes);
  deferred_indexes_.build_needed(transaction_, {"walkover.match_keys"});
  return name_changes(changes);
}

void BatchWriter::write_game(CopyIn& copy, const GameRow& game) {
  const auto name = [&](Index place) { return place == no_index ? NameRow() : row_ids_.name(place); };
  PairingKeys keys{name(game.white).id, name(game.black).id};
  if (!game.retired) {
    keys.white_player = name(game.white).player;
    keys.black_player = name(game.black).player;
  }
  if (game.record != no_index) {
    keys.record_source = static_cast<std::int32_t>(batch_.claim_set.version_of(game.record).id);
    keys.record_ordinal = batch_.ordinals[game.record];
  }
  write_pairing(copy, keys, game);
}

void BatchWriter::write_games(const BatchChanges& changes) {
  CopyIn copy(transaction_, fmt::format("walkover.pairings ({})", pairing_columns));
  for (const GameRow& game : changes.changed) {
    write_game(copy, game);
  }
  for (; !games_.empty(); games_.pop_front()) {
    write_game(copy, games_.front());
  }
  copy.finish();
  deferred_indexes_.build_needed(transaction_, {"walkover.pairings", "walkover.player_names", "walkover.players"});
}

void BatchWriter::write_sources() {
  std::vector<std::int32_t> ids;
  std::vector<std::string> paths;
  for (Index i = 0; i < batch_.new_sources.size(); ++i) {
    ids.push_back(batch_.new_sources[i].id);
    paths.push_back(batch_.sources[i].path);
  }
  // A file that now reads is no longer refused. A source that is larger than a batch is met again in the next.
  const std::vector<std::int32_t> stored =
      ids.empty() ? ids
                  : first_column(transaction_.query(
                        "WITH mended AS (DELETE FROM walkover.rejects WHERE path = ANY($2) AND source_id IS NULL) "
                        "SELECT source_id FROM walkover.sources WHERE source_id = ANY($1)",
                        ids, paths));

  CopyIn sources(
      transaction_,
      "walkover.sources (source_id, run_id, path, sha256, bytes, format, encoding, records, results_only, has_moves, "
      "grown_from_id, named, reread_of_id, options, settings, readers, digest)");
  for (Index i = 0; i < batch_.new_sources.size(); ++i) {
    const Source& source = batch_.sources[i];
    const SourceVersion& version = batch_.claim_set.sources[i];
    const NewSource& added = batch_.new_sources[i];
    const auto digest = static_cast<std::int64_t>(added.reading.digest);
    if (std::ranges::count(stored, added.id) != 0) {
      transaction_.execute(
          "UPDATE walkover.sources SET (format, encoding, records, results_only, has_moves, digest) = ($2, $3, $4, $5, "
          "$6, $7) "
          "WHERE source_id = $1",
          added.id, source.format, source.encoding, source.records, version.results_only, added.has_moves, digest);
      continue;
    }
    const bool grown = version.id != added.id;
    RowWriter row(sources, 17);
    row.integer(added.id)
        .integer(run_)
        .text(source.path)
        .text(source.sha256)
        .big(static_cast<std::int64_t>(source.bytes));
    row.text(source.format).text(source.encoding).big(static_cast<std::int64_t>(source.records));
    row.flag(version.results_only).flag(added.has_moves).integer_or_null(grown ? version.id : 0).flag(source.named);
    row.integer_or_null(grown ? 0 : version.reread_of).text(added.reading.options);
    row.text(details_text(added.reading.settings)).text(added.reading.readers).big(digest);
  }
  sources.finish();
  write_kept_bytes();

  CopyIn copy(transaction_, "walkover.rejects (reject_id, run_id, source_id, path, line, code, message, bytes)");
  for (const auto& [source, reject] : batch_.rejects) {
    RowWriter row(copy, 8);
    row.big(counters_.note++)
        .integer(run_)
        .integer(batch_.claim_set.sources[source].id)
        .text(batch_.sources[source].path);
    row.integer_or_null(reject.line).text(reject.code).text(reject.message).text(reject.bytes);
  }
  copy.finish();
}

/// Only a place's present version can be read again, so the bytes of its earlier ones go.
void BatchWriter::write_kept_bytes() {
  std::map<std::string, Index> latest;
  for (Index i = 0; i < batch_.new_sources.size(); ++i) {
    latest[batch_.sources[i].path == "-" ? std::to_string(i) : batch_.sources[i].path] = i;
  }
  std::vector<std::string> paths;
  paths.reserve(latest.size());
  for (const auto& place : latest) {
    paths.push_back(place.first);
  }
  if (!paths.empty()) {
    transaction_.execute(
        "DELETE FROM walkover.source_files WHERE source_id IN (SELECT source_id FROM walkover.sources WHERE path = "
        "ANY($1))",
        paths);
  }

  CopyIn copy(transaction_, "walkover.source_files (source_id, content)");
  for (const auto& place : latest) {
    if (const NewSource& added = batch_.new_sources[place.second]; !added.kept_bytes.empty()) {
      RowWriter(copy, 2).integer(added.id).text(added.kept_bytes);
    }
  }
  copy.finish();
}

void BatchWriter::write_events(const BatchChanges& changes) {
  CopyIn copy(transaction_,
              "walkover.events (event_id, lead_event_id, roundless, name, section, site, first_day, last_day, hidden)");
  std::vector<const EventRow*> changed;
  for (const EventRow& now : changes.events) {
    const Event& event = now.event;
    if (const auto stored = row_ids_.events.find(now.id); stored == row_ids_.events.end()) {
      RowWriter row(copy, 9);
      row.integer(now.id).integer(now.lead).flag(now.roundless).text(event.name).text_or_null(event.section);
      row.text_or_null(event.site).day(event.first_day).day(event.last_day).flag(now.hidden);
    } else if (!same_row(stored->second, now)) {
      changed.push_back(&now);
    }
  }
  copy.finish();
  if (!changed.empty()) {
    deferred_indexes_.build_needed(transaction_, {"walkover.events"});
  }
  for (const EventRow* now : changed) {
    const Event& event = now->event;
    transaction_.execute(
        "UPDATE walkover.events SET (lead_event_id, roundless, name, section, site, first_day, last_day, hidden) = "
        "($2, $3, $4, nullif($5, ''), nullif($6, ''), nullif($7, 0), nullif($8, 0), $9) WHERE event_id = $1",
        now->id, now->lead, now->roundless, event.name, event.section, event.site, day_number(event.first_day),
        day_number(event.last_day), now->hidden);
  }
}

void BatchWriter::write_headings(const BatchChanges& changes) {
  CopyIn copy(transaction_,
              "walkover.headings (heading_id, event_id, source_id, name_key, name, section, site, first_day, last_day, "
              "rounds, is_table, round_robin, teams, assigned, file_name, details)");
  for (const EventRow& now : changes.events) {
    for (const Index index : now.event.headings) {
      if (heading_id(index) < first_new_heading_) {
        continue;
      }
      const SourceHeading& one = batch_.claim_set.headings[index];
      const Heading& heading = one.heading;
      RowWriter row(copy, 16);
      row.integer(heading_id(index)).integer(now.id);
      row.integer(batch_.claim_set.sources[one.source].id);
      row.big(static_cast<std::int64_t>(one.name_key));
      row.text_or_null(heading.name)
          .text_or_null(heading.section)
          .text_or_null(heading.site)
          .day(heading.first_day)
          .day(heading.last_day);
      row.integer_or_null(heading.rounds)
          .flag(heading.origin == Origin::table)
          .flag(heading.round_robin)
          .flag(heading.teams);
      row.text_or_null(one.assigned).text_or_null(one.file_name).text_or_null(details_text(heading.details));
    }
  }
  copy.finish();
}

void BatchWriter::write_entries(const BatchChanges& changes) {
  CopyIn copy(transaction_,
              "walkover.entries (event_id, heading_id, ordinal, name_id, participant_id, line, number, rating, "
              "birth_year, federation, title, team, total, details)");
  std::unordered_map<Index, std::int32_t> counts;
  for (Index i = 0; i < batch_.claim_set.entries.size(); ++i) {
    const Entry& entry = batch_.claim_set.entries[i];
    const auto [event, participant] = changes.entries[i];
    const std::int32_t participant_id = name_id(participant, true);
    if (i < batch_.new_entries) {
      RowWriter row(copy, 14);
      row.integer(event).integer(row_ids_.heading_id(entry.heading)).integer(++counts[entry.heading]);
      row.integer(name_id(entry.player_name, false)).integer_or_null(participant_id).integer_or_null(entry.line);
      row.integer_or_null(entry.number).integer_or_null(entry.rating).integer_or_null(entry.birth_year);
      row.text_or_null(entry.federation).text_or_null(entry.title).text_or_null(entry.team).text_or_null(entry.total);
      row.text_or_null(details_text(entry.details));
    }
  }
  copy.finish();
}

void BatchWriter::write_findings(const BatchChanges& changes) {
  CopyIn of_games(transaction_,
                  "walkover.game_findings (finding_id, event_id, game_id, run_id, source_id, ordinal, line, by_rule, "
                  "code, severity, message)");
  CopyIn of_sources(transaction_,
                    "walkover.source_findings (finding_id, source_id, run_id, line, code, severity, message)");
  const auto write = [&](const Finding& finding, Index claim, std::uint32_t line, bool by_rule) {
    RowWriter row(of_games, 11);
    row.big(counters_.note++).integer(batch_.placements[claim].event).big(batch_.placements[claim].game).integer(run_);
    row.integer(batch_.claim_set.version_of(claim).id)
        .integer(batch_.ordinals[claim])
        .integer_or_null(line)
        .flag(by_rule);
    row.text(finding.code).text(word(finding.severity)).text(finding.message);
  };
  for (const auto& [finding, claim] : changes.raised) {
    write(*finding, claim, batch_.claim_set.claims[claim].line, true);
  }
  for (const auto& [source, finding] : batch_.findings) {
    if (finding.claim != no_index) {
      write(finding, finding.claim, finding.line, false);
      continue;
    }
    RowWriter row(of_sources, 7);
    row.big(counters_.note++).integer(batch_.claim_set.sources[source].id).integer(run_).integer_or_null(finding.line);
    row.text(finding.code).text(word(finding.severity)).text(finding.message);
  }
  of_games.finish();
  of_sources.finish();
}

NameChanges BatchWriter::name_changes(const BatchChanges& changes) {
  NameChanges names{.released = row_ids_.released, .first = first_names_};
  // The batch's games are not stored yet, so the database cannot tell that their names take part.
  std::erase_if(names.released, [&](std::int32_t id) {
    const auto place = row_ids_.name_places.find(id);
    return place != row_ids_.name_places.end() && row_ids_.name(place->second).takes_part;
  });
  const auto release = [&](Index player_name) {
    if (player_name != no_index && !row_ids_.name(player_name).takes_part) {
      names.released.push_back(row_ids_.name(player_name).id);
    }
  };
  for (const GameId id : changes.outdated_games()) {
    release(batch_.games.at(id).row.white);
    release(batch_.games.at(id).row.black);
  }
  for (const EntryRow& entry : row_ids_.entries) {
    release(entry.participant);
  }
  for (Index i = 0; i < batch_.claim_set.name_count(); ++i) {
    const NameRow& row = row_ids_.name(i);
    const bool takes_part = row.takes_part && !batch_.claim_set.player_name(i).unknown;
    if (row.id != 0 && !row.stored) {
      names.added.push_back(
          {row.id, &batch_.claim_set.player_name(i), batch_.claim_set.name_parts[i].identity, takes_part});
    } else if (takes_part && row.player == 0) {
      names.joined.push_back(row.id);
    }
  }
  return names;
}

}  // namespace walkover
