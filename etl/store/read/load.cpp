#include "store/read/load.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "model/sorted_groups.hpp"
#include "store/decisions/events.hpp"
#include "store/event_rows.hpp"
#include "store/game_rows.hpp"

namespace walkover {
namespace {

/// Stands for a claim that has been deleted. It equals no real index, so a row that pointed to that claim counts as
/// changed.
constexpr Index removed_claim = no_index - 1;

std::uint64_t claim_key(std::int64_t source, std::uint32_t ordinal) {
  return static_cast<std::uint64_t>(source) << 32U | ordinal;
}

/// Returns the first sections of these events, and of all events that are linked to them by a doubt, a namesake or a
/// correction. Links are followed until no more events turn up.
std::vector<EventId> linked_leads(Transaction& transaction, std::vector<EventId> events) {
  std::set<EventId> leads;
  while (!events.empty()) {
    std::vector<EventId> found = first_column(
        transaction.query("SELECT DISTINCT lead_event_id FROM walkover.events WHERE event_id = ANY($1)", events));
    std::erase_if(found, [&](EventId lead) { return !leads.insert(lead).second; });
    if (found.empty()) {
      break;
    }
    events = first_column(transaction.query(R"(
      WITH own AS (SELECT ARRAY(SELECT event_id FROM walkover.events WHERE lead_event_id = ANY($1)) AS ids)
      SELECT other_event_id FROM walkover.event_links WHERE event_id = ANY((TABLE own)::integer[]) AND outcome <> 'same'
      UNION SELECT event_id FROM walkover.event_links WHERE other_event_id = ANY((TABLE own)::integer[]) AND outcome <> 'same')",
                                            found));
  }
  return {leads.begin(), leads.end()};
}

constexpr int versions_always_loaded = 5;

}  // namespace

void Loader::load_aliases() {
  for (const QueryRow& row : transaction_.query("SELECT alias, name FROM walkover.event_aliases")) {
    batch_.claim_set.aliases.emplace(row.text(0), row.text(1));
  }
}

void Loader::load_names(std::string_view condition) {
  struct Row {
    NameRow stored{.stored = true};
    std::int32_t manual_group = 0;
    PlayerName name;
  };
  constexpr auto columns = [](auto& row, Row& one) {
    row.integer("name_id", one.stored.id)
        .integer("player_id", one.stored.player)
        .integer("manual_group", one.manual_group);
    name_columns(row, one.name);
  };
  CopyOut copy(transaction_,
               fmt::format("SELECT {} FROM walkover.player_names WHERE {}", column_list<Row>(columns), condition));
  while (copy.next()) {
    const auto [stored, manual_group, name] = read_row<Row>(copy, columns);
    const Index place = batch_.claim_set.intern(name);
    row_ids_.name(place) = stored;
    row_ids_.name_places[stored.id] = place;
    if (manual_group != 0) {
      batch_.claim_set.manual_groups[place] = manual_group;
    }
  }
}

void Loader::load_missing_names(std::vector<std::int32_t> ids) {
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || row_ids_.name_places.contains(id); });
  sort_unique(ids);
  if (!ids.empty()) {
    // All names with the same identity are loaded. The matcher may combine one source's spelling with another's id, and
    // the resulting name may already be stored.
    load_names(
        fmt::format("identity IN (SELECT identity FROM walkover.player_names WHERE name_id = ANY({}))", id_array(ids)));
  }
}

void Loader::load_missing_sources(std::vector<std::int32_t> ids) {
  for (Index i = 0; i < batch_.new_sources.size(); ++i) {
    row_ids_.source_places[batch_.claim_set.sources[i].id] = i;
  }
  sort_unique(ids);
  std::erase_if(ids, [&](std::int32_t id) { return id == 0 || row_ids_.source_places.contains(id); });
  for (const QueryRow& found : transaction_.query(R"(
         SELECT path, path, sha256, run_id, source_id, reread_of_id, results_only, named,
                EXISTS (SELECT FROM walkover.sources later
                        WHERE later.path = s.path AND later.source_id > s.source_id AND later.grown_from_id IS NULL
                          AND (s.path <> '-' OR later.sha256 = s.sha256))
         FROM walkover.sources s WHERE source_id = ANY($1))",
                                                  ids)) {
    RowReader row(found);
    const Source source{row.text(), row.text(), row.text()};
    const auto run = row.number();
    const SourceVersion version{.id = row.number(),
                                .reread_of = row.number(),
                                .results_only = row.flag(),
                                .named = row.flag(),
                                .replaced = row.flag()};
    row_ids_.source_places[version.id] = batch_.add_source(source, run, version);
  }
}

