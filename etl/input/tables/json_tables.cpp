#include "input/tables/json_tables.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>

#include "input/encoding.hpp"
#include "input/tables/sheet.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

using JsonKind = JsonValue::Kind;

constexpr std::size_t widest_sparse_table = 40;

bool is_plain(const JsonValue& value) {
  return value.kind == JsonKind::plain;
}

/// Keys that say nothing of what they name. Above a list they take the word for its record: "name" becomes "section".
bool is_name_key(std::string_view key) {
  return key == "name" || key == "title";
}

bool is_number_key(std::string_view key) {
  return key == "number" || key == "no" || key == "nr";
}

/// "round" for "rounds".
std::string singular(std::string key) {
  if (key.ends_with('s')) {
    key.pop_back();
  }
  return key;
}

/// The first key of the first record in a value, to tell whether two values hold the same kind of thing.
std::string_view first_key(const JsonValue& value) {
  if (value.items.empty()) {
    return "";
  }
  return value.kind == JsonKind::object ? value.items.front().key : first_key(value.items.front());
}

/// True for a list of records. An object is one too if nearly all its members are alike and are lists themselves, as in
/// {"Round 1": [...], "Round 2": [...]}, or are too many to be the two sides of a game.
bool is_list_of_records(const JsonValue& value) {
  if (value.kind == JsonKind::array || value.items.empty()) {
    // A short array of plain values, such as a player's rounds, is spread over columns instead.
    constexpr std::size_t most_spread_values = 200;
    return value.items.size() > most_spread_values || !std::ranges::all_of(value.items, is_plain);
  }
  const JsonValue& usual = value.items[value.items.size() / 2];
  const auto alike = std::ranges::count_if(value.items, [&usual](const JsonValue& item) {
    return item.kind == usual.kind && (item.items.empty() || first_key(item) == first_key(usual));
  });
  const bool numbered = std::ranges::any_of(usual.key, is_digit) && usual.kind == JsonKind::array;
  return !first_key(usual).empty() && 10 * alike >= 9 * std::ssize(value.items) &&
         value.items.size() > (numbered                        ? 0
                               : usual.kind == JsonKind::array ? 1
                                                               : 2);
}

class JsonTableReader {
 public:
  Sheet read(const JsonValue& root) && {
    find_people(root);
    Record top;
    take_apart(root, "", top);
    if (top.lists.empty() && top.fields.size() <= widest_sparse_table && root["name"].text.empty()) {
      add_record(top, root);  // The file may be a single game.
    } else {
      add_captions(top.fields);
    }
    for (const auto& [path, list] : top.lists) {
      add_list(*list, path, {});
    }
    for (std::size_t index = 0; index < tables_.size(); ++index) {
      write(tables_[index], static_cast<std::uint32_t>(index + 1));
    }
    return std::move(sheet_);
  }

 private:
  using Labelled = std::vector<std::pair<std::string, const JsonValue*>>;
  using Texts = std::vector<std::pair<std::string, std::string>>;

  /// A record's plain values and its lists of records, each labelled with the keys that lead to it.
  struct Record {
    Labelled fields;
    Labelled lists;
  };

  struct RecordRow {
    std::uint32_t line = 0;
    std::vector<std::pair<std::size_t, std::string>> texts;  ///< Each with its column.
  };

  struct RecordTable {
    std::map<std::string, std::size_t> column_of;
    bool has_keys = false;  ///< An array of arrays has none. If it has a header, that is its first row.
    std::vector<RecordRow> rows;
    std::size_t cells = 0;
  };

  /// Notes the names in the lists of players, by their ids. An id that two people have is of no use.
  void find_people(const JsonValue& value) {
    static const RE2 people("(?i)players|participants|members|users|entrants");
    for (const JsonValue& item : value.items) {
      const std::string& id = item["id"].text.empty() ? item.key : item["id"].text;
      if (!item["name"].text.empty() && !id.empty() && RE2::FullMatch(value.key, people)) {
        std::string& name = people_.emplace(id, item["name"].text).first->second;
        name = name == item["name"].text ? name : "";
      }
      find_people(item);
    }
  }

