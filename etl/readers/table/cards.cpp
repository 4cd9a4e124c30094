#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "readers/table/checks.hpp"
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

/// The colour from a column of its own, or else from an HTML class in the opponent's cell.
Colour card_colour(const Row& row, const Header& header, const Profile& profile) {
  const std::string key = cell_key(row[header.find(Field::colour)].text);
  for (const ColourLetters& letters : profile.colours) {
    if (key == letters.white || key == letters.black) {
      return key == letters.white ? Colour::white : Colour::black;
    }
  }
  return marked_colour(row[header.find(Field::opponent)], profile);
}

/// Reads a result that may have a colour in it, as in "w 1". The first pair of colours that has the letter counts.
std::optional<CellMeaning> read_card_result(const Cell& cell, const CellCodes& results, const Profile& profile) {
  for (const ColourLetters& letters : profile.colours) {
    if (const auto decoded = results.read(cell_key(marked_text(cell, profile)), letters)) {
      return decoded;
    }
  }
  return results.read(cell_key(cell.text));
}

/// Adds a game of the draft's last player. An `opponent_number` of 0 means that the round had no opponent.
void read_game(const Row& row, const Header& header, std::uint32_t opponent_number, Draft& draft, SheetParse& parse) {
  const Profile& profile = *parse.profile;
  const std::string& round = row[header.find(Field::round)].text;
  Section::Result result{{.player = static_cast<Index>(draft.section.rows.size() - 1),
                          .line = row.line,
                          .round = first_number(round.substr(0, round.find(' ')))},
                         opponent_number,
                         row.text(" | ")};
  const CellCodes& results = opponent_number != 0 ? profile.cards : profile.cards_without_opponent;
  const std::size_t column = result_column(row, header, results);
  if (const auto decoded = read_card_result(row[column], results, profile)) {
    result.claim.mark = decoded->marks.front();
    result.claim.colour = decoded->colour;
  } else {
    parse.mark_unknown(result, row, header, column);
  }
  if (opponent_number != 0 && result.claim.colour == Colour::unknown) {
    result.claim.colour = card_colour(row, header, profile);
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
    const Cell& opponent = (*row)[games.header->find(Field::opponent)];
    read_game(*row, *games.header, number_of(opponent, *parse.profile, draft), draft, parse);
    if (!player.rows.empty() && player.rows.back()->cells.size() != player.header->columns.size()) {
      draft.section.results.back().findings.push_back(shifted_row(*player.rows.back()));
    }
  }
}

void read_captioned_card(const Table& games, SheetParse& parse) {
  const Profile& profile = *parse.profile;
  Header header = *games.header;
  Section::Row player = read_player(parse.captions, profile);
  if (player.player_name.name.empty() || player.entry.number == 0 || header.find(Field::number) == no_column) {
    parse.unread_tables.push_back(
        {"unknown_dialect", Severity::review, "games that have no player above them", header.row->line});
    return;
  }
  Draft& draft = parse.resume(Shape::cards);
  if (draft.section.rows.empty()) {
    parse.note(header, Shape::cards);
  }
  draft.section.rows.push_back(std::move(player));
  header.columns[header.find(Field::opponent)].field = Field::name;
  for (const Row* row : games.rows) {
    Section::Row opponent = read_player(*row, header, Side::neither, profile);
    if ((*row)[header.find(Field::number)].text.starts_with('-')) {  // Chess-Results numbers its byes from -1 down.
      opponent.entry.number = 0;
    }
    read_game(*row, *games.header, opponent.entry.number, draft, parse);
    // Vega keeps the number of an opponent who was not met, and writes "not played" in the place of the name.
    if (opponent.entry.number != 0 && parse.vocabulary->is_forfeit_phrase(opponent.player_name.name)) {
      Mark& mark = draft.section.results.back().claim.mark;
      mark = as_forfeit(mark);
      opponent.player_name.name.clear();
    }
    if (row->cells.size() != header.columns.size()) {
      draft.section.results.back().findings.push_back(shifted_row(*row));
    }
    if (opponent.entry.number != 0) {
      opponent.entry.total.clear();
      opponent.entry.details.clear();
      draft.opponents.push_back(std::move(opponent));
    }
  }
}

void add_opponents(Draft& draft) {
  if (draft.opponents.empty()) {
    return;
  }
  std::vector<Section::Row>& rows = draft.section.rows;
  const std::size_t cards = rows.size();
  std::map<std::uint32_t, std::size_t> row_of;
  for (std::size_t row = 0; row < cards; ++row) {
    row_of.emplace(rows[row].entry.number, row);
  }
  for (Section::Row& opponent : std::exchange(draft.opponents, {})) {
    const auto [place, added] = row_of.emplace(opponent.entry.number, rows.size());
    if (added) {
      rows.push_back(std::move(opponent));
    } else if (rows[place->second].player_name.name.empty()) {
      rows[place->second] = std::move(opponent);
    } else if (std::string& name = rows[place->second].player_name.name;
               name.ends_with(opponent.player_name.name) && !opponent.player_name.name.empty()) {
      name = opponent.player_name.name;  // The caption has a national title in front of the name.
    }
  }
  // Without the opponent's card, a game has one side only. A forfeit loss leaves open whether the opponent came.
  for (Section::Result& result : draft.section.results) {
    Claim& claim = result.claim;
    if (result.opponent_number != 0 && row_of.at(result.opponent_number) >= cards) {
      draft.captions.partial = true;
      claim.opponent_mark = claim.mark == Mark::forfeit_loss ? Mark::unstated : mirror(claim.mark);
    }
  }
}

}  // namespace walkover
