#include "store/read/load.hpp"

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
    batch_.claim_set.aliases.emplace(row.text(0), row.text(1));
  }
}

std::vector<Index> Loader::load_player_names(std::string_view condition) {
  std::vector<Index> places;
  CopyOut copy(transaction_,
               fmt::format("SELECT name_id, player_id, manual_group, name, fide_id, national_id, namesake, unknown "
                           "FROM walkover.player_names WHERE {}",
                           condition));
  while (copy.next()) {
    RowReader row(copy);
    const NameRow stored{.id = row.number(), .player = row.number(), .stored = true};
    const auto manual_group = row.number();
    const Index place = batch_.claim_set.intern(
        PlayerName{row.text(), row.number<std::uint32_t>(), row.text(), row.text(), row.flag()});
    row_ids_.player_name(place) = stored;
    row_ids_.player_name_places[stored.id] = place;
    if (manual_group != 0) {
      batch_.claim_set.player_name_manual_groups[place] = manual_group;
    }
    places.push_back(place);
  }
  return places;
}

void Loader::load_missing_player_names(std::vector<std::int32_t> ids) {
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || row_ids_.player_name_places.contains(id); });
  match::sort_unique(ids);
  if (!ids.empty()) {
    // Matching may put one spelling's name with another's id, and that person may be stored too.
    load_player_names(
        fmt::format("identity IN (SELECT identity FROM walkover.player_names WHERE name_id = ANY({}))", id_array(ids)));
  }
}

void Loader::load_missing_sources(std::vector<std::int32_t> ids) {
  for (Index i = 0; i < batch_.new_sources; ++i) {
    row_ids_.source_places[batch_.claim_set.sources[i].number] = i;
  }
  match::sort_unique(ids);
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || row_ids_.source_places.contains(id); });
  for (const QueryRow& row : transaction_.query(
           "SELECT source_id, path, sha256, results_only FROM walkover.sources WHERE source_id = ANY($1)", ids)) {
    const Source source{std::string(row.text(1)), std::string(row.text(1)), std::string(row.text(2))};
    row_ids_.source_places[row.integer(0)] = batch_.add_source(source, row.integer(0), row.boolean(3));
  }
}

std::vector<EventId> Loader::load_events(const std::vector<EventId>& events, bool whole_pools) {
  std::vector<EventId> all;
  std::vector<EventId> whole;
  std::vector<EventId> partial;
  for (const QueryRow& found : transaction_.query(
           "SELECT event_id, lead_event_id, roundless, name, section, site, first_day, last_day FROM walkover.events "
           "WHERE lead_event_id IN (SELECT lead_event_id FROM walkover.events WHERE event_id = ANY($1))",
           events)) {
    RowReader row(found);
    const SettledEvent event{
        row.number(), row.number(), row.flag(), {row.text(), row.text(), row.text(), row.day(), row.day()}};
    if (!row_ids_.events.emplace(event.id, event).second) {
      continue;
    }
    batch_.leads[event.id] = event.lead;
    all.push_back(event.id);
    (event.roundless && !whole_pools ? partial : whole).push_back(event.id);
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
      "file_name, assigned, manual_group FROM walkover.headings WHERE event_id = ANY($1) ORDER BY heading_id",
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
    const Index place = batch_.claim_set.intern(
        match::SourceHeading{.heading = {row.flag() ? Origin::table : Origin::pgn, row.text(), row.text(), row.text(),
                                         row.day(), row.day(), row.number<std::uint16_t>(), row.flag(), row.flag()},
                             .source = source == 0 ? no_index : row_ids_.source_places.at(source),
                             .file_name = row.text(),
                             .assigned = row.text()});
    match::SourceHeading& filing = batch_.claim_set.headings[place];
    filing.manual_group = row.number();
    filing.partial = std::find(partial.begin(), partial.end(), event) != partial.end();
    batch_.heading_events[place] = event;
    row_ids_.heading_id(place) = id;
    row_ids_.heading_places[id] = place;
  }
}

