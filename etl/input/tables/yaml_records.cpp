#include "input/tables/yaml_records.hpp"

#include <re2/re2.h>
#include <yaml-cpp/yaml.h>

#include "input/encoding.hpp"
#include "input/tables/sheet.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

/// yaml-cpp takes some hundred times the size of a text in memory.
constexpr std::size_t most_record_bytes = 2U << 20U;
constexpr std::size_t most_record_depth = 100;
/// An alias repeats a value, so a small file may have many.
constexpr std::size_t most_record_values = 500'000;

JsonValue json_of_yaml(const YAML::Node& node, std::size_t depth, std::size_t& values, TableSize& size) {
  const auto line = static_cast<std::uint32_t>(node.Mark().line + 1);
  limit_table_size(depth, most_record_depth, "levels", line);
  limit_table_size(++values, most_record_values, "values", line);
  JsonValue value{node.IsMap()        ? JsonValue::Kind::object
                  : node.IsSequence() ? JsonValue::Kind::array
                                      : JsonValue::Kind::plain,
                  line};
  value.text = node.IsScalar() ? node.Scalar() : "";
  if (ascii_length(value.text) != value.text.size()) {
    value.text = decode(value.text, "UTF-8").text;  // An escape may stand for NUL, or for a byte that is no UTF-8.
  }
  size.add(0, value.text.size(), line);
  for (auto item = node.begin(); item != node.end(); ++item) {
    JsonValue& added = value.items.emplace_back(
        json_of_yaml(node.IsMap() ? item->second : YAML::Node(*item), depth + 1, values, size));
    added.key = node.IsMap() ? json_of_yaml(item->first, depth + 1, values, size).text : "";
  }
  return value;
}

}  // namespace

std::optional<JsonValue> read_yaml_records(std::string_view text) {
  // A record starts with a dash and a key, and has its next key under the first.
  static const RE2 record(R"((?m)^ *- (?:[^\s:#][^:\n]{0,60}:(?: [^\n]*)?\r?\n +[^\s:#-][^:\n]{0,60}:\s|\{ *\w+:))");
  constexpr std::size_t sample_bytes = 1U << 14U;
  re2::StringPiece sample(text.data(), std::min(text.size(), sample_bytes));
  if (!RE2::FindAndConsume(&sample, record) || !RE2::PartialMatch(sample, record)) {
    return std::nullopt;
  }
  text = text.substr(0, text.starts_with("---") ? text.find("\n---") : text.size());
  if (text.size() > most_record_bytes && text.find("1-0") == std::string_view::npos) {
    return std::nullopt;
  }
  limit_table_bytes(text.size(), most_record_bytes, "YAML");
  try {
    std::size_t values = 0;
    TableSize size;
    return json_of_yaml(YAML::Load(std::string(text)), 0, values, size);
  } catch (const YAML::Exception&) {
    return std::nullopt;
  }
}

}  // namespace walkover
