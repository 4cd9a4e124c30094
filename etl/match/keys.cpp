#include "match/keys.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>
#include <unicode/uvernum.h>

#include <numeric>

#include "model/hash.hpp"
#include "model/runs.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// Raise this with any change to how a key or a name's parts are made.
constexpr int key_format = 1;

std::uint64_t with_kind(std::uint64_t hash, KeyKind kind) {
  return (hash & ~std::uint64_t{3}) | static_cast<std::uint64_t>(kind);
}

/// Without a comma either word may be the surname, so a pair of such names gives two keys.
template <typename Visit>
void for_each_pair_key(const Context& context, const Claim& claim, Visit visit) {
  if (claim.opponent == no_index || context.is_unknown(claim.player) || context.is_unknown(claim.opponent)) {
    return;
  }
  const NameParts& a = context.name(claim.player);
  const NameParts& b = context.name(claim.opponent);
  // On a server the same two meet again and again, and only the game's address or time tells the games apart.
  const std::uint64_t tag = claim.round == 0 ? claim.game_tag : 0;
  const auto turned = [](const NameParts& name) { return name.keys[name.surname_words == 0 ? 1 : 0]; };
  const std::uint64_t as_written = a.keys[0] + b.keys[0];
  visit(with_kind(mix(as_written, tag), KeyKind::pair));
  if (turned(a) + turned(b) != as_written) {
    visit(with_kind(mix(turned(a) + turned(b), tag), KeyKind::pair));
  }
  const std::uint32_t ids[] = {context.claim_set.player_name(claim.player).fide_id,
                               context.claim_set.player_name(claim.opponent).fide_id};
  if (ids[0] != 0 && ids[1] != 0) {
    visit(with_kind(mix(mix(0, ids[0]) + mix(0, ids[1]), tag), KeyKind::pair));
  }
}

void add_heading_keys(const Context& context, const EventPart& part, Index number, std::vector<PartKey>& keys) {
  const ClaimSet& set = context.claim_set;
  const SourceHeading& heading = set.headings[part.heading];
  const HeadingWords& words = context.words[part.heading];
  const auto add = [&](std::uint64_t name) {
    keys.push_back({with_kind(mix(name, 0), KeyKind::name), number});
    keys.push_back({with_kind(mix(mix(name, words.section), words.place), KeyKind::name), number});
  };
  // A page with a list of players and no games may have nothing else to be known by.
  std::uint64_t players = 0;
  for (const Index entry : part.entries) {
    players += context.name(set.entries[entry].player_name).identity;
  }
  if (players != 0) {
    keys.push_back({with_kind(players, KeyKind::content), number});
  }
  if (words.name == 0) {
    if (heading.heading.origin == Origin::pgn && heading.source != no_index) {
      add(set.sources[heading.source].content);
    }
    return;
  }
  add(words.name_without_year);
  // A stored part has the keys of the name that it came with, which may have become an alias since.
  for (const auto& [alias, name] : set.aliases) {
    if (key_hash(event_key(name)) == words.name) {
      add(heading_words(alias, "", "").name_without_year);
    }
  }
}

/// 0 for a game that is too short to tell. Two readings of one scoresheet agree for `same_start_plies`.
std::int16_t opening_of(const Context& context, const Claim& claim) {
  const int plies = context.limits.same_start_plies;
  return static_cast<std::int16_t>(claim.play.plies < plies ? 0 : claim.play.digest.start_up_to(plies) % INT16_MAX + 1);
}

void add_game_keys(const Context& context, const EventPart& part, Index number, bool with_file_keys,
                   std::vector<PartKey>& keys) {
  for (const Index index : part.claims) {
    const Claim& claim = context.claim(index);
    const bool long_game = claim.play.plies >= context.limits.long_game_plies;
    if (long_game) {
      keys.push_back({with_kind(mix(claim.play.digest.whole, claim.play.plies), KeyKind::content), number});
    }
    const std::int16_t opening = opening_of(context, claim);
    for_each_pair_key(context, claim, [&](std::uint64_t key) {
      keys.push_back({key, number, static_cast<std::uint16_t>(claim.round), opening});
      // A short game whose date and event's name were both corrected has nothing else to be found by.
      if (with_file_keys && !long_game && claim.game_tag == 0 && !context.claim_set.from_table(claim)) {
        keys.push_back({with_kind(mix(key, context.claim_set.version_of(index).file), KeyKind::file), number});
      }
    });
  }
}

