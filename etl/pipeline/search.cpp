#include "pipeline/search.hpp"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "input/text.hpp"
#include "match/latin.hpp"
#include "match/players/name.hpp"
#include "store/read/search.hpp"

namespace walkover {
namespace {

/// For each ASCII letter, the accented letters and ligatures whose plain form has it.
const std::map<char, std::string>& accented_letters() {
  static const auto letters = [] {
    std::map<char, std::string> found;
    for (const auto& [first, last] : {std::pair(U'\u00C0', U'\u024F'), {U'\u1E00', U'\u1EFF'}}) {
      for (char32_t character = first; character <= last; ++character) {
        std::string text;
        append_character(text, character);
        for (const char plain : match::latin_words(text)) {
          found[plain] += text;
        }
      }
    }
    return found;
  }();
  return letters;
}

bool takes_umlaut(char letter) {
  return letter == 'a' || letter == 'o' || letter == 'u';
}

std::string pattern_for_word(const std::string& word) {
  std::string pattern;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char letter = word[i];
    const auto accented = accented_letters().find(letter);
    // ß, þ and ĳ are each two letters when they are folded.
    const bool may_be_joined = i > 0 && (word.compare(i - 1, 2, "ss") == 0 || word.compare(i - 1, 2, "th") == 0 ||
                                         word.compare(i - 1, 2, "ij") == 0);
    pattern += fmt::format("[{}{}{}]{}{}['’ʼ\\u0300-\\u036f]*", letter, static_cast<char>(std::toupper(letter)),
                           accented == accented_letters().end() ? "" : accented->second, may_be_joined ? "?" : "",
                           letter == 'a'          ? "[aeAE]*"
                           : takes_umlaut(letter) ? "[eE]*"
                                                  : "");
  }
  return pattern;
}

}  // namespace

Spellings spellings_of(std::string_view typed) {
  Spellings spellings;
  const std::string whole(typed);
  for (const std::string& token :
       std::vector<std::string>(absl::StrSplit(whole, absl::ByAnyChar(" ,"), absl::SkipEmpty()))) {
    std::string folded;
    std::string like = "%";
    for (const std::string& word : match::split_name(token).words) {
      folded += (folded.empty() ? "" : ".?.?") + pattern_for_word(word);
      for (const char letter : word) {
        like.append(1, letter).append(takes_umlaut(letter) ? "%" : "");
      }
      like += '%';
    }
    // A name in another script is found as it was typed.
    spellings.patterns.push_back(any_case(token) + (folded.empty() ? "" : '|' + folded));
    spellings.likes.push_back(std::move(like));
  }
  return spellings;
}

bool holds_typed_words(std::string_view text, std::string_view typed) {
  const std::vector<std::string> words = match::split_name(text).words;
  return std::ranges::all_of(match::split_name(typed).words, [&](const std::string& wanted) {
    return std::ranges::any_of(words, [&](const std::string& word) { return word.find(wanted) != std::string::npos; });
  });
}

QueryRows players_who_sound_like(Transaction& transaction, std::string_view typed) {
  constexpr int most_of_a_sound = 300;
  // Within one script, fewer consonants than this would find Paul for Bell.
  constexpr std::size_t telling_sounds = 3;
  const NameParts wanted = match::split_name(typed);
  std::vector<std::int32_t> sounds;
  sounds.reserve(wanted.words.size());
  for (const std::string& word : wanted.words) {
    sounds.push_back(match::surname_keys(match::split_name(word)).front() >> initial_bits);
  }
  QueryRows players = players_with_sounds(transaction, sounds, most_of_a_sound);
  std::erase_if(players.rows, [&](const QueryRow& player) {
    const NameParts name = match::split_name(player.text(1));
    std::size_t heard = 0;
    for (const std::string& sound : wanted.sounds) {
      if (std::ranges::count(name.sounds, sound) == 0) {
        return true;
      }
      heard += sound.size();
    }
    return name.latin && wanted.latin && heard < telling_sounds;
  });
  return players;
}

}  // namespace walkover
