#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <optional>

#include <array>
#include "input/text.hpp"
#include "readers/native/native.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

struct Item {
  std::string name;  ///< By `label_key`.
  std::string value;
  std::uint32_t line = 0;
  std::string_view written;  ///< With its '#'.
};

/// Column names are cut to this length, as each value copies its column's name. No name that we use is longer.
constexpr std::size_t longest_name = 40;

/// Splits the file into "#name=value" items, ignoring line ends. Bare values in a table take their column's name.
std::vector<Item> ecf_items(std::string_view text) {
  std::vector<Item> items;
  std::vector<std::string> columns;
  std::optional<std::size_t> place;  // In the table, while one is open.
  std::size_t start = text.find('#');
  std::uint32_t line = 1 + count_line_ends(text.substr(0, start));
  while (start != std::string_view::npos) {
    const std::size_t end = text.find('#', start + 1);
    const std::string_view field = text.substr(start + 1, end - start - 1);
    const std::size_t equals = std::min(field.find('='), field.size());
    Item item{label_key(field.substr(0, equals)), Cell(field.substr(std::min(equals + 1, field.size()))).text, line,
              text.substr(start, field.size() + 1)};
    if (item.name == "tableend") {
      place.reset();
      columns.clear();
    } else if (place) {
      items.push_back({columns[(*place)++ % columns.size()], Cell(field).text, line, item.written});
    } else if (item.name == "column") {
      columns.push_back(label_key(item.value).substr(0, longest_name));
    } else if (item.name == "tablestart" && !columns.empty()) {
      place = 0;
    } else {
      items.push_back(std::move(item));
    }
    limit_table_size(items.size(), max_table_cells, "fields", line);
    line += count_line_ends(field);
    start = end;
  }
  return items;
}

/// The event, a player, a block of results or a game: an opening item and those that follow it.
struct Record {
  Item opening;
  std::map<std::string, std::string, std::less<>> fields;
  std::string_view written = opening.written;

  /// The first of these fields that is given; several have an older name.
  std::string get(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
      if (const auto found = fields.find(name); found != fields.end() && !found->second.empty()) {
        return found->second;
      }
    }
    return "";
  }
};

bool opens_block(std::string_view name) {
  return name == "matchresults" || name == "sectionresults" || name == "otherresults";
}

std::vector<Record> records_of(std::string_view text) {
  std::vector<Record> records(1);
  for (Item& item : ecf_items(text)) {
    if (item.name == "pin" || item.name == "pin1" || item.name == "finish" || opens_block(item.name)) {
      records.push_back({std::move(item)});
    } else {
      Record& record = records.back();
      record.written = {(record.written.empty() ? item.written : record.written).begin(), item.written.end()};
      record.fields.emplace(std::move(item.name), std::move(item.value));
    }
  }
  return records;
}

std::string name_of(const Record& player) {
  const std::string given = player.get({"forename", "initials"});
  const std::string name = player.get({"name"});
  return !name.empty() ? name : player.get({"surname"}) + (given.empty() ? "" : ", " + given);
}

/// The first player's colour: the game's own, or else what the block says of its board.
std::string colour_of(const Record& game, const Record& block) {
  std::string own = game.get({"colour"});
  const std::string white_on = fold(block.get({"whiteon"}));
  const std::uint32_t board = first_number(game.get({"board"}));
  if (own.empty() && (white_on == "all" || white_on == "none")) {
    return white_on == "all" ? "W" : "B";
  }
  if (own.empty() && board != 0 && (white_on == "odd" || white_on == "even")) {
    return (board % 2 == 1) == (white_on == "odd") ? "W" : "B";
  }
  return own;
}

class ResultsFile {
 public:
  explicit ResultsFile(std::string_view text) : records_(records_of(text)) {}

