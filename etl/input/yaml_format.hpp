#pragma once

// Describes a kind of YAML file once, as a table of keys. The table reads the file, refuses what does not belong in it,
// and gives the JSON Schema with which an editor completes it. Example:
//
//   const auto format = yaml::keys<Site>({
//       yaml::key("name", &Site::name, "What the site is called").required(),
//       yaml::key("pause", &Site::pause, yaml::number(0, 60), "The seconds between two requests"),
//   });
//   format.read(Yaml::load(path), site);
//
// Keys are read in the table's order. One that the file leaves out keeps its value, which is how files inherit.

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "input/yaml.hpp"

namespace walkover::yaml {

/// What a value may look like. The tests write these out as schema/json/.
struct Schema {
  enum class Kind : std::uint8_t { text, whole_number, decimal, word, list, map, keys, either, defined };

  Kind kind = Kind::text;
  std::vector<Schema> parts;  ///< The item of a list, the value of a map, the keys, or the alternatives.
  /// The choices for a word. For a map with `keys`, those of which exactly one must be given.
  std::vector<std::string_view> words;
  double least = 0;
  double most = 0;
  std::string_view pattern;      ///< A regular expression that a text must fit, if there is one.
  std::string_view name;         ///< Of a definition.
  Schema (*define)() = nullptr;  ///< Gives that definition.
  bool takes_dashes = false;     ///< Its keys may have dashes for their underscores, as options do.

  // These are set when it is the value of a key.
  std::string key;
  std::string_view help;
  bool is_required = false;
};

Schema text_like(std::string_view pattern);
Schema word_among(std::vector<std::string_view> words);
Schema word_among(Words words);
/// A lone value counts as a list of one.
Schema list_of(Schema item);
/// A map with any keys, or with those among `keys` if there are some.
Schema map_of(const Schema& value, Words keys = {});
Schema either(std::vector<Schema> choices);
Schema keys_of(std::vector<Schema> keys);
Schema keyed(std::string_view key, Schema value, std::string_view help = {});
/// A schema that is large, or refers to itself. It is only made when the JSON Schema is written, and stands there once.
Schema defined(std::string_view name, Schema (*define)());

/// The map's value for each of the schema's keys. Refuses any other key, and a map that lacks a required one.
std::vector<std::optional<Yaml>> values_of_keys(const Yaml& map, const Schema& schema);

/// How a value is written, and how it is read into a `T`.
template <typename T>
struct Format {
  using Read = std::function<void(const Yaml&, T&)>;

  Schema schema;
  Read read = [](const Yaml& /*value*/, T& /*target*/) {};

  /// Calls `step` after reading, to check or to complete what was read.
  Format then(Read step) && {
    return {std::move(schema), [first = std::move(read), step = std::move(step)](const Yaml& value, T& target) {
              first(value, target);
              step(value, target);
            }};
  }

  Format required() && {
    schema.is_required = true;
    return std::move(*this);
  }
};

/// A value that `parse` makes of the node, such as `&Yaml::text`.
template <typename Parse, typename T = std::decay_t<std::invoke_result_t<Parse, const Yaml&>>>
Format<T> value(Parse parse, Schema schema = {}) {
  return {std::move(schema), [parse](const Yaml& node, T& target) { target = std::invoke(parse, node); }};
}

Format<int> number(int least, int most);
Format<double> decimal(double least, double most);

/// A text as `change` makes it, such as `fold`.
Format<std::string> text_as(std::string (*change)(std::string_view));

/// A list whose items are all read into one target, to which they add.
template <typename T>
Format<T> each(Format<T> item) {
  return {list_of(std::move(item.schema)), [read = std::move(item.read)](const Yaml& node, T& target) {
            for (const Yaml& one : node.items()) {
              read(one, target);
            }
          }};
}

/// A list whose items are added to a vector or a set.
template <typename List, typename T>
Format<List> additions(Format<T> item) {
  return each<List>({std::move(item.schema), [read = std::move(item.read)](const Yaml& node, List& items) {
                       T one{};
                       read(node, one);
                       items.insert(items.end(), std::move(one));
                     }});
}

/// The same, but it takes the place of any earlier list.
template <typename List, typename T>
Format<List> list(Format<T> item) {
  Format<List> added = additions<List>(std::move(item));
  return {std::move(added.schema), [read = std::move(added.read)](const Yaml& node, List& items) {
            items.clear();
            read(node, items);
          }};
}

template <typename T>
Format<std::vector<T>> list(Format<T> item) {
  return list<std::vector<T>, T>(std::move(item));
}

/// The format that goes without saying for a text, a flag or an enum.
template <typename T>
Format<T> plain() {
  if constexpr (std::is_enum_v<T>) {
    return value(&Yaml::as<T>, word_among(words_of(T{})));
  } else if constexpr (std::is_same_v<T, bool>) {
    return value(&Yaml::flag, word_among(std::vector<std::string_view>{"yes", "no"}));
  } else {
    return value(&Yaml::text);
  }
}

/// Reads into a member. It may have any type that can be made of a `T`, such as an optional one.
template <typename Owner, typename Member, typename T>
Format<Owner> within(Member Owner::*member, Format<T> format) {
  return {std::move(format.schema), [member, read = std::move(format.read)](const Yaml& node, Owner& owner) {
            if constexpr (std::is_same_v<Member, T>) {
              read(node, owner.*member);
            } else {
              T parsed{};
              read(node, parsed);
              owner.*member = static_cast<Member>(std::move(parsed));
            }
          }};
}

/// A key whose format reads into the map's own target.
template <typename Owner>
Format<Owner> key(std::string_view name, Format<Owner> format, std::string_view help = {}) {
  return {keyed(name, std::move(format.schema), help), std::move(format.read)};
}

template <typename Owner, typename Member, typename T>
Format<Owner> key(std::string_view name, Member Owner::*member, Format<T> format, std::string_view help = {}) {
  return key(name, within(member, std::move(format)), help);
}

template <typename Owner, typename Member>
Format<Owner> key(std::string_view name, Member Owner::*member, std::string_view help = {}) {
  return key(name, member, plain<Member>(), help);
}

/// A map that has these keys and no others.
template <typename Owner>
Format<Owner> keys(std::vector<Format<Owner>> table, bool takes_dashes = false) {
  Schema schema{.kind = Schema::Kind::keys, .takes_dashes = takes_dashes};
  std::vector<typename Format<Owner>::Read> reads;
  for (Format<Owner>& row : table) {
    schema.parts.push_back(std::move(row.schema));
    reads.push_back(std::move(row.read));
  }
  return {schema, [schema, reads = std::move(reads)](const Yaml& map, Owner& owner) {
            const std::vector<std::optional<Yaml>> values = values_of_keys(map, schema);
            for (std::size_t i = 0; i < values.size(); ++i) {
              if (values[i]) {
                reads[i](*values[i], owner);
              }
            }
          }};
}

/// A map that has every one of these keys, and no others.
template <typename Owner>
Format<Owner> all_keys(std::vector<Format<Owner>> table) {
  for (Format<Owner>& row : table) {
    row.schema.is_required = true;
  }
  return keys(std::move(table));
}

/// A map, or else a single value that is short for one.
template <typename T>
Format<T> short_or_full(Format<T> single, Format<T> map) {
  return {either({std::move(single.schema), std::move(map.schema)}),
          [single = std::move(single.read), map = std::move(map.read)](const Yaml& node, T& target) {
            (node.is_map() ? map : single)(node, target);
          }};
}

}  // namespace walkover::yaml
