#include "store/generated/truth.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "chess/position.hpp"

namespace walkover::generated {
namespace {

Word plain_word(const char* latin, const char* cyrillic, const char* arabic) {
  return {latin, latin, latin, cyrillic, arabic};
}

Word invent_word(Dice& dice, int syllables) {
  static const std::vector<Word> consonants = {
      plain_word("b", "б", "ب"),  plain_word("d", "д", "د"), plain_word("f", "ф", "ف"), plain_word("k", "к", "ك"),
      plain_word("l", "л", "ل"),  plain_word("m", "м", "م"), plain_word("n", "н", "ن"), plain_word("r", "р", "ر"),
      plain_word("s", "с", "س"),  plain_word("t", "т", "ت"), plain_word("z", "з", "ز"), plain_word("sh", "ш", "ش"),
      plain_word("kh", "х", "خ"), plain_word("p", "п", "ب"), plain_word("g", "г", "غ"), plain_word("v", "в", "و")};
  // Arabic script leaves short vowels out.
  static const std::vector<Word> vowels = {
      plain_word("a", "а", ""),   plain_word("a", "а", "ا"),  plain_word("e", "е", ""), plain_word("i", "и", "ي"),
      plain_word("o", "о", "و"),  plain_word("u", "у", ""),   plain_word("i", "и", ""), plain_word("o", "о", ""),
      {"ü", "ue", "u", "ю", "و"}, {"ø", "oe", "o", "ё", "و"}, {"é", "e", "e", "е", "ي"}};
  Word word;
  const auto add = [&](const Word& letter) {
    word = {word.native + letter.native, word.spelt + letter.spelt, word.bare + letter.bare,
            word.cyrillic + letter.cyrillic, word.arabic + letter.arabic};
  };
  for (int i = 0; i < syllables; ++i) {
    add(consonants[dice.below(consonants.size())]);
    add(vowels[dice.below(vowels.size())]);
  }
  add(consonants[dice.below(consonants.size())]);
  for (std::string* latin : {&word.native, &word.spelt, &word.bare}) {
    latin->front() = static_cast<char>(latin->front() - 'a' + 'A');
  }
  return word;
}

std::vector<Human> invent_people(Dice& dice, std::size_t count) {
  std::vector<Word> given_names(120);
  std::generate(given_names.begin(), given_names.end(), [&] { return invent_word(dice, 1 + dice.below(2)); });
  std::vector<Human> people;
  std::set<std::string> names;
  while (people.size() < count) {
    // Families enter together.
    const bool relative = !people.empty() && dice.percent(12);
    const Human human{relative ? people.back().surname : invent_word(dice, 2 + dice.below(2)),
                      given_names[dice.below(given_names.size())],
                      static_cast<std::uint32_t>(990'000'000 + people.size())};
    if (names.insert(human.surname.bare + human.given.bare).second) {
      people.push_back(human);
    }
  }
  return people;
}

Game invent_game(Dice& dice, int round, int board, int white, int black) {
  const int luck = dice.below(100);
  const Result result = luck < 3    ? Result::white_wins_by_forfeit
                        : luck < 5  ? Result::black_wins_by_forfeit
                        : luck < 6  ? Result::double_forfeit
                        : luck < 44 ? Result::white_wins
                        : luck < 74 ? Result::black_wins
                                    : Result::draw;
  return {round, board, white, black, result, is_forfeit(result) ? std::vector<std::string>{} : invent_moves(dice)};
}

/// Two players meet again only if their game was not played.
void pair_as_swiss(Dice& dice, Tournament& event) {
  std::set<std::pair<int, int>> met;
  for (int round = 1; round <= event.rounds; ++round) {
    std::vector<int> waiting(event.players.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    dice.shuffle(waiting);
    if (dice.percent(20) && !met.contains(std::minmax(waiting[0], waiting.back()))) {
      event.games.push_back({round, 1, waiting[0], waiting.back(), Result::none, {}, false, true});
    }
    for (int board = 1; waiting.size() > 1;) {
      const int white = waiting.back();
      waiting.pop_back();
      const auto black = std::find_if(waiting.rbegin(), waiting.rend(), [&](int other) {
        const auto redone = [&](const Game& game) {
          return game.redone && game.round == round && game.white == other && game.black == white;
        };
        return !met.contains(std::minmax(white, other)) && std::none_of(event.games.begin(), event.games.end(), redone);
      });
      if (black != waiting.rend()) {
        event.games.push_back(invent_game(dice, round, board++, white, *black));
        if (!is_forfeit(event.games.back().result)) {
          met.insert(std::minmax(white, *black));
        }
        waiting.erase(std::next(black).base());
      }
    }
  }
}

void pair_as_round_robin(Dice& dice, Tournament& event, int cycles) {
  const int others = static_cast<int>(event.players.size()) - 1;
  event.rounds = others * cycles;
  for (int round = 0; round < event.rounds; ++round) {
    for (int board = 0; board <= others / 2; ++board) {
      const int a = (round + board) % others;
      const int b = board == 0 ? others : (round + others - board) % others;
      const bool turned = (round % others + board + round / others) % 2 == 0;
      event.games.push_back(invent_game(dice, round + 1, board + 1, turned ? b : a, turned ? a : b));
    }
  }
}

/// Teams of four, so every match has a board 1.
void pair_as_teams(Dice& dice, Tournament& event) {
  Tournament matches{.players = std::vector<Human>(event.players.size() / 4)};
  pair_as_round_robin(dice, matches, 1);
  event.rounds = matches.rounds;
  for (const Game& match : matches.games) {
    for (int board = 0; board < 4; ++board) {
      const int home = match.white * 4 + board;
      const int away = match.black * 4 + board;
      event.games.push_back(
          invent_game(dice, match.round, board + 1, board % 2 == 0 ? home : away, board % 2 == 0 ? away : home));
    }
  }
}

class Calendar {
 public:
  explicit Calendar(Dice& dice) : dice_(dice), people_(invent_people(dice, 2'500)) {}

  std::vector<Tournament> events;

  void add_season() {
    const std::string town = invent_word(dice_, 3).bare;
    const int kind = dice_.below(10);
    if (kind < 4) {
      add_open(town);
    } else if (kind < 6) {
      add_club_weeks(town);
    } else if (kind < 8) {
      Tournament& event = add(town + " Masters", "GM " + town, draw(6 + 2 * dice_.below(3)));
      pair_as_round_robin(dice_, event, 2);
    } else {
      Tournament& event = add(town + " League", "TCh " + town, draw(24 + 8 * dice_.below(2)));
      event.days_a_round = 14;
      pair_as_teams(dice_, event);
    }
    day_ += 1 + dice_.below(20);
  }

 private:
  std::vector<Human> draw(int count) {
    const auto first = people_.begin() + dice_.below(people_.size() - static_cast<std::size_t>(count));
    return {first, first + count};
  }

  Tournament& add(std::string name, std::string other_name, std::vector<Human> players) {
    dice_.shuffle(players);
    return events.emplace_back(Tournament{.name = std::move(name),
                                          .other_name = std::move(other_name),
                                          .family = ++families_,
                                          .first_day = day_,
                                          .players = std::move(players)});
  }

  /// Two sections, a playoff, and the same again a year later.
  void add_open(const std::string& town) {
    const std::vector<Human> field = draw(41 + dice_.below(50));
    for (int year = 0; year < 2; ++year) {
      const auto middle = field.begin() + static_cast<std::ptrdiff_t>(field.size() / 2);
      for (const bool top : {true, false}) {
        Tournament& event = add(town + " Open", town + " op",
                                top ? std::vector(field.begin(), middle) : std::vector(middle, field.end()));
        event.section = top ? "A" : "B";
        event.family = families_ -= top ? 0 : 1;
        event.first_day += year * 364;
        event.rounds = 5 + 2 * year;
        pair_as_swiss(dice_, event);
        if (top && dice_.percent(50)) {
          event.games.push_back({event.rounds + 1, 1, 0, 1, Result::draw, invent_moves(dice_), true});
        }
      }
    }
  }

  /// The same people with the same numbers, and so the same pairings.
  void add_club_weeks(const std::string& town) {
    const std::vector<Human> members = draw(8);
    const bool numbered = dice_.percent(50);
    for (int week = 1; week <= 4; ++week) {
      Tournament& event =
          add(town + " Tuesday Blitz" + (numbered ? fmt::format(" {}", week) : ""), town + " blitz", {});
      event.players = members;
      event.first_day += 7 * week;
      event.days_a_round = 0;
      pair_as_round_robin(dice_, event, 1);
    }
  }

  Dice& dice_;
  std::vector<Human> people_;
  int day_ = Date{2024, 1, 8}.first_day();
  int families_ = 0;
};

}  // namespace

/// Long algebraic, which the reader takes. It stops short of any position that would dictate the result.
std::vector<std::string> invent_moves(Dice& dice) {
  std::vector<std::string> moves;
  chess::Position position = chess::Position::start();
  const auto name = [](auto square) {
    return fmt::format("{}{}", static_cast<char>('a' + square % 8), square / 8 + 1);
  };
  for (int plies = 26 + dice.below(30); plies > 0; --plies) {
    std::vector<chess::Move> legal = position.legal_moves();
    std::erase_if(legal, [&](const chess::Move& move) {
      return position.role_at(move.from) == chess::king || move.to < 8 || move.to >= 56;
    });
    if (legal.empty()) {
      break;
    }
    const chess::Move move = legal[dice.below(legal.size())];
    const chess::Role role = position.role_at(move.from);
    position.play(move);
    if (!position.has_legal_move()) {
      break;
    }
    moves.push_back((role == chess::pawn ? "" : std::string(1, " PNBRQK"[role])) + name(move.from) + "-" +
                    name(move.to));
  }
  return moves.size() < 20 ? invent_moves(dice) : moves;
}

std::vector<Tournament> invent_events(Dice& dice, std::size_t pairings) {
  Calendar calendar(dice);
  const auto add_games = [](std::size_t sum, const Tournament& event) { return sum + event.games.size(); };
  while (std::accumulate(calendar.events.begin(), calendar.events.end(), std::size_t{0}, add_games) < pairings) {
    calendar.add_season();
  }
  return calendar.events;
}

}  // namespace walkover::generated
