#include "model/reading.hpp"

#include <cstring>
#include <set>

#include "model/hash.hpp"

namespace walkover {
namespace {

std::uint64_t field_hash(std::string_view text) {
  return hash_of(text);
}

std::uint64_t field_hash(const Details& details) {
  std::uint64_t hash = 0;
  for (const auto& [label, value] : details) {
    hash = mix(hash, mix(hash_of(label), hash_of(value)));
  }
  return hash;
}

template <typename Number>
requires std::is_scalar_v<Number> std::uint64_t field_hash(Number number) {
  return static_cast<std::uint64_t>(number);
}

template <typename... Fields>
std::uint64_t hash_of_fields(Fields... fields) {
  // This is cheaper than calling `mix` for each field, which would take longer than reading the game's tags.
  std::uint64_t hash = 0;
  ((hash = (hash + field_hash(fields)) * 0x9E3779B97F4A7C15ULL), ...);
  return mix(hash, sizeof...(fields));
}

std::uint64_t hash_of_claim(const Claim& claim) {
  const Play& play = claim.play;
  const ExportedVerdict exported = claim.exported.value_or(ExportedVerdict());
  return hash_of_fields(claim.line, claim.round, claim.game_tag, claim.date.key(), claim.board, claim.player_rating,
                        claim.opponent_rating, claim.meeting, claim.colour, claim.mark, claim.opponent_mark,
                        claim.award, claim.ending, claim.cause, claim.category, claim.marker_differs, claim.unmirrored,
                        claim.doubtful, claim.date_is_utc, play.digest.whole, play.plies, play.written_plies,
                        play.replay, play.position, play.variant, play.white_can_mate, play.black_can_mate,
                        claim.exported.has_value(), exported.rating_result, exported.played, exported.rated,
                        exported.reason);
}

}  // namespace

std::uint64_t digest_of(const Reading& reading) {
  using Text = std::string_view;
  std::vector<std::uint64_t> headings;
  headings.reserve(reading.headings.size());
  for (const Heading& one : reading.headings) {
    headings.push_back(hash_of_fields(Text(one.name), Text(one.section), Text(one.site), one.first_day.key(),
                                      one.last_day.key(), one.rounds, one.round_robin, one.teams,
                                      field_hash(one.details)));
  }
  std::vector<std::uint64_t> names;
  names.reserve(reading.player_names.size());
  for (const PlayerName& one : reading.player_names) {
    names.push_back(
        hash_of_fields(Text(one.name), one.fide_id, Text(one.national_id), Text(one.namesake), one.unknown));
  }

  std::uint64_t sum = 0;
  for (const Entry& one : reading.entries) {
    sum +=
        hash_of_fields(headings[one.heading], names[one.player_name], one.line, one.number, one.rating, one.birth_year,
                       Text(one.federation), Text(one.title), Text(one.team), Text(one.total), field_hash(one.details));
  }
  for (std::size_t i = 0; i < reading.claims.size(); ++i) {
    const Claim& claim = reading.claims[i];
    // Neither text is hashed. The moves are covered by their digest, and the raw text is only a copy of the file's.
    const Wording wording = reading.wordings[i];
    sum += hash_of_fields(hash_of_claim(claim), headings[claim.heading], names[claim.player],
                          claim.opponent == no_index ? 0 : names[claim.opponent], wording.tags, wording.raw.size());
  }
  for (const Finding& finding : reading.findings) {
    sum += hash_of_fields(Text(finding.code), finding.severity, finding.line);
  }
  for (const Reject& reject : reading.rejects) {
    sum += hash_of_fields(Text(reject.code), reject.line);
  }
  return sum;
}

void Wordings::add(const Wording& wording) {
  for (const std::string_view part : {wording.raw, wording.tags, wording.moves}) {
    const auto size = static_cast<std::uint32_t>(part.size());
    packed_.append(reinterpret_cast<const char*>(&size), sizeof size).append(part);
  }
  ends_.push_back(packed_.size());
}

Wording Wordings::operator[](std::size_t index) const {
  std::string_view rest = packed().substr(index == 0 ? 0 : ends_.at(index - 1));
  return unpack(rest);
}

Wording Wordings::unpack(std::string_view& packed) {
  Wording wording;
  for (std::string_view* part : {&wording.raw, &wording.tags, &wording.moves}) {
    std::uint32_t size = 0;
    std::memcpy(&size, packed.data(), sizeof size);
    *part = packed.substr(sizeof size, size);
    packed.remove_prefix(sizeof size + size);
  }
  return wording;
}

Index Reading::add(const Claim& claim, const Wording& wording) {
  claims.push_back(claim);
  wordings.add(wording);
  return static_cast<Index>(claims.size() - 1);
}

void Reading::report(Finding finding) {
  if (finding.severity == Severity::review && finding.claim != no_index) {
    claims.at(finding.claim).doubtful = true;
  }
  findings.push_back(std::move(finding));
}

bool is_one_match(const Reading& reading) {
  if (reading.headings.size() != 1 || !reading.headings.front().teams) {
    return false;
  }
  std::set<std::string_view> teams;
  for (const Entry& entry : reading.entries) {
    teams.insert(entry.team);
  }
  teams.erase("");
  return !teams.empty() && teams.size() <= 2;
}

}  // namespace walkover
