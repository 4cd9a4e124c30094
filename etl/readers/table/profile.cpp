#include "readers/table/profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "input/builtin.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "model/error.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/given_headers.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

constexpr std::size_t most_games_in_cell = 4;
constexpr std::size_t widest_line = 2'000;

std::vector<Yaml> items_of(const Yaml& map, std::string_view key) {
  const auto found = map.find(key);
  return found ? found->items() : std::vector<Yaml>();
}

std::vector<std::pair<Yaml, Yaml>> pairs_of(const Yaml& map, std::string_view key) {
  const auto found = map.find(key);
  return found ? found->pairs() : std::vector<std::pair<Yaml, Yaml>>();
}

/// Notes each "[class]" in a text.
void note_classes(std::string_view text, Profile& profile) {
  for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
    if (const std::size_t close = text.find(']', open); close != std::string_view::npos) {
      profile.classes.insert(fold(text.substr(open + 1, close - open - 1)));
    }
  }
}

void add_patterns(const Yaml& map, std::string_view key, std::vector<Pattern>& patterns) {
  for (const Yaml& item : items_of(map, key)) {
    patterns.emplace_back(item);
  }
}

void add_word_list(const Yaml& file, ProfileWords& word_list) {
  for (const auto& [field, labels] : pairs_of(file, "columns")) {
    for (const Yaml& label : labels.items()) {
      const std::string& text = label.text();
      word_list.labels.emplace(text.starts_with('[') ? fold(text) : label_key(text), field.as<Field>());
    }
  }
  for (const Yaml& caption : items_of(file, "captions")) {
    const std::vector<Yaml> lines = caption.items();
    if (!lines.empty()) {
      word_list.captions.emplace_back(lines.begin(), lines.end());
    }
  }
  add_patterns(file, "round_robin", word_list.round_robin);
  add_patterns(file, "teams", word_list.teams);
  add_patterns(file, "partial_views", word_list.partial_views);
  add_patterns(file, "derived_views", word_list.derived_views);
  add_patterns(file, "skip_rows", word_list.skip_rows);
  add_patterns(file, "name_cells", word_list.name_cells);
  add_patterns(file, "rating_cells", word_list.rating_cells);
  for (const Yaml& cell : items_of(file, "error_cells")) {
    word_list.error_cells.insert(fold(cell.text()));
  }
  for (const auto& [title, spellings] : pairs_of(file, "player_titles")) {
    word_list.player_titles.emplace(label_key(title.text()), title.text());
    for (const Yaml& spelling : spellings.items()) {
      word_list.player_titles.emplace(label_key(spelling.text()), title.text());
    }
  }
  for (const Yaml& entry : items_of(file, "no_opponent")) {
    entry.allow_keys({"names", "scores"});
    NoOpponent& added = word_list.no_opponent.emplace_back();
    for (const Yaml& name : entry.at("names").items()) {
      added.names.insert(label_key(name.text()));
    }
    added.scores.add(entry.at("scores"), 1, 1);
  }
}

void add_shapes(const Yaml& file, Profile& profile) {
  if (const auto crosstable = file.find("crosstable")) {
    crosstable->allow_keys({"cells", "two_lines", "games_unordered"});
    profile.crosstable.add(crosstable->at("cells"), 1, most_games_in_cell);
    for (const auto& [form, meaning] : crosstable->at("cells").pairs()) {
      note_classes(form.text(), profile);
    }
  }
  if (const auto grid = file.find("grid")) {
    grid->allow_keys({"cells", "diagonal"});
    profile.grid.add(grid->at("cells"), 1, most_games_in_cell);
    for (const Yaml& sign : items_of(*grid, "diagonal")) {
      profile.diagonal.insert(cell_key(sign.text()));
    }
  }
  if (const auto pairings = file.find("pairings")) {
    pairings->allow_keys({"results", "white_first", "team_boards", "versus"});
    for (const Yaml& sign : items_of(*pairings, "versus")) {
      profile.versus.insert(sign.text());
    }
    profile.pairings = true;
    if (const auto results = pairings->find("results")) {
      profile.results.add(*results, 2, 2);
    }
  }
  if (const auto cards = file.find("cards")) {
    cards->allow_keys({"results", "without_opponent", "player_in_captions"});
    profile.cards.add(cards->at("results"), 1, 1);
    profile.cards_without_opponent.add(cards->at("without_opponent"), 1, 1);
  }
  if (const auto absences = file.find("absences")) {
    profile.absences.add(*absences, 1, 1);
  }
  for (const auto& [row_class, labels] : pairs_of(file, "block_rows")) {
    BlockTable& table = profile.block_tables.emplace_back(BlockTable{row_class.text()});
    for (const Yaml& label : labels.items()) {
      table.labels.push_back(label.text());
    }
  }
  for (const Yaml& cell : items_of(file, "partial_cells")) {
    profile.partial_cells.insert(cell_key(cell.text()));
  }
}

