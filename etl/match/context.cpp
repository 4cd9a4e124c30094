#include "match/context.hpp"

#include "input/text.hpp"
#include "match/latin.hpp"
#include "match/players/name.hpp"
#include "model/hash.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// Each word sets two bits. With only one, two different words would too often look the same.
std::uint64_t bits_of_word(std::string_view word) {
  const std::uint64_t hash = hash_of(word);
  return 1ULL << (hash % 32) | 1ULL << (32 + hash / 32 % 32);
}

/// A rating limit, as in "under 2000", is a round number and is not taken for a year.
bool is_year(std::uint32_t number) {
  return number > 1850 && number < 2100 && number % 50 != 0;
}

}  // namespace

HeadingWords heading_words(std::string_view name, std::string_view section, std::string_view place) {
  const std::string name_key = event_key(name);
  const std::string section_key = event_key(section);
  const std::string place_key = event_key(place);
  HeadingWords words{.name = key_hash(name_key), .section = key_hash(section_key), .place = key_hash(place_key)};
  words.numbered = std::ranges::any_of(name_key, is_digit);
  for_each_word(name_key, [&](std::string_view word) {
    const auto number = whole_number(word);
    if (number && is_year(*number) && words.year_in_name == 0) {
      words.year_in_name = static_cast<int>(*number);
    } else {
      words.name_without_year = mix(words.name_without_year, hash_of(word));
      words.name_words |= bits_of_word(word);
    }
  });
  for_each_word(section_key, [&](std::string_view word) { words.section_words |= bits_of_word(word); });
  for_each_word(place_key, [&](std::string_view word) { words.place_words |= bits_of_word(word); });
  return words;
}

Context::Context(ClaimSet& set, const Weights& all_weights, unsigned threads)
    : claim_set(set), weights(all_weights), limits(all_weights.limits()), jobs(threads), words(set.headings.size()) {
  constexpr std::size_t headings_per_task = 4096;
  split_new_names(set, jobs);
  in_parallel(words.size(), headings_per_task, jobs, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      const SourceHeading& one = set.headings[i];
      // Consecutive headings are usually days of one event with the same texts, so the previous result is reused.
      const auto texts = [&](const SourceHeading& of) {
        return std::tie(event_name(set, of), of.heading.section, of.heading.site);
      };
      words[i] =
          i > first && texts(one) == texts(set.headings[i - 1]) ? words[i - 1] : std::apply(heading_words, texts(one));
    }
  });
}

Days Context::reach_of(Date first_day, Date last_day) const {
  Days days = Days::of(first_day, last_day);
  if (days.known()) {
    days.first -= first_day.known() ? 0 : limits.days_between_rounds;
    days.last += last_day.known() ? 0 : limits.days_between_rounds;
  }
  return days;
}

const std::string& event_name(const ClaimSet& claim_set, const SourceHeading& heading) {
  const std::string& name = heading.assigned.empty() ? heading.heading.name : heading.assigned;
  const auto& aliases = claim_set.aliases;
  const auto alias = aliases.empty() ? aliases.end() : aliases.find(event_key(name));
  return alias == aliases.end() ? name : alias->second;
}

std::string event_key(std::string_view name) {
  return latin_words(name);
}

std::uint64_t key_hash(std::string_view key) {
  return key.empty() ? 0 : hash_of(key);
}

}  // namespace walkover::match
