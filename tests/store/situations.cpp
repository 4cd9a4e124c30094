#include "store/situations.hpp"

#include "pipeline/rulings.hpp"
#include "support/files.hpp"

namespace walkover {
namespace {

const Yaml& book() {
  static const Yaml file = Yaml::load(WALKOVER_ROOT "/tests/store/situations.yaml");
  return file;
}

std::string text_or(const Yaml& map, std::string_view key, const std::string& otherwise) {
  return map.find(key) ? map.at(key).text() : otherwise;
}

std::string table_of(const Yaml& situation, std::string_view key) {
  std::vector<TrfRow> rows;
  if (key == "cells") {
    const Lines cells = lines_of(situation, key);
    rows = {{"Alder", "2 w " + cells.at(0)}, {"Birch", "1 b " + cells.at(1)}};
  } else {
    for (const auto& [name, cells] : situation.at(key).pairs()) {
      rows.push_back({name.text(), cells.text()});
    }
  }
  return trf(rows, {.more = text_or(situation, "header", "")});
}

std::string records_of(const Yaml& list) {
  std::vector<Record> records;
  for (const Yaml& item : list.items()) {
    item.allow_keys({"white", "black", "result", "round", "moves", "tags"});
    const std::string moves = text_or(item, "moves", Record().moves);
    Record record{text_or(item, "white", "Alder"), text_or(item, "black", "Birch"), text_or(item, "result", "1-0"),
                  text_or(item, "round", "1"), text_or(book().at("lines"), moves, moves)};
    for (const auto& [name, value] : item.find("tags") ? item.at("tags").pairs() : decltype(item.pairs()){}) {
      record.tags.emplace_back(name.text(), value.text());
    }
    records.push_back(record);
  }
  return pgn(records);
}

}  // namespace

const std::vector<Yaml>& situations() {
  static const std::vector<Yaml> all = book().at("situations").items();
  return all;
}

std::string rules_of(const Yaml& situation) {
  return text_or(situation, "rules", "fide");
}

Lines lines_of(const Yaml& situation, std::string_view key) {
  Lines lines;
  for (const Yaml& item : situation.find(key) ? situation.at(key).items() : std::vector<Yaml>{}) {
    lines.push_back(item.text());
  }
  return lines;
}

void play_out(const Yaml& situation, bool pgn_first, Workshop& workshop) {
  workshop.run([](Run&) {}, rules_of(situation));
  for (const bool records : {pgn_first, !pgn_first}) {
    if (records && situation.find("pgn")) {
      workshop.import("games.pgn", records_of(situation.at("pgn")),
                      {.results_only = situation.find("results_only").has_value()});
    }
    for (const std::string_view key : {"cells", "table", "resent", "csv"}) {
      if (!records && situation.find(key)) {
        workshop.import("table.txt", key == "csv" ? situation.at(key).text() : table_of(situation, key));
      }
    }
  }
  if (const auto ruling = situation.find("ruling")) {
    const GameId game = workshop.number("SELECT game_id FROM chess.games");
    workshop.run([&](Run& run) {
      Rulings rulings(run);
      rulings.rule(game,
                   {.result = ruling->at("result").as<Result>(),
                    .rating_result = ruling->at("rating_result").as<Result>(),
                    .cause = ruling->at("cause").as<Cause>()},
                   {"R. Hale", "the league's decision"});
      rulings.apply();
    });
  }
}

}  // namespace walkover
