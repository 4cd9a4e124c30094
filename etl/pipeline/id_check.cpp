#include "pipeline/id_check.hpp"

#include <fmt/core.h>

namespace walkover {

void check_ids(Docket& docket) {
  const match::Dossier& dossier = docket.dossier;
  std::unordered_map<std::uint32_t, Index> holders;
  // A stored person, if there is one, had the id before any new one.
  for (Index person = 0; person < dossier.person_count(); ++person) {
    if (const std::uint32_t id = dossier.person(person).fide_id; id != 0) {
      const auto [holder, added] = holders.try_emplace(id, person);
      holder->second = person >= docket.new_persons ? person : holder->second;
    }
  }
  std::set<Index> seen;
  const auto check = [&](Index person, Index source, std::uint32_t line) {
    if (person == no_index || dossier.person(person).fide_id == 0 || !seen.insert(person).second) {
      return;
    }
    const Person& named = dossier.person(person);
    const Index holder = holders.at(named.fide_id);
    // Across scripts, too many true spellings look unlike.
    const bool comparable = dossier.name(person).latin && dossier.name(holder).latin;
    if (comparable && likeness(dossier.name(person), dossier.name(holder)) == match::Likeness::none) {
      docket.findings.push_back({source,
                                 {"id_name_mismatch", Severity::review,
                                  fmt::format("'{}' has the FIDE id {}, which is also that of '{}', so they count as "
                                              "one player; correct the id, or part "
                                              "them with `walkover players split`",
                                              named.name, named.fide_id, dossier.person(holder).name),
                                  line}});
    }
  };
  for (const Entry& entry : std::span(dossier.entries).first(docket.new_entries)) {
    check(entry.person, dossier.filings[entry.heading].source, entry.line);
  }
  for (Index claim = 0; claim < docket.new_claims && !holders.empty(); ++claim) {
    for (const Index person : {dossier.claims[claim].player, dossier.claims[claim].opponent}) {
      check(person, dossier.claim_sources[claim], dossier.claims[claim].line);
    }
  }
}

}  // namespace walkover
