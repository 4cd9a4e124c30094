#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/claim.hpp"
#include "model/event.hpp"
#include "model/player.hpp"
#include "model/source.hpp"

namespace walkover {

/// A claim's text: valid UTF-8 without NUL.
struct Wording {
  /// A table's cell or row as written, or a PGN record's movetext. The movetext is left empty if it has nothing but
  /// `moves`, move numbers and the right result, since it can then be rebuilt.
  std::string_view raw;
  /// "Name\tValue\n" for each tag or column that cannot be rebuilt exactly from the claim, its heading and its names.
  std::string_view tags;
  /// The legal main line in standard SAN, a space between moves, no numbers; as written when unreplayed.
  std::string_view moves;
};

/// Wordings in order, packed into one buffer.
class Wordings {
 public:
  void add(const Wording& wording);
  Wording operator[](std::size_t index) const;
  std::size_t size() const { return ends_.size(); }

  /// The buffer, from which `unpack` takes the wordings one after another.
  std::string_view packed() const { return packed_; }
  static Wording unpack(std::string_view& packed);
  /// Where each wording ends in the buffer.
  const std::vector<std::size_t>& ends() const { return ends_; }

 private:
  std::string packed_;
  std::vector<std::size_t> ends_;
};

/// What a reader yields: a whole table file, or one stretch of a PGN file. Every index points into this reading.
/// All text is valid UTF-8 without NUL, except a reject's bytes.
struct Reading {
  std::vector<Heading> headings;
  std::vector<PlayerName> player_names;
  std::vector<Entry> entries;  ///< Tables only: one for each person of each section.
  std::vector<Claim> claims;
  Wordings wordings;  ///< One for each claim.
  std::vector<Finding> findings;
  std::vector<Reject> rejects;

  Index add(const Claim& claim, const Wording& wording);
  /// Records a finding; a `review` finding marks its claim as doubtful.
  void report(Finding finding);
};

/// A hash of all that a reading says. A large file is read in stretches, and their digests add up to the same sum
/// wherever it was cut.
std::uint64_t digest_of(const Reading& reading);

/// True if the reading is the card of a single team match.
bool is_one_match(const Reading& reading);

}  // namespace walkover
