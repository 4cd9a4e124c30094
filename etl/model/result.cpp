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

}  // namespace walkover
