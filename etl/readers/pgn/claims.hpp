#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "model/reading.hpp"
#include "readers/pgn/occasion.hpp"
#include "readers/pgn/outcome.hpp"
#include "readers/pgn/replayer.hpp"

namespace walkover::pgn {

/// Turns records into the claims of one reading, with each person and heading once.
class ClaimWriter {
 public:
  ClaimWriter(const Vocabulary& vocabulary, Reading& reading)
      : vocabulary_(vocabulary), reading_(reading), replayer_(vocabulary), outcomes_(vocabulary) {}

  /// Adds the claim and the record's findings, or else sets the record's fault.
  void add(Record& record, std::uint32_t line);

 private:
  struct KnownPerson {
    NameKind kind = NameKind::person;
    Index index = no_index;  ///< None until a claim needs it: a bye never does.
  };

  struct Player {
    std::string_view name;
    std::uint32_t fide_id = 0;
    std::string national_id;
    std::string_view namesake;
    std::uint16_t rating = 0;
    KnownPerson* known = nullptr;
  };

  Player read_player(const Record& record, Colour colour, bool exported);
  Index person_of(const Player& player);
  Index heading_of(const Occasion& occasion);
  void keep_tags(const Record& record, const Occasion& occasion, const Claim& claim);
  bool gives_back_pairing(const Claim& claim, const Tag& tag) const;

  const Vocabulary& vocabulary_;
  Reading& reading_;
  Replayer replayer_;
  OutcomeReader outcomes_;
  std::unordered_map<std::string, KnownPerson> persons_;
  std::unordered_map<std::string, Index> headings_;
  Index last_heading_ = no_index;
  std::string key_;
  std::string tags_;
};

}  // namespace walkover::pgn
