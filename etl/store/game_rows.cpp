#include "store/game_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace walkover {
namespace {

enum Flag : std::uint8_t {
  marker_differs = 1,
  unmirrored = 2,
  doubtful = 4,
  white_cannot_mate = 8,
  black_cannot_mate = 16
};

std::uint16_t flags_of(const Claim& claim) {
  return (claim.marker_differs ? marker_differs : 0) | (claim.unmirrored ? unmirrored : 0) |
         (claim.doubtful ? doubtful : 0) | (claim.play.white_can_mate ? 0 : white_cannot_mate) |
         (claim.play.black_can_mate ? 0 : black_cannot_mate);
}

constexpr std::size_t checkpoint_count = LineDigest::checkpoint_plies.size();
using DigestBytes = std::array<char, checkpoint_count + 4>;

DigestBytes bytes_of(const LineDigest& digest) {
  DigestBytes bytes{};
  std::copy(digest.checkpoints.begin(), digest.checkpoints.end(), bytes.begin());
  for (std::size_t i = 0; i < 4; ++i) {
    bytes[checkpoint_count + i] = static_cast<char>(digest.whole >> (8 * i));
  }
  return bytes;
}

/// Few claims have one, so it takes a single column.
std::string text_of(const ExportedVerdict& verdict) {
  return fmt::format("{} {} {} {}", word(verdict.played), word(verdict.rated), word(verdict.reason),
                     word(verdict.rating_result));
}

std::optional<ExportedVerdict> exported_in(std::string_view text) {
  if (text.empty()) {
    return std::nullopt;
  }
  ExportedVerdict verdict;
  const auto take = [&]<typename Enum>(Enum& value) {
    value = from_word<Enum>(text.substr(0, text.find(' '))).value_or(value);
    text.remove_prefix(text.find(' ') + 1);
  };
  take(verdict.played);
  take(verdict.rated);
  take(verdict.reason);
  take(verdict.rating_result);
  return verdict;
}

}  // namespace

LineDigest digest_of(std::string_view bytes) {
  LineDigest digest;
  if (bytes.size() == DigestBytes().size()) {
    std::copy_n(bytes.begin(), checkpoint_count, digest.checkpoints.begin());
    for (std::size_t i = 0; i < 4; ++i) {
      digest.whole |= std::uint32_t{static_cast<unsigned char>(bytes[checkpoint_count + i])} << (8 * i);
    }
  }
  return digest;
}

void write_claim(CopyIn& copy, const ClaimKeys& keys, const Claim& claim, Origin origin, const Wording& wording) {
  const Play& play = claim.play;
  RowWriter row(copy, 37);
  row.big(keys.placement.game).integer(keys.placement.event).integer(keys.source).integer(keys.ordinal);
  row.integer(keys.heading).integer(keys.player_name).integer_or_null(keys.opponent);
  row.flag(keys.placement.reversed).flag(keys.placement.superseded);
  row.integer(std::min<std::uint32_t>(claim.line, INT32_MAX)).integer_or_null(claim.round).day(claim.date);
  row.integer_or_null(std::bit_cast<std::int32_t>(claim.game_tag));
  row.text(word(claim.mark)).word_or_null(claim.opponent_mark).word_or_null(claim.award);
  row.word_or_null(claim.ending).word_or_null(claim.cause);
  row.word_or_null(play.replay).word_or_null(play.position).word_or_null(play.variant);
  origin == Origin::pgn ? row.integer(play.plies) : row.null();
  play.written_plies != play.plies ? row.integer(play.written_plies) : row.null();
  row.small_or_null(claim.board).small_or_null(claim.player_rating).small_or_null(claim.opponent_rating);
  row.small_or_null(claim.meeting).small_or_null(flags_of(claim));
  claim.colour == Colour::unknown ? row.null() : row.flag(claim.colour == Colour::white);
  const DigestBytes digest = bytes_of(play.digest);
  play.digest == LineDigest{} ? row.null() : row.text({digest.data(), digest.size()});
  row.text_or_null(claim.exported ? text_of(*claim.exported) : "").word_or_null(claim.category);
  (keys.weights.empty() ? row.null() : row.small(keys.score)).text_or_null(keys.weights);
  row.text_or_null(wording.tags).text_or_null(wording.moves).text_or_null(wording.raw);
}

