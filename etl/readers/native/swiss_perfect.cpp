#include <fmt/core.h>

#include <map>

#include "input/tables/dbase.hpp"
#include "input/text.hpp"
#include "readers/native/paired_event.hpp"

namespace walkover {
namespace {

void add_settings(std::string_view text, ConvertedFile& event) {
  static const std::map<std::string, std::string_view> labels = {
      {"name", "Event"}, {"rounds", "Number of rounds"}, {"arbiter", "Arbiter"}};
  bool about_event = false;
  for (const std::string_view line : split_lines(text)) {
    about_event = line.starts_with('[') ? fold(line) == "[tournament info]" : about_event;
    const std::size_t equals = line.find('=');
    const auto label = labels.find(fold(line.substr(0, equals)));
    if (about_event && equals != std::string_view::npos && label != labels.end()) {
      event.caption(label->second, trim(line.substr(equals + 1)));
    }
  }
}

/// Adds the list of players, and gives their names by id.
std::map<std::string, std::string> add_players(const Records& players, Sheet& sheet) {
  std::map<std::string, std::string> names = {{"0", ""}, {"", ""}};
  sheet.add(
      0, {"number", "name", "fide_id", "rating", "national_rating", "federation", "team", "born", "Loc Id", "Bonus"});
  for (const Row& record : players.all()) {
    const auto field = [&](std::string_view name) { return players.get(record, name); };
    const std::string name = surname_first(field("surname"), field("firstname"));
    names.emplace(field("id"), name.empty() ? "?" : name);
    sheet.add(record.line, {field("id"), name, field("intl_id"), field("intl_rtg"), field("loc_rtg"), field("feder"),
                            field("club"), field("birth_date"), field("loc_id"), field("bonus")});
  }
  return names;
}

}  // namespace

ConvertedFile convert_swiss_perfect(const Sheet& players, const Sheet& scores, std::string_view settings) {
  ConvertedFile event{"swiss-perfect-native"};
  add_settings(settings, event);
  const std::map<std::string, std::string> names = add_players(Records(players), event.sheet);

  const Records games(scores);
  event.sheet.add(0, {"round", "number", "white", "result", "number", "black"});
  for (const Row& record : games.all()) {
    const auto field = [&](std::string_view name) { return games.get(record, name); };
    const auto white = names.find(field("white"));
    const auto black = names.find(field("black"));
    if (white == names.end() || black == names.end()) {
      event.rejects.push_back(
          {"unknown_player",
           fmt::format("the .trn file has no player {}; import the .trn that was saved with this .sco",
                       field(white == names.end() ? "white" : "black")),
           record.line, record.text(" | ")});
      continue;
    }
    const std::string result =
        fmt::format("{}:{} ({}:{})", field("w_score"), field("b_score"), field("w_type"), field("b_type"));
    event.sheet.add(record.line, {field("round"), white->first, white->second, result, black->first, black->second});
  }
  return event;
}

}  // namespace walkover
