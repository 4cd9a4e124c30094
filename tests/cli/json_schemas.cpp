#include "cli/json_schemas.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "input/yaml_format.hpp"
#include "match/weights.hpp"
#include "model/play.hpp"
#include "readers/table/profile.hpp"
#include "rules/rule_set.hpp"

namespace walkover {
namespace {

using Json = nlohmann::json;
using Keys = std::map<std::string, Json>;

Json about(std::string_view description, Json schema) {
  schema["description"] = description;
  return schema;
}

Json either(const std::vector<Json>& schemas) {
  return {{"anyOf", schemas}};
}

Json named(const std::string& name) {
  return {{"$ref", "#/definitions/" + name}};
}

/// walkover reads every value as text, where an editor takes some for numbers or truth values.
Json text(std::string_view description = "") {
  const Json schema = {{"type", {"string", "number", "boolean"}}};
  return description.empty() ? schema : about(description, schema);
}

Json number(int least, int most) {
  return {{"type", "integer"}, {"minimum", least}, {"maximum", most}};
}

Json choice(const std::vector<std::string_view>& words) {
  Json values = words;
  for (const std::string_view word : words) {
    if (word == "yes" || word == "no") {
      values.push_back(word == "yes");
    } else if (Json::accept(word)) {
      values.push_back(Json::parse(word));
    }
  }
  return {{"enum", values}};
}

Json choice_of(Words words) {
  return choice({words.begin(), words.end()});
}

Json flag(std::string_view description) {
  return about(description, choice({"yes", "no"}));
}

/// A lone value counts as a list of one, and an empty one as a list of none.
Json some(const Json& item) {
  return either({item, {{"type", {"array", "null"}}, {"items", item}}});
}

Json object(const Keys& keys, const std::vector<std::string>& required = {}) {
  Json schema = {{"type", "object"}, {"properties", keys}, {"additionalProperties", false}};
  if (!required.empty()) {
    schema["required"] = required;
  }
  return schema;
}

Json map_of(const Json& value) {
  return {{"type", "object"}, {"additionalProperties", value}};
}

Json keyed_by(Words words, const Json& value) {
  Keys keys;
  for (const std::string_view word : words) {
    keys.emplace(word, value);
  }
  return object(keys);
}

Json document(std::string_view title, Json schema, const Keys& definitions) {
  schema.update(
      {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}, {"definitions", definitions}});
  return schema;
}

/// A job's key may have dashes for its underscores.
Keys with_dashes(Keys keys) {
  for (const auto& [key, value] : Keys(keys)) {
    std::string dashed = key;
    std::ranges::replace(dashed, '_', '-');
    keys.emplace(dashed, value);
  }
  return keys;
}

Json json_of(const yaml::Schema& schema, Keys& definitions);

Json object_of(const yaml::Schema& schema, Keys& definitions) {
  Keys keys;
  std::vector<std::string> required;
  for (const yaml::Schema& part : schema.parts) {
    keys[part.key] = part.help.empty() ? json_of(part, definitions) : about(part.help, json_of(part, definitions));
    if (part.is_required) {
      required.push_back(part.key);
    }
  }
  Json map = object(schema.takes_dashes ? with_dashes(keys) : keys, required);
  for (const std::string_view key : schema.words) {
    map["oneOf"].push_back({{"required", {key}}});
  }
  return map;
}

Json json_of(const yaml::Schema& schema, Keys& definitions) {
  using Kind = yaml::Schema::Kind;
  std::vector<Json> parts;
  for (const yaml::Schema& part : schema.parts) {
    parts.push_back(json_of(part, definitions));
  }
  switch (schema.kind) {
    case Kind::text:
      return schema.pattern.empty() ? text() : Json{{"type", "string"}, {"pattern", schema.pattern}};
    case Kind::whole_number:
      return number(static_cast<int>(schema.least), static_cast<int>(schema.most));
    case Kind::decimal:
      return {{"type", "number"}, {"minimum", schema.least}, {"maximum", schema.most}};
    case Kind::word:
      return choice(schema.words);
    case Kind::list:
      return some(parts.front());
    case Kind::map:
      return schema.words.empty() ? map_of(parts.front()) : keyed_by(schema.words, parts.front());
    case Kind::keys:
      return object_of(schema, definitions);
    case Kind::either:
      return either(parts);
    case Kind::defined:
      break;
  }
  const std::string name(schema.name);
  if (definitions.emplace(name, Json()).second) {
    definitions[name] = json_of(schema.define(), definitions);
  }
  return named(name);
}

}  // namespace

