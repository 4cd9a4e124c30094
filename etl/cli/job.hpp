#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "fetch/download.hpp"
#include "input/yaml.hpp"
#include "pipeline/import.hpp"

namespace walkover {

struct JobSource {
  Yaml place;                     ///< For messages.
  std::filesystem::path pattern;  ///< Empty for a source on the web.
  std::optional<fetch::WebSource> web;
  std::vector<std::string> ignore;  ///< The job's patterns and its own.
  ImportOptions options;
};

/// A file that a command writes after the import.
struct JobOutput {
  Yaml place;
  std::string file;
  Command command;
  Arguments arguments;
};

/// A job file, with its keys turned into the options of the same names and its paths resolved.
struct Job {
  std::filesystem::path folder;
  Arguments settings;  ///< db, rules, matching, sites, fail-on and metrics.
  std::chrono::seconds rest{5};
  std::vector<JobSource> sources;
  std::vector<JobOutput> outputs;
  std::vector<Yaml> lists;  ///< The names of the lists to rate.
};

/// Throws a Failure that names the file and the line. `today` fills in placeholders such as ${last_month}.
Job load_job(const std::string& path, std::chrono::year_month_day today);

yaml::Schema job_schema();

/// The `database` and `metrics` of a job that cannot be loaded, so that its failure can be recorded where it is
/// looked for. None if even they cannot be read.
std::optional<Arguments> settings_of_faulty_job(const std::string& path, std::chrono::year_month_day today);

/// Fills in a job's ${today}, ${yesterday}, ${month}, ${last_month} and ${year}. A form may follow the name, in which
/// yyyy, yy, mm, dd, mon, Mon and MON stand for parts of that date: ${month:monyy} is "mar26". Throws Failure for
/// another name.
std::string with_dates(std::string text, std::chrono::year_month_day today);

}  // namespace walkover
