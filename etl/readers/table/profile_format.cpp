#include "readers/table/profile_format.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/builtin.hpp"
#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

constexpr std::string_view profile_folder = "config/profiles/";
constexpr std::size_t most_games_in_cell = 4;
constexpr int widest_line = 2'000;

/// Notes each "[class]" in a text.
void note_classes(std::string_view text, Profile& profile) {
  for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
    if (const std::size_t close = text.find(']', open); close != std::string_view::npos) {
      profile.classes.insert(fold(text.substr(open + 1, close - open - 1)));
    }
  }
}

/// A map from each form of cell to so many marks.
yaml::Format<CellCodes> cell_codes_format(std::size_t fewest_marks, std::size_t most_marks) {
  return {yaml::defined("marks", [] { return yaml::map_of(yaml::list_of(yaml::plain<Mark>().schema)); }),
          [=](const Yaml& forms, CellCodes& codes) { codes.add(forms, fewest_marks, most_marks); }};
}

/// Texts that are kept as `key_of` gives them.
yaml::Format<std::set<std::string>> text_set_format(std::string (*key_of)(std::string_view)) {
  return yaml::additions<std::set<std::string>>(yaml::text_as(key_of));
}

void add_labels(const Yaml& columns, ProfileWords& words) {
  for (const auto& [field, labels] : columns.pairs()) {
    for (const Yaml& label : labels.items()) {
      const std::string& text = label.text();
      words.labels.emplace(text.starts_with('[') ? fold(text) : label_key(text), field.as<Field>());
    }
  }
}

void add_caption(const Yaml& caption, ProfileWords& words) {
  if (const std::vector<Yaml> lines = caption.items(); !lines.empty()) {
    words.captions.emplace_back(lines.begin(), lines.end());
  }
}

void add_player_titles(const Yaml& titles, ProfileWords& words) {
  for (const auto& [title, spellings] : titles.pairs()) {
    words.player_titles.emplace(label_key(title.text()), title.text());
    for (const Yaml& spelling : spellings.items()) {
      words.player_titles.emplace(label_key(spelling.text()), title.text());
    }
  }
}

std::vector<yaml::Format<ProfileWords>> word_keys() {
  using yaml::key;
  const yaml::Schema texts = yaml::list_of({});
  const auto patterns = yaml::each<std::vector<Pattern>>(
      {{}, [](const Yaml& text, std::vector<Pattern>& all) { all.emplace_back(text); }});
  const auto no_opponent = yaml::all_keys<NoOpponent>({key("names", &NoOpponent::names, text_set_format(label_key)),
                                                       key("scores", &NoOpponent::scores, cell_codes_format(1, 1))});
  return {
      key<ProfileWords>("columns", {yaml::map_of(texts, words_of(Field{})), add_labels},
                        "The labels, or [classes], of each column"),
      key("captions", yaml::each<ProfileWords>({texts, add_caption}), "Patterns for the text around a table"),
      key("round_robin", &ProfileWords::round_robin, patterns, "Patterns for captions that say that all play all"),
      key("teams", &ProfileWords::teams, patterns, "Patterns for captions of team events"),
      key("partial_views", &ProfileWords::partial_views, patterns,
          "Patterns for captions of pages with only some of the games"),
      key("derived_views", &ProfileWords::derived_views, patterns,
          "Patterns for captions of pages that only restate results"),
      key("skip_rows", &ProfileWords::skip_rows, patterns, "Patterns for rows and lines that are not read"),
      key("name_cells", &ProfileWords::name_cells, patterns, "Patterns for a cell with more than {name}"),
      key("rating_cells", &ProfileWords::rating_cells, patterns,
          "Patterns for a cell under the ratings that holds a {national_rating}"),
      key("error_cells", &ProfileWords::error_cells, text_set_format(fold),
          "What a spreadsheet shows where a formula failed"),
      key<ProfileWords>("player_titles", {yaml::map_of(texts), add_player_titles}, "Other spellings of FIDE's titles"),
      key("no_opponent", &ProfileWords::no_opponent, yaml::additions<std::vector<NoOpponent>>(no_opponent),
          "Names that stand in an opponent's place"),
  };
}