/// Every table has its file's key. Of a PGN file, which may hold a million days, only the last record's part has it:
/// that record is the one that is damaged when a file is read while it is cut short.
void add_file_keys(const Context& context, std::span<const EventPart> parts, std::vector<PartKey>& keys) {
  const ClaimSet& set = context.claim_set;
  absl::flat_hash_map<Index, std::pair<std::uint32_t, Index>> last_records;
  for (Index number = 0; number < parts.size(); ++number) {
    const SourceHeading& heading = set.headings[parts[number].heading];
    if (heading.heading.origin == Origin::table) {
      keys.push_back({with_kind(set.sources[heading.source].file, KeyKind::file), number});
      continue;
    }
    for (const Index claim : parts[number].claims) {
      auto& last = last_records[set.claim_sources[claim]];
      last = std::max(last, {set.claims[claim].line, number});
    }
  }
  for (const auto& [source, last] : last_records) {
    keys.push_back({with_kind(set.sources[source].file, KeyKind::file), last.second});
  }
}

/// Turns the parts that share keys into pairs that are worth comparing.
class CandidateSearch {
 public:
  CandidateSearch(std::span<const PartOutline> parts, const Limits& limits) : parts_(parts), limits_(limits) {}

  /// `holders` are the parts that share one key.
  void add(std::span<PartKey> holders) {
    if (holders.size() > most_holders()) {
      add_crowded(holders);
      return;
    }
    for (std::size_t i = 0; i < holders.size(); ++i) {
      for (const PartKey& other : holders.subspan(i + 1)) {
        add_hit(holders[i], other);
      }
    }
  }

  /// A pair of players proves little on other days, since club players meet again. So such parts are compared only if
  /// they share half of the smaller's pairs, and one is a table or they share more than one.
  Candidates finish() {
    sort_pairs(far_hits_);
    for_each_sorted_run(
        far_hits_, [](IndexPair hit) { return hit; },
        [&](std::span<IndexPair> run) {
          const auto [a, b] = run.front();
          if (run.size() * 2 >= std::min(parts_[a].games, parts_[b].games) &&
              (run.size() > 1 || parts_[a].table || parts_[b].table)) {
            found_.pairs.emplace_back(a, b);
          }
        });
    sort_unique_pairs(found_.pairs);
    return std::move(found_);
  }

 private:
  std::size_t most_holders() const { return static_cast<std::size_t>(limits_.holders_of_a_key); }

  /// Two games of one pair that open differently are two games, and two that open alike may well be one.
  void add_hit(const PartKey& one, const PartKey& other) {
    if (differ(one.opening, other.opening)) {
      return;
    }
    const auto [a, b] = std::minmax(one.part, other.part);
    const int gap = parts_[a].days.gap_to(parts_[b].days);
    const KeyKind kind = kind_of_key(one.key);
    // A bare year puts no two games near each other, and no two editions of an event.
    const auto is_year = [&](Days days) {
      return days.known() && days.last - days.first > limits_.days_to_another_year;
    };
    const bool years = is_year(parts_[a].days) && is_year(parts_[b].days) && !parts_[a].table && !parts_[b].table;
    const bool same_opening = one.opening != 0 && other.opening != 0;
    if (kind == KeyKind::pair && (gap > limits_.near_days || (years && !same_opening))) {
      far_hits_.emplace_back(a, b);
    } else if (kind != KeyKind::name || gap <= (years ? 0 : limits_.days_between_rounds)) {
      found_.pairs.emplace_back(a, b);
    }
  }

