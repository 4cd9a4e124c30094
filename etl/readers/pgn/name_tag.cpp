#include "readers/pgn/name_tag.hpp"

#include <algorithm>

namespace walkover::pgn {
namespace {

constexpr std::uint32_t least_bracketed_rating = 100;
constexpr std::uint32_t least_bare_rating = 1000;
constexpr std::uint32_t highest_named_rating = 2999;

/// One word and a number, as in "Gearwright 2000", is a program's or a user's whole name. So is "IM Sung" a person's.
bool is_full_name(std::string_view name) {
  return name.find_first_of(" ,") != std::string_view::npos;
}

/// Databases that write "Alder,Ann" with no space tell namesakes apart by a year of birth: "Alder,Ann 1981".
bool is_database_name(std::string_view name) {
  return name.find(',') != std::string_view::npos && name.find(", ") == std::string_view::npos;
}

/// Takes a title or a rating off the end, and returns whether there was one.
bool take_last_word(NameAndRating& player, const Vocabulary& vocabulary) {
  const std::string_view name = player.name;
  const bool bracketed = name.ends_with(')') || name.ends_with(']');
  const std::size_t start = name.find_last_of(bracketed ? "([" : " ");
  if (start == std::string_view::npos || start == 0) {
    return false;
  }
  const std::string_view word = trim(name.substr(start + 1, name.size() - start - (bracketed ? 2 : 1)));
  std::string_view rest = trim(name.substr(0, start));
  rest.remove_suffix(rest.ends_with(',') ? 1 : 0);
  const std::uint32_t number = whole_number(word).value_or(0);
  const bool rating = number <= highest_named_rating && (player.rating == 0 || player.rating == number) &&
                      (bracketed ? number >= least_bracketed_rating
                                 : number >= least_bare_rating && is_full_name(rest) && !is_database_name(rest));
  if (rest.empty() || !(rating || (bracketed && vocabulary.is_title(word)))) {
    return false;
  }
  player = {rest, rating ? number : player.rating};
  return true;
}

}  // namespace

NameAndRating without_title_and_rating(NameAndRating tagged, const Vocabulary& vocabulary) {
  if (take_last_word(tagged, vocabulary)) {
    take_last_word(tagged, vocabulary);  // "Wren Alder (WFM) (2010)" has both.
  }
  const std::size_t space = std::min(tagged.name.find(' '), tagged.name.size());
  if (const std::string_view rest = trim(tagged.name.substr(space));
      is_full_name(rest) && vocabulary.is_title(tagged.name.substr(0, space))) {
    tagged.name = rest;
  }
  return tagged;
}

}  // namespace walkover::pgn
