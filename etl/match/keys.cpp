#include "match/keys.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>
#include <unicode/uvernum.h>

#include <numeric>

#include "model/bucket_sort.hpp"
#include "model/hash.hpp"
#include "model/sorted_groups.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// Increase this whenever a key, or the parts of a name, are computed differently.
constexpr int key_format = 5;

std::uint64_t with_kind(std::uint64_t hash, KeyKind kind) {
  return (hash & ~std::uint64_t{3}) | static_cast<std::uint64_t>(kind);
}

/// Visits the keys of a claim's two players: one from their surnames, and one from their FIDE ids if both have one. In
/// a name without a comma the first or the last word may be the surname, so such names give a key for each reading.
template <typename Visit>
void for_each_pair_key(const Context& context, const Claim& claim, Visit visit) {
  if (!claim.has_opponent() || context.is_unknown(claim.player) || context.is_unknown(claim.opponent)) {
    return;
  }
  const NameParts& a = context.name(claim.player);
  const NameParts& b = context.name(claim.opponent);
  // The key leaves out given names and initials, because some sources have only the surname.
  const auto turned = [](const NameParts& name) { return name.surnames[name.surnames[1] != 0 ? 1 : 0]; };
  const std::uint64_t as_written = a.surnames[0] + b.surnames[0];
  visit(with_kind(mix(as_written, 0), KeyKind::pair));
  if (turned(a) + turned(b) != as_written) {
    visit(with_kind(mix(turned(a) + turned(b), 0), KeyKind::pair));
  }

  const std::uint32_t ids[] = {context.claim_set.player_name(claim.player).fide_id,
                               context.claim_set.player_name(claim.opponent).fide_id};
  if (ids[0] != 0 && ids[1] != 0) {
    visit(with_kind(mix(mix(0, ids[0]) + mix(0, ids[1]), 0), KeyKind::pair));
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
  // A list of players with no games may share nothing else with its event, so the whole list gives a key.
  std::uint64_t players = 0;
  for (const Index entry : part.entries) {
    players += context.name(set.entries[entry].player_name).identity;
  }
  if (players != 0) {
    keys.push_back({with_kind(players, KeyKind::content), number});
  }
  // A part without a name is looked up by its file and its folder instead.
  if (words.name == 0) {
    const SourceVersion& source = set.sources[heading.source];
    if (heading.heading.origin == Origin::pgn) {
      add(source.content);
    }
    if (std::ranges::any_of(part.claims, [&](Index claim) { return context.claim(claim).round != 0; })) {
      add(source.folder);
    }
    return;
  }
  add(words.name_without_year);
  // Stored parts keep the keys of the name that they were imported with. A user may since have made that name an alias
  // of this one, so the keys of all its aliases are added too.
  for (const auto& [alias, name] : set.aliases) {
    if (key_hash(event_key(name)) == words.name) {
      add(heading_words(alias, "", "").name_without_year);
    }
  }
}

/// The `PartKey::sign` of a game. On a server the same two players meet again and again, and only the address or start
/// time tells their games apart. Elsewhere the first moves are used, since even two different transcriptions of one
/// scoresheet agree for the first `same_start_plies`.
std::int16_t sign_of(const Context& context, const Claim& claim) {
  if (claim.round == 0 && claim.game_tag != 0) {
    return static_cast<std::int16_t>(several_tags - 1 - static_cast<int>(claim.game_tag % (INT16_MAX - 1)));
  }
  const int plies = context.limits.same_start_plies;
  return static_cast<std::int16_t>(claim.play.plies < plies ? 0 : claim.play.digest.start_up_to(plies) % INT16_MAX + 1);
}

/// Gives a second key to two players who meet a few times or more in the part, whose keys start at `first`. Their
/// ordinary key may be too crowded to follow across years, but they have played few matches. A copy of such a match
/// therefore finds its original even if its date is wrong.
void add_match_keys(const Limits& limits, std::size_t first, std::vector<PartKey>& keys) {
  absl::InlinedVector<std::uint64_t, 64> pairs;
  for (const PartKey& one : std::span(keys).subspan(first)) {
    if (kind_of(one) == KeyKind::pair && one.sign >= 0) {
      pairs.push_back(one.key);
    }
  }
  std::ranges::sort(pairs);
  for_each_sorted_group(pairs, std::identity(), [&](std::span<std::uint64_t> games) {
    if (std::cmp_greater_equal(games.size(), limits.few_games)) {
      keys.push_back({with_kind(mix(games.front(), 1), KeyKind::pair), keys[first].part});
    }
  });
}

void add_game_keys(const Context& context, const EventPart& part, Index number, std::vector<PartKey>& keys) {
  const std::size_t first = keys.size();
  for (const Index index : part.claims) {
    const Claim& claim = context.claim(index);
    if (context.is_long_game(claim)) {
      keys.push_back({with_kind(mix(claim.play.digest.whole, claim.play.plies), KeyKind::content), number});
    }
    const std::int16_t sign = sign_of(context, claim);
    for_each_pair_key(context, claim, [&](std::uint64_t key) { keys.push_back({key, number, sign}); });
  }
  if (std::cmp_greater_equal(part.claims.size(), context.limits.few_games)) {
    add_match_keys(context.limits, first, keys);
  }
}

}  // namespace

