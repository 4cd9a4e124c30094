#include "readers/pgn/piece_letters.hpp"

#include <algorithm>
#include <optional>

#include "chess/game.hpp"
#include "input/text.hpp"

namespace walkover::pgn {
namespace {

/// In the order of `PieceLetters::letters`. The king comes first, since Russian's "Кр" starts with its knight's "К".
constexpr std::string_view english_letters = "KQRBN";

bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}

/// Nothing if the move has a capital that the language lacks, other than the O of castling.
std::optional<std::string> in_english(std::string_view move, const PieceLetters& language) {
  std::string english;
  while (!move.empty()) {
    const auto* letter =
        std::ranges::find_if(language.letters, [&](const std::string& one) { return move.starts_with(one); });
    const bool castling = move.starts_with("O-") || (move.starts_with('O') && english.ends_with('-'));
    if (letter != language.letters.end() && !castling) {
      english += english_letters[static_cast<std::size_t>(letter - language.letters.begin())];
      move.remove_prefix(letter->size());
    } else if (is_capital(move.front()) && !castling) {
      return std::nullopt;
    } else {
      english += move.front();
      move.remove_prefix(1);
    }
  }
  return english;
}

/// Plays the record's moves on `game` as the language means them. Nothing unless all are legal.
std::optional<std::vector<chess::WrittenMove>> read_in(const PieceLetters& language, const Record& record,
                                                       chess::Game& game) {
  std::vector<chess::WrittenMove> line;
  for (const Record::Move& move : record.moves) {
    const auto english = in_english(move.text, language);
    chess::Move played;
    if (!english || chess::read_move(plain(*english), line.emplace_back()) == 0 ||
        game.play(line.back(), played).length == 0) {
      return std::nullopt;
    }
  }
  return line;
}

/// An English game with one wrong move must not pass as, say, French because its R could be a king.
bool has_foreign_letter(const Record::Move& move) {
  return std::ranges::any_of(move.text, [](char c) {
    return static_cast<unsigned char>(c) > 127 ||
           (is_capital(c) && c != 'O' && english_letters.find(c) == std::string_view::npos);
  });
}

}  // namespace

std::string_view translate_moves(Record& record, const chess::Position& start, const Vocabulary& vocabulary) {
  if (std::ranges::none_of(record.moves, has_foreign_letter)) {
    return "";
  }
  std::string_view name;
  std::vector<chess::WrittenMove> line;
  std::vector<std::uint32_t> played;
  chess::Game game;
  for (const PieceLetters& language : vocabulary.piece_letters()) {
    game.restart(start);
    if (auto legal = read_in(language, record, game)) {
      std::vector<std::uint32_t> numbers(game.moves().size());
      std::ranges::transform(game.moves(), numbers.begin(), &chess::Move::number);
      if (name.empty()) {
        name = language.language;
        line = std::move(*legal);
        played = std::move(numbers);
      } else if (numbers != played) {
        return "";
      }
    }
  }
  for (std::size_t i = 0; i < line.size(); ++i) {
    record.moves[i].written = line[i];
  }
  return name;
}

}  // namespace walkover::pgn