  ConvertedFile convert() {
    const Record& event = records_.front();
    file_.caption("Event", event.get({"eventname"}), 1);
    file_.caption("Start date", event.get({"eventdate"}), 1);
    file_.caption("End date", event.get({"finalresultdate", "finalresultsdate"}), 1);
    if (has("matchresults")) {
      file_.sheet.add_line(1, "Match results");
    }
    add_players();
    add_games();
    if (!has("finish")) {
      file_.findings.push_back({"table_cut_short", Severity::review,
                                "the file does not end with #FINISH#, so games may be missing; copy or export it again",
                                records_.back().opening.line});
    }
    return std::move(file_);
  }

 private:
  struct EcfPlayer {
    std::string number;
    std::string name;
    bool listed_twice = false;
  };

  bool has(std::string_view opening) const {
    return std::ranges::any_of(records_, [opening](const Record& record) { return record.opening.name == opening; });
  }

  void add_players() {
    file_.sheet.add(1, {"number", "name", "national_id", "fide_id", "team", "title", "born"});
    for (const Record& record : records_) {
      if (record.opening.name == "pin") {
        const auto [player, added] =
            players_.emplace(record.opening.value, EcfPlayer{std::to_string(players_.size()), name_of(record)});
        if (added) {
          file_.sheet.add(
              record.opening.line,
              {player->second.number, player->second.name, record.get({"ecfcode", "bcfcode"}), record.get({"fideno"}),
               record.get({"clubname", "club"}), record.get({"title"}), record.get({"dateofbirth"})});
        } else if (record.opening.value != "0") {
          player->second.listed_twice = true;
        }
      }
    }
  }

  void add_games() {
    file_.sheet.add(1, {"section", "round", "board", "date", "number", "name", "result", "number", "opponent", "colour",
                        "note", "Home team", "Away team", "Match"});
    const Record* block = &records_.front();
    for (const Record& record : records_) {
      block = opens_block(record.opening.name) ? &record : block;
      if (record.opening.name == "pin1") {
        add_game(record, *block);
      }
    }
  }

  void add_game(const Record& game, const Record& block) {
    const std::string pins[] = {game.opening.value, game.get({"pin2"})};
    for (const std::string& pin : pins) {
      if (!players_.contains(pin) || players_[pin].listed_twice) {
        file_.rejects.push_back({"unknown_player",
                                 fmt::format("the list of players has the PIN '{}' {}; correct the game or the list",
                                             excerpt(pin), players_.contains(pin) ? "twice" : "nowhere"),
                                 game.opening.line, std::string(trim(game.written))});
        return;
      }
    }
    const EcfPlayer& first = players_[pins[0]];
    const EcfPlayer& second = players_[pins[1]];
    const bool match = block.opening.name == "matchresults";
    const std::string date = game.get({"gamedate"});
    // A match is headed "Home team - Away team", and the home team's player comes first.
    static const RE2 title(R"((.+?) (?:-|v|vs)\.? (.+))");
    std::array<std::string, 2> teams;
    if (match) {
      RE2::FullMatch(block.opening.value, title, &teams.front(), &teams.back());
    }
    file_.sheet.add(game.opening.line,
                    {block.opening.name == "sectionresults" ? block.opening.value : "", game.get({"round"}),
                     game.get({"board"}), date.empty() ? block.get({"resultsdate"}) : date, first.number, first.name,
                     game.get({"score"}), second.number, second.name, colour_of(game, block), game.get({"comment"}),
                     teams[0], teams[1], match ? block.opening.value : ""});
  }

  std::vector<Record> records_;
  std::map<std::string, EcfPlayer> players_ = {{"0", {}}};  ///< By PIN; 0 is nobody.
  ConvertedFile file_{"ecf"};
};

}  // namespace

bool is_ecf(std::string_view head) {
  const std::string_view start = trim(head).substr(0, 40);
  return start.starts_with('#') && label_key(start.substr(1, start.find('#', 1) - 1)) == "eventdetails";
}

ConvertedFile convert_ecf(std::string_view text) {
  return ResultsFile(text).convert();
}

}  // namespace walkover
