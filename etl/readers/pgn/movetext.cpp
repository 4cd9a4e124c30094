#include "readers/pgn/movetext.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/tokens.hpp"

namespace walkover::pgn {
namespace {

/// Reads one game's main line into its record. `PlainMoves` takes ordinary moves in bulk, and what it leaves is read
/// here a token at a time, up to the result or the next game. Some signs depend on their place: in "20. Qh5 +/- Kg8"
/// the "+/-" is an evaluation, but as the last word it is a forfeit if the Result tag agrees.
class MovetextReader {
 public:
  MovetextReader(std::string_view text, std::size_t from, const Vocabulary& vocabulary, Record& record)
      : text_(text), vocabulary_(vocabulary), record_(record), start_(from), at_(from), end_(from) {}

  std::size_t read(PlainMoves& plain_moves) {
    while (record_.markers.empty()) {
      const std::size_t plies = record_.moves.size();
      end_ = at_ = plain_moves.read(text_, at_, record_);
      if (record_.moves.size() != plies) {
        note_moves();
      }
      if (!skip_blanks() || !read_next()) {
        break;
      }
      end_ = at_;
    }
    if (record_.markers.empty()) {
      settle_marker();
    } else {
      read_after_marker();
    }
    record_.movetext = text_.substr(start_, end_ - start_);
    return end_;
  }

 private:
  std::string_view rest() const { return {text_.data() + at_, text_.size() - at_}; }

  bool skip_blanks() {
    while (at_ < text_.size() && static_cast<unsigned char>(text_[at_]) <= ' ') {
      ++at_;
    }
    return at_ < text_.size();
  }

  /// Reads a result or one token. Returns false where the next game starts.
  bool read_next() {
    if (may_start_result() && read_result()) {
      return true;
    }
    if (record_.moves.size() >= 2 && starts_with_first_move(rest()) && follows_blank_line(text_, at_)) {
      return false;
    }
    const Token token = read_token(text_, at_);
    switch (token.kind) {
      case Token::move:
        add_move(token);
        break;
      case Token::comment:
        add_comment(token);
        break;
      case Token::variation_start:
        skip_variation();
        break;
      case Token::tag:
        return read_pasted_tag();
      case Token::variation_end:
      case Token::stray:
        add_stray(token.text.size());
        break;
      default:
        record_.numbered = record_.numbered || token.kind == Token::number;
        record_.annotated = record_.annotated || token.kind == Token::annotation;
        at_ += token.text.size();
    }
    return true;
  }

  /// Rules out move numbers, which spares them a search of the vocabulary.
  bool may_start_result() const {
    const char c = text_[at_];
    const char next = at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
    return is_digit(c) ? c == '0' || (c == '1' && !is_digit(next) && next != '.') : c != '.';
  }

  void add_move(const Token& token) {
    std::uint64_t letters = 0;
    std::memcpy(&letters, token.text.data(), token.text.size() < sizeof letters ? token.text.size() : 0);
    record_.moves.emplace_back(token.text, letters, token.written);
    record_.annotated = record_.annotated || token.unusual;
    note_moves();
    // Signs with no space before them judge the move and are never a result: "e4!?", "Nf3+-".
    for (at_ += token.text.size(); at_ < text_.size() && is_judgement(text_[at_]); ++at_) {
      record_.annotated = true;
    }
  }

  void note_moves() {
    if (record_.moves.size() > limits::game_plies) {
      record_.fault = {"record_too_large", fmt::format("the game has over {} plies; repair it", limits::game_plies)};
      record_.moves.clear();
    }
    sign_.reset();
  }

  /// Reads a result, which ends the game, or a sign such as "+/-", which `settle_marker` may later take as one.
  bool read_result() {
    const auto marker = read_marker(rest(), vocabulary_);
    // Once the moves have begun, "0-0" is read as castling. `settle_marker` may still take the last one as a result.
    if (!marker || (is_zeros(marker->text) && (record_.numbered || !record_.moves.empty()))) {
      return false;
    }
    // When moves were pasted into an empty game, they follow its old result, which must not end the game.
    const std::string_view after = rest().substr(marker->text.size());
    if (record_.moves.empty() && !record_.tags.empty() &&
        starts_with_first_move(after.substr(std::min(after.find_first_not_of(" \r\n"), after.size())))) {
      add_stray(marker->text.size());
      return true;
    }
    at_ += marker->text.size();
    if (!may_be_evaluation(marker->text)) {
      keep_sign_without_moves();
      record_.markers.push_back(*marker);
    } else {
      sign_ = marker;
      record_.annotated = true;
    }
    return true;
  }

