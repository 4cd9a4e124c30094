#include "match/keys.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>
#include <unicode/uvernum.h>

#include <numeric>

#include "model/hash.hpp"
#include "model/sorted_groups.hpp"
#include "model/workers.hpp"

namespace walkover::match {
namespace {

/// Raise this with any change to how a key or a name's parts are made.
constexpr int key_format = 3;

/// The sign of a pair of players whose games in one part have several addresses or start times.
constexpr std::int16_t several_tags = -1;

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
  // Some sources give no more than a surname.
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
  // A page with a list of players and no games may have nothing else to be known by.
  std::uint64_t players = 0;
  for (const Index entry : part.entries) {
    players += context.name(set.entries[entry].player_name).identity;
  }
  if (players != 0) {
    keys.push_back({with_kind(players, KeyKind::content), number});
  }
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
  // A stored part has the keys of the name that it came with, which may have become an alias since.
  for (const auto& [alias, name] : set.aliases) {
    if (key_hash(event_key(name)) == words.name) {
      add(heading_words(alias, "", "").name_without_year);
    }
  }
}

/// On a server the same two meet again and again, and only the game's address or time tells the games apart. Elsewhere
/// the first moves do, since two readings of one scoresheet agree for `same_start_plies`.
std::int16_t sign_of(const Context& context, const Claim& claim) {
  if (claim.round == 0 && claim.game_tag != 0) {
    return static_cast<std::int16_t>(several_tags - 1 - static_cast<int>(claim.game_tag % (INT16_MAX - 1)));
  }
  const int plies = context.limits.same_start_plies;
  return static_cast<std::int16_t>(claim.play.plies < plies ? 0 : claim.play.digest.start_up_to(plies) % INT16_MAX + 1);
}

/// Two signs part two games only if they are of one kind.
bool tell_games_apart(std::int16_t a, std::int16_t b) {
  return (a < 0) == (b < 0) && (differ(a, b) || a == several_tags);
}

void add_game_keys(const Context& context, const EventPart& part, Index number, std::vector<PartKey>& keys) {
  for (const Index index : part.claims) {
    const Claim& claim = context.claim(index);
    if (claim.play.plies >= context.limits.long_game_plies) {
      keys.push_back({with_kind(mix(claim.play.digest.whole, claim.play.plies), KeyKind::content), number});
    }
    const std::int16_t sign = sign_of(context, claim);
    for_each_pair_key(context, claim, [&](std::uint64_t key) { keys.push_back({key, number, sign}); });
  }
}

/// Turns the parts that share keys into pairs that are worth comparing.
class CandidateSearch {
 public:
  CandidateSearch(std::span<const PartOutline> parts, const Limits& limits, bool versions)
      : parts_(parts), limits_(limits), versions_(versions) {}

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
    std::ranges::sort(far_hits_);
    for_each_sorted_group(
        far_hits_, [](IndexPair hit) { return hit; },
        [&](std::span<IndexPair> run) {
          const auto [a, b] = run.front();
          const bool half = run.size() * 2 >= std::min(parts_[a].games, parts_[b].games);
          if (versions_ || (half && (run.size() > 1 || parts_[a].table || parts_[b].table))) {
            found_.pairs.emplace_back(a, b);
          }
        });
    sort_unique(found_.pairs);
    return std::move(found_);
  }

 private:
  std::size_t most_holders() const { return static_cast<std::size_t>(limits_.holders_of_a_key); }

  /// Two games of one pair that open differently are two games, and two that open alike may well be one.
  void add_hit(const PartKey& one, const PartKey& other) {
    if (tell_games_apart(one.sign, other.sign)) {
      return;
    }
    const auto [a, b] = std::minmax(one.part, other.part);
    const int gap = parts_[a].days.gap_to(parts_[b].days);
    const KeyKind kind = kind_of_key(one.key);
    // Two parts dated only `2025` overlap, but that is no sign that they are close in time.
    const auto is_year = [&](Days days) {
      return days.known() && days.last - days.first > limits_.days_to_another_year;
    };
    const bool years = is_year(parts_[a].days) && is_year(parts_[b].days) && !parts_[a].table && !parts_[b].table;
    const bool same_opening = one.sign != 0 && one.sign == other.sign;
    if (kind == KeyKind::pair && (gap > limits_.near_days || (years && !same_opening))) {
      far_hits_.emplace_back(a, b);
    } else if (kind != KeyKind::name || gap <= (years ? 0 : limits_.days_between_rounds)) {
      found_.pairs.emplace_back(a, b);
    }
  }

