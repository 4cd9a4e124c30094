// FEN on the first line, then moves. Whatever is played must agree with the move generator.
#include <algorithm>

#include "chess/game.hpp"
#include "chess/resolve.hpp"
#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"

namespace walkover::fuzz {
namespace {

using namespace chess;

void require_reads_back(const Position& before, const San& san, const Move& move) {
  std::array<char, sizeof san.letters> letters{};
  require(san.length <= letters.size(), "SAN fits a word");
  const std::string_view text(letters.data(), san.write(letters.data()));
  WrittenMove written;
  require(read_move(text, written) == text.size(), "our own SAN can be read");
  const Resolved again = resolve(before, written);
  require(again.legal && again.move == move, "our own SAN names the move that was played");
}

bool play(Game& game, std::string_view text, const WrittenMove& written) {
  const Position before = game.position();
  struct Item {
    WrittenMove written;
  } item{written};
  mark_if_simple(text, item.written);
  Game short_way = game;
  const bool simple = short_way.play_simple(std::span<const Item>(&item, 1)) == 1;
  Move move;
  const San san = game.play(written, move);
  require(!simple || san.length == text.size(), "the short way takes only legal moves in exact SAN");
  require(short_way.position() == (simple ? game.position() : before), "the short way and the general one agree");
  if (san.length == 0) {
    require(game.position() == before, "an illegal move changes nothing");
    return false;
  }
  const std::vector<Move> legal = before.legal_moves();
  require(legal.empty() != before.has_legal_move(), "both ways of finding a move agree");
  require(move.kind == Move::null || std::ranges::count(legal, move) == 1, "the move generator has the move once");
  require_reads_back(before, san, move);

  Position after = before;
  after.play(move);
  require(after == game.position(), "both ways of playing a move agree");
  require(std::has_single_bit(after.pieces(white, king)) && std::has_single_bit(after.pieces(black, king)),
          "each side keeps one king");
  require((after.pieces(white) & after.pieces(black)) == 0, "no square has two pieces");
  require(after.can_mate(before.turn()) || !after.in_check() || after.has_legal_move(), "a side that mates can mate");
  require(game.occurrences() >= 1, "the position has stood");
  return true;
}

}  // namespace

bool try_input(std::string_view bytes) {
  const std::string_view fen = bytes.substr(0, bytes.find('\n'));
  const std::optional<Position> start = Position::from_fen(fen);
  if (!start) {
    return false;
  }
  Game game;
  game.restart(*start);
  bool played = false;
  for (std::string_view rest = bytes.substr(fen.size()); !rest.empty();) {
    WrittenMove written;
    const std::size_t length = read_move(rest, written);
    require(length <= rest.size(), "a move ends within the text");
    played = (length != 0 && play(game, rest.substr(0, length), written)) || played;
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return played;
}

}  // namespace walkover::fuzz
