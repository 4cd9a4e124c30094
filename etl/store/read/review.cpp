#include "store/read/review.hpp"
#include <fmt/format.h>

namespace walkover {

QueryRows review_order(Transaction& transaction, const Filter& filter) {
  return transaction.query(R"(
    WITH queue AS MATERIALIZED (TABLE walkover.review_rows),
    advice AS MATERIALIZED (
      SELECT severity, event_id, pairing_id, code, finding_id, source_id, line, message FROM chess.findings
      WHERE open AND (severity = 'advice') = $1 AND severity = 'advice' AND code <> 'ruling_evidence_changed'),
    members AS (
      SELECT item_id, array_agg(DISTINCT game_id) FILTER (WHERE held) AS games, array_agg(DISTINCT event_id) AS events FROM queue GROUP BY 1),
    every AS (
      SELECT severity, event_id, game_id, code, finding_id, source_id, line, message, waiting, games, events
      FROM queue JOIN members USING (item_id) WHERE is_first
      UNION ALL SELECT *, false, NULL, ARRAY[event_id] FROM advice),
    sources_of_events AS MATERIALIZED (SELECT DISTINCT source_id FROM walkover.claims WHERE event_id = ANY($3)),
    chosen AS (
      SELECT *, count(*) FILTER (WHERE severity = 'review' AND NOT waiting) OVER (PARTITION BY event_id) AS in_event FROM every
      WHERE ($2::text IS NULL OR code = $2) AND (cardinality($3::integer[]) = 0 OR events && $3 OR (
        event_id IS NULL AND source_id IN (TABLE sources_of_events)))),
    games AS MATERIALIZED (
      SELECT event_id, game_id, reason, round, board FROM walkover.pairings WHERE (event_id, game_id) IN (SELECT event_id, game_id FROM chosen)),
    items AS (
      SELECT f.*, row_number() OVER (ORDER BY severity <> 'review', in_event DESC, event_id, waiting,
               g.reason IS DISTINCT FROM 'suspected_forfeit', g.round, g.board, source_id, line, finding_id, game_id) AS place
      FROM chosen f LEFT JOIN games g USING (event_id, game_id) ORDER BY place LIMIT $4)
    SELECT game_id, finding_id, event_id, concat_ws(', ', e.name, e.section) AS event, code, severity, source_id, line, message,
           array_to_string(games, ' ') AS held_games
    FROM items LEFT JOIN walkover.events e USING (event_id) ORDER BY place)",
                           filter.advice || filter.code.has_value(), filter.code, filter.events, filter.limit);
}

std::map<GameId, std::string> queued_codes(Transaction& transaction, const std::vector<GameId>& games) {
  std::map<GameId, std::string> codes;
  for (const QueryRow& row : transaction.query(
           "SELECT game_id, string_agg(DISTINCT code, ', ') FROM chess.review_queue WHERE game_id = ANY($1) GROUP BY 1",
           games)) {
    codes.emplace(row.integer(0), row.text(1));
  }
  return codes;
}

