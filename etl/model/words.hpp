// The words by which YAML, SQL and reports name the values of an enum.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// Declares `enum class Name` together with `words_of(Name)`, so that each value is written as it is named here.
/// After `WALKOVER_ENUM(Colour, white, black)`, `word(Colour::black)` is "black". An enum whose words cannot be names
/// in C++, such as "1-0", is declared as usual and has a `words_of` of its own.
#define WALKOVER_ENUM(Name, ...)                                                                  \
  enum class Name : std::uint8_t;                                                                 \
  inline Words words_of(Name) {                                                                   \
    static constexpr auto words = split_enum_names<count_enum_names(#__VA_ARGS__)>(#__VA_ARGS__); \
    return words;                                                                                 \
  }                                                                                               \
  enum class Name : std::uint8_t { __VA_ARGS__ }

namespace walkover {

/// An enum's words, in the order of its values.
using Words = std::span<const std::string_view>;

constexpr std::size_t count_enum_names(std::string_view names) {
  return static_cast<std::size_t>(std::count(names.begin(), names.end(), ',')) + 1;
}

/// Takes "white, black" apart.
template <std::size_t count>
constexpr std::array<std::string_view, count> split_enum_names(std::string_view names) {
  std::array<std::string_view, count> words;
  for (std::string_view& name : words) {
    names.remove_prefix(names.find_first_not_of(", "));
    name = names.substr(0, names.find_first_of(", "));
    names.remove_prefix(name.size());
  }
  return words;
}

template <typename Enum>
std::string_view word(Enum value) {
  return words_of(value)[static_cast<std::size_t>(value)];
}

inline std::optional<std::size_t> find_word(Words words, std::string_view text) {
  const auto found = std::find(words.begin(), words.end(), text);
  return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

template <typename Enum>
std::optional<Enum> from_word(std::string_view text) {
  const auto index = find_word(words_of(Enum{}), text);
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

}  // namespace walkover