std::vector<EventId> Loader::load_events(const std::vector<EventId>& events, bool whole_roundless) {
  std::vector<EventId> all;
  std::vector<EventId> whole;
  std::vector<EventId> partial;
  for (const QueryRow& found :
       transaction_.query(fmt::format("SELECT {} FROM walkover.events WHERE lead_event_id = ANY($1) ORDER BY event_id",
                                      column_list<EventRow>(event_columns)),
                          linked_leads(transaction_, events))) {
    const auto event = read_row<EventRow>(found, event_columns);
    if (!row_ids_.events.emplace(event.id, event).second) {
      continue;
    }
    batch_.leads[event.id] = event.lead;
    all.push_back(event.id);
    (event.roundless && !whole_roundless ? partial : whole).push_back(event.id);
  }
  if (all.empty()) {
    return {};
  }
  const std::vector<std::int32_t> old =
      leaves_out_old_versions_ ? replaced_versions(transaction_, whole) : std::vector<std::int32_t>();
  std::string kept = "true";
  if (!old.empty()) {
    left_out_.push_back({id_array(whole), id_array(old)});
    row_ids_.left_out_sources.insert(row_ids_.left_out_sources.end(), old.begin(), old.end());
    kept = fmt::format("source_id <> ALL({})", id_array(old));
  }
  load_headings(
      fmt::format("event_id = ANY({}) AND (event_id = ANY({}) OR {})", id_array(all), id_array(partial), kept),
      partial);
  load_decisions(all);
  if (!whole.empty()) {
    load_entries(id_array(whole), kept);
    load_claims_and_games(fmt::format("event_id = ANY({})", id_array(whole)), kept, false);
  }
  return partial;
}

bool Loader::load_old_versions() {
  leaves_out_old_versions_ = false;
  row_ids_.left_out_sources.clear();
  for (const LeftOut& each : left_out_) {
    const std::string events = fmt::format("event_id = ANY({})", each.events);
    const std::string sources = fmt::format("source_id = ANY({})", each.sources);
    load_headings(fmt::format("{} AND {}", events, sources), {});
    load_entries(each.events, sources);
    load_claims_and_games(events, sources, true);
  }
  return !std::exchange(left_out_, {}).empty();
}

void Loader::load_headings(std::string_view condition, const std::vector<EventId>& partial) {
  std::vector<HeadingRow> rows;
  std::vector<std::int32_t> sources;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.headings WHERE {} ORDER BY heading_id",
                                              column_list<HeadingRow>(heading_columns), condition));
       copy.next();) {
    sources.push_back(rows.emplace_back(read_row<HeadingRow>(copy, heading_columns)).source);
  }
  load_missing_sources(std::move(sources));
  for (HeadingRow& row : rows) {
    const std::int32_t manual_group = std::exchange(row.one.manual_group, 0);
    row.one.source = row_ids_.source_places.at(row.source);
    row.one.heading.origin = row.is_table ? Origin::table : Origin::pgn;
    const Index place = batch_.claim_set.intern(std::move(row.one));
    SourceHeading& heading = batch_.claim_set.headings[place];
    heading.manual_group = manual_group;
    if (!row.details.empty()) {
      heading.heading.details = details_in(row.details);
    }
    heading.partial = std::ranges::count(partial, row.event) != 0;
    batch_.heading_events[place] = row.event;
    row_ids_.heading_id(place) = row.id;
    row_ids_.heading_places[row.id] = place;
  }
}

void Loader::load_decisions(const std::vector<EventId>& events) {
  for (const QueryRow& row : transaction_.query(R"(
         SELECT heading_id, identity, label FROM walkover.namesakes JOIN walkover.headings USING (heading_id)
         JOIN walkover.player_names USING (name_id) WHERE event_id = ANY($1))",
                                                events)) {
    batch_.claim_set.namesake_labels.emplace(row_ids_.heading_places.at(row.get<std::int32_t>(0)),
                                             NamesakeLabel{row.get<std::uint64_t>(1), row.get<std::string>(2)});
  }
  for (auto& [heading, decision] : decisions_of_headings(transaction_, events)) {
    batch_.event_decisions[row_ids_.heading_places.at(heading)] = std::move(decision);
  }
}

