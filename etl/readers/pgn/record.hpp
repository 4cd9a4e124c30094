#pragma once

#include <array>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/san.hpp"
#include "model/source.hpp"
#include "readers/pgn/tag.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::pgn {

/// One game as it is written. It points into the text, and is used again for the next game to spare allocations.
struct Record {
  struct Move {
    Move(std::string_view as_written, std::uint64_t packed, chess::WrittenMove meaning)
        : text(as_written), letters(packed), written(meaning) {}

    std::string_view text;
    std::uint64_t letters = 0;  ///< The text as `chess::San` holds it; 0 when it is longer.
    chess::WrittenMove written;
  };

  struct Marker {
    std::string_view text;
    Marks marks;
  };

  /// Why a record is rejected.
  struct Fault {
    std::string_view code;
    std::string message;
  };

  std::string_view text;
  std::string_view movetext;
  std::vector<Tag> tags;                   ///< With escapes and control characters removed.
  std::vector<Move> moves;                 ///< The main line.
  std::vector<std::string_view> comments;  ///< Those of the main line, without their braces.
  std::string stray;                       ///< Words of the main line that are neither moves nor annotations.
  std::vector<Marker> markers;             ///< Some producers write the result twice.
  bool annotated = false;                  ///< The movetext has more than moves, their numbers and markers.
  bool numbered = false;                   ///< It has a move number.
  std::vector<Finding> findings;
  std::optional<Fault> fault;

  void clear();
  void add(const Tag& tag);
  // Online games have a clock's comment after every move.
  [[gnu::always_inline]] void add_comment(std::string_view comment) {
    if (commented_plies_ != moves.size()) {
      commented_plies_ = moves.size();
      first_comment_there_ = comments.size();
    }
    comments.push_back(comment);
    annotated = true;
  }

  /// The first tag for a field.
  [[gnu::always_inline]] const Tag* find(Field field) const {
    const std::uint16_t place = places_[static_cast<std::size_t>(field)];
    return place == 0 ? nullptr : &tags[place - 1];
  }
  /// Empty when there is no such tag.
  [[gnu::always_inline]] std::string_view value(Field field) const {
    const Tag* tag = find(field);
    return tag == nullptr ? std::string_view() : tag->value;
  }
  bool has_tag(std::string_view name) const;
  /// The first comment that no move follows.
  std::size_t first_closing_comment() const {
    return commented_plies_ >= moves.size() ? first_comment_there_ : comments.size();
  }

  void advise(std::string code, std::string message);

 private:
  void append(const Tag& tag);
  void add_unusual(Tag tag);

  std::array<std::uint16_t, field_count + 1> places_{};  ///< Each field's index in `tags` plus 1; 0 if absent.
  std::size_t commented_plies_ = 0;                      ///< How many moves came before the last comment.
  std::size_t first_comment_there_ = 0;
  std::forward_list<std::string> cleaned_values_;
};

}  // namespace walkover::pgn
