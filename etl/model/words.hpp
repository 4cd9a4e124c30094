#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace walkover {

/// An enum that is written in YAML, SQL or reports has a `words_of` overload listing its words in order.
using Words = std::span<const std::string_view>;

template <typename Enum>
std::string_view word(Enum value) {
  return words_of(value)[static_cast<std::size_t>(value)];
}

std::optional<std::size_t> find_word(Words words, std::string_view text);

template <typename Enum>
std::optional<Enum> from_word(std::string_view text) {
  const auto index = find_word(words_of(Enum{}), text);
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

}  // namespace walkover
