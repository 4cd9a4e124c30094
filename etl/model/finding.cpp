#include "model/finding.hpp"

namespace walkover {

Words words_of(Severity) {
  static constexpr std::string_view words[] = {"advice", "review"};
  return words;
}

}  // namespace walkover
