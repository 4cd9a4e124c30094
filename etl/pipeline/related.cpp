#include "pipeline/related.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>

#include "match/candidates.hpp"
#include "match/keys.hpp"
#include "match/players/name.hpp"
#include "pipeline/event_evidence.hpp"
#include "store/read/candidates.hpp"
#include "store/read/load.hpp"
#include "store/write/versions.hpp"

namespace walkover {
namespace {

class RelatedEvents {
 public:
  RelatedEvents(Run& run, BatchWork& work)
      : run_(run),
        batch_(work.batch),
        row_ids_(work.row_ids),
        set_(work.batch.claim_set),
        lookup_(work.lookup),
        loader_(run.transaction(), work.batch, work.row_ids) {}

  match::MatchedEvents match(bool search_all, std::optional<match::Context>& context) {
    loader_.load_aliases();
    if (!search_all && !batch_.new_sources.empty()) {
      loader_.leave_out_old_versions();
    }
    const bool any_stored = run_.counters().name > 1 || run_.counters().event > 1;
    if (any_stored) {
      load_stored_names();
      load_replaced_versions();
    }
    std::vector<bool> wanted(set_.headings.size());
    for (Index heading = 0; heading < wanted.size(); ++heading) {
      wanted[heading] = search_all || !batch_.heading_events.contains(heading);
    }
    context.emplace(set_, run_.weights(), run_.jobs);
    bool grown = any_stored && search(*context, wanted);
    for (;;) {
      if (grown) {
        context.emplace(set_, run_.weights(), run_.jobs);
      }
      match::MatchedEvents matched = match::match_events(*context, set_);
      grown = any_stored && (load_rest_of_roundless(*context, matched.events.groups) ||
                             search(*context, headings_of_changed(matched.events.groups, search_all)) ||
                             load_possible_namesakes(*context, matched.events.groups) ||
                             (joins_or_parts(matched.events.groups) && loader_.load_old_versions()));
      if (!grown) {
        return matched;
      }
    }
  }

 private:
  /// A new name may be stored already, or have the id of one that is.
  void load_stored_names() {
    match::split_new_names(set_, run_.jobs);
    std::vector<std::uint64_t> identities;
    std::vector<std::int32_t> fide_ids;
    std::vector<std::string> national_ids;
    for (Index name = 0; name < batch_.new_names; ++name) {
      identities.push_back(set_.name_parts[name].identity);
      fide_ids.push_back(static_cast<std::int32_t>(set_.player_name(name).fide_id));
      national_ids.push_back(set_.player_name(name).national_id);
    }
    sort_unique(fide_ids);
    sort_unique(national_ids);
    if (!identities.empty()) {
      loader_.load_names_like(identities, fide_ids, national_ids);
    }
  }

  /// A new version may correct its file's last one in ways that leave no key in common, and games that name no event
  /// belong with the others of their file. Only a collection too large to load at once is left to the keys.
  void load_replaced_versions() {
    constexpr std::uint64_t max_records = 300'000;
    std::vector<bool> has_unnamed(set_.sources.size());
    for (const SourceHeading& one : set_.headings) {
      has_unnamed[one.source] = has_unnamed[one.source] || one.heading.name.empty();
    }
    std::vector<std::string> paths;
    std::vector<std::string> hashes;
    for (Index source = 0; source < batch_.new_sources.size(); ++source) {
      const NewSource& added = batch_.new_sources[source];
      if (added.replaces || (!added.base_sha256.empty() && has_unnamed[source])) {
        paths.push_back(batch_.sources[source].path);
        hashes.push_back(batch_.sources[source].sha256);
      }
    }
    if (!paths.empty()) {
      const std::vector<EventId> events = events_at_places(run_.transaction(), paths, hashes, max_records);
      std::ranges::copy(loader_.load_events(events, true), std::back_inserter(partial_));
    }
  }

