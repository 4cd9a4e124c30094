#include "readers/table/profile.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <mutex>

#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/table/given_headers.hpp"
#include "readers/table/profile_format.hpp"

namespace walkover {
namespace {

const ProfileWords& common_words() {
  static const ProfileWords word_list = [] {
    Profile profile;
    add_profile_file(Yaml::builtin(builtin_profile_file("common")->path), profile);
    return profile.own;
  }();
  return word_list;
}

}  // namespace

Profile parse_profile(std::string text, const std::string& file) {
  Profile profile{.name = std::filesystem::path(file).stem(), .text = std::move(text), .common = &common_words()};
  std::string lines;  // YAML takes neither a lone CR for a line's end nor a no-break space for a space.
  for (const std::string_view line : split_lines(profile.text)) {
    lines.append(plain(line)).append("\n");
  }
  // Profiles share the built-in files that they extend, and yaml-cpp's nodes are not safe to read from two threads.
  static std::recursive_mutex mutex;
  const std::scoped_lock lock(mutex);
  const Yaml yaml = Yaml::parse(lines, file);
  add_profile_file(yaml, profile);
  if (profile.name != "common" && profile.crosstable.empty() && profile.grid.empty() && profile.cards.empty() &&
      !profile.pairings) {
    yaml.fail("the profile reads no table; give it a crosstable, a grid, pairings or cards, or extend another");
  }
  if (const auto headers = yaml.find("headers")) {
    for (const Yaml& labels : headers->items()) {
      if (!is_usable(profile.headers.emplace_back(read_given_header(labels)), profile)) {
        labels.fail("this heads no table; list a name with rounds or opponents, or two names with their result");
      }
    }
  }
  return profile;
}

const std::vector<Profile>& builtin_profiles() {
  static const std::vector<Profile> profiles = [] {
    std::vector<Profile> all;
    for (const std::string_view name : builtin_profile_names()) {
      if (name != "common") {
        all.push_back(load_profile(std::string(name)));
      }
    }
    return all;
  }();
  return profiles;
}

Profile load_profile(const std::string& name_or_path) {
  if (const BuiltinFile* file = builtin_profile_file(name_or_path)) {
    return parse_profile(std::string(file->text), std::string(file->path));
  }
  std::error_code error;
  if (!std::filesystem::exists(name_or_path, error) || std::filesystem::is_directory(name_or_path, error)) {
    throw Failure(fmt::format("'{}' is neither a profile nor a file that can be read; {}", name_or_path,
                              suggest(name_or_path, builtin_profile_names())));
  }
  return parse_profile(read_config_file(name_or_path), name_or_path);
}

}  // namespace walkover