QueryRows describe_items(Transaction& transaction, std::span<const QueryRow> items) {
  const auto column = [&](std::size_t index) {
    std::vector<std::optional<std::string>> texts;
    for (const QueryRow& item : items) {
      texts.push_back(item.is_null(index) ? std::nullopt : std::optional<std::string>(item.text(index)));
    }
    return texts;
  };
  std::vector<GameId> in_dispute;
  for (const QueryRow& item : items) {
    if (item.text(4) == "tables_disagree") {
      in_dispute.push_back(item.integer(0));
    }
  }
  return transaction.query(R"(
    WITH items AS (
      SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::integer[], $4::text[], $5::text[], $6::integer[], $7::integer[], $8::text[], $9::text[])
        WITH ORDINALITY i (game_id, finding_id, event_id, code, severity, source_id, line, message, held_games, place)),
    games AS MATERIALIZED (SELECT * FROM walkover.pairings WHERE game_id = ANY($1)),
    links AS MATERIALIZED (SELECT * FROM walkover.game_links WHERE finding_game_id = ANY($1)),
    copies AS MATERIALIZED (SELECT * FROM walkover.held_copies WHERE of_events AND game_id = ANY($1)),
        -- A game's own claims, and where tables disagree, those of its players' other pairings in the round.
    claims AS MATERIALIZED (
      SELECT game_id, true AS own, source_id, line, name_id, opponent_id, reversed, mark::text, opponent_mark::text FROM walkover.claims
      WHERE event_id = ANY($3) AND game_id = ANY($1) AND NOT superseded
      UNION ALL
      SELECT g.game_id, false, source_id, line, name_id, opponent_id, reversed, mark::text, opponent_mark::text
      FROM walkover.pairings g JOIN walkover.pairings o USING (event_id, round)
      JOIN walkover.claims c ON (c.event_id, c.game_id) = (o.event_id, o.game_id)
      WHERE g.game_id = ANY($10) AND o.game_id <> g.game_id AND NOT superseded
        AND ARRAY[o.white_name_id, o.black_name_id] && ARRAY[g.white_name_id, g.black_name_id]),
    first_claims AS (SELECT DISTINCT ON (game_id) game_id, source_id, line FROM claims WHERE own ORDER BY game_id, source_id, line),
    from_whites_side AS (
      SELECT game_id, own, source_id, line, CASE WHEN reversed THEN opponent_id ELSE name_id END AS white,
             CASE WHEN reversed THEN name_id ELSE opponent_id END AS black,
             CASE WHEN NOT reversed THEN mark WHEN opponent_mark IS NOT NULL THEN opponent_mark
                  WHEN mark LIKE '%win' THEN replace(mark, 'win', 'loss') ELSE replace(mark, 'loss', 'win') END AS mark
      FROM claims),
    statements AS (
      SELECT game_id, own, format('%s: %s (%s%s)', concat_ws(' against ', w.name, b.name), replace(mark, '_', ' '),
                             (array_agg(regexp_replace(path, '.*/', '') || ':' || line ORDER BY source_id, line))[1],
                             ' and ' || nullif(count(*) - 1, 0) || ' more') AS said
      FROM from_whites_side JOIN walkover.sources USING (source_id)
      LEFT JOIN walkover.player_names w ON w.name_id = white LEFT JOIN walkover.player_names b ON b.name_id = black
      GROUP BY game_id, own, w.name, b.name, mark),
    sides AS (SELECT game_id, string_agg(said, '; ' ORDER BY own DESC, said) AS sides FROM statements GROUP BY 1 HAVING count(*) > 1)
SELECT f.severity, f.event_id, e.name AS event, g.round, f.game_id, coalesce(wp.name, w.name) AS white,
           coalesce(bp.name, b.name) AS black, g.result::text, f.code, f.finding_id, coalesce(s.path, r.path) AS path,
           CASE WHEN f.finding_id IS NULL THEN c.line ELSE f.line END AS line, f.message, d.other, d.if_same, d.if_different,
           CASE WHEN g.reason IN ('disputed', 'suspected_forfeit') OR f.code LIKE '%disagree' THEN sides END AS sides, held_games
    FROM items f
    LEFT JOIN first_claims c USING (game_id) LEFT JOIN sides USING (game_id)
    LEFT JOIN walkover.sources s ON s.source_id = coalesce(f.source_id, c.source_id)
    LEFT JOIN walkover.rejects r ON r.reject_id = f.finding_id
    LEFT JOIN walkover.events e USING (event_id)
    LEFT JOIN games g USING (event_id, game_id)
    LEFT JOIN walkover.player_names w ON w.name_id = g.white_name_id LEFT JOIN walkover.players wp ON wp.player_id = w.player_id
    LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id LEFT JOIN walkover.players bp ON bp.player_id = b.player_id
    LEFT JOIN LATERAL (
      SELECT format('game %s may be a copy of game %s', g.game_id, g.first_copy_id),
             format('walkover decide %s --rated no --why "a copy of game %s"', g.game_id, g.first_copy_id),
             format('walkover decide %s --rated yes --why "a game of its own"', g.game_id)
      WHERE f.code = 'second_copy' AND g.game_id NOT IN (SELECT game_id FROM copies)
      UNION ALL
      SELECT format('event %s may be event %s; games held: %s', c.event_id, other_event_id, c.games),
             format('walkover events merge %s %s', other_event_id, c.event_id),
             format('walkover events separate %s %s', other_event_id, c.event_id)
      FROM copies c WHERE f.code = 'second_copy' AND c.game_id = g.game_id
      UNION ALL
      SELECT format('%s %s may be %s %s; games held: %s', subject, ids.own, subject, ids.other,
                    (SELECT count(*) FROM links WHERE finding_game_id = l.game_id)),
             CASE subject WHEN 'game' THEN format('walkover decide %s --rated no --why "a copy of game %s"', ids.own, ids.other)
                          ELSE format('walkover %ss merge %s %s', subject, ids.other, ids.own) END,
             CASE subject WHEN 'game' THEN format('walkover decide %s --rated yes --why "a game of its own"', ids.own)
                          ELSE format('walkover %ss separate %s %s', subject, ids.other, ids.own) END
      FROM links l
      LEFT JOIN walkover.player_names one USING (name_id) LEFT JOIN walkover.player_names two ON two.name_id = l.other_name_id,
      LATERAL (SELECT CASE subject WHEN 'event' THEN l.event_id WHEN 'player' THEN one.player_id ELSE l.game_id END,
                      CASE subject WHEN 'event' THEN l.other_event_id WHEN 'player' THEN two.player_id ELSE l.other_game_id END) ids (own, other)
      WHERE (l.event_id, l.game_id, l.finding_game_id) = (g.event_id, g.game_id, g.game_id) AND subject <> 'search'
        AND f.code IN ('possible_same_event', 'ambiguous_match', 'possible_same_player', 'possible_duplicate')
    ) d (other, if_same, if_different) ON true
    ORDER BY place)",
                           column(0), column(1), column(2), column(4), column(5), column(6), column(7), column(8),
                           column(9), in_dispute);
}

