#include "cli/json_schemas.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "input/yaml_format.hpp"

namespace walkover {
namespace {

using Json = nlohmann::json;

Json schema_as_json(const yaml::Schema& schema, Json& definitions);

/// walkover reads every value as text, where an editor takes some for numbers or truth values.
Json choice_among(const std::vector<std::string_view>& words) {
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

Json object_with_keys(const yaml::Schema& schema, Json& definitions) {
  Json map = {{"type", "object"}, {"additionalProperties", false}};
  for (const yaml::Schema& part : schema.parts) {
    Json value = schema_as_json(part, definitions);
    if (!part.help.empty()) {
      value["description"] = part.help;
    }
    if (part.is_required) {
      map["required"].push_back(part.key);
    }
    std::string dashed = part.key;
    std::ranges::replace(dashed, '_', schema.takes_dashes ? '-' : '_');
    map["properties"][dashed] = value;
    map["properties"][part.key] = value;
  }
  for (const std::string_view key : schema.words) {
    map["oneOf"].push_back({{"required", {key}}});
  }
  // A key with nothing after it is an empty map.
  if (!map.contains("required") && !map.contains("oneOf")) {
    map["type"] = {"object", "null"};
  }
  return map;
}

Json schema_as_json(const yaml::Schema& schema, Json& definitions) {
  using Kind = yaml::Schema::Kind;
  Json parts = Json::array();
  if (schema.kind != Kind::keys) {
    for (const yaml::Schema& part : schema.parts) {
      parts.push_back(schema_as_json(part, definitions));
    }
  }
  switch (schema.kind) {
    case Kind::text:
      return schema.pattern.empty() ? Json{{"type", {"string", "number", "boolean"}}}
                                    : Json{{"type", "string"}, {"pattern", schema.pattern}};
    case Kind::whole_number:
      return {
          {"type", "integer"}, {"minimum", static_cast<int>(schema.least)}, {"maximum", static_cast<int>(schema.most)}};
    case Kind::decimal:
      return {{"type", "number"}, {"minimum", schema.least}, {"maximum", schema.most}};
    case Kind::word:
      return choice_among(schema.words);
    case Kind::list:
      return {{"anyOf", {parts[0], {{"type", {"array", "null"}}, {"items", parts[0]}}}}};
    case Kind::map:
      return {{"type", "object"}, {"additionalProperties", parts[0]}};
    case Kind::keys:
      return object_with_keys(schema, definitions);
    case Kind::either:
      return {{"anyOf", parts}};
    case Kind::defined:
      break;
  }
  const std::string name(schema.name);
  if (definitions.emplace(name, Json()).second) {
    definitions[name] = schema_as_json(schema.define(), definitions);
  }
  return {{"$ref", "#/definitions/" + name}};
}

}  // namespace

Json json_schema(std::string_view title, const yaml::Schema& schema) {
  Json definitions = Json::object();
  Json document = schema_as_json(schema, definitions);
  document.update(
      {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}, {"definitions", definitions}});
  return document;
}

}  // namespace walkover
