#include "match/players/name.hpp"

#include <algorithm>
#include <bitset>

#include "input/spelling.hpp"
#include "input/text.hpp"
#include "match/latin.hpp"
#include "model/hash.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// No real name has more words than this. Any further words are ignored when names are compared, except for the test of
/// whether they are identical.
constexpr std::size_t max_words = 12;

/// A loose key uses only this much of the start of a word, so that a typing error further on does not hide the name.
constexpr std::size_t key_sounds = 3;
constexpr std::size_t key_letters = 4;

/// A name with fewer letters than this was not cut off by a table. The narrowest columns in use hold 16 characters,
/// including a comma and spaces.
constexpr std::size_t min_cut_letters = 13;

/// Blübaum, Bluebaum and Blubaum become one word.
std::string without_umlaut_spellings(std::string_view word) {
  std::string plain;
  for (const char c : word) {
    const char last = plain.empty() ? '\0' : plain.back();
    if (!((c == 'e' && (last == 'a' || last == 'o' || last == 'u')) || (c == 'a' && last == 'a'))) {
      plain.push_back(c);
    }
  }
  return plain;
}

/// Reduces a word to its consonants, and gives similar consonants the same letter: "jusupow" and "yusupov" both become
/// "sb". Nothing finer survives transliteration, since Arabic script has no short vowels and Cyrillic is romanised in
/// many ways.
std::string sound_of(std::string_view word) {
  // The class of each letter from a to z. A dash means that the letter is dropped.
  constexpr std::string_view classes = "-bkt-fk---klmn-bkrst---k-s";
  std::string sound;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char c = word[i];
    const char next = i + 1 < word.size() ? word[i + 1] : '\0';
    char heard = is_digit(c) ? c : classes[static_cast<std::size_t>(c - 'a')];
    if (c == 'c' && (next == 'h' || next == 'z' || next == 'e' || next == 'i' || next == 'y')) {
      heard = 's';
    } else if (c == 'p' && next == 'h') {
      heard = 'f';
    } else if ((c == 'k' && next == 'h') || (c == 't' && next == 'c') || (c == 'd' && next == 'j')) {
      heard = '-';
    }
    if (heard != '-' && (sound.empty() || sound.back() != heard || is_digit(c))) {
      sound.push_back(heard);
    }
    if (c == 'x') {
      sound.push_back('s');
    }
  }
  return sound;
}

/// Replaces the letters that transliterations disagree about, so that "Wei" and "Vey" are spelt alike.
std::string with_one_spelling(std::string word) {
  for (const auto& [written, kept] : {std::pair('w', 'v'), {'z', 's'}, {'y', 'i'}, {'j', 'i'}}) {
    std::ranges::replace(word, written, kept);
  }
  return word;
}

/// A hash of the sound of the word `surname`, and of the initial of the word `given` if that is another word. Too many
/// surnames have the same single consonant, so those are hashed by their letters instead.
std::uint64_t key_of(const NameParts& name, std::size_t surname, std::size_t given) {
  const std::string& sound = name.sounds[surname];
  const std::uint64_t key = sound.size() < 2 ? hash_of(with_one_spelling(name.words[surname])) : hash_of(sound);
  return surname == given ? key : mix(key, hash_of(sound_of(name.words[given].substr(0, 1))));
}

/// The bit of a `SurnameKeys` that stands for the sound of a word's first letter. Vowels and digits share the last.
std::int32_t initial_of(std::string_view word) {
  constexpr std::string_view consonants = "bfklmnrst";
  static_assert(consonants.size() + 1 == initial_bits);
  const std::string sound = sound_of(word.substr(0, 1));
  return 1 << std::min(consonants.find(sound.empty() ? '-' : sound.front()), consonants.size());
}

/// The name's words without spaces, starting from the word `first` and wrapping round.
std::string joined(const NameParts& name, std::size_t first) {
  std::string text;
  for (std::size_t i = 0; i < name.words.size(); ++i) {
    text += name.words[(first + i) % name.words.size()];
  }
  return without_umlaut_spellings(text);
}

