#include <algorithm>

#include "input/text.hpp"
#include "readers/table/player.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// The player's number, from the cell's link. Pasted text has no links, so its names are numbered in order.
std::uint32_t number_of(const Cell& cell, const Profile& profile, Draft& draft) {
  if (const std::uint32_t number = linked_number(cell, profile); number != 0 || cell.text.empty()) {
    return number;
  }
  return draft.row_of.emplace(fold(cell.text), static_cast<Index>(draft.row_of.size() + 1)).first->second;
}

/// Some pages put the words for a forfeit in another cell and leave the score empty.
std::size_t result_column(const Row& row, const Header& header, const CellCodes& results) {
  const std::size_t labelled = header.find(Field::result);
  for (std::size_t column = 0; column < row.cells.size() && row[labelled].text.empty(); ++column) {
    if (std::ranges::any_of(row[column].text, is_letter) && results.read(cell_key(row[column].text))) {
      return column;
    }
  }
  return labelled;
}

void read_game(const Row& row, const Header& header, Draft& draft, SheetParse& parse) {
  const Profile& profile = *parse.profile;
  const Cell& opponent = row[header.find(Field::opponent)];
  const std::string& round = row[header.find(Field::round)].text;
  Section::Result result{{.player = static_cast<Index>(draft.section.rows.size() - 1),
                          .line = row.line,
                          .round = first_number(round.substr(0, round.find(' ')))},
                         number_of(opponent, profile, draft),
                         row.text(" | ")};
  const CellCodes& results = result.opponent_number != 0 ? profile.cards : profile.cards_without_opponent;
  const std::size_t column = result_column(row, header, results);
  if (const auto decoded = results.read(cell_key(row[column].text))) {
    result.claim.mark = decoded->marks.front();
  } else {
    parse.mark_unknown(result, row, header, column);
  }
  if (result.opponent_number != 0) {
    result.claim.colour = marked_colour(opponent, profile);
  }
  // The date may follow the round in its cell.
  const std::size_t space = round.find(' ');
  const std::string date = space == std::string::npos ? row[header.find(Field::date)].text : round.substr(space + 1);
  parse.add(draft, std::move(result), parse.date(date, row.line));
}

}  // namespace

void read_card(const Table& player, const Table& games, SheetParse& parse) {
  Draft& draft = parse.resume(Shape::cards);
  if (draft.section.rows.empty()) {
    parse.note(*player.header, Shape::cards);
    parse.note(*games.header, Shape::cards);
  }
  for (const Row* row : player.rows) {
    Section::Row& added =
        draft.section.rows.emplace_back(read_player(*row, *player.header, Side::neither, *parse.profile));
    added.entry.number = number_of((*row)[player.header->name()], *parse.profile, draft);
  }
  for (const Row* row : games.rows) {
    read_game(*row, *games.header, draft, parse);
  }
}

}  // namespace walkover
