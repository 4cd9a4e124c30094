#include "pipeline/reread.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "input/builtin.hpp"
#include "input/encoding.hpp"
#include "input/sha256.hpp"
#include "input/yaml.hpp"
#include "model/sorted_groups.hpp"
#include "store/decisions/groups.hpp"
#include "store/write/versions.hpp"

namespace walkover {
namespace {

/// Returns the path to open in order to read a source again, or an empty one if nothing is there. It is the PGN file
/// itself, the archive that holds the source, or the folder of a table, since a table may consist of several files.
std::string path_to_open(const Source& source) {
  std::error_code error;
  for (std::filesystem::path path = source.path; path.is_absolute() && path.has_relative_path();
       path = path.parent_path()) {
    if (std::filesystem::is_regular_file(path, error)) {
      return path == source.path && source.format != "pgn" ? path.parent_path() : path;
    }
  }
  return "";
}

std::vector<PresentSource> chosen_sources(Transaction& transaction, const std::vector<std::int32_t>& ids) {
  require_stored(transaction, "source", ids);
  std::vector<PresentSource> sources = present_sources(transaction, std::nullopt, std::nullopt);
  for (const std::int32_t id : ids) {
    if (std::ranges::count(sources, id, &PresentSource::id) == 0) {
      throw Failure(
          fmt::format("source {} has a later version, which `walkover sources list` shows; name that one", id));
    }
  }
  std::erase_if(sources, [&](const PresentSource& one) {
    return ids.empty() ? one.source.format == "fide-list" : std::ranges::count(ids, one.id) == 0;
  });
  return sources;
}

}  // namespace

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

void RereadGroups::add(const PresentSource& present, const std::optional<std::string>& kept) {
  const Source& source = present.source;
  const auto [found, added] = groups_.try_emplace(own_options_ ? present.reading.settings : Details());
  InputGroup& group = found->second;
  if (added) {
    group.options = own_options_ ? with_settings(options_, present.reading.settings) : options_;
    group.options.read.paths_named = false;
    group.only.emplace();
  }
  group.only->emplace(source.path, source.sha256);
  if (kept) {
    contents_.append(*kept);
    group.received.push_back({source.path, contents_.finish(), source.named});
  } else if (const std::string path = path_to_open(source); !path.empty()) {
    group.paths.push_back(path);
  }
}

std::vector<InputGroup> RereadGroups::finish() && {
  std::vector<InputGroup> listed;
  for (auto& entry : groups_) {
    sort_unique(entry.second.paths);
    listed.push_back(std::move(entry.second));
  }
  return listed;
}

std::vector<InputGroup> groups_to_reread(Run& run, const std::vector<std::int32_t>& sources,
                                         const ImportOptions& options, bool own_options) {
  RereadGroups groups(options, own_options);
  for (const PresentSource& present : chosen_sources(run.transaction(), sources)) {
    groups.add(present, kept_bytes(run.transaction(), present.id));
  }
  return std::move(groups).finish();
}

}  // namespace walkover
