#include "model/result.hpp"

#include <array>
#include <utility>

namespace walkover {
namespace {

constexpr std::array<std::pair<Points, Points>, 10> scores = {{
    {Points::unknown, Points::unknown},
    {Points::one, Points::zero},
    {Points::zero, Points::one},
    {Points::half, Points::half},
    {Points::one, Points::zero},
    {Points::zero, Points::one},
    {Points::zero, Points::zero},
    {Points::zero, Points::zero},
    {Points::half, Points::zero},
    {Points::zero, Points::half},
}};

}  // namespace

Points white_points(Result result) {
  return scores[static_cast<std::size_t>(result)].first;
}

Points black_points(Result result) {
  return scores[static_cast<std::size_t>(result)].second;
}

bool is_forfeit(Result result) {
  return result == Result::white_wins_by_forfeit || result == Result::black_wins_by_forfeit ||
         result == Result::double_forfeit;
}

Result game_result(Points white, Points black) {
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i] == std::pair(white, black) && !is_forfeit(static_cast<Result>(i))) {
      return static_cast<Result>(i);
    }
  }
  return Result::none;
}

Result as_forfeit(Result result) {
  switch (result) {
    case Result::white_wins:
      return Result::white_wins_by_forfeit;
    case Result::black_wins:
      return Result::black_wins_by_forfeit;
    case Result::both_lose:
      return Result::double_forfeit;
    default:
      return result;
  }
}

Result as_game(Result result) {
  return game_result(white_points(result), black_points(result));
}

Result reversed(Result result) {
  const Result game = game_result(black_points(result), white_points(result));
  return is_forfeit(result) ? as_forfeit(game) : game;
}

Words words_of(Result) {
  static constexpr std::string_view words[] = {"*",   "1-0", "0-1", "1/2-1/2", "+/-",
                                               "-/+", "-/-", "0-0", "1/2-0",   "0-1/2"};
  return words;
}

Points points_of(Mark mark) {
  switch (mark) {
    case Mark::win:
    case Mark::forfeit_win:
    case Mark::unrated_win:
    case Mark::allocated_bye:
    case Mark::full_point_bye:
    case Mark::unplayed_win:
      return Points::one;
    case Mark::draw:
    case Mark::forfeit_draw:
    case Mark::unrated_draw:
    case Mark::half_point_bye:
      return Points::half;
    case Mark::loss:
    case Mark::forfeit_loss:
    case Mark::unrated_loss:
    case Mark::zero_point_bye:
    case Mark::not_paired:
    case Mark::withdrawn:
      return Points::zero;
    default:
      return Points::unknown;
  }
}

int half_points(Points points) {
  return points == Points::unknown ? 0 : static_cast<int>(points) - 1;
}

Mark mirror(Mark mark) {
  switch (mark) {
    case Mark::win:
      return Mark::loss;
    case Mark::loss:
      return Mark::win;
    case Mark::forfeit_win:
      return Mark::forfeit_loss;
    case Mark::forfeit_loss:
      return Mark::forfeit_win;
    case Mark::unrated_win:
      return Mark::unrated_loss;
    case Mark::unrated_loss:
      return Mark::unrated_win;
    case Mark::draw:
    case Mark::forfeit_draw:
    case Mark::unrated_draw:
    case Mark::pending:
    case Mark::unreadable:
      return mark;
    default:
      return Mark::unstated;
  }
}

Mark as_forfeit(Mark mark) {
  static constexpr Mark by_points[] = {Mark::bye, Mark::forfeit_loss, Mark::forfeit_draw, Mark::forfeit_win};
  return mark == Mark::unreadable ? mark : by_points[static_cast<std::size_t>(points_of(mark))];
}

Mark as_unrated(Mark mark) {
  return mark == Mark::win    ? Mark::unrated_win
         : mark == Mark::draw ? Mark::unrated_draw
         : mark == Mark::loss ? Mark::unrated_loss
                              : mark;
}

Words words_of(Points) {
  static constexpr std::string_view words[] = {"unknown", "0", "0.5", "1"};
  return words;
}

}  // namespace walkover