Json json_schema(std::string_view title, const yaml::Schema& schema) {
  Keys definitions;
  const Json root = json_of(schema, definitions);
  return document(title, root, definitions);
}

Json profile_schema() {
  const Json texts = named("texts");
  const Json marks = named("marks");
  const auto texts_for = [](std::string_view description) { return about(description, some(text())); };
  std::vector<std::string_view> profiles = {"common"};
  for (const Profile& profile : builtin_profiles()) {
    profiles.push_back(profile.name);
  }
  const Json fixed_width = object({{"columns", keyed_by(words_of(Field{}), text())},
                                   {"rounds_from", number(1, 2000)},
                                   {"round_width", number(1, 2000)}},
                                  {"columns", "rounds_from", "round_width"});
  const Json crosstable = object({{"cells", marks},
                                  {"two_lines", flag("Each player has a second line")},
                                  {"games_unordered", flag("A cell of two games has the better result first")}},
                                 {"cells"});
  const Json pairings = object({{"results", marks},
                                {"white_first", flag("Both names have one label, and White's comes first")},
                                {"versus", texts_for("What may stand between two names in a line of text")},
                                {"team_boards", flag("The rows are the boards of team matches")}});
  const Json cards = object({{"results", marks},
                             {"without_opponent", marks},
                             {"player_in_captions", flag("The text above a card names its player")}},
                            {"results", "without_opponent"});
  return document(
      "A walkover profile",
      object(
          {{"about", text("One line for `walkover profiles list`")},
           {"extends", about("The built-in profiles to add to", some(choice(profiles)))},
           {"headers", about("Labels for the columns of tables, whatever labels they have", some(some(text())))},
           {"cut", about("How rows are cut into cells for the headers", choice_of(words_of(Cut{})))},
           {"skip_rows", texts_for("Patterns for rows and lines that are not read")},
           {"signs", texts_for("Texts that show a file to be of this program")},
           {"detect", about("When it is tried unasked", choice_of(words_of(Detection{})))},
           {"columns", about("The labels, or [classes], of each column", keyed_by(words_of(Field{}), texts))},
           {"captions", about("Patterns for the text around a table", some(some(text())))},
           {"round_robin", texts_for("Patterns for captions that say that all play all")},
           {"teams", texts_for("Patterns for captions of team events")},
           {"name_cells", texts_for("Patterns for a cell with more than {name}")},
           {"rating_cells", texts_for("Patterns for a cell under the ratings that holds a {national_rating}")},
           {"error_cells", texts_for("What a spreadsheet shows where a formula failed")},
           {"partial_views", texts_for("Patterns for captions of pages with only some of the games")},
           {"derived_views", texts_for("Patterns for captions of pages that only restate results")},
           {"block_rows", about("The labels of the blocks in each HTML element of a class", map_of(texts))},
           {"round_in_file_name", text("What comes before the round's number in a page's file name")},
           {"player_titles", about("Other spellings of FIDE's titles", map_of(texts))},
           {"no_opponent", about("Names that stand in an opponent's place",
                                 some(object({{"names", texts}, {"scores", marks}}, {"names", "scores"})))},
           {"colours", about("White's and Black's sign",
                             some(object({{"white", text()}, {"black", text()}}, {"white", "black"})))},
           {"number_in_link", text("What comes before a player's number in a link")},
           {"id_issuer", about("The federation of the national ids", {{"type", "string"}, {"pattern", "^[A-Z]{3}$"}})},
           {"dates", about("The program's order of a date's parts", choice_of(words_of(DateOrder{})))},
           {"totals", about("What totals count", choice_of(words_of(Totals{})))},
           {"fixed_width", about("Places in a line, for text without labels", fixed_width)},
           {"crosstable", about("A row a player, a column a round", crosstable)},
           {"grid", about("A row and a column a player", object({{"cells", marks}, {"diagonal", texts}}, {"cells"}))},
           {"pairings", about("A row a game", either({pairings, {{"type", "null"}}}))},
           {"cards", about("A block a player", cards)},
           {"absences", marks},
           {"partial_cells", texts_for("The cells of a view that shows only some facts")}}),
      {{"texts", some(text())},
       {"marks", about("Each form of cell with its meaning", map_of(some(choice_of(words_of(Mark{})))))}});
}

}  // namespace walkover
