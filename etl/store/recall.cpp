#include "store/recall.hpp"

#include <fmt/format.h>

#include <map>

#include "match/days.hpp"
#include "match/groups.hpp"
#include "store/columns.hpp"
#include "store/load.hpp"

namespace walkover {
namespace {

using match::Days;
using match::Keyed;
using Wanted = std::function<bool(Index heading)>;

/// How many stored spellings of one name are followed up, and how many are looked at to find them.
constexpr std::size_t max_spellings = 8;
constexpr std::size_t max_compared = 400;

/// The days around `days` as YYYYMMDD numbers; all days when they are unknown.
std::pair<std::int32_t, std::int32_t> window(Days days, int margin) {
  if (!days.known()) {
    return {0, INT32_MAX};
  }
  const Date last = Date::from_day(days.last + margin);
  return {day_number(Date::from_day(days.first - margin)), last.known() ? day_number(last) : INT32_MAX};
}

/// An unknown month or day is stored as 00, which is early enough for a first day and must be made late for a last.
constexpr std::string_view overlaps_window =
    "(e.first_day IS NULL OR (e.first_day <= q.last_day AND q.first_day <= "
    "e.last_day + CASE WHEN e.last_day % 10000 = 0 THEN 1231 WHEN e.last_day % 100 = 0 THEN 31 ELSE 0 END))";

/// Files a pin beside FIDE ids without meeting one.
std::uint64_t pin_key(std::int32_t pin) {
  return static_cast<std::uint64_t>(pin) << 32U;
}

void add_ids(const QueryRows& rows, std::vector<EventId>& events) {
  for (const QueryRow& row : rows) {
    events.push_back(row.get<EventId>(0));
  }
}

/// The names that stand for the same event as this one, by the aliases.
std::vector<std::uint64_t> name_keys(const match::Dossier& dossier, const match::Filing& filing) {
  const std::string key = match::event_key(dossier.event_name(filing));
  std::vector<std::uint64_t> keys = {match::key_hash(key)};
  for (const auto& [alias, name] : dossier.aliases) {
    if (match::event_key(name) == key) {
      keys.push_back(match::key_hash(alias));
    }
  }
  return keys;
}

void find_by_name(Transaction& transaction, const match::Dossier& dossier, const Wanted& wanted,
                  std::vector<EventId>& events) {
  std::map<std::pair<std::uint64_t, int>, Days> years;
  for (Index i = 0; i < dossier.filings.size(); ++i) {
    if (!wanted(i)) {
      continue;
    }
    const match::Filing& filing = dossier.filings[i];
    const Days days = filing.assigned.empty() ? Days::around(filing.heading) : Days{};
    for (const std::uint64_t key : name_keys(dossier, filing)) {
      if (key != 0 || filing.heading.origin == Origin::pgn) {
        years[{key, days.known() ? days.first / 365 : INT32_MIN}].include(days);
      }
    }
  }
  std::vector<std::int64_t> keys;
  std::vector<std::int32_t> first_days;
  std::vector<std::int32_t> last_days;
  for (const auto& [key, days] : years) {
    keys.push_back(static_cast<std::int64_t>(key.first));
    first_days.push_back(window(days, match::max_days_between_rounds).first);
    last_days.push_back(window(days, match::max_days_between_rounds).second);
  }
  // A heading with no date, or an assigned name, fits any time, whatever the dates of its event.
  add_ids(transaction.query(
              fmt::format(
                  "SELECT DISTINCT e.event_id FROM unnest($1::bigint[], $2::integer[], $3::integer[]) q (name_key, "
                  "first_day, last_day), "
                  "LATERAL (SELECT DISTINCT event_id, first_day IS NULL OR last_day IS NULL OR assigned IS NOT NULL AS "
                  "timeless "
                  "FROM walkover.headings h WHERE h.name_key = q.name_key AND (q.name_key <> 0 OR NOT is_table)) h "
                  "JOIN walkover.events e USING (event_id) WHERE h.timeless OR {}",
                  overlaps_window),
              keys, first_days, last_days),
          events);
}

/// The events of earlier versions of the new tables, which these may correct in any respect.
void find_by_path(Transaction& transaction, const Docket& docket, const Wanted& wanted, std::vector<EventId>& events) {
  std::vector<std::string> paths;
  for (Index i = 0; i < docket.dossier.filings.size(); ++i) {
    const match::Filing& filing = docket.dossier.filings[i];
    if (wanted(i) && filing.heading.origin == Origin::table && filing.source < docket.sources.size()) {
      paths.push_back(docket.sources[filing.source].path);
    }
  }
  // Only the latest is needed, since its event holds the versions that it corrected.
  add_ids(transaction.query("SELECT event_id FROM walkover.headings WHERE source_id IN "
                            "(SELECT max(source_id) FROM walkover.sources WHERE path = ANY($1) AND path <> '-' GROUP "
                            "BY path) AND event_id IS NOT NULL",
                            paths),
          events);
}

/// For each of the docket's persons, the ids of the stored participants who may be the same player.
std::vector<std::vector<std::int32_t>> find_spellings(Loader& loader, const match::Dossier& dossier, Shelf& shelf) {
  const std::size_t count = dossier.person_count();
  std::vector<std::int64_t> keys;
  std::vector<std::int64_t> identities;
  std::vector<std::int32_t> ids;
  for (Index i = 0; i < count; ++i) {
    keys.insert(keys.end(), dossier.name(i).keys.begin(), dossier.name(i).keys.end());
    identities.push_back(static_cast<std::int64_t>(dossier.name(i).identity));
    ids.push_back(static_cast<std::int32_t>(dossier.person(i).fide_id));
  }
  match::sort_unique(keys);
  match::sort_unique(identities);
  match::sort_unique(ids);
  std::vector<Keyed> stored;
  for (const Index place : loader.load_persons(fmt::format(
           "person_id IN (WITH keys AS (SELECT unnest('{{{}}}'::bigint[]) AS key) "
           "SELECT person_id FROM walkover.persons, keys WHERE first_key = key "
           "UNION SELECT person_id FROM walkover.persons, keys WHERE last_key = key "
           "UNION SELECT person_id FROM walkover.persons, unnest('{{{}}}'::bigint[]) key WHERE identity = key "
           "UNION SELECT person_id FROM walkover.persons WHERE pin IS NOT NULL "
           "UNION SELECT person_id FROM walkover.persons WHERE identity IN "
           "(SELECT identity FROM walkover.persons, unnest({}) id WHERE fide_id = id))",
           fmt::join(keys, ","), fmt::join(identities, ","), id_array(ids)))) {
    if (shelf.person(place).player != 0 || dossier.person(place).unknown) {
      const auto& own = dossier.name(place).keys;
      stored.insert(stored.end(), {{own[0], place},
                                   {own[1], place},
                                   {dossier.person(place).fide_id, place},
                                   {pin_key(dossier.pin_of(place)), place}});
    }
  }
  match::sort_unique(stored);

  std::vector<std::vector<std::int32_t>> spellings(count);
  for (Index i = 0; i < count; ++i) {
    const std::uint32_t id = dossier.person(i).fide_id;
    std::vector<std::pair<match::Likeness, std::int32_t>> alike;
    if (shelf.person(i).stored) {
      alike.emplace_back(match::Likeness::identical, shelf.person(i).id);
    }
    for (const std::uint64_t key :
         {dossier.name(i).keys[0], dossier.name(i).keys[1], std::uint64_t{id}, pin_key(dossier.pin_of(i))}) {
      auto other = std::lower_bound(stored.begin(), stored.end(), Keyed{key, 0});
      for (std::size_t seen = 0; key != 0 && other != stored.end() && other->key == key && seen < max_compared;
           ++other, ++seen) {
        const auto like = key == id || key == pin_key(dossier.pin_of(i))
                              ? match::Likeness::identical
                              : likeness(dossier.name(i), dossier.name(other->index));
        // Far too many Latin names sound alike, and an event has enough others to be found by.
        const bool across_scripts = !dossier.name(i).latin || !dossier.name(other->index).latin;
        if (like >= (across_scripts || dossier.name(i).words.size() == 1 ? match::Likeness::sounds_alike
                                                                         : match::Likeness::shortened)) {
          alike.emplace_back(like, shelf.person(other->index).id);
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

/// Fills the temporary table `probes` with the pairs of stored persons that the wanted claims may be about.
void write_probes(Transaction& transaction, const Docket& docket, const Wanted& wanted,
                  const std::vector<std::vector<std::int32_t>>& spellings) {
  struct Probe {
    std::tuple<Index, Index, int> key;
    Days days;
  };
  std::vector<Probe> probes;
  for (const Claim& claim : docket.dossier.claims) {
    if (wanted(claim.heading) && !spellings[claim.player].empty() &&
        (claim.opponent == no_index || !spellings[claim.opponent].empty())) {
      const Days days = claim.date.known() ? Days::of(claim.date) : Days::around(docket.dossier.heading_of(claim));
      probes.push_back({{std::min(claim.player, claim.opponent), std::max(claim.player, claim.opponent),
                         days.known() ? days.first / 365 : INT32_MIN},
                        days});
    }
  }
  transaction.execute(
      "CREATE TEMPORARY TABLE probes (white_id integer, black_id integer, first_day integer, last_day integer) ON "
      "COMMIT DROP");
  CopyIn copy(transaction, "probes");
  match::for_each_run(
      probes, [](const Probe& probe) { return probe.key; },
      [&](std::span<Probe> run) {
        Days days;
        for (const Probe& probe : run) {
          days.include(probe.days);
        }
        const auto [first, last] = window(days, 3);
        const auto [one, other, year] = run.front().key;
        for (const std::int32_t a : spellings[one]) {
          if (other == no_index) {
            RowWriter(copy, 4).integer(a).null().integer(first).integer(last);
            continue;
          }
          for (const std::int32_t b : spellings[other]) {
            RowWriter(copy, 4).integer(a).integer(b).integer(first).integer(last);
            RowWriter(copy, 4).integer(b).integer(a).integer(first).integer(last);
          }
        }
      });
  copy.finish();
}

}  // namespace

void recall_related(Transaction& transaction, Docket& docket, Shelf& shelf, const Wanted& wanted) {
  Loader loader(transaction, docket, shelf);
  std::vector<EventId> events;
  find_by_name(transaction, docket.dossier, wanted, events);
  find_by_path(transaction, docket, wanted, events);
  write_probes(transaction, docket, wanted, find_spellings(loader, docket.dossier, shelf));
  // OFFSET 0 keeps the planner to the index: a scan would cost as much as the database is large.
  add_ids(transaction.query(
              fmt::format("SELECT DISTINCT e.event_id FROM probes q, LATERAL (SELECT event_id FROM walkover.pairings g "
                          "WHERE g.white_id = q.white_id AND g.black_id = q.black_id OFFSET 0) g JOIN walkover.events "
                          "e USING (event_id) WHERE {}",
                          overlaps_window)),
          events);
  match::sort_unique(events);
  const std::vector<EventId> pools = loader.load_events(events, false);
  if (!pools.empty()) {
    transaction.execute(fmt::format(
        "CREATE TEMPORARY TABLE pool_games ON COMMIT DROP AS "
        "SELECT DISTINCT g.event_id, g.game_id FROM (SELECT DISTINCT white_id, black_id FROM probes) q, LATERAL ("
        "SELECT event_id, game_id FROM walkover.pairings g WHERE g.white_id = q.white_id AND g.black_id = q.black_id "
        "UNION ALL "
        "SELECT event_id, game_id FROM walkover.pairings g WHERE g.white_id = q.white_id AND g.black_id IS NULL AND "
        "q.black_id IS NULL"
        ") g WHERE g.event_id = ANY({}); ANALYZE pool_games",
        id_array(pools)));
    loader.load_games("(event_id, game_id) IN (SELECT event_id, game_id FROM pool_games)");
    transaction.execute("DROP TABLE pool_games");
  }
  transaction.execute("DROP TABLE probes");
}

}  // namespace walkover
