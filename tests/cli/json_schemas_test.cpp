#include "cli/json_schemas.hpp"

#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "input/yaml.hpp"
#include "support/checked_in.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"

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
  expect_checked_in("schema/json/job.schema.json", job_schema().dump(1) + '\n');
  expect_checked_in("schema/json/matching.schema.json", matching_schema().dump(1) + '\n');
  expect_checked_in("schema/json/profile.schema.json", profile_schema().dump(1) + '\n');
  expect_checked_in("schema/json/rules.schema.json", rules_schema().dump(1) + '\n');
  expect_checked_in("schema/json/sites.schema.json", sites_schema().dump(1) + '\n');
}

TEST(JsonSchemas, EveryShippedFileFitsItsOwn) {
  EXPECT_TRUE(fits("job", read_config_file(WALKOVER_ROOT "/config/job.yaml")));
  EXPECT_TRUE(fits("matching", read_config_file(WALKOVER_ROOT "/config/matching.yaml")));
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

/// The program lists the keys that it knows when it meets one that is like none of them.
void expect_same_keys(const Json& schema, std::vector<std::string> command, const std::string& yaml) {
  const TemporaryFolder folder;
  command.push_back(folder.write("file.yaml", yaml));
  const std::string said = run_walkover(command).err;
  std::istringstream listed(said.substr(said.find("use one of ") + 11));
  std::set<std::string> known;
  for (std::string key; listed >> key;) {
    known.insert(key.substr(0, key.find(',')));
  }
  std::set<std::string> described;
  for (const auto& key : schema.at("properties").items()) {
    if (key.key().find('-') == std::string::npos) {
      described.insert(key.key());
    }
  }
  EXPECT_EQ(described, known) << said;
}

TEST(JsonSchemas, HaveTheKeysThatTheProgramKnows) {
  const Json job = published("job");
  const Json rules = published("rules");
  expect_same_keys(job, {"run"}, "zzz: 1");
  expect_same_keys(job["definitions"]["source"]["anyOf"][1], {"run"}, "sources: {zzz: 1}");
  expect_same_keys(job["definitions"]["export"]["anyOf"][1], {"run"}, "exports: {zzz: 1}");
  expect_same_keys(published("profile"), {"check", "-", "--profile"}, "zzz: 1");
  const Json sites = published("sites")["definitions"];
  const std::vector<std::string> with_sites = {"check", "http://127.0.0.1:1/", "--sites"};
  expect_same_keys(sites["site"], with_sites, "sites: {zzz: 1}");
  expect_same_keys(sites["event"], with_sites, "sites: {name: lichess, events: {zzz: 1}}");
  expect_same_keys(rules, {"rules", "check"}, "zzz: 1");
  expect_same_keys(rules["definitions"]["game"], {"rules", "check"}, "{extends: fide, games: {id: a, zzz: 1}}");
}

}  // namespace
}  // namespace walkover
