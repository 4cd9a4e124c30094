#include "store/load.hpp"

#include <fmt/core.h>

#include "match/groups.hpp"
#include "store/game_rows.hpp"

namespace walkover {
namespace {

/// Stands for a claim that was removed, so that a row which pointed to it counts as changed.
constexpr Index removed_claim = no_index - 1;

std::uint64_t claim_key(std::int64_t source, std::uint32_t ordinal) {
  return static_cast<std::uint64_t>(source) << 32U | ordinal;
}

}  // namespace

void Loader::load_aliases() {
  for (const QueryRow& row : transaction_.query("SELECT alias, name FROM walkover.event_aliases")) {
    docket_.dossier.aliases.emplace(row.text(0), row.text(1));
  }
}

std::vector<Index> Loader::load_persons(std::string_view condition) {
  std::vector<Index> places;
  CopyOut copy(transaction_,
               fmt::format("SELECT person_id, player_id, pin, name, fide_id, national_id, namesake, unknown "
                           "FROM walkover.persons WHERE {}",
                           condition));
  while (copy.next()) {
    RowReader row(copy);
    const PersonRow stored{.id = row.number(), .player = row.number(), .stored = true};
    const auto pin = row.number();
    const Index place =
        docket_.dossier.intern(Person{row.text(), row.number<std::uint32_t>(), row.text(), row.text(), row.flag()});
    shelf_.person(place) = stored;
    shelf_.person_places[stored.id] = place;
    if (pin != 0) {
      docket_.dossier.person_pins[place] = pin;
    }
    places.push_back(place);
  }
  return places;
}

void Loader::load_missing_persons(std::vector<std::int32_t> ids) {
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || shelf_.person_places.contains(id); });
  match::sort_unique(ids);
  if (!ids.empty()) {
    // Matching may put one spelling's name with another's id, and that person may be stored too.
    load_persons(
        fmt::format("identity IN (SELECT identity FROM walkover.persons WHERE person_id = ANY({}))", id_array(ids)));
  }
}

void Loader::load_missing_sources(std::vector<std::int32_t> ids) {
  for (Index i = 0; i < docket_.new_sources; ++i) {
    shelf_.source_places[docket_.dossier.sources[i].number] = i;
  }
  match::sort_unique(ids);
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || shelf_.source_places.contains(id); });
  for (const QueryRow& row : transaction_.query(
           "SELECT source_id, path, sha256, results_only FROM walkover.sources WHERE source_id = ANY($1)", ids)) {
    const Source source{std::string(row.text(1)), std::string(row.text(1)), std::string(row.text(2))};
    shelf_.source_places[row.integer(0)] = docket_.add_source(source, row.integer(0), row.boolean(3));
  }
}

std::vector<EventId> Loader::load_events(const std::vector<EventId>& events, bool whole_pools) {
  std::vector<EventId> all;
  std::vector<EventId> whole;
  std::vector<EventId> partial;
  for (const QueryRow& found : transaction_.query(
           "SELECT event_id, lead_event_id, pool, name, section, site, first_day, last_day FROM walkover.events "
           "WHERE lead_event_id IN (SELECT lead_event_id FROM walkover.events WHERE event_id = ANY($1))",
           events)) {
    RowReader row(found);
    const SettledEvent event{
        row.number(), row.number(), row.flag(), {row.text(), row.text(), row.text(), row.day(), row.day()}};
    if (!shelf_.events.emplace(event.id, event).second) {
      continue;
    }
    docket_.leads[event.id] = event.lead;
    all.push_back(event.id);
    (event.pool && !whole_pools ? partial : whole).push_back(event.id);
  }
  load_headings(all, partial);
  if (!whole.empty()) {
    load_entries(whole);
    load_games(fmt::format("event_id = ANY({})", id_array(whole)));
  }
  return partial;
}

void Loader::load_headings(const std::vector<EventId>& events, const std::vector<EventId>& partial) {
  const QueryRows rows = transaction_.query(
      "SELECT heading_id, event_id, source_id, is_table, name, section, site, first_day, last_day, rounds, "
      "round_robin, teams, "
      "file_name, assigned, pin FROM walkover.headings WHERE event_id = ANY($1) ORDER BY heading_id",
      events);
  std::vector<std::int32_t> sources;
  for (const QueryRow& row : rows) {
    sources.push_back(static_cast<std::int32_t>(row.integer(2)));
  }
  load_missing_sources(std::move(sources));
  for (const QueryRow& found : rows) {
    RowReader row(found);
    const auto id = row.number();
    const auto event = row.number();
    const auto source = row.number();
    const Index place = docket_.dossier.intern(
        match::Filing{.heading = {row.flag() ? Origin::table : Origin::pgn, row.text(), row.text(), row.text(),
                                  row.day(), row.day(), row.number<std::uint16_t>(), row.flag(), row.flag()},
                      .source = source == 0 ? no_index : shelf_.source_places.at(source),
                      .file_name = row.text(),
                      .assigned = row.text()});
    match::Filing& filing = docket_.dossier.filings[place];
    filing.pin = row.number();
    filing.partial = std::find(partial.begin(), partial.end(), event) != partial.end();
    docket_.heading_events[place] = event;
    shelf_.heading_id(place) = id;
    shelf_.heading_places[id] = place;
  }
}

