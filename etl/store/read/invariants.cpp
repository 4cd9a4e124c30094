#include "store/read/invariants.hpp"

#include <fmt/core.h>
#include <array>

#include "store/read/audit.hpp"

namespace walkover {
namespace {

/// Each check is a statement that must be true, and a query for the keys of the rows that contradict it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> fixed_checks = {
    {{"the next ids are unused", R"(
      SELECT name FROM (VALUES
        ('game', (SELECT max(game_id) FROM walkover.pairings)), ('event', (SELECT max(event_id) FROM walkover.events)),
        ('source', (SELECT max(source_id) FROM walkover.sources)), ('heading', (SELECT max(heading_id) FROM walkover.headings)),
        ('name', (SELECT max(name_id) FROM walkover.player_names)), ('player', (SELECT max(player_id) FROM walkover.players)),
        ('note', (SELECT max(finding_id) FROM walkover.game_findings)), ('note', (SELECT max(reject_id) FROM walkover.rejects)),
        ('note', (SELECT max(finding_id) FROM walkover.source_findings))) used (name, highest)
      LEFT JOIN walkover.counters USING (name) WHERE next IS NULL OR next <= highest)"},
     {"the main tables have their keys", R"(
      SELECT name FROM unnest('{pairings, claims, events, sources, headings, players, player_names, rulings}'::text[]) name
      WHERE NOT EXISTS (SELECT FROM pg_index WHERE indrelid = ('walkover.' || name)::regclass AND indisprimary AND indisvalid))"},
     {"no two games have one id", "SELECT game_id FROM walkover.pairings GROUP BY 1 HAVING count(*) > 1"},
     {"every game that counts has a live claim, and knows whether a table has it", R"(
      SELECT game_id FROM walkover.pairings g WHERE NOT retired
      AND NOT EXISTS (SELECT FROM walkover.claims c WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND NOT superseded)
      UNION ALL
      SELECT game_id FROM (SELECT event_id, game_id FROM walkover.pairings WHERE in_table AND NOT retired) g
      FULL JOIN (SELECT DISTINCT event_id, game_id FROM walkover.claims WHERE plies IS NULL AND NOT superseded) c USING (event_id, game_id)
      WHERE g.game_id IS NULL OR c.game_id IS NULL)"},
     {"every game has the players of its names", R"(
      SELECT game_id FROM walkover.pairings g LEFT JOIN walkover.player_names w ON w.name_id = white_name_id
      LEFT JOIN walkover.player_names b ON b.name_id = black_name_id
      WHERE NOT retired AND (white_id IS DISTINCT FROM w.player_id OR black_id IS DISTINCT FROM b.player_id))"},
     {"every source has all its records", R"(
      SELECT source_id FROM (SELECT coalesce(grown_from_id, source_id) AS source_id, max(records) AS records FROM walkover.sources
                             WHERE source_id NOT IN (SELECT source_id FROM walkover.rating_lists) GROUP BY 1) s
      LEFT JOIN (SELECT source_id, count(*) AS claims FROM walkover.claims GROUP BY 1) c USING (source_id)
      LEFT JOIN (SELECT source_id, count(*) AS rejects FROM walkover.rejects GROUP BY 1) r USING (source_id)
      WHERE records <> coalesce(claims, 0) + coalesce(rejects, 0))"},
     {"a game that follows a ruling has one", R"(
      SELECT game_id FROM walkover.pairings g WHERE rule = 'ruling' AND NOT retired
      AND NOT EXISTS (SELECT FROM walkover.rulings r WHERE (r.event_id, r.game_id) = (g.event_id, g.game_id) AND withdrawn_at IS NULL))"},
     {"every ruling is on a game that counts", R"(
      SELECT game_id FROM walkover.rulings JOIN walkover.pairings USING (event_id, game_id)
      WHERE withdrawn_at IS NULL AND retired AND pairings.black_name_id IS NOT NULL)"},
     {"no two rows of a table are one rated game", R"(
      SELECT game_id FROM (SELECT event_id, game_id FROM walkover.claims WHERE plies IS NULL AND NOT superseded
                           GROUP BY 1, 2, heading_id, CASE WHEN opponent_mark IS NULL THEN reversed END HAVING count(*) > 1) joined
      JOIN walkover.pairings USING (event_id, game_id) WHERE rated = 'yes' AND rule <> 'ruling')"},
     {"every verdict is consistent", inconsistent_verdicts},
     {"every section has its first section", R"(
      SELECT event_id FROM walkover.events WHERE lead_event_id NOT IN (SELECT event_id FROM walkover.events))"}}};

/// A reference between two tables that has no foreign key, because checking one for each row would take most of a
/// load's time.
struct Reference {
  std::string_view table;
  std::string_view columns;
  std::string_view target;
  std::string_view key;
};

constexpr std::array<Reference, 22> references = {
    {{"pairings", "event_id", "events", "event_id"},
     {"pairings", "white_name_id", "player_names", "name_id"},
     {"pairings", "black_name_id", "player_names", "name_id"},
     {"claims", "event_id, game_id", "pairings", "event_id, game_id"},
     {"claims", "source_id", "sources", "source_id"},
     {"claims", "heading_id", "headings", "heading_id"},
     {"claims", "name_id", "player_names", "name_id"},
     {"claims", "opponent_id", "player_names", "name_id"},
     {"entries", "event_id", "events", "event_id"},
     {"entries", "heading_id", "headings", "heading_id"},
     {"entries", "name_id", "player_names", "name_id"},
     {"entries", "participant_id", "player_names", "name_id"},
     {"game_findings", "event_id, game_id", "pairings", "event_id, game_id"},
     {"game_findings", "run_id", "runs", "run_id"},
     {"rulings", "event_id, game_id", "pairings", "event_id, game_id"},
     {"team_boards", "event_id, game_id", "pairings", "event_id, game_id"},
     {"matches", "event_id", "events", "event_id"},
     {"team_standings", "event_id", "events", "event_id"},
     {"changes", "run_id", "runs", "run_id"},
     {"headings", "event_id", "events", "event_id"},
     {"headings", "source_id", "sources", "source_id"},
     {"player_names", "player_id", "players", "player_id"}}};

std::string dangling_rows(const Reference& reference) {
  const bool of_game = reference.target == "pairings";
  return fmt::format(
      "SELECT {1} FROM walkover.{0} a WHERE ({1}) IS NOT NULL AND NOT EXISTS (SELECT FROM walkover.{2} b WHERE {3})",
      reference.table, reference.columns, reference.target,
      of_game ? "a.event_id = b.event_id AND a.game_id = b.game_id"
              : fmt::format("a.{} = b.{}", reference.columns, reference.key));
}

/// Generates a statement and a query for each real foreign key. These need checking too, since the server ignores them
/// on a replica or in a restore with triggers disabled.
constexpr std::string_view foreign_key_checks = R"(
  SELECT format('%s (%s) refers to rows of %s', conrelid::regclass, own, confrelid::regclass),
         format('SELECT %s FROM %s a WHERE (%1$s) IS NOT NULL AND NOT EXISTS (SELECT FROM %3$s b WHERE %4$s)',
                own, conrelid::regclass, confrelid::regclass, same)
  FROM pg_constraint, LATERAL (
    SELECT string_agg(quote_ident(a.attname), ', ') AS own, string_agg(format('a.%I = b.%I', a.attname, b.attname), ' AND ') AS same
    FROM unnest(conkey, confkey) pair (one, other)
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (conrelid, one) JOIN pg_attribute b ON (b.attrelid, b.attnum) = (confrelid, other)) columns
  WHERE contype = 'f' AND connamespace = 'walkover'::regnamespace
    AND conrelid::regclass::text !~ '_[0-9]+$' -- Citus's shards, which end in a number, repeat their table's keys.
  ORDER BY 1)";

}  // namespace

std::vector<Invariant> check_invariants(Transaction& transaction) {
  std::vector<Invariant> invariants;
  const auto check = [&](std::string statement, std::string_view faulty_rows) {
    const QueryRows rows =
        transaction.query(fmt::format("SELECT count(*), min(faulty::text) FROM ({}) faulty", faulty_rows));
    invariants.push_back({std::move(statement), rows[0].integer(0), std::string(rows[0].text(1))});
  };
  for (const auto& [statement, faulty_rows] : fixed_checks) {
    check(std::string(statement), faulty_rows);
  }
  for (const Reference& each : references) {
    check(fmt::format("walkover.{} ({}) refers to rows of walkover.{}", each.table, each.columns, each.target),
          dangling_rows(each));
  }
  for (const QueryRow& key : transaction.query(foreign_key_checks)) {
    check(std::string(key.text(0)), key.text(1));
  }
  const QueryRows twice = run_audit(transaction, "rated-twice", {});
  invariants.push_back({"no game is rated twice", static_cast<std::int64_t>(twice.rows.size()),
                        twice.empty() ? "" : fmt::format("({})", twice[0].text(0))});
  return invariants;
}

}  // namespace walkover
