#include "match/players/compare.hpp"

namespace walkover::match {
namespace {

/// "USA:" for "USA:12345678", and empty for an id with no issuer.
std::string_view issuer_of(std::string_view id) {
  return id.substr(0, id.find(':') + 1);
}

/// One person may have ids from two federations, so two ids count as different only if they have the same issuer.
Level level_of_national_ids(const PlayerIds& a, const PlayerIds& b) {
  Level level = Level::unknown;
  for (const std::string_view x : a.national_ids) {
    for (const std::string_view y : b.national_ids) {
      if (x == y) {
        return Level::player_national_id_same;
      }
      level = issuer_of(x) == issuer_of(y) ? Level::player_national_id_differ : level;
    }
  }
  return level;
}

Level level_of_birth_years(const Limits& limits, const PlayerIds& a, const PlayerIds& b) {
  if (a.birth_year == 0 || b.birth_year == 0) {
    return Level::unknown;
  }
  return std::abs(a.birth_year - b.birth_year) < limits.birth_years_apart ? Level::player_birth_year_same
                                                                          : Level::player_birth_year_differ;
}

/// Whether the register or a user's assignment says that one of the two is a certain member and the other is not.
bool members_differ(const Membership& a, const Membership& b) {
  const auto denies = [](const Membership& one, const Membership& other) {
    return !other.member.empty() && one.member != other.member &&
           (one.tie != MemberTie::none || one.refuted == other.member);
  };
  return denies(a, b) || denies(b, a);
}

/// The register matches identical names to the same member as a matter of course, so that adds no evidence.
Level level_of_members(const Membership& a, const Membership& b, Likeness names) {
  return a.member.empty() || a.member != b.member          ? Level::unknown
         : std::max(a.tie, b.tie) == MemberTie::assignment ? Level::player_member_assigned
         : names == Likeness::identical                    ? Level::unknown
                                                           : Level::player_member_same;
}

}  // namespace

PlayerIds::PlayerIds(const PlayerName& name, std::int32_t group)
    : manual_group(group), fide_id(name.fide_id), birth_year(name.birth_year), namesake(name.namesake) {
  if (!name.national_id.empty()) {
    national_ids.emplace_back(name.national_id);
  }
}

void PlayerIds::add(const PlayerIds& other) {
  manual_group = std::max(manual_group, other.manual_group);
  fide_id = std::max(fide_id, other.fide_id);
  birth_year = std::max(birth_year, other.birth_year);
  namesake = std::max(namesake, other.namesake);
  const std::string refuted = std::max(membership.refuted, other.membership.refuted);
  membership = other.membership.tie > membership.tie ? other.membership : membership;
  membership.refuted = refuted;
  national_ids.insert(national_ids.end(), other.national_ids.begin(), other.national_ids.end());
  sort_unique(national_ids);
}

Comparison compare_players(const Weights& weights, const PlayerIds& a, const PlayerIds& b,
                           const PlayerEvidence& evidence) {
  constexpr Level names[] = {Level::player_name_differ,       Level::player_name_one_word,
                             Level::player_name_sounds_alike, Level::player_name_shortened,
                             Level::player_name_compatible,   Level::player_name_same_words,
                             Level::player_name_identical};
  const int few = weights.limits().few_games;
  const Level games = evidence.agreeing >= few ? Level::player_games_several
                      : evidence.agreeing >= 2 ? Level::player_games_two
                                               : level_if(evidence.agreeing == 1, Level::player_games_one);
  const Level conflicts = evidence.conflicts * few > evidence.agreeing
                              ? Level::player_conflicts_many
                              : level_if(evidence.conflicts > 0, Level::player_conflicts_few);
  const bool same_id = a.fide_id != 0 && a.fide_id == b.fide_id;
  const bool forbidden = evidence.known_to_be_two || differ(a.manual_group, b.manual_group) ||
                         differ(a.fide_id, b.fide_id) || members_differ(a.membership, b.membership);
  return weights.weigh(
      Subject::player,
      {level_if(a.manual_group != 0 && a.manual_group == b.manual_group, Level::player_decision_same),
       level_if(same_id, Level::player_fide_id_same), level_of_national_ids(a, b),
       names[static_cast<std::size_t>(evidence.likeness)], level_if(evidence.common_name, Level::player_rarity_common),
       games, conflicts, level_if(evidence.spelt_apart, Level::player_file_spelt_apart),
       same_id ? Level::unknown : level_of_birth_years(weights.limits(), a, b),
       level_if(evidence.ratings_far_apart, Level::player_rating_far_apart),
       level_if(!same_id && a.namesake != b.namesake, Level::player_namesake_differ),
       level_of_members(a.membership, b.membership, evidence.likeness)},
      forbidden);
}

}  // namespace walkover::match
