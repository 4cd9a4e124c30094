#include "input/yaml_format.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/spelling.hpp"
#include "input/text.hpp"

namespace walkover::yaml {

Schema text_like(std::string_view pattern) {
  return {.pattern = pattern};
}

Schema word_among(std::vector<std::string_view> words) {
  return {.kind = Schema::Kind::word, .words = std::move(words)};
}

Schema word_among(Words words) {
  return word_among(std::vector(words.begin(), words.end()));
}

Schema list_of(Schema item) {
  return {.kind = Schema::Kind::list, .parts = {std::move(item)}};
}

Schema map_of(const Schema& value, Words keys) {
  Schema map{.kind = keys.empty() ? Schema::Kind::map : Schema::Kind::keys};
  for (const std::string_view key : keys) {
    map.parts.push_back(keyed(key, value));
  }
  if (keys.empty()) {
    map.parts = {value};
  }
  return map;
}

Schema either(std::vector<Schema> choices) {
  return {.kind = Schema::Kind::either, .parts = std::move(choices)};
}

Schema keys_of(std::vector<Schema> keys) {
  return {.kind = Schema::Kind::keys, .parts = std::move(keys)};
}

Schema keyed(std::string_view key, Schema value, std::string_view help) {
  value.key = key;
  value.help = help;
  return value;
}

Schema defined(std::string_view name, Schema (*define)()) {
  return {.kind = Schema::Kind::defined, .name = name, .define = define};
}

std::vector<std::optional<Yaml>> values_of_keys(const Yaml& map, const Schema& schema) {
  std::vector<std::string_view> known(schema.parts.size());
  std::ranges::transform(schema.parts, known.begin(), &Schema::key);
  std::vector<std::optional<Yaml>> values(known.size());
  for (const auto& [key, value] : map.pairs()) {
    std::string name = key.text();
    if (schema.takes_dashes) {
      std::ranges::replace(name, '-', '_');
    }
    const auto place = find_word(known, name);
    if (!place) {
      // The rest of a mistyped line may be an address with a password.
      const bool has_rest = name.find_first_of(":=") != std::string::npos;
      const std::string typed = excerpt(has_rest ? key.text().substr(0, name.find_first_of(":= ")) : key.text());
      key.fail(fmt::format("'{}' is not known here; {}", typed, suggest(typed, known)));
    }
    if (values[*place]) {
      key.fail(fmt::format("'{}' is given twice; keep one", name));
    }
    values[*place] = value;
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (schema.parts[i].is_required && !values[i]) {
      map.fail(fmt::format("'{}' is missing; add it", known[i]));
    }
  }
  return values;
}

Format<std::string> text_as(std::string (*change)(std::string_view)) {
  return value([change](const Yaml& node) { return change(node.text()); });
}

Format<int> number(int least, int most) {
  return value(
      [=](const Yaml& node) { return node.number(least, most); },
      {.kind = Schema::Kind::whole_number, .least = static_cast<double>(least), .most = static_cast<double>(most)});
}

Format<double> decimal(double least, double most) {
  return value([=](const Yaml& node) { return node.decimal(least, most); },
               {.kind = Schema::Kind::decimal, .least = least, .most = most});
}

}  // namespace walkover::yaml