bool same_words(const NameParts& a, const NameParts& b) {
  if (a.words.size() == b.words.size()) {
    return std::is_permutation(a.words.begin(), a.words.end(), b.words.begin());
  }
  // The same name may be divided differently, as in Zong-Yuan and Zongyuan, or El Sayed and Elsayed.
  const std::string whole = joined(a, 0);
  for (std::size_t first = 0; first < b.words.size(); ++first) {
    if (joined(b, first) == whole) {
      return true;
    }
  }
  return false;
}

enum class WordFit : std::uint8_t { none, like_initial, like, initial, start, equal };

WordFit fit_of_words(const NameParts& a, std::size_t i, const NameParts& b, std::size_t j) {
  const std::string& x = a.words[i];
  const std::string& y = b.words[j];
  const std::size_t shorter = std::min(x.size(), y.size());
  if (x.starts_with(y) || y.starts_with(x)) {
    return shorter == 1 ? WordFit::initial : x.size() == y.size() ? WordFit::equal : WordFit::start;
  }
  if (shorter == 1) {
    return sound_of(x.substr(0, 1)) == sound_of(y.substr(0, 1)) ? WordFit::like_initial : WordFit::none;
  }
  const std::string& s = a.sounds[i];
  const std::string& t = b.sounds[j];
  // With only three consonants the first must be the same. Otherwise Birch would sound like Gorse.
  const std::size_t consonants = std::min(s.size(), t.size());
  const bool sounds_nearly_same =
      consonants >= 3 && (consonants > 3 || s.front() == t.front()) && within_one_edit(s, t);
  const bool near = (s == t && !s.empty()) || sounds_nearly_same || (shorter >= 4 && within_one_edit(x, y));
  return near ? WordFit::like : WordFit::none;
}

/// Pairs each word of the name that has fewer words with a different word of the other name, the best fits first.
Likeness fit_words(const NameParts& few, const NameParts& many) {
  std::array<std::array<WordFit, max_words>, max_words> fits{};
  for (std::size_t i = 0; i < few.words.size(); ++i) {
    for (std::size_t j = 0; j < many.words.size(); ++j) {
      fits[i][j] = fit_of_words(few, i, many, j);
    }
  }
  std::bitset<max_words> placed;
  std::bitset<max_words> taken;
  bool shares_word = false;
  bool anchored = false;  // Some fit is more than an initial. Initials alone prove nothing.
  bool exact = true;
  bool crossed = false;  // A surname of one name was paired with a given name of the other.
  bool initials = false;
  bool shortened = false;
  // Whole words are paired before initials. Otherwise the M of "Maple, M" would take the surname of "Mapel, M".
  for (const WordFit wanted :
       {WordFit::equal, WordFit::start, WordFit::like, WordFit::initial, WordFit::like_initial}) {
    for (std::size_t i = 0; i < few.words.size(); ++i) {
      for (std::size_t j = 0; j < many.words.size() && !placed[i]; ++j) {
        if (taken[j] || fits[i][j] != wanted) {
          continue;
        }
        placed[i] = taken[j] = true;
        const std::size_t letters = std::min(few.words[i].size(), many.words[j].size());
        crossed = crossed || (few.surname_words > 0 && many.surname_words > 0 &&
                              (i < few.surname_words) != (j < many.surname_words));
        initials = initials || letters == 1;
        const NameParts& shorter = few.words[i].size() < many.words[j].size() ? few : many;
        shortened = shortened || (wanted == WordFit::start && joined(shorter, 0).size() < min_cut_letters);
        shares_word = shares_word || (wanted == WordFit::equal && letters >= 3);
        anchored = anchored || wanted == WordFit::equal || wanted == WordFit::like || letters >= 4;
        exact = exact && wanted >= WordFit::initial;
      }
    }
  }
  // If a surname matches only a given name, an initial is not enough besides: "Lee, A" is not "Adams, Lee".
  if (placed.count() < few.words.size() || !anchored || (crossed && initials)) {
    return shares_word ? Likeness::one_word : Likeness::none;
  }
  // A name of one word is a bare surname or an online account, which is too little without other evidence.
  if (!exact || crossed || few.words.size() == 1) {
    return Likeness::sounds_alike;
  }
  return shortened ? Likeness::shortened : Likeness::compatible;
}