void add_block_rows(const Yaml& classes, Profile& profile) {
  for (const auto& [row_class, labels] : classes.pairs()) {
    yaml::list(yaml::plain<std::string>())
        .read(labels, profile.block_tables.emplace_back(BlockTable{row_class.text()}).labels);
  }
}

void add_sign(const Yaml& sign, Profile& profile) {
  std::string& lower = profile.signs.emplace_back(sign.text());
  std::ranges::transform(lower, lower.begin(), to_lower);
}

yaml::Format<Profile> colours_format() {
  const auto letters =
      yaml::all_keys<ColourLetters>({yaml::key("white", &ColourLetters::white, yaml::text_as(cell_key)),
                                     yaml::key("black", &ColourLetters::black, yaml::text_as(cell_key))});
  const auto add = [read = letters.read](const Yaml& map, Profile& profile) {
    ColourLetters& added = profile.colours.emplace_back();
    read(map, added);
    if (added.white.starts_with(added.black) || added.black.starts_with(added.white)) {
      map.fail("the two colours cannot be told apart; give each a sign of its own");
    }
    note_classes(added.white + added.black, profile);
  };
  return yaml::each<Profile>({letters.schema, add});
}

std::size_t place_in_line(const Yaml& value, std::string_view digits) {
  const std::size_t place = whole_number(trim(digits)).value_or(0);
  if (place == 0 || place > widest_line) {
    value.fail(fmt::format("'{}' is no place in a line; count characters from 1, as in 11-42", value.text()));
  }
  return place;
}

void add_places(const Yaml& columns, FixedWidth& layout) {
  for (const auto& [field, range] : columns.pairs()) {
    const std::string_view text = range.text();
    const std::size_t dash = text.find('-');
    layout.places.push_back(
        {field.as<Field>(), place_in_line(range, text.substr(0, dash)), place_in_line(range, text.substr(dash + 1))});
    if (layout.places.back().last < layout.places.back().first) {
      range.fail(fmt::format("'{}' ends before it starts; write the first character's place first", text));
    }
  }
}

std::string id_issuer_of(const Yaml& issuer) {
  if (!is_federation_code(issuer.text())) {
    issuer.fail(fmt::format("'{}' is no federation's code; write three capitals, such as USA", issuer.text()));
  }
  return issuer.text();
}