QueryRows open_findings(Transaction& transaction, const Filter& filter) {
  return describe_items(transaction, review_order(transaction, filter).rows);
}

QueryRows finding_details(Transaction& transaction, std::int64_t finding) {
  return transaction.query(
      "SELECT finding_id, source_id, path, line, code, message, open FROM chess.findings JOIN walkover.sources USING "
      "(source_id) WHERE finding_id = $1 "
      "UNION ALL SELECT reject_id, NULL, path, line, code, message, open FROM chess.rejects WHERE reject_id = $1 AND "
      "source_id IS NULL",
      finding);
}

std::optional<StoredDoubt> doubt_about(Transaction& transaction, GamePlace place) {
  const QueryRows rows = transaction.query(R"(
    SELECT subject, CASE subject WHEN 'event' THEN l.event_id WHEN 'player' THEN one.player_id ELSE l.game_id END,
           CASE subject WHEN 'event' THEN l.other_event_id WHEN 'player' THEN two.player_id ELSE l.other_game_id END,
           l.other_game_id, l.score, l.weights
    FROM walkover.game_links l
    LEFT JOIN walkover.player_names one USING (name_id) LEFT JOIN walkover.player_names two ON two.name_id = l.other_name_id
    WHERE (l.event_id, l.game_id) = ($1, $2) AND subject <> 'search'
    UNION ALL
    SELECT CASE WHEN of_events THEN 'event' ELSE 'game' END, CASE WHEN of_events THEN event_id ELSE game_id END,
           CASE WHEN of_events THEN other_event_id ELSE first_copy_id END, first_copy_id, NULL, NULL
    FROM walkover.held_copies WHERE (event_id, game_id) = ($1, $2)
    ORDER BY 5 LIMIT 1)",
                                           place.event, place.game);
  if (rows.empty()) {
    return std::nullopt;
  }
  const QueryRow& row = rows[0];
  return StoredDoubt{std::string(row.text(0)), row.integer(1),           row.integer(2),
                     row.integer(3),           std::string(row.text(4)), std::string(row.text(5))};
}

