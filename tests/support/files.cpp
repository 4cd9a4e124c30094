#include "support/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace walkover {

std::string pgn(const std::vector<Record>& records) {
  std::string text;
  for (const Record& record : records) {
    text +=
        fmt::format("[Event \"{}\"]\n[Date \"{}\"]\n[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n",
                    record.event, record.date, record.round, record.white, record.black, record.result);
    for (const auto& [name, value] : record.tags) {
      text += fmt::format("[{} \"{}\"]\n", name, value);
    }
    text += fmt::format("\n{} {}\n\n", record.moves, record.result);
  }
  return text;
}

std::string trf(const std::vector<TrfRow>& rows, const TrfHeader& header) {
  std::string text =
      fmt::format("012 {}\n042 {}\n052 {}\n{}", header.event, header.first_day, header.last_day, header.more);
  int number = 0;
  for (const TrfRow& row : rows) {
    const auto letters = std::count_if(row.name.begin(), row.name.end(), [](char c) { return (c & 0xC0) != 0x80; });
    text += fmt::format("001 {:4}      {}{:{}} {:4} {:3} {:>11} {:10} {:4} {:4}", ++number, row.name, "", 33 - letters,
                        "", "", row.fide_id == 0 ? "" : std::to_string(row.fide_id), "", "", "");
    std::istringstream cells(row.cells);
    for (std::string cell; std::getline(cells, cell, '|');) {
      std::string opponent;
      std::string colour;
      std::string result;
      std::istringstream(cell) >> opponent >> colour >> result;
      text += fmt::format("  {:>4} {:1} {:1}", opponent == "0" ? "0000" : opponent, colour, result);
    }
    text += '\n';
  }
  return text;
}

}  // namespace walkover
