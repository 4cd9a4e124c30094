#pragma once

#include <vector>

#include "cli/job.hpp"
#include "pipeline/import.hpp"
#include "store/write/jobs.hpp"

namespace walkover {

/// One group for each of the job's sources, as yet without local files.
std::vector<InputGroup> groups_of_job(const Job& job, const Arguments& settings);

/// What a job saw and said in its last run, so that it says each thing only in the first run that finds it so.
class JobMemory {
 public:
  JobMemory(Run& run, const Arguments& settings);

  /// Notes the subject for the next run, and returns whether the last run had not noted it.
  bool is_new(std::string_view code, const std::string& subject);

  /// Notes the job's files, and tells of the stored ones that were among the last run's and are gone.
  void note_files(const std::vector<std::string>& files);

  /// After the import, drops its notices of empty files that were mentioned before, and saves the notes. A source that
  /// still gives no results stays in the summary, but only as advice.
  void close();

 private:
  Run& run_;
  std::string job_;
  JobNotes before_;
  JobNotes now_;
};

/// Adds the local files that are ready to those groups. It also tells of a pattern that has never fitted a file and a
/// stored file that has gone, and drops the skipped links that were mentioned before.
void gather_files(const Job& job, const Arguments& settings, Run& run, JobMemory& memory,
                  std::vector<InputGroup>& groups);

}  // namespace walkover
