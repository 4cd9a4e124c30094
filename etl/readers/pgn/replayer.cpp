#include "readers/pgn/replayer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "input/text.hpp"
#include "readers/pgn/piece_letters.hpp"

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

/// How many squares are empty in both positions, or have the same piece.
int squares_alike(const Position& a, const Position& b) {
  chess::Squares differing = a.pieces(chess::white) ^ b.pieces(chess::white);
  for (const chess::Role role : {chess::pawn, chess::knight, chess::bishop, chess::rook, chess::queen, chess::king}) {
    differing |= a.pieces(role) ^ b.pieces(role);
  }
  return std::popcount(~differing);
}

/// The variant of a game that starts from another position than the usual one. The side that gives odds lacks a piece
/// or a few, and the other side may have made a move or two. An opening that is set for all games has equal material,
/// or a later move number.
Variant variant_of(const Position& start) {
  constexpr int most_changed_squares = 8;
  if (castles_as_in_chess960(start)) {
    return Variant::chess960;
  }
  const chess::Squares missing = Position::start().occupied() & ~start.occupied();
  const bool only_removed = squares_alike(start, Position::start()) + std::popcount(missing) == 64;
  const bool unequal = std::popcount(start.pieces(chess::white)) != std::popcount(start.pieces(chess::black));
  const bool early = start.move_number() == 1 && squares_alike(start, Position::start()) >= 64 - most_changed_squares;
  return early && missing != 0 && (only_removed || unequal) ? Variant::odds : Variant::set_up;
}

/// A piece put on the board, as in crazyhouse: "P@d5", "@d5".
bool is_drop(const Record::Move& move) {
  return move.written.form == chess::WrittenMove::unreadable &&
         move.text.substr(0, 2).find('@') != std::string_view::npos;
}

void report_variant(Record& record, Play& play, std::string_view sign) {
  play.variant = Variant::other;
  record.advise("untagged_variant", fmt::format("{} shows another variant than chess; add a Variant tag", sign));
}

/// Some programs cannot save a game without moves, so a no-show is entered as "1. e4 --". A null move in a game in
/// which both sides have also made real ones only stands for a move that could not be read.
void drop_null_opening(Record& record) {
  std::vector<Record::Move>& moves = record.moves;
  for (std::size_t first = 0; first < std::min<std::size_t>(moves.size(), 2); ++first) {
    std::size_t ply = first;
    while (ply < moves.size() && moves[ply].written.form == chess::WrittenMove::null) {
      ply += 2;
    }
    if (ply >= moves.size()) {
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end());
      record.annotated = true;
      record.advise("null_moves_only",
                    "one side has only null moves, which show no play; say why the game has no moves");
    }
  }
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
  drop_null_opening(record);
  const std::optional<Position> start = start_of(record, play);
  if (start) {
    game_.restart(*start);
    play_moves(record, play);
  }
  if (!start || (play.plies < record.moves.size() && !read_otherwise(record, *start, play))) {
    copy_moves(record, play);
    return play;
  }
  play.position = final_position(game_);
  play.white_can_mate = game_.position().can_mate(chess::white);
  play.black_can_mate = game_.position().can_mate(chess::black);
  report_last_moves(record, play);
  return play;
}

/// Sets the variant, and returns the position from which to replay. Nothing if the moves cannot be replayed.
std::optional<Position> Replayer::start_of(Record& record, Play& play) {
  if (const std::string_view name = record.value(Field::variant); !name.empty() && name != "Standard") {
    play.variant = vocabulary_.variant(name);
  }
  if (play.variant == Variant::other) {
    return std::nullopt;
  }
  const std::string_view fen = trim(record.value(Field::fen));
  if (fen.empty() || fen == "?") {
    if (play.variant == Variant::chess960 && !record.moves.empty()) {
      record.advise("invalid_fen",
                    "this game of Chess960 has no start position, so the moves are stored unchecked; add the FEN tag");
    }
    return play.variant == Variant::chess960 ? std::nullopt : std::optional(Position::start());
  }
  // Other variants add pieces in hand, "[Pn]", promoted pieces, "Q~", or a count of checks, "3+3".
  if (fen.find_first_of("[~+") != std::string_view::npos) {
    report_variant(record, play, fmt::format("the FEN '{}'", excerpt(fen, 90)));
    return std::nullopt;
  }
  const auto start = Position::from_fen(plain(fen));
  if (play.variant == Variant::standard && start != Position::start()) {
    if (start && ends_in(*start, record)) {
      record.advise("fen_is_final_position",
                    "the FEN is where the moves end, so they are played from the usual position; remove the tag");
      return Position::start();
    }
    play.variant = start ? variant_of(*start) : Variant::set_up;
  }
  if (!start) {
    record.advise("invalid_fen", fmt::format("'{}' is no legal position, so the moves are stored unchecked; correct "
                                             "the FEN tag",
                                             excerpt(fen, 90)));
  }
  return start;
}

