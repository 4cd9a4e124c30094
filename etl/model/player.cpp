#include "model/player.hpp"

#include <algorithm>

namespace walkover {

std::string member_key(std::string_view id) {
  id.remove_prefix(id.rfind(':') + 1);
  while (id.size() > 1 && id.front() == '0') {
    id.remove_prefix(1);
  }
  std::string key(id);
  std::ranges::transform(key, key.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return key;
}

}  // namespace walkover