  /// Looks up the claims and entries under the wanted headings that have not been looked up yet, and loads the events
  /// that deserve comparing. Returns whether the batch has grown.
  bool search(const match::Context& context, const std::vector<bool>& wanted) {
    std::vector<Index> claims;
    std::vector<Index> entries;
    searched_claims_.resize(set_.claims.size());
    searched_entries_.resize(set_.entries.size());
    // A part is judged by all of its games, so one claim that is new to the search brings the others along.
    std::vector<bool> fresh(wanted.size());
    for (Index claim = 0; claim < set_.claims.size(); ++claim) {
      const Index heading = set_.claims[claim].heading;
      fresh[heading] = fresh[heading] || (wanted[heading] && !searched_claims_[claim]);
    }
    for (Index claim = 0; claim < set_.claims.size(); ++claim) {
      if (fresh[set_.claims[claim].heading]) {
        claims.push_back(claim);
        searched_claims_[claim] = true;
      }
    }
    for (Index entry = 0; entry < set_.entries.size(); ++entry) {
      if (wanted[set_.entries[entry].heading] && !searched_entries_[entry]) {
        entries.push_back(entry);
        searched_entries_[entry] = true;
      }
    }
    const std::vector<Index> details = match::headings_of_details(
        set_, [&](Index heading) { return wanted[heading] && searched_details_.insert(heading).second; });
    if ((claims.empty() && entries.empty() && details.empty()) || has_every_event_whole()) {
      return false;
    }
    const std::pair before(set_.claims.size(), row_ids_.events.size());
    const std::vector<EventId> events =
        events_worth_comparing(context, match::make_parts(context, claims, entries, details));
    std::ranges::copy(loader_.load_events(events, false), std::back_inserter(partial_));
    if (!partial_.empty()) {
      load_pairs_of_roundless(claims);
    }
    return before != std::pair(set_.claims.size(), row_ids_.events.size());
  }

  bool has_every_event_whole() {
    std::vector<EventId> loaded;
    loaded.reserve(row_ids_.events.size());
    for (const auto& event : row_ids_.events) {
      loaded.push_back(event.first);
    }
    return partial_.empty() && has_every_event(run_.transaction(), loaded);
  }

  std::vector<EventId> events_worth_comparing(const match::Context& context,
                                              const std::vector<match::EventPart>& parts) {
    std::vector<match::PartKey> keys = match::keys_of(context, parts);
    std::vector<match::PartOutline> outlines;
    std::vector<std::uint64_t> assigned;
    absl::flat_hash_map<std::int32_t, Index> places;  // Of stored headings among the outlines.
    for (const match::EventPart& part : parts) {
      places.try_emplace(row_ids_.heading_id(part.heading), static_cast<Index>(outlines.size()));
      outlines.push_back(match::outline_of(context, part));
      if (!set_.headings[part.heading].assigned.empty()) {
        assigned.push_back(context.words[part.heading].name);
        assigned.push_back(match::key_hash(match::event_key(set_.headings[part.heading].assigned)));
      }
    }
    std::vector<std::uint64_t> sought(keys.size());
    std::ranges::transform(keys, sought.begin(), &match::PartKey::key);
    sought.erase(std::unique(sought.begin(), sought.end()), sought.end());

    std::vector<EventId> event_of(parts.size());
    const KeyHolders found = find_key_holders(run_.transaction(), sought, lookup_);
    for (const KeyHolder& holder : found.holders) {
      const auto heading = found.headings.find(holder.heading);
      if (heading == found.headings.end()) {
        continue;
      }
      const auto [place, added] = places.try_emplace(holder.heading, static_cast<Index>(outlines.size()));
      if (const HeadingOutline& stored = heading->second; added) {
        outlines.push_back({context.reach_of(stored.first_day, stored.last_day), holder.games, stored.table,
                            stored.table || stored.results_only, stored.name_key});
        event_of.push_back(stored.event);
      }
      if (place->second >= parts.size()) {
        outlines[place->second].games = std::min<std::uint32_t>(outlines[place->second].games, holder.games);
        keys.push_back({holder.key, place->second, holder.sign});
      }
    }
    const match::Candidates candidates =
        match::find_candidates(context, match::sorted_keys({&keys, 1}, run_.jobs), outlines);

    std::vector<EventId> events =
        assigned.empty() ? std::vector<EventId>() : events_named(run_.transaction(), assigned, true);
    for (const auto& [one, other] : candidates.pairs) {
      if (one < parts.size() && other >= parts.size()) {
        events.push_back(event_of[other]);
      }
    }
    // Which parts are a crowded one's neighbours depends on their content, which is known only once they are loaded.
    for (const Index crowded : candidates.crowded) {
      if (crowded >= parts.size()) {
        events.push_back(event_of[crowded]);
      }
    }
    sort_unique(events);
    return events;
  }

