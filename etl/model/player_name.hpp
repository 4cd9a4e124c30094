#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace walkover {

/// A place in one of the lists that claims refer to.
using Index = std::uint32_t;
constexpr Index no_index = UINT32_MAX;

/// Whatever else a source says, as label and value in the source's order.
using Details = std::vector<std::pair<std::string, std::string>>;

/// The first value with this label; empty if there is none.
inline std::string_view detail_of(const Details& details, std::string_view label) {
  const auto found = std::ranges::find(details, label, &Details::value_type::first);
  return found == details.end() ? std::string_view() : found->second;
}

/// FIDE has given out no lower id.
constexpr std::uint32_t least_fide_id = 100'000;

/// Names of people and events are indexed, so readers refuse a record whose name is longer.
constexpr std::size_t max_name_bytes = 600;

/// A player's name and ids as one source writes them. Which of these are the same player is for `match` to say.
struct PlayerName {
  std::string name;
  std::uint32_t fide_id = 0;
  std::string national_id;  ///< With its issuer: "USA:12345678".
  std::string namesake;     ///< A label that tells apart two people with this name and no id; usually empty.
  bool unknown = false;     ///< "?", "NN" or no name: somebody, but not the same somebody each time.
  /// Readers leave this at 0. The matcher takes it from the event's list of players.
  std::uint16_t birth_year = 0;
  /// The matcher sets this for a participant of an event that has a list of entrants and no games.
  bool entrant = false;

  auto operator<=>(const PlayerName&) const = default;
};

/// A name taken apart for comparing; see `match::split_name`.
struct NameParts {
  std::vector<std::string> words;   ///< In lower-case ASCII, with ue, oe, ae and aa as one letter.
  std::vector<std::string> sounds;  ///< Each word's consonants, in classes that survive transliteration.
  std::uint8_t surname_words = 0;   ///< The number of words before the comma; 0 without one.
  bool latin = true;                ///< It is written in no other script.
  std::uint64_t identity = 0;       ///< Equal for names that differ only in case, commas, full stops or spacing.
  /// Coarse hashes of surname and initial: one takes the first word for the surname, and one the last. Names that are
  /// alike mostly share one, so they serve to look up candidates.
  std::array<std::uint64_t, 2> keys{};
  std::array<std::uint64_t, 2> surnames{};  ///< The same without the initial; the second is 0 if the surname is plain.
  std::uint64_t two_words = 0;              ///< A hash of the first two words, which tells apart most who share a key.
};

/// One line of a table's list of players.
struct Entry {
  Index heading = 0;
  Index player_name = 0;
  std::uint32_t line = 0;
  std::uint32_t number = 0;  ///< The number by which the table names this row; 0 when it has none.
  std::uint16_t rating = 0;
  std::uint16_t birth_year = 0;
  std::string federation;
  std::string title;
  std::string team;
  std::string total;  ///< The declared score as a plain decimal ("4.5") on the event's own scale, or empty.
  Details details;
};

}  // namespace walkover
