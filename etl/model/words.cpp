#include "model/words.hpp"

#include <algorithm>

namespace walkover {

std::optional<std::size_t> find_word(Words words, std::string_view text) {
  const auto found = std::find(words.begin(), words.end(), text);
  return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

}  // namespace walkover