  /// Narrows a key that too many parts share, as that of two players who meet every week: to the months around each
  /// part, and then to its days. If there are still too many, as when every game of a round is a file, each part is
  /// paired with the next few, so that those of one event form a chain. The parts with no date sort last and are taken
  /// for one day.
  void add_crowded(std::span<PartKey> holders) {
    constexpr std::size_t neighbours = 4;
    const auto day_of = [&](const PartKey& holder) { return std::int64_t{parts_[holder.part].days.first}; };
    std::ranges::stable_sort(holders, {}, day_of);
    for (std::size_t i = 0; i < holders.size(); ++i) {
      const std::span<const PartKey> later = holders.subspan(i + 1);
      const std::int64_t last_day = std::max<std::int64_t>(day_of(holders[i]), parts_[holders[i].part].days.last);
      const auto within = [&](int margin) {
        return std::span(later.begin(), std::ranges::upper_bound(later, last_day + margin, {}, day_of));
      };
      std::span<const PartKey> near = within(limits_.days_between_rounds);
      if (near.size() > most_holders() / 2) {
        near = within(limits_.near_days);
      }
      if (near.size() > most_holders() / 2) {
        found_.crowded.push_back(holders[i].part);
        near = near.first(std::min(near.size(), neighbours));
      }
      for (const PartKey& other : near) {
        add_hit(holders[i], other);
      }
    }
  }

  std::span<const PartOutline> parts_;
  const Limits& limits_;
  bool versions_;
  std::vector<IndexPair> far_hits_;  ///< Two parts, once for each pair of players that they share.
  Candidates found_;
};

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
  // Claims that follow each other mostly share their part.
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

  std::vector<std::tuple<std::uint64_t, Date, std::uint64_t, Index>> order(parts.size());
  in_parallel(parts.size(), parts_per_task, context.jobs, [&](std::size_t first, std::size_t last) {
    for (auto i = static_cast<Index>(first); i < last; ++i) {
      const EventPart& part = parts[i];
      const SourceHeading& one = set.headings[part.heading];
      std::uint64_t rest = mix(hash_of(one.heading.name), hash_of(one.heading.site) + hash_of(one.heading.section));
      rest = mix(rest, set.sources[one.source].content);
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

/// Keys are evenly spread hashes, so dealing them out by their highest bits leaves only short lists to sort. With one
/// sort of them all, `check` takes 5% longer.
std::vector<PartKey> sorted_keys(std::span<const std::vector<PartKey>> lists, unsigned jobs) {
  const auto in_order = [](const PartKey& a, const PartKey& b) {
    return std::tie(a.key, a.part) < std::tie(b.key, b.part);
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
  constexpr std::size_t lists_per_task = 8192;
  in_parallel(starts.size() - 1, lists_per_task, jobs, [&](std::size_t first, std::size_t last) {
    for (std::size_t list = first; list < last; ++list) {
      std::sort(sorted.data() + starts[list], sorted.data() + starts[list + 1], in_order);
    }
  });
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
  return fmt::format("format {}, ICU {}, {} and {} plies", key_format, U_ICU_VERSION, limits.same_start_plies,
                     limits.long_game_plies);
}

PartOutline outline_of(const Context& context, const EventPart& part) {
  const Heading& heading = context.claim_set.headings[part.heading].heading;
  absl::InlinedVector<IndexPair, 8> pairs;
  for (const Index index : part.claims) {
    if (const Claim& claim = context.claim(index); claim.opponent != no_index) {
      pairs.emplace_back(std::minmax(claim.player, claim.opponent));
    }
  }
  std::ranges::sort(pairs);
  const auto distinct = static_cast<std::uint32_t>(std::unique(pairs.begin(), pairs.end()) - pairs.begin());
  return {context.reach_of(heading.first_day, heading.last_day), distinct, heading.origin == Origin::table};
}

Candidates find_candidates(std::vector<PartKey> keys, std::span<const PartOutline> parts, const Limits& limits,
                           bool versions) {
  CandidateSearch search(parts, limits, versions);
  for_each_sorted_group(
      keys, [](const PartKey& one) { return one.key; }, [&](std::span<PartKey> holders) { search.add(holders); });
  return search.finish();
}

}  // namespace walkover::match