std::size_t place_in_line(const Yaml& value, std::string_view digits) {
  const std::size_t place = whole_number(trim(digits)).value_or(0);
  if (place == 0 || place > widest_line) {
    value.fail(fmt::format("'{}' is no place in a line; count characters from 1, as in 11-42", value.text()));
  }
  return place;
}

FixedWidth read_fixed_width(const Yaml& map) {
  map.allow_keys({"columns", "rounds_from", "round_width"});
  const auto place = [&map](std::string_view key) { return place_in_line(map.at(key), map.at(key).text()); };
  FixedWidth layout{{}, place("rounds_from"), place("round_width")};
  for (const auto& [field, range] : map.at("columns").pairs()) {
    const std::string_view text = range.text();
    const std::size_t dash = text.find('-');
    layout.places.push_back(
        {field.as<Field>(), place_in_line(range, text.substr(0, dash)), place_in_line(range, text.substr(dash + 1))});
    if (layout.places.back().last < layout.places.back().first) {
      range.fail(fmt::format("'{}' ends before it starts; write the first character's place first", text));
    }
  }
  return layout;
}

/// Among the labels, "rounds" or "opponents" stands for a run of columns, and "rounds x2" for two columns a round.
GivenHeader read_given_header(const Yaml& labels) {
  constexpr std::size_t most_cells_each = 4;
  GivenHeader header;
  for (const Yaml& label : labels.items()) {
    const std::string_view text = label.text();
    const std::string_view run = text.substr(0, text.find(" x"));
    if (run != "rounds" && run != "opponents") {
      header.labels.emplace_back(text);
      continue;
    }
    header.cells_each = run == text ? 1 : whole_number(text.substr(run.size() + 2)).value_or(0);
    if (header.shape != Shape::pairings || header.cells_each == 0 || header.cells_each > most_cells_each) {
      label.fail("a header may have one run of columns; write it as rounds, opponents, or with x2 to x4 after it");
    }
    header.shape = run == "rounds" ? Shape::crosstable : Shape::grid;
    header.run_at = header.labels.size();
  }
  return header;
}

void set_flag(const Yaml& file, std::string_view shape, std::string_view key, bool& flag) {
  const auto map = file.find(shape);
  if (const auto value = map ? map->find(key) : std::nullopt) {
    flag = value->flag();
  }
}

template <typename Value>
void set_from_key(const Yaml& file, std::string_view key, Value& value) {
  if (const auto found = file.find(key)) {
    if constexpr (std::is_enum_v<Value>) {
      value = found->as<Value>();
    } else {
      value = found->text();
    }
  }
}

/// Adds a file's labels, captions and cell codes. Those that the profile already has take precedence.
void add_words(const Yaml& file, Profile& profile) {
  file.allow_keys({"about",
                   "extends",
                   "signs",
                   "detect",
                   "columns",
                   "captions",
                   "round_robin",
                   "teams",
                   "name_cells",
                   "player_titles",
                   "no_opponent",
                   "colours",
                   "number_in_link",
                   "id_issuer",
                   "dates",
                   "totals",
                   "fixed_width",
                   "crosstable",
                   "grid",
                   "pairings",
                   "cards",
                   "absences",
                   "partial_cells",
                   "partial_views",
                   "derived_views",
                   "rating_cells",
                   "error_cells",
                   "block_rows",
                   "round_in_file_name",
                   "headers",
                   "cut",
                   "skip_rows"});
  add_word_list(file, profile.own);
  add_shapes(file, profile);
  for (const Yaml& sign : items_of(file, "signs")) {
    std::string& lower = profile.signs.emplace_back(sign.text());
    std::ranges::transform(lower, lower.begin(), to_lower);
  }
  for (const Yaml& letters : items_of(file, "colours")) {
    letters.allow_keys({"white", "black"});
    const ColourLetters& added = profile.colours.emplace_back(
        ColourLetters{cell_key(letters.at("white").text()), cell_key(letters.at("black").text())});
    if (added.white.starts_with(added.black) || added.black.starts_with(added.white)) {
      letters.fail("the two colours cannot be told apart; give each a sign of its own");
    }
    note_classes(added.white + added.black, profile);
  }
}

