// People: a name as a source writes it, a member of the register, and the player that several names turn out to be.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/date.hpp"
#include "model/index.hpp"
#include "model/words.hpp"

namespace walkover {

/// FIDE has given out no lower id.
constexpr std::uint32_t least_fide_id = 100'000;

/// The database cannot index very long texts, so readers refuse a record whose player or event has a longer name.
constexpr std::size_t max_name_bytes = 600;

/// A player's name and ids as one source writes them. Which of these are the same player is for `match` to say.
struct PlayerName {
  std::string name;
  std::uint32_t fide_id = 0;
  std::string national_id;  ///< With its issuer: "USA:12345678".
  std::string namesake;     ///< A label that tells apart two people with this name and no id; usually empty.
  bool unknown = false;     ///< The source has "?", "NN" or no name, which may be a different person each time.
  /// Readers leave this at 0. The matcher takes it from the event's list of players.
  std::uint16_t birth_year = 0;
  /// The matcher sets this for a participant of an event that has a list of entrants and no games.
  bool entrant = false;

  auto operator<=>(const PlayerName&) const = default;

  bool has_id() const { return fide_id != 0 || !national_id.empty(); }
};

/// A name taken apart for comparing; see `match::split_name`.
struct NameParts {
  std::vector<std::string> words;   ///< In lower-case ASCII, with ue, oe, ae and aa as one letter.
  std::vector<std::string> sounds;  ///< Each word's consonants, with similar ones made the same letter.
  std::uint8_t surname_words = 0;   ///< The number of words before the comma; 0 without one.
  bool latin = true;                ///< It is written in no other script.
  std::uint64_t identity = 0;       ///< Equal for names that differ only in case, commas, full stops or spacing.
  /// Coarse hashes of the surname and an initial. One takes the first word as the surname, and the other the last word.
  /// Similar names nearly always share one of them, so they are used to look up candidates.
  std::array<std::uint64_t, 2> keys{};
  /// The same without the initial. The second is 0 if it is clear that the surname is one word, and which.
  std::array<std::uint64_t, 2> surnames{};
  std::uint64_t two_words = 0;  ///< A hash of the first two words, which tells apart most names that share a key.
};

/// One row of the register that a club or a federation keeps.
struct Member {
  std::string id;
  std::string name;
  std::vector<std::string> other_names;
  /// The names that earlier registers had, so that older events still match the member.
  std::vector<std::string> former_names;
  Date birth;
  Date joined;
  std::string sex;  ///< "M", "F" or empty.
  std::string club;
  std::string federation;
  std::uint32_t fide_id = 0;

  bool operator==(const Member&) const = default;
};

/// What ties a name to a member, from the weakest to the strongest.
enum class MemberTie : std::uint8_t { none, name, id, assignment };

/// Which member a name stands for.
struct Membership {
  std::string member;  ///< Empty for none.
  MemberTie tie = MemberTie::none;
  std::string refuted;  ///< A member whose id the name carries, but whose name or year of birth does not fit.
};

/// A user's decision that a name belongs to a member. If `member` is empty, it belongs to no member.
struct Assignment {
  PlayerName name;
  std::string member;
};

/// An assignment that holds for only one event is stored as a namesake's label. That is this text followed by the
/// member's id.
inline constexpr std::string_view member_label = "member ";

/// The form in which ids are compared: without an issuer or leading zeros, in lower case. "RUR:0701" gives "701".
std::string member_key(std::string_view id);

/// The strongest thing that ties a name to its player.
WALKOVER_ENUM(MatchedBy, name, national_id, fide_id, decision);

/// A name under which somebody takes part in an event.
struct Appearance {
  PlayerName name;
  std::uint64_t identity = 0;     ///< As in `NameParts`.
  std::int32_t manual_group = 0;  ///< As in `ClaimSet`.
  Membership membership;
};

struct PlayerAppearance {
  Index appearance = 0;
  MatchedBy matched_by = MatchedBy::name;
  /// The comparison that joined it to the player's other names. It is empty for the first name.
  std::string comparison;
};

/// Keys for the one or two words that may be a player's surname. The second is 0 if only one word can be. Each is a
/// hash of the word's sound. Its lowest `initial_bits` are one for each sound that the player's initial may have, so a
/// bare surname has them all. They are stored, and the check against rating a game twice looks games up by them.
using SurnameKeys = std::array<std::int32_t, 2>;
inline constexpr unsigned initial_bits = 10;
inline constexpr std::int32_t any_initial = (1 << initial_bits) - 1;

/// One human being or engine, across events.
struct Player {
  PlayerName name;  ///< The fullest spelling, with the ids.
  std::vector<PlayerAppearance> appearances;
  std::string member;  ///< Empty for none. No two players have one member.
  SurnameKeys surnames{};
};

}  // namespace walkover
