#include "readers/pgn/movetext.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/signs.hpp"

namespace walkover::pgn {
namespace {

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
      if (!skip_blanks() || !read_token()) {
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

  /// False where the next game starts.
  bool read_token() {
    const char c = text_[at_];
    if (is_letter(c)) {
      if (!read_move()) {
        read_word();
      }
      return true;
    }
    if (is_digit(c)) {
      return read_number();
    }
    if (c == '[') {
      return read_bracket();
    }
    if (c == '{') {
      record_.add_comment(read_comment());
    } else if (at_line_comment()) {
      record_.add_comment(read_line_comment());
    } else if (c == '.') {
      ++at_;
    } else if (read_result()) {
      return true;
    } else if (c == '(') {
      skip_variation();
    } else {
      read_word();
    }
    return true;
  }

  bool read_move() {
    chess::WrittenMove written;
    const std::size_t length = chess::read_move(rest(), written);
    if (length == 0) {
      return false;
    }
    add_move(length, written);
    // What clings to a move judges it: "e4!?", "Nf3+-".
    while (at_ < text_.size() && is_judgement(text_[at_])) {
      record_.annotated = true;
      ++at_;
    }
    return true;
  }

  void add_move(std::size_t length, const chess::WrittenMove& written) {
    std::uint64_t letters = 0;
    std::memcpy(&letters, text_.data() + at_, length < sizeof letters ? length : 0);
    record_.moves.emplace_back(text_.substr(at_, length), letters, written);
    at_ += length;
    note_moves();
  }

  void note_moves() {
    if (record_.moves.size() > limits::game_plies) {
      record_.fault = {"record_too_large", fmt::format("the game has over {} plies; repair it", limits::game_plies)};
      record_.moves.clear();
    }
    sign_.reset();
  }

  bool read_number() {
    std::size_t end = at_ + 1;
    while (end < text_.size() && is_digit(text_[end])) {
      ++end;
    }
    const bool dotted = end < text_.size() && text_[end] == '.';
    if (text_[at_] == '0' || (!dotted && end == at_ + 1 && text_[at_] == '1')) {
      if (read_result() || read_move()) {
        return true;
      }
    } else if (end == at_ + 1 && text_[at_] == '1' && record_.moves.size() >= 2 && follows_blank_line(text_, at_) &&
               starts_with_first_move(rest())) {
      return false;
    }
    if (dotted || end == text_.size() || is_blank(text_[end]) || is_letter(text_[end]) ||
        text_.substr(end).starts_with("…") || text_.substr(end).starts_with("\u00A0")) {
      at_ = dotted ? end + 1 : end;
      record_.numbered = true;
    } else {
      read_word();
    }
    return true;
  }

  /// Takes a result, which ends the game, or a sign that may prove to be one.
  bool read_result() {
    const auto marker = read_marker(rest(), vocabulary_);
    // Once the moves have begun, zeros are castling until `settle_marker` knows better.
    if (!marker || (is_zeros(marker->text) && (record_.numbered || !record_.moves.empty()))) {
      return false;
    }
    // Moves pasted into an empty game come after its old marker.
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
      } else if (text_[at_] == '{' && !follows_blank_line(text_, at_)) {
        record_.add_comment(read_comment());
      } else if (same_line && text_[at_] == ';') {
        record_.add_comment(read_line_comment());
      } else if (same_line) {
        add_stray(word_length(rest()));
      } else {
        return;
      }
    }
  }

  /// Whatever else stands in the main line: an annotation, a move in odd characters, or prose.
  void read_word() {
    const std::size_t length = word_length(rest());
    const std::string_view word = text_.substr(at_, length);
    if (trim(word).empty() || word == "…") {
      at_ += length;
      return;
    }
    record_.annotated = true;
    chess::WrittenMove written;
    if (chess::read_move(plain(word), written) != 0 || names_square(word)) {
      add_move(length, written);
    } else if (is_annotation(word)) {
      at_ += length;
    } else {
      add_stray(length);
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
  bool read_bracket() {
    const auto tag = read_tag(rest());
    if (!tag || (tag->malformed && !starts_line(text_, at_))) {
      add_stray(tag ? tag->length : word_length(rest()));
      return true;
    }
    if (!record_.moves.empty() || record_.comments.empty() || !record_.comments.back().starts_with("[%SevillaID") ||
        (tag->field == Field::event && pasted_event_)) {
      return false;
    }
    pasted_event_ = pasted_event_ || tag->field == Field::event;
    // Who played, when and with what rating is for the outer tags alone to say.
    if (tag->field > Field::event_date && record_.find(tag->field) == nullptr && !record_.has_tag(tag->name)) {
      record_.add(*tag);
    }
    at_ += tag->length;
    return true;
  }

  std::string_view read_comment() {
    const CommentEnd end = end_of_comment(text_, at_);
    const std::string_view comment = text_.substr(at_ + 1, end.at - at_ - 1);
    at_ = end.closed ? end.at + 1 : end.at;
    if (!end.closed) {
      record_.advise("unclosed_comment", fmt::format("the comment '{}' is not closed, so any moves after it are not "
                                                     "read; add the closing brace",
                                                     excerpt(comment)));
    }
    return comment;
  }

  bool at_line_comment() const { return text_[at_] == ';' || (text_[at_] == '%' && starts_line(text_, at_)); }

  std::string_view read_line_comment() {
    const std::size_t start = at_ + 1;
    at_ = end_of_line(text_, at_);
    return text_.substr(start, at_ - start);
  }

  void skip_variation() {
    record_.annotated = true;
    int depth = 0;
    while (at_ < text_.size() && !(starts_line(text_, at_) && starts_with_tag(rest()))) {
      if (text_[at_] == '{') {
        read_comment();
      } else if (at_line_comment()) {
        read_line_comment();
      } else if (const char c = text_[at_++]; c == ')' && --depth == 0) {
        return;
      } else if (c == '(' && ++depth > limits::variation_depth && !record_.fault) {
        record_.fault = {"variations_too_deep", fmt::format("variations are nested more than {} deep; repair the game",
                                                            limits::variation_depth)};
      }
    }
    record_.advise("unclosed_variation",
                   "a variation is not closed, so any moves after it are not read; add the closing bracket");
  }

  std::string_view text_;
  const Vocabulary& vocabulary_;
  Record& record_;
  std::size_t start_;
  std::size_t at_;
  std::size_t end_;                     ///< Of the last token.
  std::optional<Record::Marker> sign_;  ///< A "+/-" or the like that no move has followed.
  bool pasted_event_ = false;
};

}  // namespace

std::size_t read_movetext(std::string_view text, std::size_t from, const Vocabulary& vocabulary,
                          PlainMoves& plain_moves, Record& record) {
  return MovetextReader(text, from, vocabulary, record).read(plain_moves);
}

}  // namespace walkover::pgn
