#include "cli/job.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "fetch/url.hpp"
#include "input/inbox.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "input/yaml_format.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

std::string date_in_form(std::chrono::year_month_day date, std::string_view form) {
  const auto month = static_cast<unsigned>(date.month());
  const auto name = [&](std::string_view names) { return std::string(names.substr(std::size_t{month - 1} * 3, 3)); };
  const std::string year = fmt::format("{:04}", static_cast<int>(date.year()));
  const std::array<std::pair<std::string_view, std::string>, 7> parts = {
      {{"yyyy", year},
       {"yy", year.substr(2)},
       {"mm", fmt::format("{:02}", month)},
       {"dd", fmt::format("{:02}", static_cast<unsigned>(date.day()))},
       {"mon", name("janfebmaraprmayjunjulaugsepoctnovdec")},
       {"Mon", name("JanFebMarAprMayJunJulAugSepOctNovDec")},
       {"MON", name("JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC")}}};
  std::string text;
  for (std::string_view rest = form; !rest.empty();) {
    const auto* part = std::ranges::find_if(parts, [&](const auto& each) { return rest.starts_with(each.first); });
    if (part == parts.end() && std::string_view("-_./").find(rest.front()) == std::string_view::npos) {
      throw Failure(fmt::format(
          "'{}' is not the form of a date; use yyyy, yy, mm, dd, mon, Mon and MON, with - _ . or / between them",
          excerpt(form)));
    }
    text += part == parts.end() ? rest.substr(0, 1) : part->second;
    rest.remove_prefix(part == parts.end() ? 1 : part->first.size());
  }
  return text;
}

namespace fs = std::filesystem;
constexpr int highest_first_number = 999'999'999;

/// Runs `check`, and adds the job file's name and line to any error that it throws.
void check_at(const Yaml& place, const std::function<void()>& check) {
  try {
    check();
  } catch (const std::runtime_error& error) {
    place.fail(error.what());
  }
}

constexpr std::string_view report_commands[] = {"audit", "ratings", "review", "changes", "rejects"};

/// The command that writes an output: `export`, `lists` or one of the reports.
Command command_named(std::string_view name) {
  const Command program = walkover_command();
  const Command& command = *std::ranges::find(program.subcommands, name, &Command::name);
  return command.run ? command
                     : *std::ranges::find(command.subcommands, name == "lists" ? "export" : "list", &Command::name);
}

std::vector<std::string_view> formats_of(std::string_view command) {
  if (command == "lists") {
    return {"csv", "json", "fide", "html"};
  }
  if (command == "export") {
    return {"pgn", "csv", "jsonl", "trf"};
  }
  return command == "audit" ? std::vector<std::string_view>{"table", "csv", "json", "html"}
                            : std::vector<std::string_view>{"table", "csv", "json"};
}

/// The file's ending gives the format when no key does.
void choose_format(JobOutput& output, std::string_view command) {
  std::string ending = fold(fs::path(output.file).extension().string());
  ending.erase(0, 1);
  const std::string of_text = command == "export" ? ending : command == "lists" ? "fide" : "table";
  const std::string format = output.arguments.value("format").value_or(ending == "txt" ? of_text : ending);
  const std::vector<std::string_view> formats = formats_of(command);
  if (std::ranges::count(formats, format) == 0) {
    output.place.fail(
        fmt::format("'{}' is not a format for this; as its `format`, {}", format, suggest(format, formats)));
  }
  output.arguments.options.erase("format");
  const bool is_page = format == "html" && command == "audit";
  output.arguments.options[is_page ? "html" : "format"] = {is_page ? "-" : format};
}

/// Resolves a job's paths and placeholders. Its formats refer to it, and must not outlive it.
class JobReader {
 public:
  JobReader(const std::string& path, std::chrono::year_month_day today)
      : folder_(fs::path(path).parent_path()), today_(today) {}

  Job read(const Yaml& root) {
    Job job{.folder = folder_};
    format().read(root, job);
    return job;
  }

  Arguments read_destinations(const Yaml& root) const {
    Job job;
    for (const yaml::Format<Job>& row : {database_key(), metrics_key()}) {
      if (const auto value = root.find(row.schema.key)) {
        row.read(*value, job);
      }
    }
    return job.settings;
  }

