#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <deque>
#include <string>
#include <tuple>

#include "model/reading.hpp"
#include "model/team_match.hpp"
#include "readers/pgn/event_tags.hpp"
#include "readers/pgn/outcome.hpp"
#include "readers/pgn/replayer.hpp"

namespace walkover::pgn {

/// Turns records into the claims of one reading, storing each player name and heading once.
class ClaimWriter {
 public:
  ClaimWriter(const Vocabulary& vocabulary, Reading& reading)
      : vocabulary_(vocabulary),
        reading_(reading),
        replayer_(vocabulary),
        outcomes_(vocabulary),
        categories_(vocabulary.category_signs()) {}

  /// Adds the claim and the record's findings, or else sets the record's fault.
  void add(Record& record, std::uint32_t line);

 private:
  struct KnownName {
    PlayerName player_name;
    NameKind kind = NameKind::person;
    Index index = no_index;  ///< In the reading. Unset until a claim needs it, so a bye never gets one.
  };

  struct Side {
    KnownName* known = nullptr;
    std::uint16_t rating = 0;
  };

  Side read_player(Record& record, Colour colour, bool exported);
  KnownName* known_name(std::string_view name, std::uint32_t fide_id, std::string national_id,
                        std::string_view namesake);
  void hold_placeholder(Side& side, const Side& other, const Claim& claim, Record& record);
  StatedMatch teams_of(const Record& record) const;
  bool is_bye(const Side& side, const Record& record) const;
  void report_shortened_name(Record& record, std::string_view written, std::string_view name);
  Category read_category(const Record& record, bool exported);
  Index player_name_of(const Side& player);
  Index heading_of(const EventTags& event_tags);
  void keep_tags(const Record& record, const EventTags& event_tags, const Claim& claim);
  bool can_rebuild_pairing_tag(const Claim& claim, const Tag& tag) const;

  const Vocabulary& vocabulary_;
  Reading& reading_;
  Replayer replayer_;
  OutcomeReader outcomes_;
  CategoryFinder categories_;
  std::deque<KnownName> player_names_;
  /// By name, FIDE id, national id and namesake. Keys and values point into `player_names_`.
  absl::flat_hash_map<std::tuple<std::string_view, std::uint32_t, std::string_view, std::string_view>, KnownName*>
      known_names_;
  absl::flat_hash_map<std::string, Index> headings_;  ///< By event, site, section and date.
  std::string heading_key_;                           ///< Reused, to spare an allocation for each game.
  absl::flat_hash_set<std::string> reported_ids_;
  absl::flat_hash_set<std::string> reported_names_;
  Index last_heading_ = no_index;
  std::string tags_;
};

}  // namespace walkover::pgn
