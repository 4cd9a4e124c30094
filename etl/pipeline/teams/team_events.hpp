#pragma once

// Works out an event's team matches and standings once its pairings are decided. They follow from the verdicts alone,
// so they are rebuilt by every import, ruling or change of rules that touches the event.

#include <map>
#include <vector>

#include "match/matched_event.hpp"
#include "model/batch.hpp"
#include "model/team_match.hpp"
#include "pipeline/teams/group_boards.hpp"

namespace walkover {

inline constexpr std::string_view match_score_code = "match_score_differs";

class TeamEvents {
 public:
  TeamEvents(const ClaimSet& claim_set, const TeamScoring& scoring) : claim_set_(claim_set), scoring_(scoring) {}

  void begin(const match::EventGroup& group, const match::MatchedEvent& matched);
  void add(const Pairing& pairing, const GameRow& game);
  /// Adds the matches and standings of the event's sections to `changes`. Returns a finding for each match whose stated
  /// score differs from the sum of its boards. The finding is attached to a claim of the first board.
  std::vector<Finding> finish(std::span<const EventRow> sections, BatchChanges& changes);

 private:
  /// A player's line in the list of a team event's players.
  struct Listed {
    const Entry* entry = nullptr;
    std::uint32_t place = 0;
  };

  void add_section(const Event& section, std::vector<TeamPairing>& pairings, BatchChanges& changes,
                   std::vector<Finding>& findings) const;

  const ClaimSet& claim_set_;
  const TeamScoring& scoring_;
  bool roundless_ = false;
  std::map<Index, Listed> listed_;  ///< By the participant's name.
  std::map<EventId, std::vector<TeamPairing>> pairings_;
  std::map<GameId, Index> lead_claims_;
};

}  // namespace walkover