  /// The vocabulary and `ignore` are read before the sources, because each source takes them as its defaults.
  yaml::Format<Job> format() {
    using yaml::key;
    const auto vocabulary = [this](const Yaml& value, Job& /*job*/) {
      every_source_.options.read.vocabulary = path_of(value);
      check_at(value, [&] { check_options(every_source_.options.read); });
    };
    const auto ignore = [this](const Yaml& value, Job& /*job*/) { every_source_.web.ignore = patterns_of(value); };
    const auto source = [this](const Yaml& item, Job& job) { job.sources.push_back(source_of(item)); };
    return yaml::keys<Job>(
        {
            database_key(),
            setting(
                "rules", rules_option, "A built-in rule set or a YAML file; default: the database's",
                [this](const Yaml& value) { return name_or_path_of(value); }, load_rule_set),
            setting(
                "matching", matching_option, "A file of matching weights, or default; default: the database's",
                [this](const Yaml& value) { return value.text() == "default" ? value.text() : path_of(value); },
                match::load_weights),
            setting(
                "sites", sites_option, "A file of sites to add to the built-in ones",
                [this](const Yaml& value) { return path_of(value); },
                [](const std::string& file) { const fetch::Sites sites(file); }),
            key<Job>("vocabulary", {{}, vocabulary}, "A file of words to add to the built-in ones"),
            key<Job>("ignore", {yaml::list_of({}), ignore}, "Patterns of files or links that every source leaves out"),
            key("rest_seconds", &Job::rest, yaml::number(0, 3600), "How long a finished file stays unchanged"),
            key("exports", outputs_format("export"), "Files of games to write"),
            key("reports", outputs_format("audit"), "Reports to write"),
            key("lists", outputs_format("lists"), "Rating lists to rate, and to write if a file is given"),
            setting(
                "fail_on", fail_on_option, "Exit with 4 while a finding is open", &Yaml::text,
                [](const std::string& level) {
                  fails_on_review({.options = {{std::string(fail_on_option.name), {level}}}});
                },
                yaml::word_among({"review"})),
            metrics_key(),
            key("sources", yaml::each<Job>({source_format().schema, source}),
                "A file belongs to the first that fits it")
                .required(),
        },
        true);
  }

 private:
  /// The keys of one source, before it is known whether that is on the web.
  struct SourceKeys {
    ImportOptions options;
    fetch::WebSource web{.is_nightly = true};
  };

  std::vector<std::string> patterns_of(const Yaml& value) const {
    std::vector<std::string> patterns;
    for (const Yaml& item : value.items()) {
      patterns.push_back(text_of(item));
      check_at(item, [&] { fits_any({patterns.back()}, ""); });
    }
    return patterns;
  }

  std::string text_of(const Yaml& value) const {
    std::string text = value.text();
    check_at(value, [&] { text = with_dates(text, today_); });
    if (trim(text).empty()) {
      value.fail("the value is empty; write one, or leave the key out");
    }
    return text;
  }

  fs::path relative_path_of(const Yaml& value) const {
    const std::string text = text_of(value);
    const char* const home = std::getenv("HOME");
    return text.starts_with("~/") && home != nullptr ? home + text.substr(1) : text;
  }

  std::string path_of(const Yaml& value) const { return (folder_ / relative_path_of(value)).string(); }

  /// A built-in set or profile has a plain name.
  std::string name_or_path_of(const Yaml& value) const {
    const std::string text = text_of(value);
    return text.find_first_of("./") == std::string::npos ? text : path_of(value);
  }

  /// A key that sets a command-line option, unless the user gives that option. `check` throws for a wrong value.
  static yaml::Format<Job> setting(std::string_view name, const Option& option, std::string_view help,
                                   const std::function<std::string(const Yaml&)>& parse,
                                   const std::function<void(const std::string&)>& check = {},
                                   yaml::Schema schema = {}) {
    const auto read = [=](const Yaml& value, Job& job) {
      const std::string text = parse(value);
      if (check) {
        check_at(value, [&] { check(text); });
      }
      job.settings.options[std::string(option.name)] = {text};
    };
    return yaml::key<Job>(name, {std::move(schema), read}, help);
  }

  static yaml::Format<Job> database_key() {
    return setting("database", db_option, "A libpq address; default: $WALKOVER_DB, else the private server",
                   [](const Yaml& value) {
                     if (value.text().empty()) {
                       value.fail("the value is empty; write an address, or leave the key out");
                     }
                     return value.text();
                   });
  }