  /// A roundless event is matched a pair of players at a time, so only the games of these claims' pairs are needed.
  void load_pairs_of_roundless(const std::vector<Index>& claims) {
    match::split_new_names(set_, run_.jobs);
    absl::flat_hash_map<std::uint64_t, std::vector<std::int32_t>> stored;
    const auto key_of = [&](Index name) {
      const std::uint32_t id = set_.player_name(name).fide_id;
      return id != 0 ? id : set_.name_parts[name].identity;
    };
    for (const auto& [id, name] : row_ids_.name_places) {
      stored[key_of(name)].push_back(id);
    }
    const std::vector<std::int32_t> bye = {0};
    const auto ids_of = [&](Index name) {
      const auto found = name == no_index ? stored.end() : stored.find(key_of(name));
      return name == no_index        ? std::span(bye)
             : found == stored.end() ? std::span<const std::int32_t>()
                                     : found->second;
    };
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;
    for (const Index claim : claims) {
      for (const std::int32_t one : ids_of(set_.claims[claim].player)) {
        for (const std::int32_t other : ids_of(set_.claims[claim].opponent)) {
          pairs.insert(pairs.end(), {{one, other}, {other, one}});
        }
      }
    }
    sort_unique(pairs);
    const std::size_t known = set_.claims.size();
    loader_.load_games_between(partial_, pairs, lookup_);
    // What this brings are further games of the same pairs, which lead nowhere new.
    searched_claims_.resize(known);
    searched_claims_.resize(set_.claims.size(), true);
  }

  /// A roundless event that was loaded in part must be loaded whole once it is no longer just that event, or
  /// once the rules may decide its other games differently.
  bool load_rest_of_roundless(const match::Context& context, const std::vector<match::EventGroup>& groups) {
    std::set<EventId> broken;
    std::set<EventId> seen;
    for (const match::EventGroup& group : partial_.empty() ? std::span<const match::EventGroup>() : groups) {
      const std::set<EventId> stored = stored_leads(group);
      for (const EventId event : stored) {
        if (std::ranges::find(partial_, event) != partial_.end() &&
            (!group.roundless || stored.size() > 1 || !seen.insert(event).second ||
             changes_event_facts(context, batch_, run_.rules(), group))) {
          broken.insert(event);
        }
      }
    }
    for (const EventId event : broken) {
      for (const auto& [heading, own] : batch_.heading_events) {
        set_.headings[heading].partial = set_.headings[heading].partial && own != event;
      }
      std::erase(partial_, event);
      loader_.load_games(fmt::format("event_id = {}", event));
    }
    return !broken.empty();
  }

  /// Whether stored events are joined or parted, in which case every version must be there to go with its own.
  bool joins_or_parts(const std::vector<match::EventGroup>& groups) const {
    std::set<EventId> seen;
    return std::ranges::any_of(groups, [&](const match::EventGroup& group) {
      const std::set<EventId> leads = stored_leads(group);
      return leads.size() > 1 || (leads.size() == 1 && !seen.insert(*leads.begin()).second);
    });
  }

