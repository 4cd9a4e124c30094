#include "match/events/stray_days.hpp"

#include <absl/container/flat_hash_map.h>

#include "match/games/compare.hpp"
#include "match/players/name.hpp"

namespace walkover::match {
namespace {

/// What one file has in one event, under one name.
struct FileInEvent {
  const EventFacts* event = nullptr;
  const EventFacts::Member* member = nullptr;
  std::vector<Index> claims;
  std::vector<Days> days;
};

bool are_near(const Limits& limits, const FileInEvent& a, const FileInEvent& b) {
  return std::ranges::any_of(a.days, [&](Days one) {
    return std::ranges::any_of(b.days, [&](Days other) { return one.gap_to(other) <= limits.near_days; });
  });
}

/// An event's claims by their two players.
class ClaimsByPair {
 public:
  ClaimsByPair(const Context& context, std::span<const EventPart> parts, const EventFacts& event) : context_(context) {
    for (const EventFacts::Member& member : event.members) {
      for (const Index claim : parts[member.part].claims) {
        for (const std::uint64_t key : pair_keys_of(context, context.claim(claim))) {
          claims_[key].push_back({claim, shifted(claim, member.shift)});
        }
      }
    }
  }

  /// The claims that may be of the same game as `record`, whatever their dates and a table's round, with the comparison
  /// of each.
  std::vector<std::pair<Index, Comparison>> copies_of(Index record, int shift) const {
    const Claim& own = context_.claim(record);
    const GameFacts facts = facts_of(context_, record, false, shifted(record, shift));
    std::vector<std::pair<Index, Comparison>> copies;
    for (const std::uint64_t key : pair_keys_of(context_, own)) {
      const auto found = claims_.find(key);
      for (const GroupClaim& other : found == claims_.end() ? std::span<const GroupClaim>() : found->second) {
        const Claim& claim = context_.claim(other.claim);
        for (const bool reversed : {false, true}) {
          if (!alike(own.player, reversed ? claim.opponent : claim.player) ||
              !alike(own.opponent, reversed ? claim.player : claim.opponent)) {
            continue;
          }
          GameFacts theirs = facts_of(context_, other.claim, reversed, other.round);
          theirs.source = no_index;  // The file's own records are weighed like any others.
          const Comparison games =
              compare_games(context_, facts, theirs,
                            {.players = Level::game_players_same, .round_is_listed = true, .ignore_dates = true});
          if (games.same() && !disagree(facts, theirs) && !differ(facts.colour, theirs.colour)) {
            copies.emplace_back(other.claim, games);
          }
        }
      }
    }
    return copies;
  }

 private:
  /// Rounds count from far above 0 here, so that a shift cannot make one unknown.
  std::uint32_t shifted(Index claim, int shift) const {
    const std::uint32_t round = context_.claim(claim).round;
    return round == 0 ? 0 : (1U << 24U) + round + static_cast<std::uint32_t>(shift);
  }

  bool alike(Index a, Index b) const { return likeness(context_.name(a), context_.name(b)) >= Likeness::sounds_alike; }

  const Context& context_;
  absl::flat_hash_map<std::uint64_t, std::vector<GroupClaim>> claims_;
};

/// By source and name, for the files that have a part in an event of several sources.
std::map<std::pair<Index, std::uint64_t>, std::vector<FileInEvent>> files_in_events(
    const Context& context, std::span<const EventPart> parts, std::span<const EventFacts* const> events) {
  std::set<Index> with_others;
  for (const EventFacts* event : events) {
    if (event->sources.size() > 1) {
      with_others.insert(event->sources.begin(), event->sources.end());
    }
  }
  std::map<std::pair<Index, std::uint64_t>, std::vector<FileInEvent>> files;
  for (const EventFacts* event : with_others.empty() ? events.first(0) : events) {
    for (const EventFacts::Member& member : event->members) {
      const Heading& heading = context.claim_set.headings[member.heading].heading;
      for (const Index claim : heading.origin == Origin::pgn ? parts[member.part].claims : std::span<const Index>()) {
        if (const Index source = context.claim_set.claim_sources[claim]; with_others.contains(source)) {
          std::vector<FileInEvent>& file = files[{source, context.words[member.heading].name}];
          FileInEvent& here =
              !file.empty() && file.back().event == event ? file.back() : file.emplace_back(FileInEvent{event});
          if (std::exchange(here.member, &member) != &member) {
            here.days.push_back(Days::of(heading.first_day));
          }
          here.claims.push_back(claim);
        }
      }
    }
  }
  return files;
}

}  // namespace

void add_copies_on_stray_days(const Context& context, std::span<const EventPart> parts,
                              std::span<const EventFacts* const> events, EventGroups& found) {
  const ClaimSet& set = context.claim_set;
  std::map<const EventFacts*, ClaimsByPair> indexes;
  const auto copies_in = [&](const FileInEvent& file, Index record) {
    return indexes.try_emplace(file.event, context, parts, *file.event)
        .first->second.copies_of(record, file.member->shift);
  };
  const auto place = [&](const std::pair<Index, Comparison>& copy) {
    return std::pair(set.version_of(copy.first).content, context.claim(copy.first).line);
  };
  for (const auto& [key, file] : files_in_events(context, parts, events)) {
    const auto is_own = [&, source = key.first](const auto& copy) { return set.claim_sources[copy.first] == source; };
    for (const FileInEvent& stray : file) {
      for (const FileInEvent& rest : file) {
        if (&stray == &rest || rest.event->sources.size() < 2 ||
            differ(stray.event->manual_group, rest.event->manual_group) || !are_near(context.limits, stray, rest)) {
          continue;
        }
        // The link is kept even if nothing is held, so that a change to either event has the two compared again.
        found.doubtful.push_back({stray.member->heading, rest.member->heading, {}});
        for (const Index record : stray.claims) {
          const auto copies = copies_in(rest, record);
          if (!copies.empty() && std::ranges::none_of(copies, is_own) &&
              std::ranges::all_of(copies_in(stray, record), is_own)) {
            const auto& [other, comparison] = *std::ranges::min_element(copies, {}, place);
            found.doubts.push_back({DoubtKind::same_game, comparison, {{record, other}}});
          }
        }
      }
    }
  }
}

}  // namespace walkover::match
