#include "model/rating_list.hpp"

namespace walkover {

Words words_of(RatingKind) {
  static constexpr std::string_view words[] = {"standard", "rapid", "blitz"};
  return words;
}

}  // namespace walkover
