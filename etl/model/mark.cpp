#include "model/mark.hpp"

namespace walkover {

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

Words words_of(Mark) {
  static constexpr std::string_view words[] = {"unstated",
                                               "pending",
                                               "unreadable",
                                               "win",
                                               "draw",
                                               "loss",
                                               "forfeit_win",
                                               "forfeit_draw",
                                               "forfeit_loss",
                                               "unrated_win",
                                               "unrated_draw",
                                               "unrated_loss",
                                               "allocated_bye",
                                               "full_point_bye",
                                               "half_point_bye",
                                               "zero_point_bye",
                                               "unplayed_win",
                                               "not_paired",
                                               "rest",
                                               "withdrawn",
                                               "bye"};
  return words;
}

}  // namespace walkover
