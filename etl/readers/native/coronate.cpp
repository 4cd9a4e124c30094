#include <algorithm>
#include <map>

#include "readers/native/paired_event.hpp"

namespace walkover {
namespace {

using PeopleById = std::map<std::string_view, const JsonValue*>;

void add_coronate_event(const JsonValue& tournament, const PeopleById& people, ConvertedFile& file) {
  std::vector<PairedPlayer> players;
  std::map<std::string_view, std::size_t> number_of;
  const auto side = [&](const JsonValue& id) {
    const auto person = people.find(id.text);
    if (id.text.find("DUMMY") != std::string::npos) {
      return PairedSide{0, "bye"};
    }
    if (person == people.end()) {
      return PairedSide{SIZE_MAX};
    }
    const auto [place, added] = number_of.emplace(person->first, players.size() + 1);
    if (added) {
      players.push_back({surname_first((*person->second)["lastName"].text, (*person->second)["firstName"].text)});
    }
    return PairedSide{place->second};
  };
  std::vector<PairedGame> games;
  std::size_t round = 0;
  for (const JsonValue& matches : tournament["roundList"].items) {
    ++round;
    std::size_t board = 0;
    for (const JsonValue& match : matches.items) {
      const std::string& result = match["result"].text;
      games.push_back({round, "", ++board, side(match["whiteId"]), side(match["blackId"]),
                       result.empty() ? "no result code" : result, match.line});
    }
  }
  if (!games.empty()) {
    const std::string& created = tournament["date"].text;
    file.caption("Event", tournament["name"].text, tournament.line);
    file.caption("Start date", created.substr(0, created.find('T')), tournament.line);
    add_paired_event(players, games, file);
  }
}

}  // namespace

bool is_coronate(const JsonValue& root) {
  return !root["players"].items.empty() && std::ranges::any_of(root["tournaments"].items, [](const JsonValue& each) {
    return each["roundList"].kind == JsonValue::Kind::array;
  });
}

ConvertedFile convert_coronate(const JsonValue& root) {
  PeopleById people;
  for (const JsonValue& person : root["players"].items) {
    people.emplace(person["id"].text, &person);
  }
  ConvertedFile file{"coronate"};
  for (const JsonValue& tournament : root["tournaments"].items) {
    add_coronate_event(tournament, people, file);
  }
  return file;
}

}  // namespace walkover
