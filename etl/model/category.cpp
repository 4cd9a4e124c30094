#include "model/category.hpp"

namespace walkover {

Words words_of(Category) {
  static constexpr std::string_view words[] = {"board",          "tie_break", "armageddon", "online",
                                               "correspondence", "engine",    "chess960"};
  return words;
}

}  // namespace walkover
