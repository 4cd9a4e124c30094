#include "model/claim.hpp"

namespace walkover {

Words words_of(Colour) {
  static constexpr std::string_view words[] = {"unknown", "white", "black"};
  return words;
}

}  // namespace walkover
