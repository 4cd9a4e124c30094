#include "cli/job.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "cli/importing.hpp"
#include "cli/monitor.hpp"
#include "cli/placeholders.hpp"
#include "cli/shared_options.hpp"
#include "fetch/url.hpp"
#include "input/inbox.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
constexpr int highest_first_number = 999'999'999;

std::string replaced(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

/// A map's values by key. A key may have dashes for its underscores, as the option of its name does.
std::map<std::string, Yaml> fields_of(const Yaml& map, const std::vector<std::string>& known) {
  std::map<std::string, Yaml> fields;
  for (const auto& [key, value] : map.pairs()) {
    const std::string name = replaced(key.text(), '-', '_');
    if (std::ranges::count(known, name) == 0) {
      const std::vector<std::string_view> words(known.begin(), known.end());
      // The rest of a mistyped line may be an address with a password.
      const std::string typed = key.text().substr(0, key.text().find_first_of(":= "));
      key.fail(fmt::format("'{}' is not known here; {}", typed, suggest(typed, words)));
    }
    if (!fields.emplace(name, value).second) {
      key.fail(fmt::format("'{}' is given twice; keep one", name));
    }
  }
  return fields;
}

/// Says where in the job file the cause of whatever `check` throws is.
void check_at(const Yaml& place, const std::function<void()>& check) {
  try {
    check();
  } catch (const std::runtime_error& error) {
    place.fail(error.what());
  }
}

class JobReader {
 public:
  JobReader(const std::string& path, std::chrono::year_month_day today)
      : job_{.folder = fs::path(path).parent_path()}, today_(today) {}

  Job read(const Yaml& root) {
    const auto fields =
        fields_of(root, {"database", "rules", "matching", "vocabulary", "sites", "sources", "rest_seconds", "exports",
                         "reports", "lists", "fail_on", "metrics", "ignore"});
    Arguments reading;
    for (const auto& [key, value] : fields) {
      if (key == "vocabulary") {
        reading.options[key] = {path_of(value)};
        check_at(value, [&] { check_options(input_group_of(reading).options.read); });
      } else if (key == "exports" || key == "reports" || key == "lists") {
        for (const Yaml& item : value.items()) {
          add_output(item, key);
        }
      } else if (key == "ignore") {
        ignore_ = patterns_of(value);
      } else if (key != "sources") {
        set(key, value);
      }
    }
    for (const Yaml& item : root.at("sources").items()) {
      add_source(item, reading);
    }
    return std::move(job_);
  }

  Arguments read_destinations(const Yaml& root) {
    for (const char* key : {"database", "metrics"}) {
      if (const auto value = root.find(key)) {
        set(key, *value);
      }
    }
    return job_.settings;
  }

 private:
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

  std::string path_of(const Yaml& value) const { return (job_.folder / relative_path_of(value)).string(); }

  /// A built-in set or profile has a plain name.
  std::string name_or_path_of(const Yaml& value) const {
    const std::string text = text_of(value);
    return text.find_first_of("./") == std::string::npos ? text : path_of(value);
  }

  void set(const std::string& key, const Yaml& value) {
    auto& options = job_.settings.options;
    if (key == "database") {
      if (value.text().empty()) {
        value.fail("the value is empty; write an address, or leave the key out");
      }
      options["db"] = {value.text()};
    } else if (key == "rules") {
      options[key] = {name_or_path_of(value)};
      check_at(value, [&] { named_rules(job_.settings); });
    } else if (key == "matching") {
      options[key] = {value.text() == "default" ? value.text() : path_of(value)};
      check_at(value, [&] { match::load_weights(options[key].front()); });
    } else if (key == "sites") {
      options[key] = {path_of(value)};
      check_at(value, [&] { const fetch::Sites sites(options[key].front()); });
    } else if (key == "metrics") {
      options[key] = {path_of(value)};
    } else if (key == "fail_on") {
      options["fail-on"] = {value.text()};
      check_at(value, [&] { fails_on_review(job_.settings); });
    } else if (const auto seconds = value.number(); seconds < 0 || seconds > 3600) {
      value.fail("rest_seconds cannot be that; give a number from 0 to 3600");
    } else {
      job_.rest = std::chrono::seconds(seconds);
    }
  }

  void add_source(const Yaml& item, Arguments reading) {
    auto fields = item.is_map() ? fields_of(item, {"path", "url", "from", "links", "within", "ignore", "profile",
                                                   "encoding", "event", "results_only"})
                                : std::map<std::string, Yaml>{{"path", item}};
    const auto take = [&](const std::string& key) {
      auto field = fields.extract(key);
      return field ? std::optional(std::move(field.mapped())) : std::nullopt;
    };
    const auto path = take("path");
    const auto url = take("url");
    if (path && url) {
      url->fail("a source has a path or a url; keep one");
    }
    JobSource source{.place = url ? *url : path ? *path : item.at("path"), .ignore = ignore_};
    if (const auto ignore = take("ignore")) {
      std::ranges::copy(patterns_of(*ignore), std::back_inserter(source.ignore));
    }
    if (url || fetch::is_url(source.place.text())) {
      const auto from = take("from");
      const auto links = take("links");
      const auto within = take("within");
      if (from && (from->number() < 0 || from->number() > highest_first_number)) {
        from->fail(fmt::format("from cannot be that; give a number from 0 to {}", highest_first_number));
      }
      source.web = {.url = text_of(source.place),
                    .from = from ? std::optional(static_cast<int>(from->number())) : std::nullopt,
                    .links = links ? patterns_of(*links) : std::vector<std::string>(),
                    .ignore = source.ignore,
                    .within = within ? patterns_of(*within) : std::vector<std::string>(),
                    .is_nightly = true};
      check_at(source.place, [&] { fetch::check_source(*source.web); });
    } else {
      source.pattern = relative_path_of(source.place);
    }
    for (const auto& [key, value] : fields) {
      if (key == "from" || key == "links" || key == "within") {
        value.fail(fmt::format("'{}' goes with a url; take it out", key));
      } else if (key != "results_only") {
        reading.options[key] = {key == "profile" ? name_or_path_of(value) : text_of(value)};
        check_at(value, [&] { check_options(input_group_of(reading).options.read); });
      } else if (value.flag()) {
        reading.options["results-only"] = {""};
      }
    }
    source.reading = std::move(reading);
    job_.sources.push_back(std::move(source));
  }

  /// `section` is the key that the item stands under.
  static Command command_for(const Yaml& item, std::string_view section) {
    static constexpr std::string_view reports[] = {"audit", "ratings", "review", "changes", "rejects"};
    const auto named = section != "reports" || !item.is_map() ? std::nullopt : item.find("command");
    const std::string_view name = section == "exports" ? "export"
                                  : section == "lists" ? section
                                                       : reports[named ? named->one_of(reports) : 0];
    const Command program = walkover_command();
    const Command& command = *std::ranges::find(program.subcommands, name, &Command::name);
    return command.run
               ? command
               : *std::ranges::find(command.subcommands, section == "lists" ? "export" : "list", &Command::name);
  }

  void add_output(const Yaml& item, std::string_view section) {
    JobOutput output{.place = item, .command = command_for(item, section)};
    if (section == "lists") {
      output.arguments.operands = {job_.lists.emplace_back(item.is_map() ? item.at("list") : item).text()};
      if (!item.is_map() || item.pairs().size() == 1) {
        return;
      }
    }
    std::vector<std::string> known = {"file"};
    if (section != "exports") {
      known.emplace_back(section == "lists" ? "list" : "command");
    }
    for (const Option& option : output.command.options) {
      if (option.name != db_option.name && option.name != "output" && option.name != "html") {
        known.push_back(replaced(std::string(option.name), '-', '_'));
      }
    }
    for (const auto& [key, value] : item.is_map() ? fields_of(item, known) : std::map<std::string, Yaml>()) {
      const auto option = std::ranges::find(output.command.options, replaced(key, '_', '-'), &Option::name);
      if (option == output.command.options.end() || (option->value.empty() && !value.flag())) {
        continue;
      }
      for (const Yaml& one : option->repeatable&& value.is_list() ? value.items() : std::vector{value}) {
        output.arguments.options[std::string(option->name)].push_back(text_of(one));
      }
    }
    output.file = path_of(item.is_map() ? item.at("file") : item);
    choose_format(output, section);
    if (std::ranges::count(job_.outputs, output.file, &JobOutput::file) != 0) {
      item.fail("another export or report has this file; give each its own");
    }
    job_.outputs.push_back(std::move(output));
  }

  /// The file's ending gives the format when no key does.
  static void choose_format(JobOutput& output, std::string_view section) {
    std::string ending = fold(fs::path(output.file).extension().string());
    ending.erase(0, 1);
    const std::string format =
        output.arguments.value("format").value_or(ending != "txt" || section == "exports" ? ending
                                                  : section == "lists"                    ? "fide"
                                                                                          : "table");
    std::vector<std::string_view> formats = {"table", "csv", "json"};
    if (section == "lists") {
      formats = {"csv", "json", "fide", "html"};
    } else if (section == "exports") {
      formats = {"pgn", "csv", "jsonl", "trf"};
    } else if (output.command.name == "audit") {
      formats.emplace_back("html");
    }
    if (std::ranges::count(formats, format) == 0) {
      output.place.fail(
          fmt::format("'{}' is not a format for this; as its `format`, {}", format, suggest(format, formats)));
    }
    output.arguments.options.erase("format");
    const bool is_page = format == "html" && section == "reports";
    output.arguments.options[is_page ? "html" : "format"] = {is_page ? "-" : format};
  }

  Job job_;
  std::chrono::year_month_day today_;
  std::vector<std::string> ignore_;
};

}  // namespace

Job load_job(const std::string& path, std::chrono::year_month_day today) {
  return JobReader(path, today).read(Yaml::load(path));
}

std::optional<Arguments> settings_of_faulty_job(const std::string& path, std::chrono::year_month_day today) {
  try {
    return JobReader(path, today).read_destinations(Yaml::load(path));
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace walkover