  std::set<EventId> stored_leads(const match::EventGroup& group) const {
    std::set<EventId> leads;
    for (const Index heading : group.headings) {
      if (const auto event = batch_.heading_events.find(heading); event != batch_.heading_events.end()) {
        leads.insert(batch_.leads.at(event->second));
      }
    }
    return leads;
  }

  /// Marks the groups that are not just one stored event as it was, and returns their headings.
  std::vector<bool> headings_of_changed(const std::vector<match::EventGroup>& groups, bool search_all) {
    std::map<EventId, int> parts;
    for (const match::EventGroup& group : groups) {
      for (const EventId lead : stored_leads(group)) {
        ++parts[lead];
      }
    }
    std::vector<bool> headings(set_.headings.size());
    changed_.assign(groups.size(), false);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const match::EventGroup& group = groups[i];
      const std::set<EventId> leads = stored_leads(group);
      const bool was_sought = search_all && std::ranges::any_of(group.claims, [&](Index claim) {
                                return claim < searched_claims_.size() && searched_claims_[claim];
                              });
      changed_[i] = was_sought || leads.size() != 1 || parts[*leads.begin()] > 1 ||
                    std::ranges::any_of(group.claims, [&](Index claim) { return claim < batch_.new_claims; }) ||
                    std::ranges::any_of(group.entries, [&](Index entry) { return entry < batch_.new_entries; });
      for (const Index heading : group.headings) {
        headings[heading] = changed_[i];
      }
    }
    return headings;
  }

  /// Loads the events in which a name of a changed event has quite another rating within a few weeks.
  bool load_possible_namesakes(const match::Context& context, const std::vector<match::EventGroup>& groups) {
    const int span = context.limits.same_days_span;
    std::vector<RatingOnDays> names;
    for (const match::RatedName& one : match::rated_names(context, groups)) {
      if (changed_[one.group] && searched_ratings_.emplace(one.name, one.days.first, one.days.last).second) {
        names.push_back({context.name(one.name).identity, one.rating, {one.days.first - span, one.days.last + span}});
      }
    }
    const std::size_t before = row_ids_.events.size();
    if (!names.empty() && !has_every_event_whole()) {
      const std::vector<EventId> events =
          events_with_other_ratings(run_.transaction(), names, context.limits.ratings_apart);
      std::ranges::copy(loader_.load_events(events, false), std::back_inserter(partial_));
    }
    return row_ids_.events.size() != before;
  }

  Run& run_;
  Batch& batch_;
  RowIds& row_ids_;
  ClaimSet& set_;
  Lookup lookup_;
  Loader loader_;
  std::vector<bool> searched_claims_;
  std::vector<bool> searched_entries_;
  std::set<Index> searched_details_;
  std::set<std::tuple<Index, int, int>> searched_ratings_;
  std::vector<bool> changed_;     ///< By group, as last sorted.
  std::vector<EventId> partial_;  ///< The roundless events of which only some games are loaded.
};

}  // namespace

match::MatchedEvents match_with_related(Run& run, BatchWork& work, std::optional<match::Context>& context) {
  if (run.has_database()) {
    return RelatedEvents(run, work).match(work.search_all, context);
  }
  return match::match_events(context.emplace(work.batch.claim_set, run.weights(), run.jobs), work.batch.claim_set);
}

MatchKeys keys_to_store(const match::Context& context, std::span<const Index> claims, std::span<const Index> entries,
                        const std::function<bool(Index)>& wanted_heading) {
  const std::vector<match::EventPart> parts =
      match::make_parts(context, claims, entries, match::headings_of_details(context.claim_set, wanted_heading));
  MatchKeys stored;
  for (const match::EventPart& part : parts) {
    stored.parts.push_back({part.heading, match::outline_of(context, part).games});
  }
  const std::vector<match::PartKey> keys = match::keys_of(context, parts);
  stored.keys.reserve(keys.size());
  for (const match::PartKey& key : keys) {
    stored.keys.push_back({key.key, key.part, key.sign});
  }
  return stored;
}

}  // namespace walkover
