#include "store/lists/save_list.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "store/event_rows.hpp"
#include "store/lists/listed_players.hpp"

namespace walkover {
namespace {

/// Works out which list is used when two have the same month and kind. A list of a single kind beats a combined list.
/// Otherwise the path that sorts last wins, and then its latest version. So the order of imports matters only among
/// versions of one path.
void rank_lists(Transaction& transaction) {
  transaction.execute(R"(
    UPDATE walkover.rating_lists l SET precedence = n.precedence
    FROM (SELECT source_id, dense_rank() OVER (ORDER BY period NULLS FIRST, NOT combined, path COLLATE "C", source_id) AS precedence
          FROM walkover.rating_lists JOIN walkover.sources USING (source_id)) n
    WHERE l.source_id = n.source_id;
    UPDATE walkover.rating_lists l SET outranked_by = (
      SELECT array_agg(o.source_id) FROM walkover.rating_lists o
      WHERE o.period = l.period AND o.kind = l.kind AND o.precedence > l.precedence))");
}

}  // namespace

ListSaver::ListSaver(Transaction& transaction, std::int32_t run, Counters& counters, std::int32_t source)
    : transaction_(transaction),
      run_(run),
      counters_(counters),
      source_(source),
      rows_(transaction, "walkover.list_rows") {}

void ListSaver::put(const ListRow& listed) {
  constexpr std::string_view names[][3] = {
      {"rating", "games", "k"}, {"rapid_rating", "rapid_games", "rapid_k"}, {"blitz_rating", "blitz_games", "blitz_k"}};
  RowWriter row(rows_);
  row.integer("source_id", source_).integer("fide_id", listed.fide_id).integer("line", listed.line);
  for (std::size_t kind = 0; kind < listed.ratings.size(); ++kind) {
    const ListedRating& one = listed.ratings[kind];
    row.small_or_null(names[kind][0], one.rating).small_or_null(names[kind][2], one.k);
    row.small(names[kind][1], one.rating == 0 && one.games == 0 ? std::nullopt : std::optional(one.games));
  }
  row.small_or_null("birth_year", listed.birth_year).flag("inactive", listed.inactive).text("name", listed.name);
  row.text_or_null("federation", listed.federation).text_or_null("sex", listed.sex).text_or_null("title", listed.title);
  row.text_or_null("womens_title", listed.womens_title).text_or_null("other_titles", listed.other_titles);
}

void ListSaver::abandon() {
  rows_.finish();
  transaction_.execute("DELETE FROM walkover.list_rows WHERE source_id = $1", source_);
}

void ListSaver::finish(const Source& source, RatingList& list) {
  rows_.finish();
  write_source(source, list);
  rank_lists(transaction_);
  // Without fresh statistics, the planner assumes that the new source has no rows.
  transaction_.execute("ANALYZE walkover.list_rows (source_id, fide_id), walkover.rating_lists");
  add_listed_players(transaction_, counters_, source_);
  compare_with_others(list);
  write_rejects_and_findings(source, list);
}

void ListSaver::write_source(const Source& source, const RatingList& list) {
  transaction_.execute(
      "WITH mended AS (DELETE FROM walkover.rejects WHERE path = $3 AND source_id IS NULL) "
      "INSERT INTO walkover.sources (source_id, run_id, path, sha256, bytes, format, encoding, records, results_only) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, false)",
      source_, run_, source.path, source.sha256, source.bytes, source.format, source.encoding, source.records);
  transaction_.execute(
      "INSERT INTO walkover.rating_lists (source_id, kind, period, combined) "
      "SELECT $1, kind, to_date(nullif($2, ''), 'YYYY-MM'), $3 FROM unnest(CASE WHEN $3 THEN "
      "enum_range(NULL::walkover.rating_kind) ELSE ARRAY[nullif($4, '')::walkover.rating_kind] END) kind",
      source_, list.month.text(), list.combined, list.kind ? word(*list.kind) : "");
}

void ListSaver::compare_with_others(RatingList& list) {
  // Lists of the same path are not compared, because a new version is expected to differ.
  for (const QueryRow& other : transaction_.query(R"(
         SELECT o.source_id, o.kind, o.precedence > l.precedence
         FROM walkover.rating_lists l JOIN walkover.rating_lists o USING (period, kind)
         JOIN walkover.sources ls ON ls.source_id = l.source_id JOIN chess.sources os ON os.source_id = o.source_id
         WHERE l.source_id = $1 AND os.path <> ls.path AND os.next_version_id IS NULL ORDER BY 1, 2)",
                                                  source_)) {
    const auto differing = transaction_.value<std::int64_t>(
        "SELECT count(*) FROM walkover.list_ratings a JOIN walkover.list_ratings b USING (fide_id, kind) "
        "WHERE a.source_id = $1 AND b.source_id = $2 AND kind = $3 AND a.rating IS DISTINCT FROM b.rating",
        source_, other.integer(0), other.text(1));
    if (differing > 0) {
      list.findings.push_back(
          {"lists_differ", Severity::advice,
           fmt::format("source {} is a list of the same month with other {} ratings ({}), and {} are used; if that is "
                       "wrong, `walkover sources remove {}`",
                       other.integer(0), other.text(1), differing, other.boolean(2) ? "those" : "this list's",
                       other.boolean(2) ? other.integer(0) : source_)});
    }
  }
}

void ListSaver::write_rejects_and_findings(const Source& source, const RatingList& list) {
  CopyIn rejects(transaction_, "walkover.rejects");
  for (const Reject& reject : list.rejects) {
    RowWriter row = write_row(rejects, reject_columns, reject);
    row.big("reject_id", counters_.next_finding_id++)
        .integer("run_id", run_)
        .integer("source_id", source_)
        .text("path", source.path);
  }
  rejects.finish();
  CopyIn findings(transaction_, "walkover.source_findings");
  for (const Finding& finding : list.findings) {
    RowWriter row = write_row(findings, finding_columns, finding);
    row.big("finding_id", counters_.next_finding_id++)
        .integer("run_id", run_)
        .integer("source_id", source_)
        .integer_or_null("line", finding.line);
  }
  findings.finish();
}

bool lacks_month_or_kind(Transaction& transaction, std::int32_t source) {
  return !transaction
              .query("SELECT FROM walkover.rating_lists WHERE source_id = $1 AND (period IS NULL OR kind IS NULL)",
                     source)
              .empty();
}

void remove_list(Transaction& transaction, std::int32_t source) {
  if (transaction.execute("DELETE FROM walkover.rating_lists WHERE source_id = $1", source) == 0) {
    return;
  }
  transaction.execute("DELETE FROM walkover.list_rows WHERE source_id = $1", source);
  rank_lists(transaction);
  drop_unlisted_players(transaction);
}

}  // namespace walkover