/// Whether two words differ no more than a typing error or another transliteration would explain. That is one letter,
/// or two in a long word.
bool is_respelling(const std::string& a, const std::string& b) {
  constexpr std::size_t least_letters = 4;
  constexpr std::size_t long_word = 7;
  const std::string x = with_one_spelling(a);
  const std::string y = with_one_spelling(b);
  const std::size_t shorter = std::min(x.size(), y.size());
  return x == y || (shorter >= least_letters && edit_distance(x, y) <= (shorter >= long_word ? 2U : 1U));
}

}  // namespace

NameParts split_name(std::string_view written) {
  NameParts name{.identity = hash_of(caseless_words(written))};
  const auto add_words = [&](std::string_view part, bool given) {
    for_each_word(latin_words(part), [&](std::string_view word) {
      if (name.words.size() == max_words) {
        return;
      }
      // Some collections add a digit to the initials of namesakes, as in "Alder,P2". The digit is dropped.
      if (given && word.size() > 1 && word.size() <= 4 && is_digit(word.back()) && !is_digit(word.front())) {
        word.remove_suffix(1);
      }
      name.words.push_back(without_umlaut_spellings(word));
      name.sounds.push_back(sound_of(word));
    });
  };
  // In UTF-8, the letters of Greek and of all later scripts begin with this byte or a higher one.
  name.latin = std::ranges::none_of(written, [](char c) { return static_cast<unsigned char>(c) >= 0xCE; });
  const std::size_t comma = written.find(',');
  add_words(written.substr(0, comma), false);
  if (comma != std::string_view::npos) {
    const std::size_t before = name.words.size();
    add_words(written.substr(comma + 1), true);
    name.surname_words = static_cast<std::uint8_t>(name.words.size() > before ? before : 0);
  }
  if (name.words.empty()) {
    name.keys = {name.identity, name.identity};
    name.surnames = {name.identity, 0};
    return name;
  }
  const std::size_t last = name.words.size() - 1;
  name.keys = {key_of(name, 0, std::min<std::size_t>(1, last)), key_of(name, last, 0)};
  // "De la Fir, Ann" is also found by the last word of its surname, since that is the last word of "Ann De la Fir".
  const std::size_t end = name.surname_words == 0 ? last : name.surname_words - 1U;
  name.surnames = {key_of(name, 0, 0), name.surname_words == 1 ? 0 : key_of(name, end, end)};
  name.two_words = last == 0 ? 0 : hash_of(name.words[0]) + hash_of(name.words[1]);
  // An initial is no surname.
  if (name.words[last].size() == 1) {
    name.keys[1] = name.keys[0];
    name.surnames[1] = end == last ? 0 : name.surnames[1];
  } else if (name.words[0].size() == 1) {
    name.keys[0] = name.keys[1];
    // What follows an initial may be a middle name, or the first word of a double surname.
    const std::size_t first = name.words[1].size() > 1 ? 1 : last;
    name.surnames = {key_of(name, first, first), first == last ? 0 : key_of(name, last, last)};
  }
  return name;
}

/// Without a comma, either the first or the last word may be the surname. With a comma, a surname of several words
/// gives keys for its first and its last word, since another source may keep only one of them.
SurnameKeys surname_keys(const NameParts& name) {
  const auto with_initials = [](std::uint64_t sound, std::int32_t initials) {
    constexpr std::uint64_t sounds = (1U << (31 - initial_bits)) - 1;
    return static_cast<std::int32_t>((sound % sounds + 1) << initial_bits) | initials;
  };
  if (name.words.empty()) {
    return {with_initials(name.identity, any_initial), 0};
  }
  const auto key = [&](std::size_t surname, std::size_t given) {
    return with_initials(key_of(name, surname, surname),
                         surname == given ? any_initial : initial_of(name.words[given]));
  };
  const std::size_t last = name.words.size() - 1;
  const std::size_t end = name.surname_words > 0 ? name.surname_words - 1U : last;
  const std::int32_t first_word = key(0, std::min<std::size_t>(name.surname_words > 0 ? name.surname_words : 1, last));
  const std::int32_t last_word = key(end, name.surname_words);
  // An initial is no surname.
  if (end == 0 || name.words[end].size() == 1 || first_word == last_word) {
    return {first_word, 0};
  }
  // The bare surname "Fir Larch" looks like a given name and a surname. So that it still fits "Fir Larch, Ann", the
  // surname's first word counts as an initial too.
  const std::int32_t last_key = last_word | initial_of(name.words[0]);
  return name.words[0].size() == 1 ? SurnameKeys{last_key, 0} : SurnameKeys{first_word, last_key};
}

