#pragma once

#include <cstdint>
#include <string_view>

#include "input/text.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::pgn {

struct NameAndRating {
  std::string_view name;
  std::uint32_t rating = 0;
};

/// A quick test that spares ordinary names the work of `without_title_and_rating`.
constexpr bool may_have_title_or_rating(std::string_view name) {
  return name.size() > 4 && ((name[1] >= 'A' && name[1] <= 'Z') || name.back() <= '9' || name.back() == ']');
}

/// Takes a title and a rating out of a White or Black tag: "WFM Wren Alder (2010)" gives "Wren Alder" and 2010.
/// `tagged.rating` is the Elo tag's, or 0. A number that differs from it stays, as it may be a year of birth.
NameAndRating without_title_and_rating(NameAndRating tagged, const Vocabulary& vocabulary);

}  // namespace walkover::pgn