void Loader::load_entries(const std::vector<EventId>& events) {
  const QueryRows rows = transaction_.query(
      "SELECT person_id, participant_id, heading_id, ordinal, event_id, line, rating FROM walkover.entries "
      "WHERE event_id = ANY($1) ORDER BY heading_id, ordinal",
      events);
  std::vector<std::int32_t> persons;
  for (const QueryRow& row : rows) {
    persons.insert(persons.end(), {row.get<std::int32_t>(0), row.get<std::int32_t>(1)});
  }
  load_missing_persons(std::move(persons));
  for (const QueryRow& found : rows) {
    RowReader row(found);
    const Index person = shelf_.person_places.at(row.number());
    const Index participant = shelf_.person_places.at(row.number());
    const Index heading = shelf_.heading_places.at(row.number());
    shelf_.entries.push_back({row.number(), row.number(), participant});
    docket_.dossier.entries.push_back({.heading = heading,
                                       .person = person,
                                       .line = row.number<std::uint32_t>(),
                                       .rating = row.number<std::uint16_t>()});
  }
}

void Loader::load_games(std::string_view condition) {
  // Until the persons and sources are here too, the indexes hold their ids.
  match::Dossier& dossier = docket_.dossier;
  const std::size_t first = dossier.claims.size();
  docket_.placements.resize(first);
  std::vector<std::int32_t> persons;
  std::vector<std::int32_t> sources;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.claims WHERE {}", claim_columns, condition));
       copy.next();) {
    ClaimKeys keys;
    Claim claim = read_claim(copy, keys);
    if (docket_.games.contains(keys.placement.game)) {
      continue;
    }
    claim.heading = shelf_.heading_places.at(keys.heading);
    claim.player = static_cast<Index>(keys.person);
    claim.opponent = static_cast<Index>(keys.opponent);
    dossier.claims.push_back(claim);
    docket_.ordinals.push_back(keys.ordinal);
    docket_.placements.push_back(keys.placement);
    persons.insert(persons.end(), {keys.person, keys.opponent});
    sources.push_back(keys.source);
  }
  std::vector<GameId> games;
  std::vector<PairingKeys> game_keys;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.pairings WHERE {}", pairing_columns, condition));
       copy.next();) {
    PairingKeys keys;
    GameRow row = read_pairing(copy, keys);
    const auto rule = docket_.rule_ids.find(row.rule);
    row.rule = *(rule != docket_.rule_ids.end() ? rule : docket_.rule_ids.emplace(row.rule).first);
    if (docket_.games.try_emplace(row.id, StoredGame{row}).second) {
      games.push_back(row.id);
      game_keys.push_back(keys);
      persons.insert(persons.end(), {keys.white, keys.black});
    }
  }
  load_missing_persons(std::move(persons));
  load_missing_sources(sources);

  const auto person = [&](std::int64_t id) {
    return id == 0 ? no_index : shelf_.person_places.at(static_cast<std::int32_t>(id));
  };
  const auto key_of = [&](Index claim) { return claim_key(dossier.version_of(claim).number, docket_.ordinals[claim]); };
  std::unordered_map<std::uint64_t, Index> claims;
  claims.reserve(sources.size());
  for (auto index = static_cast<Index>(first); index < dossier.claims.size(); ++index) {
    Claim& claim = dossier.claims[index];
    claim.player = person(claim.player);
    claim.opponent = person(claim.opponent);
    dossier.claim_sources.push_back(shelf_.source_places.at(sources[index - first]));
    claims.emplace(key_of(index), index);
    Index& anchor = docket_.games.at(docket_.placements[index].game).anchor;
    anchor = anchor == no_index || key_of(index) < key_of(anchor) ? index : anchor;
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    GameRow& row = docket_.games.at(games[i]).row;
    row.white = person(game_keys[i].white);
    row.black = person(game_keys[i].black);
    const auto record = claims.find(claim_key(game_keys[i].record_source, game_keys[i].record_ordinal));
    row.record = record != claims.end() ? record->second : game_keys[i].record_source == 0 ? no_index : removed_claim;
  }
  std::sort(games.begin(), games.end());
  load_notes(condition, games, claims);
}

void Loader::load_notes(std::string_view condition, const std::vector<GameId>& games,
                        const std::unordered_map<std::uint64_t, Index>& claims) {
  const auto just_loaded = [&](GameId game) { return std::binary_search(games.begin(), games.end(), game); };
  for (const QueryRow& found : transaction_.query(fmt::format(
           "SELECT game_id, finding_id, source_id, ordinal, code, severity, message FROM walkover.game_findings "
           "WHERE by_rule AND {}",
           condition))) {
    RowReader row(found);
    const auto game = row.number<GameId>();
    const auto id = row.number<std::int64_t>();
    const auto source = row.number();
    const auto claim = claims.find(claim_key(source, row.number<std::uint32_t>()));
    if (just_loaded(game)) {
      docket_.rule_findings.emplace(game, StoredFinding{id,
                                                        {row.text(), row.word<Severity>(), row.text(), 0,
                                                         claim == claims.end() ? removed_claim : claim->second}});
    }
  }
  for (const QueryRow& found :
       transaction_.query(fmt::format("SELECT game_id, ruling_id, result, rating_result, played, "
                                      "rated, reason, cause, evidence FROM walkover.rulings "
                                      "WHERE withdrawn_at IS NULL AND {} ORDER BY ruling_id",
                                      condition))) {
    RowReader row(found);
    const auto game = row.number<GameId>();
    docket_.rulings[game] = {row.number<std::int64_t>(),
                             {row.optional_word<Result>(), row.optional_word<Result>(), row.optional_word<Played>(),
                              row.optional_word<Rated>(), row.optional_word<Reason>(), row.optional_word<Cause>(),
                              row.number<std::uint64_t>()}};
  }
}

}  // namespace walkover
