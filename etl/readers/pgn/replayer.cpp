#include "readers/pgn/replayer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover::pgn {
namespace {

using chess::Position;

/// Electronic boards take both kings on d4, e4, d5 or e5 as the sign of the result.
bool puts_king_in_centre(const chess::WrittenMove& move) {
  constexpr chess::Squares centre = 0x0000001818000000ULL;
  return move.role == chess::king && (chess::only(move.to) & centre) != 0;
}

/// Old files of Chess960 lack the Variant tag.
bool castles_as_in_chess960(const Position& position) {
  constexpr chess::Squares corners = 0x8100000000000081ULL;
  const chess::Squares rooks = position.castling_rooks();
  return position.occupied() == Position::start().occupied() && rooks != 0 &&
         ((rooks & ~corners) != 0 || position.pieces(chess::king) != Position::start().pieces(chess::king));
}

FinalPosition final_position(const chess::Game& game) {
  constexpr int fifty_moves = 100;
  const Position& position = game.position();
  if (!position.has_legal_move()) {
    const auto mate = position.turn() == chess::black ? FinalPosition::white_mates : FinalPosition::black_mates;
    return position.in_check() ? mate : FinalPosition::stalemate;
  }
  if (!position.can_mate(chess::white) && !position.can_mate(chess::black)) {
    return FinalPosition::dead_position;
  }
  if (game.occurrences() >= 3) {
    return FinalPosition::repetition;
  }
  return position.quiet_plies() >= fifty_moves ? FinalPosition::fifty_moves : FinalPosition::open;
}

}  // namespace

std::uint32_t stable_hash(std::string_view text) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : text) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  }
  return hash;
}

Play Replayer::replay(Record& record) {
  Play play;
  play.written_plies = static_cast<std::uint16_t>(record.moves.size());
  verbatim_ = true;
  if (!set_up(record, play)) {
    copy_moves(record, play);
    return play;
  }
  play_moves(record, play);
  play.position = final_position(game_);
  play.white_can_mate = game_.position().can_mate(chess::white);
  play.black_can_mate = game_.position().can_mate(chess::black);
  report_last_moves(record, play);
  return play;
}

bool Replayer::set_up(Record& record, Play& play) {
  if (const std::string_view name = record.value(Field::variant); !name.empty() && name != "Standard") {
    play.variant = vocabulary_.variant(name);
  }
  if (play.variant == Variant::other) {
    return false;
  }
  const std::string_view fen = trim(record.value(Field::fen));
  if (fen.empty() || fen == "?") {
    game_.restart(Position::start());
    return true;
  }
  const auto start = Position::from_fen(plain(fen));
  if (play.variant == Variant::standard && start != Position::start()) {
    play.variant = start && castles_as_in_chess960(*start) ? Variant::chess960 : Variant::set_up;
  }
  if (!start) {
    record.advise("invalid_fen", fmt::format("'{}' is no legal position, so the moves are stored unchecked; correct "
                                             "the FEN tag",
                                             excerpt(fen, 90)));
    return false;
  }
  game_.restart(*start);
  return true;
}

void Replayer::copy_moves(const Record& record, Play& play) {
  LineDigester digester;
  buffer_.clear();
  for (const Record::Move& move : record.moves) {
    buffer_.append(buffer_.empty() ? "" : " ").append(move.text);
    digester.add(stable_hash(move.text.substr(0, move.text.find_first_of("+#!?"))));
  }
  length_ = buffer_.size();
  play.digest = digester.digest();
  play.plies = play.written_plies;
  play.replay = Replay::unreplayed;
}

void Replayer::play_moves(const Record& record, Play& play) {
  buffer_.resize(std::max(buffer_.size(), record.moves.size() * sizeof(chess::San::letters)));
  char* out = buffer_.data();
  const auto write = [&](chess::San san) {
    out = san.write(out);
    *out++ = ' ';
  };
  std::span<const Record::Move> rest = record.moves;
  while (true) {
    const std::size_t simple = game_.play_simple(rest);
    for (const Record::Move& move : rest.first(simple)) {
      write({move.letters, static_cast<unsigned>(move.text.size())});
    }
    rest = rest.subspan(simple);
    chess::Move played;
    const chess::San san = rest.empty() ? chess::San() : game_.play(rest.front().written, played);
    if (san.length == 0) {
      break;
    }
    write(san);
    verbatim_ = verbatim_ && san.letters == rest.front().letters;
    rest = rest.subspan(1);
  }
  length_ = static_cast<std::size_t>(out - buffer_.data()) - (game_.moves().empty() ? 0 : 1);
  verbatim_ = verbatim_ && rest.empty();
  if (moves().ends_with('+') && !game_.position().has_legal_move()) {
    buffer_[length_ - 1] = '#';
    verbatim_ = false;
  }
  LineDigester digester;
  for (const chess::Move move : game_.moves()) {
    digester.add(move.number());
  }
  play.plies = static_cast<std::uint16_t>(game_.moves().size());
  play.digest = digester.digest();
}

void Replayer::report_last_moves(Record& record, Play& play) const {
  if (play.plies < play.written_plies) {
    const Record::Move& move = record.moves[play.plies];
    const std::string named = fmt::format("{}{}{}", game_.position().move_number(),
                                          game_.position().turn() == chess::white ? "." : "...", excerpt(move.text));
    if (play.written_plies - play.plies <= 2 && puts_king_in_centre(move.written)) {
      play.replay = Replay::king_signal;
      record.advise("king_signal", fmt::format("{} is not legal and looks like an electronic board's sign of the "
                                               "result; the moves before it are kept, so remove it from the file",
                                               named));
    } else {
      play.replay = Replay::illegal_move;
      record.advise("illegal_move", fmt::format("{} is illegal, ambiguous or unreadable, and the moves before it are "
                                                "kept; compare it with the scoresheet",
                                                named));
    }
  } else if (play.plies > 0 && puts_king_in_centre(record.moves.back().written) &&
             std::ranges::any_of(record.tags, [&](const Tag& tag) {
               return vocabulary_.names_electronic_board(tag.name, tag.value);
             })) {
    record.advise("possible_king_signal", fmt::format("the last move, {}, is kept but may be the electronic board's "
                                                      "sign of the result; compare it with the scoresheet",
                                                      excerpt(record.moves.back().text)));
  }
}

}  // namespace walkover::pgn