  yaml::Format<Job> metrics_key() const {
    return setting("metrics", metrics_option, "A file for Prometheus's textfile collector",
                   [this](const Yaml& value) { return path_of(value); });
  }

  yaml::Format<SourceKeys> source_format() const {
    using fetch::WebSource;
    using yaml::key;
    const auto text = yaml::value([this](const Yaml& value) { return text_of(value); });
    const auto profile = yaml::value([this](const Yaml& value) { return name_or_path_of(value); });
    const yaml::Format<std::vector<std::string>> patterns{
        yaml::list_of({}), [this](const Yaml& value, std::vector<std::string>& all) {
          std::ranges::copy(patterns_of(value), std::back_inserter(all));
        }};
    const auto of_web = [](yaml::Format<WebSource> row) { return yaml::within(&SourceKeys::web, std::move(row)); };
    const auto of_import = [](yaml::Format<ImportOptions> row) {
      return yaml::within(&SourceKeys::options, std::move(row));
    };
    const auto of_reading = [&](yaml::Format<ReadOptions> row) {
      const auto check = [](const Yaml& value, const ReadOptions& options) {
        check_at(value, [&] { check_options(options); });
      };
      return of_import(yaml::within(&ImportOptions::read, std::move(row).then(check)));
    };
    const auto check_event = [](const Yaml& value, ImportOptions& options) {
      check_at(value, [&] { options.event = checked_event_name(options.event); });
    };
    yaml::Format<SourceKeys> keys = yaml::keys<SourceKeys>(
        {
            key<SourceKeys>("path", {}, "A file, a folder, or a pattern with *, ?, [], {a,b} and **"),
            key<SourceKeys>("url", {}, "An http or https address, in place of a path"),
            of_web(key("from", &WebSource::from, yaml::number(0, highest_first_number),
                       "The first number for {n} in the url")),
            of_web(key("links", &WebSource::links, patterns, "Patterns of the links to follow from the url")),
            of_web(key("within", &WebSource::within, patterns,
                       "Folders into which links may lead, besides the url's own")),
            of_web(key("ignore", &WebSource::ignore, patterns, "Patterns of files or links to leave out")),
            of_reading(
                key("profile", &ReadOptions::profile, profile, "A built-in profile or a YAML file, for its tables")),
            of_reading(key("encoding", &ReadOptions::encoding, text, "Such as windows-1251; default: detect it")),
            of_import(key("event", &ImportOptions::event, text, "All its files are this one event").then(check_event)),
            of_import(key("results_only", &ImportOptions::results_only, "Its PGN never has moves")),
        },
        true);
    keys.schema.words = {"path", "url"};
    return yaml::short_or_full({}, std::move(keys));
  }

  JobSource source_of(const Yaml& item) const {
    SourceKeys keys = every_source_;
    source_format().read(item, keys);
    const auto given = [&](std::string_view key) { return item.is_map() ? item.find(key) : std::nullopt; };
    const auto url = given("url");
    if (url && given("path")) {
      url->fail("a source has a path or a url; keep one");
    }
    JobSource source{.place = url             ? *url
                              : item.is_map() ? item.at("path")
                                              : item,
                     .ignore = keys.web.ignore,
                     .options = keys.options};
    if (url || fetch::is_url(source.place.text())) {
      source.web = std::move(keys.web);
      source.web->url = text_of(source.place);
      check_at(source.place, [&] { fetch::check_source(*source.web); });
      return source;
    }
    for (const std::string_view key : {"from", "links", "within"}) {
      if (const auto value = given(key)) {
        value->fail(fmt::format("'{}' goes with a url; take it out", key));
      }
    }
    source.pattern = relative_path_of(source.place);
    return source;
  }

