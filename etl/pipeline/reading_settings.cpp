#include "pipeline/reading_settings.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "input/builtin.hpp"
#include "input/encoding.hpp"
#include "input/sha256.hpp"
#include "input/yaml.hpp"

namespace walkover {

std::string options_in_words(const ImportOptions& options) {
  std::vector<std::string> words;
  // The profile's folder is left out, so that moving a job's folder does not count as a change of options.
  const std::string profile = std::filesystem::path(options.read.profile).filename();
  for (const auto& [name, value] :
       {std::pair("event", options.event), {"profile", profile}, {"encoding", options.read.encoding}}) {
    if (!value.empty()) {
      words.push_back(fmt::format("{} '{}'", name, decode(value).text));
    }
  }
  if (options.results_only) {
    words.emplace_back("results only");
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

SourceReading reading_of(const ImportOptions& options, std::string_view version) {
  check_options(options.read);
  SourceReading reading{.options = options_in_words(options)};
  Sha256 hash;
  hash.add(version);
  hash.add(reading.options);
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with("config/profiles/") || file.path == "config/vocabulary.yaml") {
      hash.add(file.text);
    }
  }

  // A profile is either built in or a file. A file is stored with its absolute path, because a later command may run in
  // another folder.
  const auto whole_path = [&](const std::string& name) {
    if (name.empty() || find_builtin(fmt::format("config/profiles/{}.yaml", name)) != nullptr) {
      return name;
    }
    hash.add(read_config_file(name));
    return std::filesystem::absolute(name).lexically_normal().string();
  };
  for (const auto& [name, value] : {std::pair<std::string, std::string>("event", options.event),
                                    {"profile", whole_path(options.read.profile)},
                                    {"encoding", options.read.encoding},
                                    {"vocabulary", whole_path(options.read.vocabulary)},
                                    {"results_only", options.results_only ? "yes" : ""}}) {
    if (!value.empty()) {
      reading.settings.emplace_back(name, decode(value).text);
    }
  }
  reading.readers = hash.finish();
  return reading;
}

ImportOptions with_settings(ImportOptions options, const Details& settings) {
  options.event = detail_of(settings, "event");
  options.read.profile = detail_of(settings, "profile");
  options.read.encoding = detail_of(settings, "encoding");
  options.read.vocabulary = detail_of(settings, "vocabulary");
  options.results_only = !detail_of(settings, "results_only").empty();
  return options;
}

}  // namespace walkover