std::vector<Index> headings_of_details(const ClaimSet& set, const std::function<bool(Index)>& wanted) {
  std::vector<Index> headings;
  for (Index heading = 0; heading < set.headings.size(); ++heading) {
    if (has_only_details(set.headings[heading].heading) && wanted(heading)) {
      headings.push_back(heading);
    }
  }
  return headings;
}

std::vector<EventPart> make_parts(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                                  std::span<const Index> headings) {
  const ClaimSet& set = context.claim_set;
  std::vector<EventPart> parts;
  absl::flat_hash_map<Index, Index> places;
  parts.reserve(std::min(set.headings.size(), claims.size() + entries.size()));
  places.reserve(parts.capacity());
  const auto part_of = [&](Index heading) -> EventPart& {
    const auto [place, added] = places.try_emplace(heading, static_cast<Index>(parts.size()));
    return added ? parts.emplace_back(EventPart{.heading = heading}) : parts[place->second];
  };
  // Consecutive claims usually have the same heading, so they are added a stretch at a time.
  for (auto first = claims.begin(); first != claims.end();) {
    const Index heading = set.claims[*first].heading;
    const auto last =
        std::find_if(first, claims.end(), [&](Index claim) { return set.claims[claim].heading != heading; });
    std::vector<Index>& own = part_of(heading).claims;
    own.insert(own.end(), first, last);
    first = last;
  }
  for (const Index entry : entries) {
    part_of(set.entries[entry].heading).entries.push_back(entry);
  }
  std::ranges::for_each(headings, part_of);

  sort_by_cached_key(parts, [&](const EventPart& part) {
    const SourceHeading& one = set.headings[part.heading];
    std::uint64_t rest = mix(hash_of(one.heading.name), hash_of(one.heading.site) + hash_of(one.heading.section));
    rest = mix(rest, set.sources[one.source].content);
    rest = mix(rest, part.entries.empty() ? 0 : set.entries[part.entries.front()].line);
    return std::tuple(context.words[part.heading].name, one.heading.first_day, rest);
  });
  return parts;
}

std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs) {
  std::size_t count = 0;
  for (const std::vector<PartKey>& keys : lists) {
    count += keys.size();
  }
  // The keys are evenly spread hashes, so their highest bits fill the buckets evenly.
  const unsigned bits = std::bit_width(count / 16 + 1);
  std::vector<PartKey> sorted = bucket_sorted(
      lists, std::size_t{1} << bits, [&](const PartKey& one) { return one.key >> (64 - bits); },
      [](const PartKey& a, const PartKey& b) { return std::tie(a.key, a.part) < std::tie(b.key, b.part); }, jobs);
  // A part keeps each key once. If its games of one pair have different signs, no single sign can stand for them.
  std::size_t kept = 0;
  for (const PartKey& one : sorted) {
    if (kept == 0 || sorted[kept - 1].key != one.key || sorted[kept - 1].part != one.part) {
      sorted[kept++] = one;
    } else if (std::int16_t& sign = sorted[kept - 1].sign; sign != one.sign) {
      sign = sign < 0 && one.sign < 0 ? several_tags : std::int16_t{0};
    }
  }
  sorted.resize(kept);
  return sorted;
}

std::vector<PartKey> keys_of(const Context& context, std::span<const EventPart> parts) {
  std::vector<std::vector<PartKey>> lists(parts.size() / parts_per_task + 1);
  in_parallel(parts.size(), parts_per_task, context.jobs, [&](std::size_t first, std::size_t last) {
    std::vector<PartKey>& keys = lists[first / parts_per_task];
    keys.reserve(
        std::accumulate(&parts[first], parts.data() + last, std::size_t{0},
                        [](std::size_t sum, const EventPart& part) { return sum + 3 * part.claims.size() + 3; }));
    for (auto number = static_cast<Index>(first); number < last; ++number) {
      add_heading_keys(context, parts[number], number, keys);
      add_game_keys(context, parts[number], number, keys);
    }
  });
  return sorted_keys(lists, context.jobs);
}

std::string key_version(const Limits& limits) {
  return fmt::format("format {}, ICU {}, {} and {} plies, {} games", key_format, U_ICU_VERSION, limits.same_start_plies,
                     limits.long_game_plies, limits.few_games);
}

}  // namespace walkover::match
