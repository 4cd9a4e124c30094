#include "pipeline/game_kinds.hpp"

#include "model/sorted_groups.hpp"

namespace walkover {
namespace {

const rating::ClockRules& fide_clock_rules() {
  static const rating::Regulations regulations = rating::load_regulations();
  return regulations.clock;
}

}  // namespace

GameKinds::GameKinds(const ClaimSet& claim_set) : claim_set_(claim_set), finder_(fide_clock_rules()) {}

void GameKinds::begin(const match::EventGroup& group) {
  finder_.forget_events();
  sections_.clear();
  record_controls_.clear();
  if (group.roundless) {
    return;
  }
  std::vector<Index> controls;
  for (const Index index : group.claims) {
    if (const Claim& claim = claim_set_.claims[index]; claim.time_control != 0 && !claim_set_.from_table(claim)) {
      controls.push_back(claim.time_control);
    }
  }
  sort_unique(controls);
  for (const Index control : controls) {
    record_controls_.push_back(claim_set_.time_controls[control]);
  }
}

void GameKinds::add_section(const Event& section, const EventDecision* decision) {
  rating::Event& event =
      sections_.emplace_back(rating::Event{.name = section.name,
                                           .section = section.section,
                                           .game_controls = record_controls_,
                                           .kind = decision != nullptr ? decision->kind : std::nullopt});
  // The most reliable time control is sorted first. A file's latest version comes before a replaced one, and a code in
  // seconds before free text.
  std::vector<std::tuple<bool, bool, std::string_view>> stated;
  for (const Index index : section.headings) {
    const SourceHeading& one = claim_set_.headings[index];
    for (const auto& [label, text] : one.heading.details) {
      if (label == "time_control" || label == "time_control_code") {
        stated.emplace_back(claim_set_.sources[one.source].replaced, label == "time_control", text);
      }
    }
  }
  std::ranges::sort(stated);
  for (const auto& [replaced, free_text, text] : stated) {
    event.table_controls.push_back({std::string(text), !free_text});
  }
}

std::optional<RatingKind> GameKinds::kind_of(const Pairing& pairing, Index section, Category category) {
  rating::OwnControls own;
  for (const PairingClaim& one : pairing.claims) {
    if (one.origin == Origin::table && !one.superseded) {
      own.in_row = std::max<std::string_view>(own.in_row, claim_set_.time_controls[one.claim->time_control]);
    }
  }
  if (const PairingClaim* record = pairing.record()) {
    own.in_record = claim_set_.time_controls[record->claim->time_control];
  }
  const rating::GameKind found = finder_.kind_of_game(sections_[section], own, category);
  return found.is_default() ? std::nullopt : found.kind;
}

}  // namespace walkover