  /// Narrows a key that too many parts share: to the months around each part, then to its days, then to its round.
  void add_crowded(std::span<PartKey> holders) {
    const auto day_of = [&](const PartKey& holder) { return parts_[holder.part].days.first; };
    const auto round_and_day = [&](const PartKey& holder) { return std::pair(holder.round, day_of(holder)); };
    std::ranges::sort(holders, {}, day_of);
    std::vector<PartKey> by_round(holders.begin(), holders.end());
    std::ranges::sort(by_round, {}, round_and_day);

    for (const PartKey& holder : holders) {
      const Days days = parts_[holder.part].days;
      // A part with no date is near all the others.
      const auto from = [&](int margin) { return days.known() ? days.first - margin : INT_MIN; };
      const auto to = [&](int margin) { return days.known() ? days.last + margin : INT_MAX; };
      const auto within = [&](int margin) {
        return std::span<const PartKey>(std::ranges::lower_bound(holders, from(margin), {}, day_of),
                                        std::ranges::upper_bound(holders, to(margin), {}, day_of));
      };
      std::span<const PartKey> near = within(limits_.days_between_rounds);
      if (near.size() > most_holders()) {
        near = within(limits_.near_days);
      }
      if (near.size() > most_holders() && holder.round != 0) {
        near = {std::ranges::lower_bound(by_round, std::pair(holder.round, from(limits_.near_days)), {}, round_and_day),
                std::ranges::upper_bound(by_round, std::pair(holder.round, to(limits_.near_days)), {}, round_and_day)};
      }
      if (near.size() > most_holders()) {
        found_.crowded.push_back(holder);
        continue;
      }
      for (const PartKey& other : near) {
        if (other.part != holder.part) {
          add_hit(holder, other);
        }
      }
    }
  }

  std::span<const PartOutline> parts_;
  const Limits& limits_;
  std::vector<IndexPair> far_hits_;  ///< Two parts, once for each pair of players that they share.
  Candidates found_;
};

}  // namespace

std::vector<EventPart> make_parts(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                                  bool by_source) {
  const ClaimSet& set = context.claim_set;
  std::vector<EventPart> parts;
  absl::flat_hash_map<std::pair<Index, Index>, Index> places;
  parts.reserve(std::min(set.headings.size(), claims.size() + entries.size()));
  places.reserve(parts.capacity());
  const auto part_of = [&](Index heading, Index source) -> EventPart& {
    const auto [place, added] = places.try_emplace({heading, by_source ? source : 0}, static_cast<Index>(parts.size()));
    return added ? parts.emplace_back(EventPart{.heading = heading}) : parts[place->second];
  };
  // Claims that follow each other mostly share their part.
  for (auto first = claims.begin(); first != claims.end();) {
    const std::pair place(set.claims[*first].heading, set.claim_sources[*first]);
    const auto last = std::find_if(first, claims.end(), [&](Index claim) {
      return std::pair(set.claims[claim].heading, set.claim_sources[claim]) != place;
    });
    std::vector<Index>& own = part_of(place.first, place.second).claims;
    own.insert(own.end(), first, last);
    first = last;
  }
  for (const Index entry : entries) {
    const Index heading = set.entries[entry].heading;
    part_of(heading, set.headings[heading].source).entries.push_back(entry);
  }
  for (Index heading = 0; !by_source && heading < set.headings.size(); ++heading) {
    if (set.headings[heading].partial) {
      part_of(heading, 0);
    }
  }

  std::vector<std::tuple<std::uint64_t, Date, std::uint64_t, Index>> order(parts.size());
  in_parallel(parts.size(), parts_a_task, context.jobs, [&](std::size_t first, std::size_t last) {
    for (auto i = static_cast<Index>(first); i < last; ++i) {
      const EventPart& part = parts[i];
      const SourceHeading& one = set.headings[part.heading];
      const Index source = by_source && !part.claims.empty() ? set.claim_sources[part.claims.front()] : one.source;
      std::uint64_t rest = mix(hash_of(one.heading.name), hash_of(one.heading.site) + hash_of(one.heading.section));
      rest = mix(rest, source == no_index ? hash_of(one.assigned) : set.sources[source].content);
      rest = mix(rest, part.entries.empty() ? 0 : set.entries[part.entries.front()].line);
      order[i] = {context.words[part.heading].name, one.heading.first_day, rest, i};
    }
  });
  std::ranges::sort(order);
  std::vector<EventPart> sorted;
  sorted.reserve(parts.size());
  for (const auto& place : order) {
    sorted.push_back(std::move(parts[std::get<3>(place)]));
  }
  return sorted;
}