void Loader::load_games_between(const std::vector<EventId>& events,
                                const std::vector<std::pair<std::int32_t, std::int32_t>>& names, Lookup lookup) {
  std::vector<std::int32_t> whites;
  std::vector<std::int32_t> blacks;
  for (const auto& [white, black] : names) {
    whites.push_back(white);
    blacks.push_back(black);
  }
  // Games that are held for a doubt are loaded too, or writing the batch would lose the doubt.
  transaction_.execute(fmt::format(R"(
    CREATE TEMPORARY TABLE pair_games (event_id integer, game_id bigint) ON COMMIT DROP;
        CREATE TEMPORARY TABLE pairs (white integer, black integer, white_player integer, black_player integer) ON COMMIT DROP;
    INSERT INTO pairs SELECT white, black, w.player_id, b.player_id FROM unnest({0}, {1}) q (white, black)
    LEFT JOIN walkover.player_names w ON w.name_id = white LEFT JOIN walkover.player_names b ON b.name_id = black;
    INSERT INTO pair_games
    SELECT g.event_id, g.game_id FROM pairs, LATERAL (
      SELECT event_id, game_id FROM walkover.pairings WHERE white_id = white_player AND black_id = black_player {3}) g
    WHERE g.event_id = ANY({2})
    -- A bye, a placeholder and a retired game have no player's id.
    UNION SELECT event_id, game_id FROM walkover.pairings
    WHERE event_id = ANY({2}) AND (white_id IS NULL OR white_id = ANY(ARRAY(SELECT white_player FROM pairs)) AND black_id IS NULL)
      AND (white_name_id, coalesce(black_name_id, 0)) IN (SELECT white, black FROM pairs)
UNION SELECT event_id, game_id FROM walkover.game_links WHERE event_id = ANY({2})
    UNION SELECT other_event_id, other_game_id FROM walkover.game_links WHERE other_event_id = ANY({2});
    ANALYZE pair_games)",
                                   id_array(whites), id_array(blacks), id_array(events),
                                   lookup == Lookup::by_index ? transaction_.row_by_row() : ""));
  load_games("(event_id, game_id) IN (SELECT event_id, game_id FROM pair_games)");
  transaction_.execute("DROP TABLE pair_games, pairs");
}

void Loader::load_names_like(const std::vector<std::uint64_t>& identities, const std::vector<std::int32_t>& fide_ids,
                             const std::vector<std::string>& national_ids) {
  std::vector<std::int64_t> all(identities.begin(), identities.end());
  for (const QueryRow& row :
       transaction_.query("SELECT identity FROM walkover.player_names WHERE fide_id = ANY($1) "
                          "UNION SELECT identity FROM walkover.player_names WHERE national_id = ANY($2)",
                          fide_ids, national_ids)) {
    all.push_back(row.integer(0));
  }
  sort_unique(all);
  load_names(
      fmt::format("name_id = ANY(ARRAY(SELECT name_id FROM unnest('{{{}}}'::bigint[]) key, "
                  "LATERAL (SELECT name_id FROM walkover.player_names WHERE identity = key OFFSET 0) n))",
                  fmt::join(all, ",")));
}

void Loader::load_entries(std::string_view events, std::string_view sources) {
  std::vector<StoredEntry> rows;
  std::vector<std::int32_t> player_names;
  for (CopyOut copy(transaction_, fmt::format(R"(
         SELECT {2} FROM walkover.entries WHERE event_id = ANY({0})
           AND heading_id NOT IN (SELECT heading_id FROM walkover.headings WHERE event_id = ANY({0}) AND NOT ({1}))
         ORDER BY heading_id, ordinal)",
                                              events, sources, column_list<StoredEntry>(entry_columns)));
       copy.next();) {
    const StoredEntry& row = rows.emplace_back(read_row<StoredEntry>(copy, entry_columns));
    player_names.insert(player_names.end(), {row.name, row.participant});
  }
  load_missing_names(std::move(player_names));
  for (StoredEntry& row : rows) {
    row_ids_.entries.push_back({row.ordinal, row.event, name_place(row.participant)});
    row.entry.heading = row_ids_.heading_places.at(row.heading);
    row.entry.player_name = name_place(row.name);
    row.entry.details = details_in(row.details);
    batch_.claim_set.entries.push_back(std::move(row.entry));
  }
}

void Loader::load_games(std::string_view condition) {
  load_claims_and_games(condition, "true", false);
}