QueryRows game_sides(Transaction& transaction, GamePlace place) {
  return transaction.query(R"(
    SELECT w.player_id AS white_id, coalesce(white_rating, white_national_rating) AS white_rating,
           b.player_id AS black_id, coalesce(black_rating, black_national_rating) AS black_rating,
           EXISTS (SELECT FROM walkover.rulings WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NULL) AS ruled
    FROM walkover.pairings g JOIN walkover.player_names w ON w.name_id = g.white_name_id
    LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id WHERE (event_id, game_id) = ($1, $2))",
                           place.event, place.game);
}

QueryRows rest_of_round(Transaction& transaction, GamePlace place, int limit) {
  return transaction.query(R"(
    WITH sides AS (
      SELECT game_id, player_id FROM walkover.pairings g
      JOIN walkover.player_names n ON n.name_id IN (g.white_name_id, g.black_name_id)
      WHERE g.event_id = $1 AND g.round = (SELECT round FROM walkover.pairings WHERE (event_id, game_id) = ($1, $2)))
    SELECT game_id, player, opponent, mark, source_id, s.path, line
    FROM chess.claims c JOIN walkover.sources s USING (source_id)
    WHERE event_id = $1 AND NOT superseded AND game_id IN (
      SELECT other.game_id FROM sides own JOIN sides other USING (player_id) WHERE own.game_id = $2 AND other.game_id <> $2)
    ORDER BY game_id, source_id, line LIMIT $3)",
                           place.event, place.game, limit);
}

QueryRows shared_games(Transaction& transaction, std::string_view subject, std::int64_t one, std::int64_t other,
                       int limit) {
  // Besides the pairs that the matcher has noted: two events' games of the same players, and two players' games in one
  // event against the same opponent.
  const std::string_view pairs = subject == "event" ? R"(
      SELECT game_id, other_game_id FROM walkover.game_links WHERE (event_id, other_event_id) = ($1, $2)
      UNION SELECT other_game_id, game_id FROM walkover.game_links WHERE (event_id, other_event_id) = ($2, $1)
      UNION SELECT game_id, first_copy_id FROM walkover.held_copies WHERE (event_id, other_event_id) = ($1, $2)
      UNION SELECT first_copy_id, game_id FROM walkover.held_copies WHERE (event_id, other_event_id) = ($2, $1)
      UNION SELECT a.game_id, b.game_id FROM chess.games a JOIN chess.games b
        ON (least(a.white_id, a.black_id), greatest(a.white_id, a.black_id)) = (least(b.white_id, b.black_id), greatest(b.white_id, b.black_id))
      WHERE a.event_id = $1 AND b.event_id = $2 AND a.white_id + a.black_id > 0)"
                                                    : R"(
      SELECT a.game_id, b.game_id FROM chess.player_rounds a JOIN chess.player_rounds b USING (event_id, opponent_id)
      WHERE a.player_id = $1 AND b.player_id = $2)";
  return transaction.query(fmt::format(R"(
    WITH pairs (one, other) AS MATERIALIZED ({} LIMIT $3),
    games AS MATERIALIZED (
      SELECT game_id, event_id, round, white, black, result FROM chess.games
      WHERE game_id = ANY(ARRAY(SELECT one FROM pairs UNION SELECT other FROM pairs)))
    SELECT a.game_id, a.round, a.white, a.black, a.result, b.game_id AS other_game_id, b.round AS other_round,
           b.white AS other_white, b.black AS other_black, b.result AS other_result
    FROM pairs JOIN games a ON a.game_id = one JOIN games b ON b.game_id = other
    ORDER BY a.event_id, a.round, a.game_id)",
                                       pairs),
                           one, other, limit);
}

}  // namespace walkover
