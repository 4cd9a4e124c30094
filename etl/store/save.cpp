#include "store/save.hpp"

#include <fmt/core.h>

#include "store/game_rows.hpp"
#include "store/revise.hpp"
#include "store/save_players.hpp"

namespace walkover {
namespace {

/// Below this many claims, keeping the indexes up costs less than building them.
constexpr std::size_t min_bulk_claims = 5'000;
/// Building an index costs about a tenth as much a row as keeping it up, but makes readers wait.
constexpr std::uint64_t max_stored_per_bulk_claim = 3;

constexpr std::size_t max_held_games = 100'000;

const std::vector<std::string> game_tables = {"walkover.pairings", "walkover.claims", "walkover.events",
                                              "walkover.headings", "walkover.entries"};

bool same_row(const SettledEvent& a, const SettledEvent& b) {
  const auto fields = [](const SettledEvent& row) {
    const match::Event& event = row.event;
    return std::tie(row.lead, row.pool, event.name, event.section, event.site, event.first_day, event.last_day);
  };
  return fields(a) == fields(b);
}

}  // namespace

Saver::Saver(Transaction& transaction, std::int32_t run, Counters& counters, const Docket& docket, Shelf& shelf,
             std::uint64_t stored_records)
    : transaction_(transaction),
      run_(run),
      counters_(counters),
      docket_(docket),
      shelf_(shelf),
      first_persons_(counters.person == 1) {
  if (docket.new_claims >= min_bulk_claims && docket.new_claims * max_stored_per_bulk_claim >= stored_records) {
    std::vector<std::string> tables = game_tables;
    if (first_persons_) {
      tables.insert(tables.end(), {"walkover.persons", "walkover.players"});
    }
    scaffold_.emplace(transaction, tables);
  }
  write_sources();
  games_.emplace(transaction, fmt::format("walkover.pairings ({})", pairing_columns));
}

std::int32_t Saver::person_id(Index person, bool takes_part) {
  if (person == no_index) {
    return 0;
  }
  PersonRow& row = shelf_.person(person);
  row.takes_part = row.takes_part || takes_part;
  return row.id = row.id != 0 ? row.id : counters_.person++;
}

void Saver::write_game(CopyIn& copy, const GameRow& game) {
  PairingKeys keys{person_id(game.white, !game.retired), person_id(game.black, !game.retired)};
  if (game.record != no_index) {
    keys.record_source = static_cast<std::int32_t>(docket_.dossier.version_of(game.record).number);
    keys.record_ordinal = docket_.ordinals[game.record];
  }
  write_pairing(copy, keys, game);
}

void Saver::put(const GameRow& game) {
  if (!held_.empty() && (held_.back().event != game.event || held_.size() == max_held_games)) {
    write_held_games();
  }
  held_.push_back(game);
}

void Saver::write_held_games() {
  std::ranges::sort(held_, {}, &GameRow::id);
  for (const GameRow& game : held_) {
    write_game(*games_, game);
  }
  held_.clear();
}

void Saver::finish_games(const Settlement& settlement) {
  write_held_games();
  games_->finish();
  write_headings(settlement);
  write_claims();
  write_entries(settlement);
  write_events(settlement);
  if (scaffold_) {
    scaffold_->build_indexes(game_tables);
  }
  revise_stored(transaction_, run_, counters_, docket_, shelf_, settlement);
  CopyIn changed(transaction_, fmt::format("walkover.pairings ({})", pairing_columns));
  for (const GameRow& game : settlement.changed) {
    write_game(changed, game);
  }
  changed.finish();
  write_findings(settlement);
}

std::vector<std::string> Saver::close(const Settlement& settlement) {
  write_persons(settlement);
  return scaffold_ ? scaffold_->finish() : std::vector<std::string>();
}

void Saver::write_sources() {
  for (Index i = 0; i < docket_.new_sources; ++i) {
    const Source& source = docket_.sources[i];
    const match::Version& version = docket_.dossier.sources[i];
    const Arrival& arrival = docket_.arrivals[i];
    // A source that is larger than a batch is met again in the next. A file that now reads is no longer refused.
    transaction_.execute(
        "WITH mended AS (DELETE FROM walkover.rejects WHERE path = $3 AND source_id IS NULL) "
        "INSERT INTO walkover.sources (source_id, run_id, path, sha256, bytes, format, encoding, records, "
        "results_only, has_moves, grown_from_id) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, nullif($11::integer, $1::integer)) "
        "ON CONFLICT (source_id) DO UPDATE SET (format, encoding, records, results_only, has_moves) = "
        "($6, $7, $8, $9, $10)",
        arrival.id, run_, source.path, source.sha256, source.bytes, source.format, source.encoding, source.records,
        version.results_only, arrival.has_moves, version.number);
  }
  CopyIn copy(transaction_, "walkover.rejects (reject_id, run_id, source_id, path, line, code, message, bytes)");
  for (const auto& [source, reject] : docket_.rejects) {
    RowWriter row(copy, 8);
    row.big(counters_.note++)
        .integer(run_)
        .integer(docket_.dossier.sources[source].number)
        .text(docket_.sources[source].path);
    row.integer_or_null(reject.line).text(reject.code).text(reject.message).text(reject.bytes);
  }
  copy.finish();
}

void Saver::write_events(const Settlement& settlement) {
  CopyIn copy(transaction_,
              "walkover.events (event_id, lead_event_id, pool, name, section, site, first_day, last_day)");
  std::vector<const SettledEvent*> changed;
  for (const SettledEvent& settled : settlement.events) {
    const match::Event& event = settled.event;
    if (const auto stored = shelf_.events.find(settled.id); stored == shelf_.events.end()) {
      RowWriter row(copy, 8);
      row.integer(settled.id).integer(settled.lead).flag(settled.pool).text(event.name).text_or_null(event.section);
      row.text_or_null(event.site).day(event.first_day).day(event.last_day);
    } else if (!same_row(stored->second, settled)) {
      changed.push_back(&settled);
    }
  }
  copy.finish();
  if (scaffold_ && !changed.empty()) {
    scaffold_->build_indexes({"walkover.events"});
  }
  for (const SettledEvent* settled : changed) {
    const match::Event& event = settled->event;
    transaction_.execute(
        "UPDATE walkover.events SET (lead_event_id, pool, name, section, site, first_day, last_day) = "
        "($2, $3, $4, nullif($5, ''), nullif($6, ''), nullif($7, 0), nullif($8, 0)) WHERE event_id = $1",
        settled->id, settled->lead, settled->pool, event.name, event.section, event.site, day_number(event.first_day),
        day_number(event.last_day));
  }
}

void Saver::write_headings(const Settlement& settlement) {
  CopyIn copy(transaction_,
              "walkover.headings (heading_id, event_id, source_id, name_key, name, section, site, first_day, last_day, "
              "rounds, is_table, round_robin, teams, assigned, file_name, details)");
  for (const SettledEvent& settled : settlement.events) {
    for (const Index index : settled.event.headings) {
      if (shelf_.heading_id(index) != 0) {
        continue;
      }
      const match::Filing& filing = docket_.dossier.filings[index];
      const Heading& heading = filing.heading;
      RowWriter row(copy, 16);
      row.integer(shelf_.heading_id(index) = counters_.heading++).integer(settled.id);
      row.integer_or_null(filing.source == no_index ? 0 : docket_.dossier.sources[filing.source].number);
      row.big(static_cast<std::int64_t>(
          match::key_hash(match::event_key(filing.assigned.empty() ? heading.name : filing.assigned))));
      row.text_or_null(heading.name)
          .text_or_null(heading.section)
          .text_or_null(heading.site)
          .day(heading.first_day)
          .day(heading.last_day);
      row.integer_or_null(heading.rounds)
          .flag(heading.origin == Origin::table)
          .flag(heading.round_robin)
          .flag(heading.teams);
      row.text_or_null(filing.assigned).text_or_null(filing.file_name).text_or_null(details_text(heading.details));
    }
  }
  copy.finish();
}

void Saver::write_entries(const Settlement& settlement) {
  CopyIn copy(transaction_,
              "walkover.entries (event_id, heading_id, ordinal, person_id, participant_id, line, number, rating, "
              "birth_year, federation, title, team, total, details)");
  std::unordered_map<Index, std::int32_t> counts;
  for (Index i = 0; i < docket_.dossier.entries.size(); ++i) {
    const Entry& entry = docket_.dossier.entries[i];
    const auto [event, participant] = settlement.entries[i];
    const std::int32_t participant_id = person_id(participant, true);
    if (i < docket_.new_entries) {
      RowWriter row(copy, 14);
      row.integer(event).integer(shelf_.heading_id(entry.heading)).integer(++counts[entry.heading]);
      row.integer(person_id(entry.person, false)).integer(participant_id).integer_or_null(entry.line);
      row.integer_or_null(entry.number).integer_or_null(entry.rating).integer_or_null(entry.birth_year);
      row.text_or_null(entry.federation).text_or_null(entry.title).text_or_null(entry.team).text_or_null(entry.total);
      row.text_or_null(details_text(entry.details));
    }
  }
  copy.finish();
}

void Saver::write_claims() {
  const match::Dossier& dossier = docket_.dossier;
  CopyIn copy(transaction_, fmt::format("walkover.claims ({}, tags, moves, raw)", claim_columns));
  Index first = 0;
  docket_.wordings.for_each_part([&](std::span<const Wording> wordings) {
    // Rows in the order of their key are quicker to index and to check, and an event's are read from a few pages.
    std::vector<std::tuple<EventId, GameId, Index>> order;
    order.reserve(wordings.size());
    for (Index index = first; index < first + wordings.size(); ++index) {
      order.emplace_back(docket_.placements[index].event, docket_.placements[index].game, index);
    }
    std::ranges::sort(order);
    for (const auto& [event, game, index] : order) {
      const Claim& claim = dossier.claims[index];
      const ClaimKeys keys{docket_.placements[index],      static_cast<std::int32_t>(dossier.version_of(index).number),
                           docket_.ordinals[index],        shelf_.heading_id(claim.heading),
                           person_id(claim.player, false), person_id(claim.opponent, false)};
      write_claim(copy, keys, claim, dossier.heading_of(claim).origin, wordings[index - first]);
    }
    first += static_cast<Index>(wordings.size());
  });
  copy.finish();
}

void Saver::write_findings(const Settlement& settlement) {
  CopyIn of_games(transaction_,
                  "walkover.game_findings (finding_id, event_id, game_id, run_id, source_id, ordinal, line, by_rule, "
                  "code, severity, message)");
  CopyIn of_sources(transaction_,
                    "walkover.source_findings (finding_id, source_id, run_id, line, code, severity, message)");
  const auto write = [&](const Finding& finding, Index claim, std::uint32_t line, bool by_rule) {
    RowWriter row(of_games, 11);
    row.big(counters_.note++)
        .integer(docket_.placements[claim].event)
        .big(docket_.placements[claim].game)
        .integer(run_);
    row.integer(docket_.dossier.version_of(claim).number)
        .integer(docket_.ordinals[claim])
        .integer_or_null(line)
        .flag(by_rule);
    row.text(finding.code).text(word(finding.severity)).text(finding.message);
  };
  for (const auto& [finding, claim] : settlement.raised) {
    write(*finding, claim, docket_.dossier.claims[claim].line, true);
  }
  for (const auto& [source, finding] : docket_.findings) {
    if (finding.claim != no_index) {
      write(finding, finding.claim, finding.line, false);
      continue;
    }
    RowWriter row(of_sources, 7);
    row.big(counters_.note++)
        .integer(docket_.dossier.sources[source].number)
        .integer(run_)
        .integer_or_null(finding.line);
    row.text(finding.code).text(word(finding.severity)).text(finding.message);
  }
  of_games.finish();
  of_sources.finish();
}

void Saver::write_persons(const Settlement& settlement) {
  PersonChanges changes{.released = shelf_.released, .first = first_persons_};
  const auto release = [&](Index person) {
    if (person != no_index && !shelf_.person(person).takes_part) {
      changes.released.push_back(shelf_.person(person).id);
    }
  };
  for (const GameId id : outdated_games(settlement)) {
    release(docket_.games.at(id).row.white);
    release(docket_.games.at(id).row.black);
  }
  for (const EntryRow& entry : shelf_.entries) {
    release(entry.participant);
  }
  for (Index i = 0; i < docket_.dossier.person_count(); ++i) {
    const PersonRow& row = shelf_.person(i);
    const bool takes_part = row.takes_part && !docket_.dossier.person(i).unknown;
    if (row.id != 0 && !row.stored) {
      changes.added.push_back({row.id, &docket_.dossier.person(i), &docket_.dossier.name(i), takes_part});
    } else if (takes_part && row.player == 0) {
      changes.joined.push_back(row.id);
    }
  }
  save_players(transaction_, counters_, changes);
}

}  // namespace walkover
