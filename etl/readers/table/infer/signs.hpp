#pragma once

#include "readers/table/infer/profile_draft.hpp"

namespace walkover::infer {

/// True for a text that is short enough to stand for a result, such as "V", "2" or "won".
bool may_be_sign(std::string_view text);

/// Works out what the signs for results mean, from the pairs of cells in which two opponents tell of their game.
///
/// A standard sign keeps its meaning while the pairs agree with it. Other signs are guessed until there is one for a
/// win, a draw and a loss: a sign that faces itself is a draw, and of two that face each other the win is the higher
/// number, or else the one that stands higher in the ranking. Rarer signs stay unknown, and hold only their own games.
class Signs {
 public:
  /// Notes one cell: its sign, the opponent's, and how far down the ranking its row is, from 0 to 1.
  void add(const std::string& sign, const std::string& facing, double depth);

  /// Settles the meanings, and adds each guess to the draft.
  void settle(const Knowledge& known, ProfileDraft& draft);

  /// A sign's meaning. It need not be one that was added.
  std::optional<Mark> mark(const std::string& sign, const Knowledge& known) const;
  /// The meanings that are not the standard ones.
  const std::map<std::string, Mark>& guessed() const { return guessed_; }

 private:
  struct Use {
    std::size_t count = 0;
    double depths = 0;
    std::map<std::string, std::size_t> facing;

    const std::string& usual_facing() const;
  };

  std::size_t count_meaning(Mark meaning, const Knowledge& known) const;
  void distrust_contradicted(const Knowledge& known);
  void guess(const std::string& sign, Mark meaning, ProfileDraft& draft);

  std::map<std::string, Use> uses_;
  std::size_t cells_ = 0;
  std::map<std::string, Mark> guessed_;
  std::set<std::string> distrusted_;
};

}  // namespace walkover::infer