  void keep_sign_without_moves() {
    if (sign_ && record_.moves.empty()) {
      record_.markers.push_back(*sign_);
    }
  }

  /// With no plain result, a last sign or a last "0-0" is the result if the Result tag has the same.
  void settle_marker() {
    keep_sign_without_moves();
    if (record_.moves.empty()) {
      return;
    }
    const auto tagged = vocabulary_.result(record_.value(Field::result));
    if (sign_ && sign_->marks == tagged) {
      record_.markers.push_back(*sign_);
    } else if (tagged && is_zeros(record_.moves.back().text) && points_of(tagged->white) == Points::zero &&
               points_of(tagged->black) == Points::zero) {
      record_.markers.push_back({record_.moves.back().text, {Mark::loss, Mark::loss}});
      record_.moves.pop_back();
    }
  }

  /// The result again, comments up to a blank line, and words on the result's own line still belong to the game.
  void read_after_marker() {
    for (; skip_blanks() && text_[at_] != '[' && !starts_with_first_move(rest()); end_ = at_) {
      const bool same_line = count_line_ends(text_.substr(end_, at_ - end_)) == 0;
      if (const auto marker = read_marker(rest(), vocabulary_)) {
        at_ += marker->text.size();
        record_.markers.resize(std::min<std::size_t>(record_.markers.size(), 8));
        record_.markers.push_back(*marker);
      } else if (text_[at_] == '{' ? !follows_blank_line(text_, at_) : same_line && text_[at_] == ';') {
        add_comment(read_token(text_, at_));
      } else if (same_line) {
        add_stray(word_length(rest()));
      } else {
        return;
      }
    }
  }

  void add_stray(std::size_t length) {
    if (const std::string_view word = text_.substr(at_, length); !trim(word).empty()) {
      record_.stray.append(record_.stray.empty() ? "" : " ").append(word);
      record_.annotated = true;
    }
    at_ += length;
  }

  /// Sevilla keeps the tags of a pasted game inside its own record, after a comment with its id.
  bool read_pasted_tag() {
    const auto tag = read_tag(rest());
    if (!record_.moves.empty() || record_.comments.empty() || !record_.comments.back().starts_with("[%SevillaID") ||
        (tag->field == Field::event && pasted_event_)) {
      return false;
    }
    pasted_event_ = pasted_event_ || tag->field == Field::event;
    // Only the outer tags may name the players, date and ratings.
    if (tag->field > Field::event_date && record_.find(tag->field) == nullptr && !record_.has_tag(tag->name)) {
      record_.add(*tag);
    }
    at_ += tag->length;
    return true;
  }

  void add_comment(const Token& comment) {
    record_.add_comment(comment.content);
    at_ += comment.text.size();
    if (comment.unclosed) {
      report_unclosed(comment);
    }
  }

  void report_unclosed(const Token& comment) {
    record_.advise("unclosed_comment", fmt::format("the comment '{}' is not closed, so any moves after it are not "
                                                   "read; add the closing brace",
                                                   excerpt(comment.content)));
  }

  void skip_variation() {
    const VariationEnd end = end_of_variation(text_, at_ + 1);
    at_ = end.closed ? end.at + 1 : end.at;
    record_.annotated = true;
    if (end.depth > limits::variation_depth && !record_.fault) {
      record_.fault = {"variations_too_deep", fmt::format("variations are nested more than {} deep; repair the game",
                                                          limits::variation_depth)};
    }
    if (end.unclosed_comment) {
      report_unclosed(*end.unclosed_comment);
    }
    if (!end.closed) {
      record_.advise("unclosed_variation",
                     "a variation is not closed, so any moves after it are not read; add the closing bracket");
    }
  }

  std::string_view text_;
  const Vocabulary& vocabulary_;
  Record& record_;
  std::size_t start_;
  std::size_t at_;
  std::size_t end_;                     ///< The end of the last token.
  std::optional<Record::Marker> sign_;  ///< A "+/-" or the like that no move has followed.
  bool pasted_event_ = false;
};

}  // namespace

std::size_t read_movetext(std::string_view text, std::size_t from, const Vocabulary& vocabulary,
                          PlainMoves& plain_moves, Record& record) {
  return MovetextReader(text, from, vocabulary, record).read(plain_moves);
}

}  // namespace walkover::pgn