Claim read_claim(const CopyOut& copy, ClaimKeys& keys) {
  RowReader row(copy);
  keys.placement.game = row.number<GameId>();
  keys.placement.event = row.number();
  keys.source = row.number();
  keys.ordinal = row.number<std::uint32_t>();
  keys.heading = row.number();
  keys.player_name = row.number();
  keys.opponent = row.number();
  keys.placement.reversed = row.flag();
  keys.placement.superseded = row.flag();
  Claim claim;
  Play& play = claim.play;
  claim.line = row.number<std::uint32_t>();
  claim.round = row.number<std::uint32_t>();
  claim.date = row.day();
  claim.game_tag = row.number<std::uint32_t>();
  claim.mark = row.word<Mark>();
  claim.opponent_mark = row.word<Mark>();
  claim.award = row.word<Points>();
  claim.ending = row.word<Ending>();
  claim.cause = row.word<Cause>();
  play.replay = row.word<Replay>();
  play.position = row.word<FinalPosition>();
  play.variant = row.word<Variant>();
  play.plies = row.number<std::uint16_t>();
  const bool as_replayed = row.at_null();
  play.written_plies = row.number<std::uint16_t>();
  play.written_plies = as_replayed ? play.plies : play.written_plies;
  claim.board = row.number<std::uint16_t>();
  claim.player_rating = row.number<std::uint16_t>();
  claim.opponent_rating = row.number<std::uint16_t>();
  claim.meeting = row.number<std::uint8_t>();
  const auto flags = row.number<unsigned>();
  claim.marker_differs = (flags & marker_differs) != 0;
  claim.unmirrored = (flags & unmirrored) != 0;
  claim.doubtful = (flags & doubtful) != 0;
  play.white_can_mate = (flags & white_cannot_mate) == 0;
  play.black_can_mate = (flags & black_cannot_mate) == 0;
  const bool colourless = row.at_null();
  const Colour colour = row.flag() ? Colour::white : Colour::black;
  claim.colour = colourless ? Colour::unknown : colour;
  play.digest = digest_of(row.view());
  claim.exported = exported_in(row.view());
  claim.category = row.word<Category>();
  keys.score = row.number();
  keys.weights = row.view();
  return claim;
}

void write_pairing(CopyIn& copy, const PairingKeys& keys, const GameRow& game) {
  const Verdict& verdict = game.verdict;
  RowWriter row(copy, 28);
  row.big(game.id).integer(game.event).integer(keys.white).integer_or_null(keys.black);
  row.integer_or_null(keys.record_source).integer_or_null(keys.record_ordinal);
  row.integer_or_null(keys.white_player).integer_or_null(keys.black_player);
  row.integer_or_null(game.round).day(game.date).small_or_null(game.board);
  row.small_or_null(game.white_rating).small_or_null(game.black_rating).flag(game.colours_known).flag(game.retired);
  row.text_or_null(verdict.status ? "" : word(verdict.result)).word_or_null(verdict.rating_result);
  verdict.played == Played::unknown ? row.null() : row.flag(verdict.played == Played::yes);
  row.text(word(verdict.rated)).text_or_null(verdict.status ? "" : word(verdict.reason)).word_or_null(verdict.cause);
  row.text_or_null(verdict.status ? word(*verdict.status) : "").word_or_null(verdict.points).text(game.rule);
  game.first_copy == 0 ? row.null() : row.big(game.first_copy);
  row.word_or_null(game.category).small_or_null(game.national_ratings[0]).small_or_null(game.national_ratings[1]);
}

Verdict read_verdict(RowReader<CopyOut>& row) {
  Verdict verdict{.result = row.word<Result>(), .rating_result = row.word<Result>()};
  const bool untold = row.at_null();
  const Played played = row.flag() ? Played::yes : Played::no;
  verdict.played = untold ? Played::unknown : played;
  verdict.rated = row.word<Rated>();
  verdict.reason = row.word<Reason>();
  verdict.cause = row.word<Cause>();
  return verdict;
}

GameRow read_pairing(const CopyOut& copy, PairingKeys& keys) {
  RowReader row(copy);
  GameRow game;
  game.id = row.number<GameId>();
  game.event = row.number();
  keys = {row.number(), row.number(), row.number(), row.number<std::uint32_t>(), row.number(), row.number()};
  game.round = row.number<std::uint32_t>();
  game.date = row.day();
  game.board = row.number<std::uint16_t>();
  game.white_rating = row.number<std::uint16_t>();
  game.black_rating = row.number<std::uint16_t>();
  game.colours_known = row.flag();
  game.retired = row.flag();
  game.verdict = read_verdict(row);
  game.verdict.status = row.optional_word<Status>();
  game.verdict.points = row.word<Points>();
  game.rule = row.view();
  game.first_copy = row.number<GameId>();
  game.category = row.word<Category>();
  game.national_ratings = {row.number<std::uint16_t>(), row.number<std::uint16_t>()};
  return game;
}

}  // namespace walkover
