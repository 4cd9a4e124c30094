#include "store/write/jobs.hpp"

#include "db/columns.hpp"

namespace walkover {

ServedAs served_as(Transaction& transaction, const std::string& url) {
  const QueryRows rows = transaction.query(
      "SELECT file_name, charset FROM walkover.downloads WHERE url = $1 ORDER BY changed_on DESC, options LIMIT 1",
      url);
  return rows.empty() ? ServedAs() : ServedAs{rows[0].get<std::string>(0), rows[0].get<std::string>(1)};
}

std::vector<StoredDownload> load_downloads(Transaction& transaction, const std::string& options) {
  std::vector<StoredDownload> downloads;
  for (const QueryRow& found : transaction.query(R"(
         SELECT url, final_url, etag, last_modified, lines, readers, file_name, charset, results, pairings, event,
                changed_on - DATE '1970-01-01'
         FROM walkover.downloads WHERE options = $1)",
                                                 options)) {
    RowReader row(found);
    downloads.push_back({row.text(),
                         row.text(),
                         row.text(),
                         row.text(),
                         row.text(),
                         row.text(),
                         {row.text(), row.text()},
                         row.number<std::uint64_t>(),
                         row.number<std::uint64_t>(),
                         row.number<std::uint64_t>(),
                         row.number()});
  }
  return downloads;
}

void save_download(Transaction& transaction, const StoredDownload& download, const std::string& options) {
  transaction.execute(R"(
    WITH old AS (DELETE FROM walkover.downloads WHERE url = $1 AND options = $2)
    INSERT INTO walkover.downloads (url, options, final_url, etag, last_modified, lines, readers, file_name, charset, results,
                                    pairings, event, changed_on)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, DATE '1970-01-01' + $13::integer))",
                      download.url, options, download.final_url, download.etag, download.last_modified, download.lines,
                      download.readers, download.served_as.file_name, download.served_as.charset,
                      static_cast<std::int64_t>(download.results), static_cast<std::int64_t>(download.pairings),
                      static_cast<std::int64_t>(download.event), download.changed_on);
}

void forget_failures(Transaction& transaction, std::string_view code, const std::vector<std::string>& urls) {
  transaction.execute(
      "DELETE FROM walkover.rejects WHERE code = $1 AND path = ANY($2) "
      "AND reject_id NOT IN (SELECT finding_id FROM walkover.acceptances)",
      code, urls);
}

JobNotes load_job_notes(Transaction& transaction, const std::string& job) {
  JobNotes notes;
  for (const QueryRow& row : transaction.query("SELECT kind, subject FROM walkover.job_notes WHERE job = $1", job)) {
    notes.emplace(row.text(0), row.text(1));
  }
  return notes;
}

void save_job_notes(Transaction& transaction, const std::string& job, const JobNotes& before, const JobNotes& after) {
  const auto apply = [&](std::string_view sql, const JobNotes& these, const JobNotes& but_not) {
    std::vector<std::string> kinds;
    std::vector<std::string> subjects;
    for (const auto& note : these) {
      if (!but_not.contains(note)) {
        kinds.push_back(note.first);
        subjects.push_back(note.second);
      }
    }
    if (!kinds.empty()) {
      transaction.execute(sql, job, kinds, subjects);
    }
  };
  apply(
      "DELETE FROM walkover.job_notes WHERE job = $1 AND (kind, subject) IN (SELECT * FROM unnest($2::text[], "
      "$3::text[]))",
      before, after);
  apply("INSERT INTO walkover.job_notes SELECT $1, * FROM unnest($2::text[], $3::text[])", after, before);
}

std::vector<std::string> stored_among(Transaction& transaction, const std::vector<std::string>& paths) {
  std::vector<std::string> stored;
  for (const QueryRow& row : transaction.query(R"(
    SELECT file FROM unnest($1::text[]) file
    WHERE EXISTS (SELECT FROM walkover.sources WHERE path = file)
       OR EXISTS (SELECT FROM walkover.sources WHERE starts_with(path, file || '/')))",
                                               paths)) {
    stored.emplace_back(row.text(0));
  }
  return stored;
}

void note_failure(Transaction& transaction, std::int32_t run, const std::string& cause, bool stored_nothing) {
  transaction.execute("UPDATE walkover.runs SET failure = $2 WHERE run_id = $1", run, cause);
  if (stored_nothing) {
    transaction.execute(R"(
      UPDATE walkover.runs r SET (rule_set_id, weight_set_id, key_version) = (last.rule_set_id, last.weight_set_id, last.key_version)
      FROM (SELECT * FROM walkover.runs WHERE run_id < $1 ORDER BY run_id DESC LIMIT 1) last WHERE r.run_id = $1)",
                        run);
  }
}

}  // namespace walkover
