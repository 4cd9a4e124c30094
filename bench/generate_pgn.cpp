// generate_pgn GAMES [EARLIER]
// Writes invented opens with legal moves, as a database keeper's collection would go on after EARLIER games: the days
// advance and new players come in. The same numbers always give the same file.
#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "chess/game.hpp"
#include "input/text.hpp"
#include "model/date.hpp"

namespace walkover {
namespace {

constexpr std::uint32_t games_a_day = 270;
constexpr std::uint32_t games_a_new_player = 10;
constexpr std::uint32_t active_players = 5000;
constexpr int first_day = 9131;  // 1995-01-01

/// Uses the engine directly: the standard distributions give different numbers in different C++ libraries.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}
  std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(engine_() % bound); }

 private:
  std::mt19937 engine_;
};

/// A different word for each number below 70 to the power of `syllables`.
std::string invented_word(std::uint64_t number, int syllables) {
  std::string word;
  for (int i = 0; i < syllables; ++i, number /= 70) {
    word += "bdfghklmnprstv"[number % 14];
    word += "aeiou"[number % 70 / 14];
  }
  word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

std::string player_name(std::uint64_t number) {
  return fmt::format("{}, {}", invented_word(number * 7'368'787, 4), invented_word(number % 397 * 53, 2));
}

struct Line {
  chess::Position position = chess::Position::start();
  std::string text;
  std::size_t line_start = 0;
};

/// Adds a random move that does not end the game, if one is soon found.
void play_on(Line& line, Dice& dice) {
  const std::vector<chess::Move> moves = line.position.legal_moves();
  for (int attempt = 0; attempt < 5; ++attempt) {
    const chess::Move move = moves[dice.below(moves.size())];
    chess::WrittenMove written{chess::WrittenMove::to_square,
                               line.position.role_at(move.from),
                               move.promotion,
                               static_cast<std::int8_t>(chess::file_of(move.from)),
                               static_cast<std::int8_t>(chess::rank_of(move.from)),
                               move.to};
    if (move.kind == chess::Move::castling) {
      written = {move.to > move.from ? chess::WrittenMove::short_castling : chess::WrittenMove::long_castling};
    }
    chess::Game game;
    game.restart(line.position);
    chess::Move played;
    const chess::San san = game.play(written, played);
    if (!game.position().has_legal_move()) {
      continue;
    }
    if (line.position.turn() == chess::white) {
      line.text += fmt::format("{}.", line.position.move_number());
    }
    char letters[sizeof san.letters];
    line.text.append(letters, san.write(letters));
    const bool full = line.text.size() - line.line_start > 66;
    line.text += full ? '\n' : ' ';
    line.line_start = full ? line.text.size() : line.line_start;
    line.position = game.position();
    return;
  }
}

class Collection {
 public:
  Collection(std::uint32_t games, std::uint32_t earlier) : dice_(earlier), next_(earlier), end_(earlier + games) {
    // Playing out every game would take minutes, so games share their start and end in moves of their own.
    starts_.resize(std::min(games, 20'000U));
    for (Line& line : starts_) {
      for (std::uint32_t plies = 30 + dice_.below(97); plies > 0; --plies) {
        play_on(line, dice_);
      }
    }
  }

  void write() {
    while (next_ < end_) {
      write_event();
    }
  }

 private:
  void write_event() {
    const std::string town = invented_word(dice_.below(343'000), 3);
    const int day = first_day + static_cast<int>(next_ / games_a_day);
    std::vector<std::uint32_t> players;
    for (const std::size_t count = 4 + 2 * dice_.below(1 + dice_.below(12)); players.size() < count;) {
      const std::uint32_t player = next_ / games_a_new_player + dice_.below(active_players);
      if (std::ranges::count(players, player) == 0) {
        players.push_back(player);
      }
    }
    const int rounds = std::min(static_cast<int>(players.size()) - 1, 5 + static_cast<int>(dice_.below(3)));
    for (int round = 1; round <= rounds; ++round) {
      for (std::size_t board = 0; board < players.size() / 2 && next_ < end_; ++board, ++next_) {
        write_game(town, Date::from_day(day + round), round, players[board], players[players.size() - 1 - board]);
      }
      std::rotate(players.begin() + 1, players.end() - 1, players.end());
    }
  }

  void write_game(const std::string& town, Date date, int round, std::uint32_t white, std::uint32_t black) {
    constexpr std::string_view results[] = {"1-0", "0-1", "1/2-1/2"};
    const std::string_view result = results[dice_.below(3)];
    Line line = starts_[dice_.below(starts_.size())];
    for (int own = 0; own < 5; ++own) {
      play_on(line, dice_);
    }
    const std::uint32_t opening = dice_.below(100);
    fmt::print(
        "[Event \"{0} Open\"]\n[Site \"{0}\"]\n[Date \"{1}.{2:02}.{3:02}\"]\n[Round \"{4}\"]\n[White \"{5}\"]\n"
        "[Black \"{6}\"]\n[Result \"{7}\"]\n[WhiteElo \"{8}\"]\n[BlackElo \"{9}\"]\n[ECO \"B{10:02}\"]\n\n{11}{7}\n\n",
        town, date.year, date.month, date.day, round, player_name(white), player_name(black), result,
        1500 + white * 37 % 1200, 1500 + black * 37 % 1200, opening, line.text);
  }

  Dice dice_;
  std::uint32_t next_;
  std::uint32_t end_;
  std::vector<Line> starts_;
};

}  // namespace
}  // namespace walkover

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a full disk may end it with a message
  const auto games = walkover::whole_number(count > 1 ? arguments[1] : "");
  const auto earlier = walkover::whole_number(count > 2 ? arguments[2] : "0");
  if (!games || !earlier || count > 3) {
    fmt::print(stderr, "usage: generate_pgn GAMES [EARLIER]\n");
    return 2;
  }
  walkover::Collection(*games, *earlier).write();
  return 0;
}
