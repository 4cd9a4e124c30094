#include "web/served.hpp"

#include <fmt/core.h>

#include "support/files.hpp"

namespace walkover {
namespace {

std::string text_between(const std::string& text, const std::string& before, const std::string& after) {
  const std::size_t found = text.find(before);
  if (found == std::string::npos) {
    throw std::runtime_error(fmt::format("no {} in {}", before, text));
  }
  const std::size_t start = found + before.size();
  return text.substr(start, text.find(after, start) - start);
}

}  // namespace

void Served::serve(std::vector<std::string> options, int wanted_port) {
  options.insert(options.begin(), {"serve", "--port", std::to_string(wanted_port), "--who", "Rita"});
  Surroundings around = surroundings();
  around.output_file = write("address", "");
  site.emplace(options, around);
  await([&] { return !site->err_so_far().empty(); });
  const std::string address = content_of(around.output_file) + site->err_so_far();
  port = std::stoi(text_between(address, "http://127.0.0.1:", "/"));
  token = text_between(address, "token=", "\n");
  base = text_between(call_loopback(port, {.path = "/icon.svg?token=" + token}).headers["Set-Cookie"], "Path=", "/;");
}

HttpReply Served::get(const std::string& path) const {
  return call_loopback(port, {.path = path.starts_with(base) ? path : base + path, .headers = {{"Cookie", cookie()}}});
}

HttpReply Served::post(const std::string& path, std::vector<FormPart> form) const {
  return call_loopback(port, {.method = "POST",
                              .path = path.starts_with(base) ? path : base + path,
                              .headers = {{"Cookie", cookie()}, {"Origin", origin()}},
                              .form = std::move(form)});
}

std::vector<FormPart> Served::ruling_form(const std::string& game, const std::string& choice) const {
  const std::string page = get("/games/" + game).body;
  std::vector<FormPart> form = {{"choice", choice}, {"who", "Rita"}, {"why", "asked the arbiter"}};
  for (const std::string name : {"item", "drawn", "back", "next"}) {
    form.push_back({name, text_between(page, fmt::format(R"(name="{}" value=")", name), "\"")});
  }
  return form;
}

void Served::import_disputes(int rounds, const std::string& white) {
  const std::vector<std::string> opponents = {"Birch, Ben", "Cedar, Cat", "Damson, Dev", "Elm, Eve"};
  const std::vector<std::string> openings = {"1. e4 e5 2. Nf3 Nc6", "1. d4 d5 2. c4 e6", "1. c4 c5 2. g3 g6",
                                             "1. f4 d5 2. e3 g6"};
  std::vector<Record> records;
  for (int round = 1; round <= rounds; ++round) {
    records.push_back({.white = white,
                       .black = opponents.at(round - 1),
                       .round = std::to_string(round),
                       .moves = openings.at(round - 1),
                       .tags = {{"WhiteElo", "1800"}, {"BlackElo", "1800"}}});
  }
  workshop.import("boards.pgn", pgn(records));
  for (Record& record : records) {
    record.result = "0-1";
    record.moves += " 3. a3 h6";
  }
  workshop.import("scoresheets.pgn", pgn(records));
}

void Served::import_doubtful_event() {
  workshop.import(
      "a.trf",
      trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Cedar, Cat", "4 w 1"}, {"Damson, Dev", "3 b 0"}},
          {"Spring Cup", "2026/03/03", "2026/03/04"}));
  workshop.import("b.trf",
                  trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Elm, Eve", "4 w +"}, {"Fir, Fay", "3 b -"}},
                      {"Autumn Cup", "2026/09/03", "2026/09/04"}));
  workshop.import("c.csv", "White,Black,Result\nAlder Ann,Birch Ben,1-0\n");
}

std::string Served::game_of_round(int round) const {
  return workshop.lines(fmt::format("SELECT game_id FROM chess.games WHERE round = {} ORDER BY 1", round)).at(0);
}

}  // namespace walkover