  /// True for {"Ann Alder": 1, "Ben Birch": 0}, whose keys are no labels.
  static bool has_scores_by_name(const Record& record) {
    static const RE2 name(R"(\p{Lu}.*[ .,].*)");
    static const RE2 score(R"([01](\.0)?|0?\.5|½|[+-]|[01]? ?\pL{1,7})");
    const auto is_score = [](const auto& field) { return RE2::FullMatch(field.second->text, score); };
    const auto is_name = [](const auto& field) {
      return RE2::FullMatch(field.first, name) && field.second->key == field.first;
    };
    return record.fields.size() == 2 && record.lists.empty() && std::ranges::any_of(record.fields, is_name) &&
           std::ranges::all_of(record.fields, is_score) &&
           std::ranges::any_of(record.fields, [](const auto& field) { return !is_letter(field.second->text.front()); });
  }

  /// For a field such as "whiteId": 7, the label "white" and the name of that player.
  std::optional<std::pair<std::string, std::string>> person_meant_by(const std::string& label,
                                                                     const std::string& id) const {
    static const RE2 role("(?i)((?:white|black|player[_ ]?[12]?|opponent|winner|loser)(?:_?player)?)[_ ]?(?:id)?");
    std::string name;
    if (people_.empty() || !RE2::FullMatch(label, role, &name)) {
      return std::nullopt;
    }
    const auto person = people_.find(id);
    return std::pair(name, person == people_.end() || person->second.empty() ? id : person->second);
  }

  void add_captions(const Labelled& fields) {
    for (const auto& [label, value] : fields) {
      if (is_name_key(fold(value->key)) && sheet_.title.cells.empty()) {
        sheet_.title = {value->line, {Cell(value->text)}, 0, 1};
      } else if (!value->text.empty()) {
        sheet_.add(Row{value->line, {Cell(value->key.empty() ? label : value->key), Cell(value->text)}});
      }
    }
  }

  void add_record(const Record& record, const JsonValue& item) {
    Texts texts;
    for (const auto& [label, value] : record.fields) {
      texts.emplace_back(label, value->text);
    }
    add_row(texts, 0, "", item);
  }

  void take_apart(const JsonValue& value, const std::string& label, Record& record) {
    size_.add(0, label.size(), value.line);
    if (is_plain(value)) {
      record.fields.emplace_back(label, &value);
    } else if (is_list_of_records(value)) {
      record.lists.emplace_back(label, &value);
    } else {
      for (std::size_t index = 0; index < value.items.size(); ++index) {
        const JsonValue& item = value.items[index];
        const std::string key = value.kind == JsonKind::array ? std::to_string(index + 1) : item.key;
        take_apart(item, label.empty() ? key : fmt::format("{} {}", label, key), record);
      }
    }
  }

