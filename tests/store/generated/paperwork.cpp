#include "store/generated/paperwork.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"

namespace walkover::generated {
namespace {

enum class Hand : std::uint8_t { native, spelt, bare, no_comma, reversed, capitals, cut, initial, cyrillic, arabic };

std::string name_in(Hand hand, const Human& human) {
  const Word& surname = human.surname;
  const Word& given = human.given;
  std::string bare = surname.bare + ", " + given.bare;
  switch (hand) {
    case Hand::native:
      return surname.native + ", " + given.native;
    case Hand::spelt:
      return surname.spelt + ", " + given.spelt;
    case Hand::no_comma:
      return surname.native + " " + given.native;
    case Hand::reversed:
      return given.bare + " " + surname.bare;
    case Hand::capitals:
      std::transform(bare.begin(), bare.end(), bare.begin(),
                     [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
      break;
    case Hand::cut:
      return bare.substr(0, 13);
    case Hand::initial:
      return surname.bare + "," + given.bare.front();
    case Hand::cyrillic:
      return surname.cyrillic + " " + given.cyrillic;
    case Hand::arabic:
      return given.arabic + " " + surname.arabic;
    case Hand::bare:
      break;
  }
  return bare;
}

std::string date_text(Date date, char between) {
  return fmt::format("{0}{3}{1:02}{3}{2:02}", date.year, date.month, date.day, between);
}

int lines_in(const std::string& text) {
  return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

class Writer {
 public:
  Writer(Dice& dice, const std::vector<Tournament>& events) : dice_(dice), events_(events) {}

  Paperwork paperwork;

  void write_tables(std::size_t index) {
    const int choice = dice_.below(4);
    if (choice != 0) {
      write_trf(index);
    }
    if (choice <= 1) {
      write_crosstable(index);
    }
  }

  /// One family's games in one hand, in one file or in several, and some of them again in another hand.
  void write_records(const std::vector<std::size_t>& family) {
    const Tournament& first = events_[family.front()];
    const int naming = dice_.below(10);
    const Style style{static_cast<Hand>(dice_.below(10)),
                      naming < 4   ? first.name
                      : naming < 9 ? first.other_name
                                   : "?",
                      dice_.percent(25)};
    const Style second{static_cast<Hand>(dice_.below(8)), first.name, false};
    const int split = dice_.below(3);
    for (const std::size_t index : family) {
      for (std::size_t game = 0; game < events_[index].games.size(); ++game) {
        const Game& played = events_[index].games[game];
        if (dice_.percent(is_forfeit(played.result) ? 25 : 5)) {
          continue;
        }
        const int part = split == 0 ? 0 : split == 1 ? played.round : dice_.below(3);
        write_record(fmt::format("games-{}-{}.pgn", first.family, part), {index, game}, style, false);
        if (!played.moves.empty() && dice_.percent(6)) {
          write_record(fmt::format("live-{}.pgn", first.family), {index, game}, second, true);
        }
      }
    }
  }

 private:
  struct Style {
    Hand hand;
    std::string event;
    bool ids;
  };

  /// Calls `write` for each cell with the player, the opponent (-1 for none), the colour and the player's points.
  template <typename Write>
  void for_each_cell(std::size_t index, const std::string& file, int first_line, Write write) {
    const Tournament& event = events_[index];
    for (int player = 0; player < static_cast<int>(event.players.size()); ++player) {
      for (int round = 1; round <= event.rounds; ++round) {
        const auto game = std::find_if(event.games.begin(), event.games.end(), [&](const Game& one) {
          return one.round == round && !one.redone && (one.white == player || one.black == player);
        });
        if (game == event.games.end()) {
          write(player, -1, ' ', ' ');
          continue;
        }
        const bool white = game->white == player;
        const int halves = half_points(white ? white_points(game->result) : black_points(game->result));
        write(player, white ? game->black : game->white, white ? 'w' : 'b',
              (is_forfeit(game->result) ? "- +" : "0=1")[halves]);
        paperwork.claims[{file, first_line + player, round}] = {index, game - event.games.begin()};
      }
    }
  }

  static std::string title_of(const Tournament& event) {
    return event.section.empty() ? event.name : event.name + " " + event.section;
  }

  void write_trf(std::size_t index) {
    const Tournament& event = events_[index];
    const std::string file = fmt::format("report-{}.trf", index);
    TrfHeader header{title_of(event), date_text(event.day_of(1), '/'), date_text(event.day_of(event.rounds), '/'),
                     fmt::format("142 {}\n{:89}", event.rounds, "132")};
    for (int round = 1; round <= event.rounds; ++round) {
      header.more += "  " + date_text(event.day_of(round), '/').substr(2);
    }
    header.more += '\n';
    const bool ids = dice_.percent(60);
    std::vector<TrfRow> rows;
    rows.reserve(event.players.size());
    for (const Human& human : event.players) {
      rows.push_back({name_in(Hand::native, human), "", ids ? human.fide_id : 0});
    }
    for_each_cell(index, file, lines_in(trf({}, header)) + 1, [&](int player, int opponent, char colour, char mark) {
      rows[player].cells += opponent < 0 ? "0 - U|" : fmt::format("{} {} {}|", opponent + 1, colour, mark);
    });
    paperwork.files[file] = trf(rows, header);
  }

  /// With no dates, and at times with no name.
  void write_crosstable(std::size_t index) {
    const Tournament& event = events_[index];
    const std::string file = fmt::format("table-{}.csv", index);
    std::string text = (dice_.percent(70) ? title_of(event) + "\n" : "") + "No.;Name;Rtg;FED";
    for (int round = 1; round <= event.rounds; ++round) {
      text += fmt::format(";{}.Rd", round);
    }
    const auto hand = static_cast<Hand>(dice_.below(6));
    int last = -1;
    for_each_cell(index, file, lines_in(text) + 2, [&](int player, int opponent, char colour, char mark) {
      if (player != std::exchange(last, player)) {
        text += fmt::format("\n{};{};0;ENG", player + 1, name_in(hand, event.players[player]));
      }
      text +=
          opponent < 0 ? ";-1" : fmt::format(";{}{}{}", opponent + 1, colour, mark == '=' ? "½" : std::string(1, mark));
    });
    paperwork.files[file] = text + '\n';
  }

  void write_record(const std::string& file, GameKey key, const Style& style, bool cut_short) {
    const Tournament& event = events_[key.first];
    const Game& game = event.games[key.second];
    const bool regular = !game.playoff && !game.redone && !cut_short;
    const int slip = regular ? dice_.below(100) : 100;
    const bool swapped = slip < 3;
    const Result result = swapped ? reversed(game.result) : game.result;
    const Human& white = event.players[swapped ? game.black : game.white];
    const Human& black = event.players[swapped ? game.white : game.black];
    const int wrong_round = (game.round + dice_.below(event.rounds - 1)) % event.rounds + 1;
    Record record{
        name_in(style.hand, white),
        name_in(style.hand, black),
        std::string(word(as_game(result))),
        slip >= 3 && slip < 6    ? std::to_string(wrong_round)
        : slip >= 6 && slip < 14 ? "?"
                                 : fmt::format("{}.{}", game.round, game.board),
        fmt::format("{}", fmt::join(game.moves.begin(), game.moves.end() - (cut_short ? 1 + dice_.below(15) : 0), " ")),
        style.event,
        date_text(event.day_of(game.round), '.')};
    if (cut_short || (is_forfeit(result) && slip >= 14 && dice_.percent(20))) {
      record.result = "*";
    } else if (result == Result::white_wins_by_forfeit && dice_.percent(60)) {
      record.moves = "1. e4";
    }
    if (style.ids) {
      record.tags = {{"WhiteFideId", std::to_string(white.fide_id)}, {"BlackFideId", std::to_string(black.fide_id)}};
    }
    int& lines = lines_[file];
    paperwork.claims[{file, lines + 1, 0}] = key;
    lines += lines_in(pgn({record}));
    paperwork.files[file] += pgn({record});
  }

  Dice& dice_;
  const std::vector<Tournament>& events_;
  std::map<std::string, int> lines_;
};

}  // namespace

Paperwork write_up(Dice& dice, const std::vector<Tournament>& events) {
  Writer writer(dice, events);
  std::map<int, std::vector<std::size_t>> families;
  for (std::size_t index = 0; index < events.size(); ++index) {
    writer.write_tables(index);
    families[events[index].family].push_back(index);
  }
  for (const auto& family : families) {
    writer.write_records(family.second);
  }
  return writer.paperwork;
}

}  // namespace walkover::generated
