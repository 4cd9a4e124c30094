#include "readers/table/profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "input/builtin.hpp"
#include "input/encoding.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/table/profile_keys.hpp"

namespace walkover {
namespace {

constexpr std::string_view folder = "config/profiles/";
constexpr std::string_view extension = ".yaml";

std::vector<std::string_view> builtin_names() {
  std::vector<std::string_view> names;
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with(folder)) {
      names.push_back(file.path.substr(folder.size(), file.path.size() - folder.size() - extension.size()));
    }
  }
  std::ranges::sort(names);
  return names;
}

const BuiltinFile* builtin_file(std::string_view name) {
  const auto found =
      std::ranges::find(builtin_files(), fmt::format("{}{}{}", folder, name, extension), &BuiltinFile::path);
  return found == builtin_files().end() ? nullptr : &*found;
}

void add_file(const Yaml& file, Profile& profile) {
  add_words(file, profile);
  if (const auto extends = file.find("extends")) {
    const std::vector<std::string_view> names = builtin_names();
    const BuiltinFile& parent = *builtin_file(names[extends->one_of(names)]);
    add_file(Yaml::builtin(parent.path), profile);
  }
  set_choices(file, profile);
}

const Lexicon& common_lexicon() {
  static const Lexicon lexicon = [] {
    Profile profile;
    add_words(Yaml::builtin(builtin_file("common")->path), profile);
    return profile.own;
  }();
  return lexicon;
}

}  // namespace

Profile parse_profile(std::string text, const std::string& file) {
  Profile profile{.name = std::filesystem::path(file).stem(), .text = std::move(text), .common = &common_lexicon()};
  std::string lines;  // YAML takes neither a lone CR for a line's end nor a no-break space for a space.
  for (const std::string_view line : split_lines(profile.text)) {
    lines.append(plain(line)).append("\n");
  }
  const Yaml yaml = Yaml::parse(lines, file);
  add_file(yaml, profile);
  if (profile.name != "common" && profile.crosstable.empty() && profile.grid.empty() && profile.cards.empty() &&
      !profile.pairings) {
    yaml.fail("the profile reads no table; give it a crosstable, a grid, pairings or cards, or extend another");
  }
  return profile;
}

const std::vector<Profile>& builtin_profiles() {
  static const std::vector<Profile> profiles = [] {
    std::vector<Profile> all;
    for (const std::string_view name : builtin_names()) {
      if (name != "common") {
        all.push_back(load_profile(std::string(name)));
      }
    }
    return all;
  }();
  return profiles;
}

Profile load_profile(const std::string& name_or_path) {
  if (const BuiltinFile* file = builtin_file(name_or_path)) {
    return parse_profile(std::string(file->text), std::string(file->path));
  }
  std::ifstream stream(name_or_path, std::ios::binary);
  if (!stream || std::filesystem::is_directory(name_or_path)) {
    throw Failure(fmt::format("'{}' is neither a profile nor a file that can be read; {}", name_or_path,
                              suggest(name_or_path, builtin_names())));
  }
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return parse_profile(decode(bytes.str()).text, name_or_path);
}

Words words_of(Field) {
  static constexpr std::string_view words[] = {
      "other",      "number",  "rank",        "name",   "surname", "first_name", "title", "rating", "national_rating",
      "federation", "fide_id", "national_id", "team",   "born",    "total",      "board", "round",  "date",
      "white",      "black",   "opponent",    "colour", "result",  "reason",     "note",  "event",  "section",
      "site",       "forfeit", "played",      "rated"};
  return words;
}

Words words_of(Detection) {
  static constexpr std::string_view words[] = {"by_cells", "by_signs", "never"};
  return words;
}

Words words_of(Totals) {
  static constexpr std::string_view words[] = {"all_points", "played_games", "unchecked"};
  return words;
}

}  // namespace walkover
