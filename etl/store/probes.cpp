#include "store/probes.hpp"

#include <fmt/format.h>

#include "match/groups.hpp"
#include "store/window.hpp"

namespace walkover {
namespace {

using match::Days;
using match::Keyed;

/// How many stored spellings of one name are followed up, and how many are looked at to find them.
constexpr std::size_t max_spellings = 8;
constexpr std::size_t max_compared = 400;

/// Looking one pair up, in all its spellings, costs about as much as reading so many stored games.
constexpr std::uint64_t games_read_a_probe = 12;
constexpr int days_of_margin = 3;

/// Files a manual_group beside FIDE ids without meeting one.
std::uint64_t manual_group_key(std::int32_t manual_group) {
  return static_cast<std::uint64_t>(manual_group) << 32U;
}

/// The stored persons whose key in `column` is the docket's own key of that place, or its other key, as SQL.
std::string with_key(const match::ClaimSet& claim_set, std::string_view column, std::size_t place) {
  struct Range {
    std::int64_t key;
    int first_stem;
    int last_stem;

    auto operator<=>(const Range&) const = default;
  };
  std::vector<Range> ranges;
  for (Index i = 0; i < claim_set.player_name_count(); ++i) {
    const match::Name& name = claim_set.name(i);
    const auto add = [&](std::uint64_t key, int stem) {
      ranges.push_back({static_cast<std::int64_t>(key), 0, stem == 0 ? INT16_MAX : 0});
      if (stem != 0) {
        ranges.push_back({static_cast<std::int64_t>(key), stem, stem});
      }
    };
    add(name.keys[place], name.stem());
    // A name that is turned round has one of our given names for its surname.
    add(name.keys[1 - place], name.stem(place == 0 ? name.words.size() - 1 : 1));
  }
  match::sort_unique(ranges);
  const auto array = [&](auto member) {
    std::vector<std::int64_t> values;
    std::ranges::transform(ranges, std::back_inserter(values), member);
    return fmt::format("'{{{}}}'::bigint[]", fmt::join(values, ","));
  };
  return fmt::format(
      "SELECT name_id FROM unnest({}, {}, {}) q (key, first_stem, last_stem), LATERAL ("
      "SELECT name_id FROM walkover.player_names WHERE {} = key AND stem BETWEEN first_stem AND last_stem "
      "OFFSET 0) p",
      array(&Range::key), array(&Range::first_stem), array(&Range::last_stem), column);
}

/// A condition that the stored persons meet who may be the docket's.
std::string like_any_of(const match::ClaimSet& claim_set) {
  std::vector<std::int64_t> identities;
  std::vector<std::int32_t> ids;
  for (Index i = 0; i < claim_set.player_name_count(); ++i) {
    identities.push_back(static_cast<std::int64_t>(claim_set.name(i).identity));
    ids.push_back(static_cast<std::int32_t>(claim_set.player_name(i).fide_id));
  }
  match::sort_unique(identities);
  match::sort_unique(ids);
  return fmt::format(
      "name_id = ANY(ARRAY({} UNION {} "
      "UNION SELECT name_id FROM unnest('{{{}}}'::bigint[]) key, "
      "LATERAL (SELECT name_id FROM walkover.player_names WHERE identity = key OFFSET 0) p "
      "UNION SELECT name_id FROM walkover.player_names WHERE manual_group IS NOT NULL "
      "UNION SELECT name_id FROM walkover.player_names WHERE identity IN "
      "(SELECT identity FROM walkover.player_names WHERE fide_id = ANY({}))))",
      with_key(claim_set, "first_key", 0), with_key(claim_set, "last_key", 1), fmt::join(identities, ","),
      id_array(ids));
}

/// For each of the docket's persons, the ids of the stored participants who may be the same player.
std::vector<std::vector<std::int32_t>> find_spellings(Loader& loader, const match::ClaimSet& claim_set,
                                                      RowIds& row_ids) {
  const std::size_t count = claim_set.player_name_count();
  std::vector<Keyed> stored;
  for (const Index place : loader.load_player_names(like_any_of(claim_set))) {
    if (row_ids.player_name(place).player != 0 || claim_set.player_name(place).unknown) {
      const auto& own = claim_set.name(place).keys;
      stored.insert(stored.end(), {{own[0], place},
                                   {own[1], place},
                                   {claim_set.player_name(place).fide_id, place},
                                   {manual_group_key(claim_set.manual_group_of(place)), place}});
    }
  }
  match::sort_unique(stored);

  std::vector<std::vector<std::int32_t>> spellings(count);
  for (Index i = 0; i < count; ++i) {
    const std::uint32_t id = claim_set.player_name(i).fide_id;
    std::vector<std::pair<match::Likeness, std::int32_t>> alike;
    if (row_ids.player_name(i).stored) {
      alike.emplace_back(match::Likeness::identical, row_ids.player_name(i).id);
    }
    for (const std::uint64_t key : {claim_set.name(i).keys[0], claim_set.name(i).keys[1], std::uint64_t{id},
                                    manual_group_key(claim_set.manual_group_of(i))}) {
      auto other = std::lower_bound(stored.begin(), stored.end(), Keyed{key, 0});
      for (std::size_t seen = 0; key != 0 && other != stored.end() && other->key == key && seen < max_compared;
           ++other, ++seen) {
        const auto like = key == id || key == manual_group_key(claim_set.manual_group_of(i))
                              ? match::Likeness::identical
                              : likeness(claim_set.name(i), claim_set.name(other->index));
        // Far too many Latin names sound alike, and an event has enough others to be found by.
        const bool across_scripts = !claim_set.name(i).latin || !claim_set.name(other->index).latin;
        if (like >= (across_scripts || claim_set.name(i).words.size() == 1 ? match::Likeness::sounds_alike
                                                                           : match::Likeness::shortened)) {
          alike.emplace_back(like, row_ids.player_name(other->index).id);
        }
      }
    }
    match::sort_unique(alike);
    for (auto best = alike.rbegin(); best != alike.rend() && spellings[i].size() < max_spellings; ++best) {
      spellings[i].push_back(best->second);
    }
  }
  return spellings;
}

}  // namespace

Probes::Probes(Transaction& transaction, Loader& loader, const match::ClaimSet& claim_set, RowIds& row_ids,
               const std::function<bool(Index heading)>& wanted)
    : transaction_(transaction), loader_(loader), spellings_(find_spellings(loader, claim_set, row_ids)) {
  std::vector<Probe> all;
  for (const Claim& claim : claim_set.claims) {
    if (wanted(claim.heading) && !spellings_[claim.player].empty() &&
        (claim.opponent == no_index || !spellings_[claim.opponent].empty())) {
      const Days days = claim.date.known() ? Days::of(claim.date) : Days::around(claim_set.heading_of(claim));
      all.push_back({std::min(claim.player, claim.opponent), std::max(claim.player, claim.opponent),
                     days.known() ? days.first / 365 : INT32_MIN, days});
    }
  }
  match::for_each_run(
      all, [](const Probe& probe) { return std::tuple(probe.one, probe.other, probe.year); },
      [&](std::span<Probe> run) {
        Probe& joined = probes_.emplace_back(run.front());
        for (const Probe& probe : run) {
          joined.days.include(probe.days);
        }
      });
}

std::vector<EventId> Probes::events(std::uint64_t stored_records) {
  if (probes_.size() * games_read_a_probe > stored_records) {
    return events_by_scan();
  }
  send();
  std::vector<EventId> events;
  // OFFSET 0 keeps the planner to the index: a scan would cost as much as the database is large.
  for (const QueryRow& row : transaction_.query(
           fmt::format("SELECT DISTINCT e.event_id FROM probes q, LATERAL (SELECT event_id FROM walkover.pairings g "
                       "WHERE g.white_name_id = q.white_name_id AND g.black_name_id = q.black_name_id OFFSET 0) g JOIN "
                       "walkover.events "
                       "e USING (event_id) WHERE {}",
                       overlaps_window()))) {
    events.push_back(row.get<EventId>(0));
  }
  return events;
}

std::vector<EventId> Probes::events_by_scan() const {
  std::vector<std::vector<Index>> spelt_as;
  for (Index player_name = 0; player_name < spellings_.size(); ++player_name) {
    for (const std::int32_t id : spellings_[player_name]) {
      spelt_as.resize(std::max(spelt_as.size(), static_cast<std::size_t>(id) + 1));
      spelt_as[id].push_back(player_name);
    }
  }
  const auto player_names = [&](std::size_t id) {
    return id < spelt_as.size() ? std::span<const Index>(spelt_as[id]) : std::span<const Index>();
  };
  const auto pair_of = [](const Probe& probe) { return std::pair(probe.one, probe.other); };
  std::vector<EventId> events;
  for (CopyOut copy(transaction_, fmt::format("SELECT event_id, white_name_id, black_name_id, e.first_day, {} "
                                              "FROM walkover.pairings JOIN walkover.events e USING (event_id)",
                                              last_day_of_event));
       copy.next();) {
    const auto event = static_cast<EventId>(copy.integer(0));
    const auto near = [&](const Probe& probe) {
      const auto [first, last] = window(probe.days, days_of_margin);
      return copy.is_null(3) || (copy.integer(3) <= last && first <= copy.integer(4));
    };
    const auto met = [&](Index white) {
      return std::ranges::any_of(player_names(copy.integer(2)), [&](Index black) {
        const std::pair<Index, Index> pair = std::minmax(white, black);
        return std::any_of(std::ranges::lower_bound(probes_, pair, {}, pair_of),
                           std::ranges::upper_bound(probes_, pair, {}, pair_of), near);
      });
    };
    if ((events.empty() || events.back() != event) && std::ranges::any_of(player_names(copy.integer(1)), met)) {
      events.push_back(event);
    }
  }
  return events;
}

void Probes::load_games_of(const std::vector<EventId>& pools) {
  send();
  transaction_.execute(fmt::format(R"(
    CREATE TEMPORARY TABLE pool_games ON COMMIT DROP AS
    SELECT DISTINCT g.event_id, g.game_id FROM (SELECT DISTINCT white_name_id, black_name_id FROM probes) q, LATERAL (
      SELECT event_id, game_id FROM walkover.pairings g WHERE g.white_name_id = q.white_name_id AND g.black_name_id = q.black_name_id
      UNION ALL
      SELECT event_id, game_id FROM walkover.pairings g
      WHERE g.white_name_id = q.white_name_id AND g.black_name_id IS NULL AND q.black_name_id IS NULL) g
    WHERE g.event_id = ANY({});
    ANALYZE pool_games)",
                                   id_array(pools)));
  loader_.load_games("(event_id, game_id) IN (SELECT event_id, game_id FROM pool_games)");
  transaction_.execute("DROP TABLE pool_games");
}

void Probes::close() {
  if (std::exchange(sent_, false)) {
    transaction_.execute("DROP TABLE probes");
  }
}

/// Fills a temporary table with every pair of stored persons that a probe may stand for.
void Probes::send() {
  if (std::exchange(sent_, true)) {
    return;
  }
  transaction_.execute(
      "CREATE TEMPORARY TABLE probes (white_name_id integer, black_name_id integer, first_day integer, last_day "
      "integer) "
      "ON COMMIT DROP");
  CopyIn copy(transaction_, "probes");
  for (const Probe& probe : probes_) {
    const auto [first, last] = window(probe.days, days_of_margin);
    for (const std::int32_t a : spellings_[probe.one]) {
      if (probe.other == no_index) {
        RowWriter(copy, 4).integer(a).null().integer(first).integer(last);
        continue;
      }
      for (const std::int32_t b : spellings_[probe.other]) {
        RowWriter(copy, 4).integer(a).integer(b).integer(first).integer(last);
        RowWriter(copy, 4).integer(b).integer(a).integer(first).integer(last);
      }
    }
  }
  copy.finish();
}

}  // namespace walkover