void split_new_names(ClaimSet& claim_set, unsigned jobs) {
  constexpr std::size_t names_per_task = 4096;
  const auto known = static_cast<Index>(claim_set.name_parts.size());
  claim_set.name_parts.resize(claim_set.name_count());
  for_each_in_parallel(claim_set.name_count() - known, names_per_task, jobs, [&](Index added) {
    claim_set.name_parts[known + added] = split_name(claim_set.player_name(known + added).name);
  });
}

void add_name_keys(const NameParts& name, bool loose, Index index, std::vector<Keyed>& keys) {
  keys.push_back({name.keys[0], index});
  if (name.keys[1] != name.keys[0]) {
    keys.push_back({name.keys[1], index});
  }
  if (!loose) {
    return;
  }
  keys.push_back({name.identity, index});
  if (name.two_words != 0) {
    keys.push_back({name.two_words, index});
  }
  for (std::size_t word = 0; word < name.words.size(); ++word) {
    if (name.words[word].size() > 1) {
      keys.push_back({hash_of(name.sounds[word].substr(0, key_sounds)), index});
      keys.push_back({mix(hash_of(name.words[word].substr(0, key_letters)), 1), index});
    }
  }
}

std::tuple<std::size_t, bool, std::size_t, std::size_t, std::string_view> name_rank(std::string_view name) {
  std::size_t letters = 0;
  std::size_t lower_case = 0;
  std::size_t accents = 0;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    const bool small = c >= 'a' && c <= 'z';
    // In UTF-8, Latin letters with accents begin with these bytes. Letters of other scripts are not counted, so that a
    // Latin spelling is preferred.
    const bool accented = byte >= 0xC3 && byte <= 0xC8;
    lower_case += small ? 1 : 0;
    accents += accented ? 1 : 0;
    letters += small || accented || (c >= 'A' && c <= 'Z') ? 1 : 0;
  }
  return {letters + accents, name.find(',') != std::string_view::npos, lower_case, name.size(), name};
}

Likeness likeness(const NameParts& a, const NameParts& b) {
  if (a.identity == b.identity) {
    return Likeness::identical;
  }
  if (a.words.empty() || b.words.empty()) {
    return Likeness::none;
  }
  // The names are put in a fixed order, so that `likeness(a, b)` always equals `likeness(b, a)`.
  const bool a_first = a.words.size() != b.words.size() ? a.words.size() < b.words.size() : a.identity < b.identity;
  const NameParts& few = a_first ? a : b;
  const NameParts& many = a_first ? b : a;
  return same_words(few, many) ? Likeness::same_words : fit_words(few, many);
}

bool only_sound_alike(const NameParts& a, const NameParts& b) {
  const bool bare_surname = std::min(a.words.size(), b.words.size()) == 1 && share_an_item(a.words, b.words);
  return a.latin == b.latin && !bare_surname && likeness(a, b) == Likeness::sounds_alike;
}

bool look_alike(const NameParts& a, const NameParts& b) {
  const Likeness like = likeness(a, b);
  // Between two scripts, only the sounds can be compared.
  if (like != Likeness::sounds_alike || !a.latin || !b.latin) {
    return like >= Likeness::sounds_alike;
  }
  const NameParts& few = a.words.size() <= b.words.size() ? a : b;
  const NameParts& many = &few == &a ? b : a;
  // At least one whole word must be the same, or be a respelling of a word so long that it cannot be another name.
  constexpr std::size_t telling_letters = 6;
  bool anchored = false;
  for (const std::string& word : few.words) {
    const auto fits = [&](const std::string& other) {
      const bool respelt = is_respelling(word, other);
      anchored = anchored || (word == other && word.size() > 1) ||
                 (respelt && few.words.size() > 1 && word.size() >= telling_letters);
      return respelt || word.starts_with(other) || other.starts_with(word);
    };
    if (std::ranges::count_if(many.words, fits) == 0) {
      return false;
    }
  }
  return anchored;
}

}  // namespace walkover::match