/// A file is read twice: before the files that it extends, for its words, and after them, for its single values. So the
/// keys that add words are wrapped in `once`, which reads nothing the second time.
yaml::Format<Profile> make_profile_format(bool is_first_reading) {
  using yaml::key;
  const auto once = [=](yaml::Format<Profile> row) {
    return is_first_reading ? std::move(row) : yaml::Format<Profile>{std::move(row.schema)};
  };
  const auto note_cell_classes = [](const Yaml& cells, Profile& profile) {
    for (const auto& [form, meaning] : cells.pairs()) {
      note_classes(form.text(), profile);
    }
  };
  const auto games = cell_codes_format(1, most_games_in_cell);
  const auto one_mark = cell_codes_format(1, 1);
  const auto place = yaml::value([](const Yaml& value) { return place_in_line(value, value.text()); },
                                 yaml::number(1, widest_line).schema);
  const auto fixed_width = yaml::all_keys<FixedWidth>({
      key<FixedWidth>("columns", {yaml::map_of({}, words_of(Field{})), add_places}),
      key("rounds_from", &FixedWidth::rounds_from, place),
      key("round_width", &FixedWidth::round_width, place),
  });
  const auto crosstable = yaml::keys<Profile>({
      once(key("cells", &Profile::crosstable, games).then(note_cell_classes)).required(),
      key("two_lines", &Profile::two_lines, "Each player has a second line"),
      key("games_unordered", &Profile::games_unordered, "A cell of two games has the better result first"),
  });
  const auto grid = yaml::keys<Profile>(
      {key("cells", &Profile::grid, games).required(), key("diagonal", &Profile::diagonal, text_set_format(cell_key))});
  const auto pairings = yaml::keys<Profile>({
      once(key("results", &Profile::results, cell_codes_format(2, 2))),
      key("white_first", &Profile::white_first, "Both names have one label, and White's comes first"),
      key("team_boards", &Profile::team_boards, "The rows are the boards of team matches"),
      once(key("versus", &Profile::versus, yaml::additions<decltype(Profile::versus)>(yaml::plain<std::string>()),
               "What may stand between two names in a line of text")),
  });
  const auto cards = yaml::keys<Profile>({
      once(key("results", &Profile::cards, one_mark)).required(),
      once(key("without_opponent", &Profile::cards_without_opponent, one_mark)).required(),
      key("player_in_captions", &Profile::player_in_captions, "The text above a card names its player"),
  });
  std::vector<yaml::Format<Profile>> rows = {
      key("about", &Profile::about, "One line for `walkover profiles list`"),
      key<Profile>("extends", {yaml::list_of(yaml::word_among(builtin_profile_names()))},
                   "The built-in profiles to add to"),
      once(key("signs", yaml::each<Profile>({{}, add_sign}), "Texts that show a file to be of this program")),
      key("detect", &Profile::detection, "When it is tried unasked"),
      once(key("colours", colours_format(), "White's and Black's sign")),
      key("number_in_link", &Profile::number_in_link, "What comes before a player's number in a link"),
      key("round_in_file_name", &Profile::round_in_file_name,
          "What comes before the round's number in a page's file name"),
      key("id_issuer", &Profile::id_issuer, yaml::value(id_issuer_of, yaml::text_like("^[A-Z]{3}$")),
          "The federation of the national ids"),
      key("dates", &Profile::dates, "The program's order of a date's parts"),
      key("totals", &Profile::totals, "What totals count"),
      key("fixed_width", &Profile::fixed_width, fixed_width, "Places in a line, for text without labels"),
      key("crosstable", crosstable, "A row a player, a column a round"),
      once(key("grid", grid, "A row and a column a player")),
      key("pairings", pairings, "A row a game").then([](const Yaml& /*map*/, Profile& profile) {
        profile.pairings = true;
      }),
      key("cards", cards, "A block a player"),
      once(key("absences", &Profile::absences, one_mark)),
      once(key("partial_cells", &Profile::partial_cells, text_set_format(cell_key),
               "The cells of a view that shows only some facts")),
      once(key<Profile>("block_rows", {yaml::map_of(yaml::list_of({})), add_block_rows},
                        "The labels of the blocks in each HTML element of a class")),
      key<Profile>("headers", {yaml::list_of(yaml::list_of({}))},
                   "Labels for the columns of tables, whatever labels they have"),
      key("cut", &Profile::cut, "How rows are cut into cells for the headers"),
  };
  for (yaml::Format<ProfileWords>& row : word_keys()) {
    rows.push_back(once(yaml::within(&Profile::own, std::move(row))));
  }
  return yaml::keys(std::move(rows));
}

}  // namespace

std::vector<std::string_view> builtin_profile_names() {
  std::vector<std::string_view> names;
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with(profile_folder)) {
      names.push_back(file.path.substr(profile_folder.size(), file.path.rfind('.') - profile_folder.size()));
    }
  }
  std::ranges::sort(names);
  return names;
}

const BuiltinFile* builtin_profile_file(std::string_view name) {
  return find_builtin(fmt::format("{}{}.yaml", profile_folder, name));
}

void add_profile_file(const Yaml& file, Profile& profile) {
  static const yaml::Format<Profile> first = make_profile_format(true);
  static const yaml::Format<Profile> second = make_profile_format(false);
  first.read(file, profile);
  if (const auto extends = file.find("extends")) {
    const std::vector<std::string_view> names = builtin_profile_names();
    for (const Yaml& extended : extends->items()) {
      add_profile_file(Yaml::builtin(builtin_profile_file(names[extended.one_of(names)])->path), profile);
    }
    second.read(file, profile);
  }
}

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

yaml::Schema profile_schema() {
  return make_profile_format(true).schema;
}

}  // namespace walkover