/// Whether the moves lead from the usual position to the pieces of this one.
bool Replayer::ends_in(const Position& last, const Record& record) {
  game_.restart(Position::start());
  chess::Move played;
  return !record.moves.empty() && std::ranges::all_of(record.moves, [&](const Record::Move& move) {
    return game_.play(move.written, played).length != 0;
  }) && squares_alike(game_.position(), last) == 64;
}

/// Deals with a line that is not legal as it stands: it may have foreign piece letters, or be another variant's.
/// Returns false in that last case.
bool Replayer::read_otherwise(Record& record, const Position& start, Play& play) {
  if (const std::string_view language = translate_moves(record, start, vocabulary_); !language.empty()) {
    record.advise(
        "foreign_piece_letters",
        fmt::format("the moves are legal with {} piece letters, and are read so; save the game with English ones",
                    language));
    game_.restart(start);
    play_moves(record, play);
    return true;
  }
  const auto drop = std::ranges::find_if(record.moves, is_drop);
  if (drop != record.moves.end()) {
    report_variant(record, play, fmt::format("the move {}", excerpt(drop->text)));
  } else if (vocabulary_.names_other_variant(record.value(Field::event))) {
    report_variant(record, play, "the event's name, with an illegal move,");
  }
  return play.variant != Variant::other;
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
  play.plies = static_cast<std::uint16_t>(record.moves.size());
  play.replay = Replay::unreplayed;
}

void Replayer::play_moves(const Record& record, Play& play) {
  buffer_.resize(std::max(buffer_.size(), record.moves.size() * sizeof(chess::San::letters)));
  char* out = buffer_.data();
  LineDigester digester;
  const auto write = [&](chess::San san, chess::Move move) {
    out = san.write(out);
    *out++ = ' ';
    digester.add(move.number());
  };
  std::span<const Record::Move> rest = record.moves;
  while (true) {
    const std::size_t simple = game_.play_simple(rest);
    const std::span<const chess::Move> moves = game_.moves().last(simple);
    for (std::size_t i = 0; i < simple; ++i) {
      write({rest[i].letters, static_cast<unsigned>(rest[i].text.size())}, moves[i]);
    }
    rest = rest.subspan(simple);
    chess::Move played;
    const chess::San san = rest.empty() ? chess::San() : game_.play(rest.front().written, played);
    if (san.length == 0) {
      break;
    }
    write(san, played);
    verbatim_ = verbatim_ && san.letters == rest.front().letters;
    rest = rest.subspan(1);
  }
  length_ = static_cast<std::size_t>(out - buffer_.data()) - (game_.moves().empty() ? 0 : 1);
  verbatim_ = verbatim_ && rest.empty();
  if (moves().ends_with('+') && !game_.position().has_legal_move()) {
    buffer_[length_ - 1] = '#';
    verbatim_ = false;
  }
  play.plies = static_cast<std::uint16_t>(game_.moves().size());
  play.digest = digester.digest();
}

void Replayer::report_last_moves(Record& record, Play& play) const {
  if (play.plies < record.moves.size()) {
    const Record::Move& move = record.moves[play.plies];
    const std::string named = fmt::format("{}{}{}", game_.position().move_number(),
                                          game_.position().turn() == chess::white ? "." : "...", excerpt(move.text));
    if (record.moves.size() - play.plies <= 2 && puts_king_in_centre(move.written)) {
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
