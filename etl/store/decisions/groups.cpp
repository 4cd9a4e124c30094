#include "store/decisions/groups.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "model/error.hpp"

namespace walkover {

void require_stored(Transaction& transaction, std::string_view thing, const RowIdList& ids) {
  const QueryRows missing = transaction.query(
      fmt::format(
          "SELECT id FROM unnest($1::integer[]) id WHERE NOT EXISTS (SELECT FROM walkover.{0}s WHERE {0}_id = id)",
          thing),
      ids);
  if (!missing.empty()) {
    throw Failure(fmt::format("there is no {0} {1}; `walkover {0}s list` shows the ids", thing, missing[0].text(0)));
  }
}

RowIdList headings_of_events(Transaction& transaction, const std::vector<EventId>& events) {
  return first_column(
      transaction.query("SELECT heading_id FROM walkover.headings WHERE event_id = ANY($1) ORDER BY 1", events));
}

EventId event_of_heading(Transaction& transaction, std::int32_t heading) {
  return transaction.value<EventId>("SELECT event_id FROM walkover.headings WHERE heading_id = $1", heading);
}

std::string name_of_event(Transaction& transaction, EventId event) {
  return transaction.value<std::string>("SELECT name FROM walkover.events WHERE event_id = $1", event);
}

void set_group_of_headings(Transaction& transaction, const RowIdList& headings, std::int32_t group) {
  transaction.execute("UPDATE walkover.headings SET manual_group = $2 WHERE heading_id = ANY($1)", headings, group);
}

void add_alias(Transaction& transaction, const std::string& alias, const std::string& name,
               const std::vector<std::string>& former_names) {
  transaction.execute("UPDATE walkover.event_aliases SET name = $2 WHERE name = ANY($1)", former_names, name);
  transaction.execute("INSERT INTO walkover.event_aliases VALUES ($1, $2) ON CONFLICT (alias) DO UPDATE SET name = $2",
                      alias, name);
}

bool delete_alias(Transaction& transaction, const std::string& alias) {
  return transaction.execute("DELETE FROM walkover.event_aliases WHERE alias = $1", alias) > 0;
}

RowIdList names_of_players(Transaction& transaction, const RowIdList& players, bool as_written) {
  return first_column(transaction.query(R"(
    SELECT name_id FROM walkover.player_names WHERE player_id = ANY($1)
    UNION SELECT written.name_id FROM walkover.player_names own JOIN walkover.player_names written USING (identity)
    WHERE $2 AND own.player_id = ANY($1) AND written.player_id IS NULL AND written.namesake IS NOT DISTINCT FROM own.namesake
      AND coalesce(written.fide_id, own.fide_id) IS NOT DISTINCT FROM own.fide_id
      AND coalesce(written.national_id, own.national_id) IS NOT DISTINCT FROM own.national_id ORDER BY 1)",
                                        players, as_written));
}

std::int32_t player_of_names(Transaction& transaction, const RowIdList& names) {
  return transaction.value<std::int32_t>("SELECT min(player_id) FROM walkover.player_names WHERE name_id = ANY($1)",
                                         names);
}

std::uint64_t set_group_of_names(Transaction& transaction, const RowIdList& names, std::int32_t group) {
  return transaction.execute(
      "UPDATE walkover.player_names SET manual_group = nullif($2, 0) WHERE name_id = ANY($1) AND "
      "coalesce(manual_group, 0) <> $2",
      names, group);
}

std::vector<EventId> events_of_names(Transaction& transaction, const RowIdList& names, bool several) {
  const std::vector<std::int32_t> players = first_column(transaction.query(
      "SELECT DISTINCT player_id FROM walkover.player_names WHERE name_id = ANY($1) AND player_id IS NOT NULL", names));
  return first_column(transaction.query(R"(
    SELECT event_id FROM (
      SELECT event_id, white_name_id FROM walkover.pairings WHERE white_id = ANY($3) AND white_name_id = ANY($1)
      UNION SELECT event_id, black_name_id FROM walkover.pairings WHERE black_id = ANY($3) AND black_name_id = ANY($1)
UNION SELECT event_id, participant_id FROM walkover.entries WHERE participant_id = ANY($1)) names
    JOIN walkover.events USING (event_id) GROUP BY event_id, roundless HAVING NOT roundless OR $2 AND count(*) > 1)",
                                        names, several, players));
}

std::string rival_ids(Transaction& transaction, const RowIdList& players) {
  const QueryRows rivals = transaction.query(R"(
    SELECT string_agg(DISTINCT id, ' and ') FROM walkover.player_names, LATERAL (VALUES ('FIDE:' || fide_id), (national_id), ('member:' || member_id)) ids (id)
    WHERE player_id = ANY($1) GROUP BY split_part(id, ':', 1) HAVING count(DISTINCT id) > 1)",
                                             players);
  return rivals.empty() ? "" : rivals[0].get<std::string>(0);
}

GameId game_between(Transaction& transaction, const RowIdList& players, const std::vector<EventId>& events) {
  return transaction.value<GameId>(R"(
    SELECT coalesce(min(game_id), 0) FROM chess.games WHERE white_id = ANY($1) AND black_id = ANY($1) AND white_id <> black_id
       AND (cardinality($2::integer[]) = 0 OR event_id = ANY($2)))",
                                   players, events);
}

void add_namesakes(Transaction& transaction, const std::vector<EventId>& events, const RowIdList& names,
                   const std::string& label) {
  transaction.execute(R"(
    INSERT INTO walkover.namesakes SELECT heading_id, unnest($2::integer[]), $3 FROM walkover.headings WHERE event_id = ANY($1)
    ON CONFLICT (heading_id, name_id) DO UPDATE SET label = $3)",
                      events, names, label);
}

std::vector<EventId> delete_namesakes(Transaction& transaction, const RowIdList& names) {
  return first_column(transaction.query(R"(
    WITH gone AS (
      DELETE FROM walkover.namesakes s USING walkover.player_names labelled JOIN walkover.player_names own USING (identity)
      WHERE labelled.name_id = s.name_id AND own.name_id = ANY($1) AND coalesce(own.namesake, s.label) = s.label RETURNING heading_id)
    SELECT DISTINCT event_id FROM gone JOIN walkover.headings USING (heading_id) WHERE event_id IS NOT NULL)",
                                        names));
}

}  // namespace walkover