  /// The keys of an output are the options of its command.
  yaml::Format<JobOutput> output_format(std::string_view command) const {
    using yaml::key;
    const auto file = yaml::within(&JobOutput::file, yaml::value([this](const Yaml& value) { return path_of(value); }));
    std::vector<yaml::Format<JobOutput>> rows = {
        key("file", file, "Where to write. It may hold ${today}, ${yesterday}, ${month}, ${last_month} and ${year}")};
    rows.front().schema.is_required = command != "lists";
    if (command == "lists") {
      rows.push_back(key<JobOutput>("list", {}, "The list's name").required());
    } else if (command != "export") {
      rows.push_back(key<JobOutput>("command", {yaml::word_among({command})}, "Default: audit"));
      rows.back().schema.is_required = command != "audit";
    }
    for (const Option& option : command_named(command).options) {
      const auto read = [this, option](const Yaml& value, JobOutput& output) {
        if (!option.value.empty() || value.flag()) {
          for (const Yaml& one : option.repeatable&& value.is_list() ? value.items() : std::vector{value}) {
            output.arguments.options[std::string(option.name)].push_back(text_of(one));
          }
        }
      };
      const yaml::Schema schema = option.name == "format" ? yaml::word_among(formats_of(command))
                                  : option.value.empty()  ? yaml::plain<bool>().schema
                                  : option.repeatable     ? yaml::list_of({})
                                                          : yaml::Schema();
      if (option.name != db_option.name && option.name != "output" && option.name != "html") {
        rows.push_back(
            key<JobOutput>(absl::StrReplaceAll(std::string(option.name), {{"-", "_"}}), {schema, read}, option.help));
      }
    }
    return yaml::short_or_full(file, yaml::keys(std::move(rows), true));
  }

  /// An item under `reports` runs `audit`, unless its key `command` names another command.
  yaml::Format<Job> outputs_format(std::string_view command) const {
    std::vector<yaml::Schema> schemas;
    for (const std::string_view one : command == "audit" ? Words(report_commands) : Words(&command, 1)) {
      schemas.push_back(output_format(one).schema);
    }
    return yaml::each<Job>({yaml::either(std::move(schemas)), [this, command](const Yaml& item, Job& job) {
                              const auto named =
                                  command == "audit" && item.is_map() ? item.find("command") : std::nullopt;
                              add_output(item, named ? report_commands[named->one_of(report_commands)] : command, job);
                            }});
  }

  void add_output(const Yaml& item, std::string_view command, Job& job) const {
    JobOutput output{.place = item, .command = command_named(command)};
    if (command == "lists") {
      output.arguments.operands = {job.lists.emplace_back(item.is_map() ? item.at("list") : item).text()};
      if (!item.is_map() || item.pairs().size() == 1) {
        return;
      }
    }
    output_format(command).read(item, output);
    if (output.file.empty()) {
      item.at("file");
    }
    choose_format(output, command);
    if (std::ranges::count(job.outputs, output.file, &JobOutput::file) != 0) {
      item.fail("another export or report has this file; give each its own");
    }
    job.outputs.push_back(std::move(output));
  }

  fs::path folder_;
  std::chrono::year_month_day today_;
  SourceKeys every_source_;
};

}  // namespace

std::string with_dates(std::string text, std::chrono::year_month_day today) {
  const std::map<std::string_view, std::pair<std::chrono::year_month_day, std::string_view>> dates = {
      {"today", {today, "yyyy-mm-dd"}},
      {"yesterday", {std::chrono::sys_days(today) - std::chrono::days(1), "yyyy-mm-dd"}},
      {"month", {today.year() / today.month() / 1, "yyyy-mm"}},
      {"last_month", {(today.year() / today.month() - std::chrono::months(1)) / 1, "yyyy-mm"}},
      {"year", {today.year() / 1 / 1, "yyyy"}}};
  for (std::size_t at = 0; (at = text.find("${", at)) != std::string::npos;) {
    const std::string inside = text.substr(at + 2, text.find('}', at) - at - 2);
    const std::size_t colon = inside.find(':');
    const auto found = dates.find(inside.substr(0, colon));
    if (found == dates.end()) {
      throw Failure(
          fmt::format("'${{{}}}' is not known; use today, yesterday, month, last_month or year", excerpt(inside)));
    }
    const auto& [date, usual_form] = found->second;
    const std::string filled =
        date_in_form(date, colon == std::string::npos ? usual_form : std::string_view(inside).substr(colon + 1));
    text.replace(at, inside.size() + 3, filled);
    at += filled.size();
  }
  return text;
}

Job load_job(const std::string& path, std::chrono::year_month_day today) {
  return JobReader(path, today).read(Yaml::load(path));
}

yaml::Schema job_schema() {
  return JobReader("", {}).format().schema;
}

std::optional<Arguments> settings_of_faulty_job(const std::string& path, std::chrono::year_month_day today) {
  try {
    return JobReader(path, today).read_destinations(Yaml::load(path));
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace walkover