/// Keys are evenly spread hashes, so dealing them out by their highest bits leaves only short lists to sort.
std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs) {
  const auto in_order = [](const PartKey& a, const PartKey& b) {
    return std::tie(a.key, a.part, a.round) < std::tie(b.key, b.part, b.round);
  };
  std::size_t count = 0;
  for (const std::vector<PartKey>& keys : lists) {
    count += keys.size();
  }
  const unsigned bits = std::bit_width(count / 16 + 1);
  std::vector<Index> starts((std::size_t{1} << bits) + 1);
  for (const std::vector<PartKey>& keys : lists) {
    for (const PartKey& one : keys) {
      ++starts[one.key >> (64 - bits)];
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<PartKey> sorted(count);
  for (const std::vector<PartKey>& keys : lists) {
    for (const PartKey& one : keys) {
      sorted[--starts[one.key >> (64 - bits)]] = one;
    }
  }
  constexpr std::size_t lists_a_task = 8192;
  in_parallel(starts.size() - 1, lists_a_task, jobs, [&](std::size_t first, std::size_t last) {
    for (std::size_t list = first; list < last; ++list) {
      std::sort(sorted.data() + starts[list], sorted.data() + starts[list + 1], in_order);
    }
  });
  std::size_t kept = 0;
  for (const PartKey& one : sorted) {
    if (kept == 0 || sorted[kept - 1].key != one.key || sorted[kept - 1].part != one.part) {
      sorted[kept++] = one;
    } else if (sorted[kept - 1].opening != one.opening) {
      sorted[kept - 1].opening = 0;
    }
  }
  sorted.resize(kept);
  return sorted;
}

std::vector<PartKey> keys_of(const Context& context, std::span<const EventPart> parts, bool with_file_keys) {
  std::vector<std::vector<PartKey>> lists(parts.size() / parts_a_task + 1);
  in_parallel(parts.size(), parts_a_task, context.jobs, [&](std::size_t first, std::size_t last) {
    std::vector<PartKey>& keys = lists[first / parts_a_task];
    keys.reserve(
        std::accumulate(&parts[first], parts.data() + last, std::size_t{0},
                        [](std::size_t sum, const EventPart& part) { return sum + 3 * part.claims.size() + 3; }));
    for (auto number = static_cast<Index>(first); number < last; ++number) {
      add_heading_keys(context, parts[number], number, keys);
      add_game_keys(context, parts[number], number, with_file_keys, keys);
    }
  });
  if (with_file_keys) {
    add_file_keys(context, parts, lists.back());
  }
  return sorted_keys(lists, context.jobs);
}

std::vector<std::uint64_t> pair_keys_of(const Context& context, const Claim& claim) {
  std::vector<std::uint64_t> keys;
  for_each_pair_key(context, claim, [&](std::uint64_t key) { keys.push_back(key); });
  return keys;
}

std::string key_version(const Limits& limits) {
  return fmt::format("format {}, ICU {}, {} and {} plies", key_format, U_ICU_VERSION, limits.same_start_plies,
                     limits.long_game_plies);
}

PartOutline outline_of(const Context& context, const EventPart& part) {
  const Heading& heading = context.claim_set.headings[part.heading].heading;
  // A crosstable has each game in two cells.
  std::uint32_t halves = 0;
  for (const Index index : part.claims) {
    const Claim& claim = context.claim(index);
    halves += claim.opponent == no_index ? 0 : claim.opponent_mark == Mark::unstated ? 1 : 2;
  }
  return {context.reach_of(heading.first_day, heading.last_day), halves / 2, heading.origin == Origin::table};
}

Candidates find_candidates(std::vector<PartKey> keys, std::span<const PartOutline> parts, const Limits& limits) {
  CandidateSearch search(parts, limits);
  for_each_sorted_run(
      keys, [](const PartKey& one) { return one.key; }, [&](std::span<PartKey> holders) { search.add(holders); });
  return search.finish();
}

}  // namespace walkover::match
