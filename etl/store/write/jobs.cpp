#include "store/write/jobs.hpp"

namespace walkover {

std::vector<StoredDownload> load_downloads(Transaction& transaction, const std::string& options) {
  std::vector<StoredDownload> downloads;
  for (const QueryRow& row : transaction.query(
           "SELECT url, etag, last_modified, lines, readers FROM walkover.downloads WHERE options = $1", options)) {
    downloads.push_back({row.get<std::string>(0), row.get<std::string>(1), row.get<std::string>(2),
                         row.get<std::string>(3), row.get<std::string>(4)});
  }
  return downloads;
}

void save_download(Transaction& transaction, const StoredDownload& download, const std::string& options) {
  transaction.execute(
      "WITH old AS (DELETE FROM walkover.downloads WHERE url = $1 AND options = $2) "
      "INSERT INTO walkover.downloads VALUES ($1, $2, $3, $4, $5, $6)",
      download.url, options, download.etag, download.last_modified, download.lines, download.readers);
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