void Loader::load_claims_and_games(std::string_view condition, std::string_view of_sources, bool of_loaded_games) {
  // The claims' names and sources are loaded afterwards. Until then, `player` and `opponent` hold name ids instead of
  // indexes.
  ClaimSet& claim_set = batch_.claim_set;
  const std::size_t first = claim_set.claims.size();
  batch_.placements.resize(first);
  std::vector<std::int32_t> player_names;
  std::vector<std::int32_t> sources;
  for (CopyOut copy(transaction_, fmt::format("SELECT {} FROM walkover.claims WHERE {} AND {}", claim_column_list(),
                                              condition, of_sources));
       copy.next();) {
    ClaimKeys keys;
    Claim claim = read_claim(copy, keys);
    if (!of_loaded_games && batch_.games.contains(keys.placement.game)) {
      continue;
    }
    claim.heading = row_ids_.heading_places.at(keys.heading);
    claim_set.intern_tags(keys.tags, claim);
    claim.player = static_cast<Index>(keys.player_name);
    claim.opponent = static_cast<Index>(keys.opponent);
    claim_set.claims.push_back(claim);
    batch_.ordinals.push_back(keys.ordinal);
    keys.placement.reason = keys.weights.empty() ? 0 : batch_.add_reason({keys.score, std::string(keys.weights)});
    batch_.placements.push_back(keys.placement);
    player_names.insert(player_names.end(), {keys.player_name, keys.opponent});
    sources.push_back(keys.source);
  }
  std::vector<GameId> games;
  std::vector<PairingKeys> game_keys;
  for (CopyOut copy(transaction_,
                    fmt::format("SELECT {} FROM walkover.pairings WHERE {}", pairing_column_list(), condition));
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
  load_missing_names(std::move(player_names));
  load_missing_sources(sources);

  const auto key_of = [&](Index claim) { return claim_key(claim_set.version_of(claim).id, batch_.ordinals[claim]); };
  std::unordered_map<std::uint64_t, Index> claims;
  claims.reserve(sources.size());
  for (auto index = static_cast<Index>(first); index < claim_set.claims.size(); ++index) {
    Claim& claim = claim_set.claims[index];
    claim.player = name_place(static_cast<std::int32_t>(claim.player));
    claim.opponent = name_place(static_cast<std::int32_t>(claim.opponent));
    claim_set.claim_sources.push_back(row_ids_.source_places.at(sources[index - first]));
    claims.emplace(key_of(index), index);
    Index& oldest = batch_.games.at(batch_.placements[index].game).oldest_claim;
    oldest = oldest == no_index || key_of(index) < key_of(oldest) ? index : oldest;
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    GameRow& row = batch_.games.at(games[i]).row;
    row.white = name_place(game_keys[i].white);
    row.black = name_place(game_keys[i].black);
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
  const QueryRows rulings = transaction_.query(fmt::format(
      "SELECT white_name_id, black_name_id, game_id, ruling_id, result, rating_result, played, rated, reason, cause, "
      "evidence, status, points, releases_copy FROM walkover.rulings WHERE withdrawn_at IS NULL AND {} ORDER BY "
      "ruling_id",
      condition));
  std::vector<std::int32_t> names;
  for (const QueryRow& row : rulings) {
    names.insert(names.end(), {static_cast<std::int32_t>(row.integer(0)), static_cast<std::int32_t>(row.integer(1))});
  }
  load_missing_names(std::move(names));
  for (const QueryRow& found : rulings) {
    RowReader row(found);
    const std::array players = {name_place(row.number()), name_place(row.number())};
    const auto game = row.number<GameId>();
    batch_.rulings[game] = {row.number<std::int64_t>(),
                            {row.optional_word<Result>(), row.optional_word<Result>(), row.optional_word<Played>(),
                             row.optional_word<Rated>(), row.optional_word<Reason>(), row.optional_word<Cause>(),
                             row.number<std::uint64_t>(), row.optional_word<Status>(), row.optional_word<Points>()},
                            row.flag(),
                            players};
  }
  if (!rulings.empty()) {
    for (const auto& [key, claim] : claims) {
      if (batch_.rulings.contains(batch_.placements[claim].game)) {
        batch_.claim_set.ruled_claims.insert(claim);
      }
    }
  }
}

std::vector<std::int32_t> replaced_versions(Transaction& transaction, const std::vector<EventId>& events) {
  if (events.empty() || transaction
                            .query("SELECT 1 FROM walkover.sources WHERE grown_from_id IS NULL "
                                   "GROUP BY path HAVING count(*) > $1 LIMIT 1",
                                   versions_always_loaded)
                            .empty()) {
    return {};
  }
  return first_column(transaction.query(R"(
    WITH parts AS (
      SELECT source_id, bool_or(NOT superseded) AS live FROM walkover.claims WHERE event_id = ANY($1) GROUP BY 1),
    headings AS (SELECT * FROM walkover.headings WHERE event_id = ANY($1)),
    versions AS (
      SELECT source_id, rank() OVER (PARTITION BY path ORDER BY source_id DESC) AS age FROM walkover.sources
      WHERE source_id IN (SELECT source_id FROM parts))
    SELECT source_id FROM versions WHERE age > $2
    EXCEPT SELECT source_id FROM parts WHERE live
    EXCEPT SELECT source_id FROM headings
      WHERE manual_group IS NOT NULL OR heading_id IN (SELECT heading_id FROM walkover.namesakes)
         OR heading_id IN (SELECT heading_id FROM walkover.event_decisions)
         OR heading_id IN (SELECT heading_id FROM walkover.entries WHERE event_id = ANY($1) AND participant_id IS NOT NULL)
    EXCEPT SELECT source_id FROM walkover.game_findings WHERE event_id = ANY($1) AND by_rule
    EXCEPT SELECT source_id FROM walkover.pairings JOIN walkover.claims USING (event_id, game_id) WHERE event_id = ANY($1) AND retired)",
                                        events, versions_always_loaded));
}

}  // namespace walkover
