#include "readers/native/paired_event.hpp"

#include <fmt/core.h>

#include "input/text.hpp"

namespace walkover {

void add_paired_event(std::span<const PairedPlayer> players, std::span<const PairedGame> games, ConvertedFile& file) {
  // An empty name would stand for an empty board, and turn a played game into a forfeit.
  const auto name_of = [players](std::size_t number) {
    return Cell(players[number - 1].name).text.empty() ? "?" : players[number - 1].name;
  };
  const auto figure = [](std::size_t number) { return number == 0 ? "" : std::to_string(number); };
  file.sheet.add(0, {"number", "name", "title", "fide_id", "fide_rating", "national_rating", "federation", "team",
                     "born", "Local id"});
  for (std::size_t number = 1; number <= players.size(); ++number) {
    const PairedPlayer& player = players[number - 1];
    file.sheet.add(static_cast<std::uint32_t>(number),
                   {figure(number), name_of(number), player.title, player.fide_id, player.fide_rating,
                    player.national_rating, player.federation, player.team, player.born, player.local_id});
  }
  if (!games.empty()) {
    file.sheet.add(0, {"round", "date", "board", "number", "white", "result", "number", "black"});
  }
  for (const PairedGame& game : games) {
    if (std::max(game.white.number, game.black.number) > players.size()) {
      file.rejects.push_back(
          {"unknown_player",
           fmt::format("a pairing of round {} names a player whom the file does not list; mend it in the program",
                       game.round),
           game.line, fmt::format("{} | {} | {} | {}", game.round, game.white.number, game.result, game.black.number)});
      continue;
    }
    const auto side = [&](const PairedSide& one) { return one.number == 0 ? one.word : name_of(one.number); };
    file.sheet.add(game.line, {figure(game.round), game.date, figure(game.board), figure(game.white.number),
                               side(game.white), game.result, figure(game.black.number), side(game.black)});
  }
}

std::string surname_first(std::string_view surname, std::string_view first_name) {
  surname = trim(surname);
  first_name = trim(first_name);
  return fmt::format("{}{}{}", surname, surname.empty() || first_name.empty() ? "" : ", ", first_name);
}

}  // namespace walkover