  /// `path` tells the table that the records go to, and `outer` has the values of the records around them.
  void add_list(const JsonValue& list, const std::string& path, const Texts& outer) {
    const std::string noun = singular(list.key);
    for (std::size_t index = 0; index < list.items.size(); ++index) {
      const JsonValue& item = list.items[index];
      Record record;
      take_apart(item, "", record);
      Texts texts = outer;
      if (!record.lists.empty() && record.fields.empty()) {
        // A list that is only known by its key or its place, such as the third of "rounds".
        const std::string word(trim(item.key.substr(0, item.key.find_first_of("0123456789"))));
        const std::string label = word.size() < item.key.size() && !word.empty() && noun.empty() ? word : noun;
        if (!label.empty() || !item.key.empty()) {
          texts.emplace_back(label.empty() ? "section" : label,
                             item.key.empty() ? std::to_string(index + 1) : item.key);
        }
      }
      const bool numbered = std::ranges::any_of(record.fields, [&noun](const auto& field) {
        return field.first == noun || (noun == "round" && is_number_key(field.first));
      });
      if (has_scores_by_name(record)) {
        for (const auto& [side, field] : {std::pair("home", record.fields[0]), {"away", record.fields[1]}}) {
          texts.emplace_back(side, field.first);
          texts.emplace_back(fmt::format("{} result", side), field.second->text);
        }
        record.fields.clear();
      }
      for (const auto& labelled : record.fields) {
        const std::string& label = labelled.first;
        const JsonValue* value = labelled.second;
        // A record that has the name too, as "white" or "whiteName" beside "whiteId", keeps both as they are.
        const auto person = person_meant_by(label, value->text);
        const auto has_name = [&](const auto& field) {
          return field.first != label && field.first.starts_with(person->first) &&
                 (field.first == person->first || fold(field.first).ends_with("name"));
        };
        if (person && std::ranges::none_of(record.fields, has_name)) {
          texts.push_back(*person);
          continue;
        }
        const bool renamed = !record.lists.empty() && !noun.empty() && (is_name_key(label) || is_number_key(label));
        const bool is_the_noun = numbered ? noun == "round" && is_number_key(label) : is_name_key(label);
        texts.emplace_back(!renamed      ? label
                           : is_the_noun ? noun
                                         : fmt::format("{}'s own {}", noun, label),
                           value->text);
      }
      std::size_t bytes = path.size();
      for (const auto& [label, text] : texts) {
        bytes += label.size() + text.size();
      }
      size_.add(texts.size(), bytes, item.line);
      if (record.lists.empty()) {
        add_row(texts, outer.size(), path, item);
      }
      for (const auto& [inner_path, inner] : record.lists) {
        add_list(*inner, fmt::format("{}/{}", path, inner_path), texts);
      }
    }
  }

  /// The first `outer` of the texts come from the records around this one.
  void add_row(const Texts& texts, std::size_t outer, const std::string& path, const JsonValue& item) {
    if (texts.size() == outer) {
      return;
    }
    const auto [place, added] = table_of_.try_emplace(path, tables_.size());
    RecordTable& table = added ? tables_.emplace_back() : tables_[place->second];
    table.has_keys = table.has_keys || item.kind == JsonKind::object;
    table.cells += texts.size();
    RecordRow& row = table.rows.emplace_back(RecordRow{item.line});
    for (const auto& [label, text] : texts) {
      row.texts.emplace_back(table.column_of.try_emplace(label, table.column_of.size()).first->second, text);
    }
  }

  void write(const RecordTable& table, std::uint32_t number) {
    // Records that each have keys of their own, such as the packages that a program depends on, share no columns.
    // Their values are given as they come, so that results among them are still noticed.
    const std::size_t width = table.column_of.size();
    if (width > widest_sparse_table && table.cells < width * table.rows.size() / 4) {
      for (const RecordRow& record : table.rows) {
        Row row{record.line, {}, number};
        std::ranges::transform(record.texts, std::back_inserter(row.cells),
                               [](const auto& text) { return Cell(text.second); });
        sheet_.add(std::move(row));
      }
      return;
    }
    Row header{table.rows.front().line, std::vector<Cell>(width), number};
    for (const auto& [label, column] : table.column_of) {
      header.cells[column] = Cell(table.has_keys ? label : "");
    }
    sheet_.add(std::move(header));
    for (const RecordRow& record : table.rows) {
      Row row{record.line, std::vector<Cell>(width), number};
      // Of two values with one label, the innermost counts: a game may have a date of its own.
      for (const auto& [column, text] : record.texts) {
        if (!text.empty()) {
          row.cells[column] = Cell(text);
        }
      }
      sheet_.add(std::move(row));
    }
  }

  Sheet sheet_;
  TableSize size_;
  std::vector<RecordTable> tables_;
  std::map<std::string, std::size_t> table_of_;
  std::map<std::string, std::string> people_;
};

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

Sheet read_json_tables(const JsonValue& root) {
  return JsonTableReader().read(root);
}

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
