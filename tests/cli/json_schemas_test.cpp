#include "cli/json_schemas.hpp"

#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "cli/job.hpp"
#include "fetch/sites.hpp"
#include "input/yaml_format.hpp"
#include "match/weights.hpp"
#include "rating/regulations.hpp"
#include "readers/table/profile_format.hpp"
#include "rules/rule_set.hpp"
#include "support/checked_in.hpp"

namespace walkover {
namespace {

using Json = nlohmann::json;

/// The values as an editor types them: whatever has no quotes may be a number or a truth value.
Json json_of(const YAML::Node& node) {
  Json converted = node.IsMap() ? Json::object() : node.IsSequence() ? Json::array() : Json();
  if (node.IsScalar()) {
    return node.Tag() == "?" && Json::accept(node.Scalar()) ? Json::parse(node.Scalar()) : Json(node.Scalar());
  }
  for (const auto& item : node) {
    if (node.IsMap()) {
      converted[item.first.Scalar()] = json_of(item.second);
    } else {
      converted.push_back(json_of(item));
    }
  }
  return converted;
}

Json published(const std::string& kind) {
  return Json::parse(read_config_file(WALKOVER_ROOT "/schema/json/" + kind + ".schema.json"));
}

testing::AssertionResult fits(const std::string& kind, const std::string& yaml) {
  using valijson::adapters::NlohmannJsonAdapter;
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(published(kind)), schema);
  valijson::ValidationResults faults;
  if (valijson::Validator().validate(schema, NlohmannJsonAdapter(json_of(YAML::Load(yaml))), &faults)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << testing::PrintToString(faults.begin()->context) << faults.begin()->description;
}

TEST(JsonSchemas, TheCheckedInFilesHaveTheProgramsWords) {
  const auto expect_file = [](const std::string& kind, std::string_view title, const yaml::Schema& schema) {
    expect_checked_in("schema/json/" + kind + ".schema.json", json_schema(title, schema).dump(1) + '\n');
  };
  expect_file("job", "A walkover job", job_schema());
  expect_file("matching", "walkover's matching weights", match::Weights::format().schema);
  expect_file("profile", "A walkover profile", profile_schema());
  expect_file("ratings", "FIDE's rating regulations for walkover", rating::regulations_schema());
  expect_file("rules", "A walkover rule set", rule_set_schema());
  expect_file("sites", "Sites for walkover", fetch::Sites::schema());
}

TEST(JsonSchemas, EveryShippedFileFitsItsOwn) {
  EXPECT_TRUE(fits("job", read_config_file(WALKOVER_ROOT "/config/job.yaml")));
  EXPECT_TRUE(fits("matching", read_config_file(WALKOVER_ROOT "/config/matching.yaml")));
  EXPECT_TRUE(fits("ratings", read_config_file(WALKOVER_ROOT "/config/ratings.yaml")));
  EXPECT_TRUE(fits("sites", read_config_file(WALKOVER_ROOT "/config/sites.yaml")));
  for (const auto& [kind, folder] : {std::pair("profile", "profiles"), std::pair("rules", "rules")}) {
    for (const auto& file : std::filesystem::directory_iterator(WALKOVER_ROOT "/config/" + std::string(folder))) {
      EXPECT_TRUE(fits(kind, read_config_file(file.path()))) << file;
    }
  }
}

TEST(JsonSchemas, MistakesDoNotFit) {
  EXPECT_TRUE(fits("job", "{sources: inbox, reports: [{file: a.csv, by: round, at-least: 2}]}"));
  EXPECT_FALSE(fits("job", "{sources: inbox, reports: [{file: a.csv, bye: round}]}"));
  EXPECT_TRUE(fits(
      "job", "{sources: [{url: u, results-only: yes}], reports: {file: a, command: review}, lists: [a, {list: b}]}"));
  EXPECT_FALSE(fits("job", "{sources: inbox, reports: {file: a, command: review, by: round}}"));
  EXPECT_FALSE(fits("job", "{sources: {path: inbox, url: u}}"));
  EXPECT_FALSE(fits("job", "{source: inbox}"));
  EXPECT_FALSE(fits("matching", "game: {round: {sane: 3}}"));
  EXPECT_TRUE(fits("profile", "crosstable: {cells: {V: win}}"));
  EXPECT_FALSE(fits("profile", "crosstable: {cells: {V: won}}"));
  EXPECT_TRUE(fits("rules", "games: [{id: a, when: {moves: {not: none}}, then: {rated: false}}]"));
  EXPECT_FALSE(fits("rules", "games: [{id: a, when: {moves: {not: nine}}}]"));
  for (const std::string when :
       {"plies: 40", "plies: [unknown, {at_most: 58}]", "rounds_left: {at_least: 0, not: 3}",
        "date: {at_least: 2026-04-01}", "team: {matches: [a, b], not: {matches: c}}", "kind: [rapid, unknown]"}) {
    EXPECT_TRUE(fits("rules", "checks: [{id: a, finding: review, when: {" + when + "}}]")) << when;
  }
  for (const std::string when :
       {"plies: few", "plies: {under: 58}", "date: 1.4.2026", "team: Oakwell", "kind: {at_least: rapid}"}) {
    EXPECT_FALSE(fits("rules", "checks: [{id: a, when: {" + when + "}}]")) << when;
  }
  EXPECT_FALSE(fits("rules", "byes: [{id: a, then: {rated: no}}]"));
}

}  // namespace
}  // namespace walkover