/// Sets the keys that have a single value, replacing what the profile has.
void set_choices(const Yaml& file, Profile& profile) {
  set_from_key(file, "about", profile.about);
  set_from_key(file, "detect", profile.detection);
  set_from_key(file, "number_in_link", profile.number_in_link);
  set_from_key(file, "round_in_file_name", profile.round_in_file_name);
  if (const auto issuer = file.find("id_issuer")) {
    profile.id_issuer = issuer->text();
    if (!is_federation_code(profile.id_issuer)) {
      issuer->fail(fmt::format("'{}' is no federation's code; write three capitals, such as USA", profile.id_issuer));
    }
  }
  set_from_key(file, "dates", profile.dates);
  set_from_key(file, "totals", profile.totals);
  set_from_key(file, "cut", profile.cut);
  set_flag(file, "crosstable", "two_lines", profile.two_lines);
  set_flag(file, "crosstable", "games_unordered", profile.games_unordered);
  set_flag(file, "pairings", "white_first", profile.white_first);
  set_flag(file, "pairings", "team_boards", profile.team_boards);
  set_flag(file, "cards", "player_in_captions", profile.player_in_captions);
  if (const auto map = file.find("fixed_width")) {
    profile.fixed_width = read_fixed_width(*map);
  }
}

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
  return find_builtin(fmt::format("{}{}{}", folder, name, extension));
}

void add_file(const Yaml& file, Profile& profile) {
  add_words(file, profile);
  for (const Yaml& extended : items_of(file, "extends")) {
    const std::vector<std::string_view> names = builtin_names();
    const BuiltinFile& parent = *builtin_file(names[extended.one_of(names)]);
    add_file(Yaml::builtin(parent.path), profile);
  }
  set_choices(file, profile);
}

const ProfileWords& common_words() {
  static const ProfileWords word_list = [] {
    Profile profile;
    add_words(Yaml::builtin(builtin_file("common")->path), profile);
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
  add_file(yaml, profile);
  if (profile.name != "common" && profile.crosstable.empty() && profile.grid.empty() && profile.cards.empty() &&
      !profile.pairings) {
    yaml.fail("the profile reads no table; give it a crosstable, a grid, pairings or cards, or extend another");
  }
  for (const Yaml& labels : items_of(yaml, "headers")) {
    if (!is_usable(profile.headers.emplace_back(read_given_header(labels)), profile)) {
      labels.fail("this heads no table; list a name with rounds or opponents, or two names with their result");
    }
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
  std::error_code error;
  if (!std::filesystem::exists(name_or_path, error) || std::filesystem::is_directory(name_or_path, error)) {
    throw Failure(fmt::format("'{}' is neither a profile nor a file that can be read; {}", name_or_path,
                              suggest(name_or_path, builtin_names())));
  }
  return parse_profile(read_config_file(name_or_path), name_or_path);
}

Words words_of(Field) {
  static constexpr std::string_view words[] = {
      "other",           "number",      "rank",       "name",    "surname",     "first_name", "title",       "rating",
      "national_rating", "fide_rating", "federation", "fide_id", "national_id", "team",       "match_score", "born",
      "total",           "board",       "round",      "date",    "white",       "black",      "home",        "away",
      "opponent",        "colour",      "result",     "reason",  "note",        "event",      "section",     "site",
      "time_control",    "forfeit",     "played",     "rated"};
  return words;
}

Words words_of(Detection) {
  static constexpr std::string_view words[] = {"by_cells", "by_signs", "never"};
  return words;
}

Words words_of(Cut) {
  static constexpr std::string_view words[] = {"cells", "aligned", "words", "games"};
  return words;
}

Words words_of(Totals) {
  static constexpr std::string_view words[] = {"all_points", "played_games", "unchecked"};
  return words;
}

}  // namespace walkover
