#include "model/reading.hpp"

#include <cstring>
#include <set>

namespace walkover {

void Wordings::add(const Wording& wording) {
  starts_.push_back(packed_.size());
  for (const std::string_view part : {wording.raw, wording.tags, wording.moves}) {
    const auto size = static_cast<std::uint32_t>(part.size());
    packed_.append(reinterpret_cast<const char*>(&size), sizeof size).append(part);
  }
}

Wording Wordings::operator[](std::size_t index) const {
  std::string_view rest = packed().substr(starts_.at(index));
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