void Loader::load_entries(const std::vector<EventId>& events) {
  const QueryRows rows = transaction_.query(
      "SELECT name_id, participant_id, heading_id, ordinal, event_id, line, rating FROM walkover.entries "
      "WHERE event_id = ANY($1) ORDER BY heading_id, ordinal",
      events);
  std::vector<std::int32_t> player_names;
  for (const QueryRow& row : rows) {
    player_names.insert(player_names.end(), {row.get<std::int32_t>(0), row.get<std::int32_t>(1)});
  }
  load_missing_player_names(std::move(player_names));
  for (const QueryRow& found : rows) {
    RowReader row(found);
    const Index player_name = row_ids_.player_name_places.at(row.number());
    const Index participant = row_ids_.player_name_places.at(row.number());
    const Index heading = row_ids_.heading_places.at(row.number());
    row_ids_.entries.push_back({row.number(), row.number(), participant});
    batch_.claim_set.entries.push_back({.heading = heading,
                                        .player_name = player_name,
                                        .line = row.number<std::uint32_t>(),
                                        .rating = row.number<std::uint16_t>()});
  }
}

void Loader::load_games(std::string_view condition) {
  // Until the persons and sources are here too, the indexes hold their ids.
  match::ClaimSet& claim_set = batch_.claim_set;
  const std::size_t first = claim_set.claims.size();
  batch_.placements.resize(first);
  std::vector<std::int32_t> player_names;
  std::vector<std::int32_t> sources;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.claims WHERE {}", claim_columns, condition));
       copy.next();) {
    ClaimKeys keys;
    Claim claim = read_claim(copy, keys);
    if (batch_.games.contains(keys.placement.game)) {
      continue;
    }
    claim.heading = row_ids_.heading_places.at(keys.heading);
    claim.player = static_cast<Index>(keys.player_name);
    claim.opponent = static_cast<Index>(keys.opponent);
    claim_set.claims.push_back(claim);
    batch_.ordinals.push_back(keys.ordinal);
    batch_.placements.push_back(keys.placement);
    player_names.insert(player_names.end(), {keys.player_name, keys.opponent});
    sources.push_back(keys.source);
  }
  std::vector<GameId> games;
  std::vector<PairingKeys> game_keys;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.pairings WHERE {}", pairing_columns, condition));
       copy.next();) {
    PairingKeys keys;
    GameRow row = read_pairing(copy, keys);
    const auto rule = batch_.rule_ids.find(row.rule);
    row.rule = *(rule != batch_.rule_ids.end() ? rule : batch_.rule_ids.emplace(row.rule).first);
    if (batch_.games.try_emplace(row.id, StoredGame{row}).second) {
      games.push_back(row.id);
      game_keys.push_back(keys);
      player_names.insert(player_names.end(), {keys.white, keys.black});
    }
  }
  load_missing_player_names(std::move(player_names));
  load_missing_sources(sources);

  const auto player_name = [&](std::int64_t id) {
    return id == 0 ? no_index : row_ids_.player_name_places.at(static_cast<std::int32_t>(id));
  };
  const auto key_of = [&](Index claim) {
    return claim_key(claim_set.version_of(claim).number, batch_.ordinals[claim]);
  };
  std::unordered_map<std::uint64_t, Index> claims;
  claims.reserve(sources.size());
  for (auto index = static_cast<Index>(first); index < claim_set.claims.size(); ++index) {
    Claim& claim = claim_set.claims[index];
    claim.player = player_name(claim.player);
    claim.opponent = player_name(claim.opponent);
    claim_set.claim_sources.push_back(row_ids_.source_places.at(sources[index - first]));
    claims.emplace(key_of(index), index);
    Index& anchor = batch_.games.at(batch_.placements[index].game).anchor;
    anchor = anchor == no_index || key_of(index) < key_of(anchor) ? index : anchor;
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    GameRow& row = batch_.games.at(games[i]).row;
    row.white = player_name(game_keys[i].white);
    row.black = player_name(game_keys[i].black);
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
      batch_.rule_findings.emplace(game, StoredFinding{id,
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
    batch_.rulings[game] = {row.number<std::int64_t>(),
                            {row.optional_word<Result>(), row.optional_word<Result>(), row.optional_word<Played>(),
                             row.optional_word<Rated>(), row.optional_word<Reason>(), row.optional_word<Cause>(),
                             row.number<std::uint64_t>()}};
  }
}

}  // namespace walkover
