#include "pipeline/lists/rate_list.hpp"

#include <fmt/format.h>

#include "input/text.hpp"
#include "match/players/register.hpp"
#include "model/error.hpp"
#include "model/hash.hpp"
#include "pipeline/lists/list_games.hpp"
#include "pipeline/rematch.hpp"
#include "store/decisions/rulings.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

using rating::Month;
using rating::month_text;

/// Checks the rows of an opening file against the register, and spells each member's id as the register does. Throws
/// Failure for an unknown id, an id with somebody else's name, or a player who has two rows.
void check_openings(const match::Register& members, OpeningFile& file) {
  std::map<std::string, std::uint32_t> lines;
  for (rating::Opening& opening : file.openings) {
    const auto fail = [&](const std::string& message) { throw Failure(at_place(file.path, opening.line, message)); };
    const NameParts name = match::split_name(opening.name);
    const Member* member =
        members.find(opening.member.empty() ? members.membership_of({opening.name}).member : opening.member);
    // If there is no register, a row with a name is known by that, and its id is ignored.
    const bool needs_member = !opening.member.empty() && (opening.name.empty() || !members.members().empty());
    if (needs_member && member == nullptr) {
      fail(fmt::format("there is no member {}; {}", excerpt(opening.member),
                       members.members().empty() ? "load the register first, with `walkover members import`"
                                                 : "correct the id, or leave it empty and give the name"));
    }
    if (member != nullptr && !opening.name.empty() && !members.may_be(*member, name)) {
      fail(fmt::format("member {} is {}, and not {}; correct the id or the name", member->id, member->name,
                       excerpt(opening.name)));
    }
    opening.member = member != nullptr && !opening.member.empty() ? member->id : "";
    const auto [earlier, added] =
        lines.try_emplace(member != nullptr ? member->id : fmt::format(" {}", match::words_key(name)), opening.line);
    if (!added) {
      fail(fmt::format("line {} has this player too; keep one of the two rows, or give namesakes their members' ids",
                       earlier->second));
    }
  }
}

EventPeriodDigests digests_of(const std::vector<JudgedGame>& games) {
  EventPeriodDigests digests;
  for (const JudgedGame& one : games) {
    const rating::ListGame& game = one.game;
    const LeftOut left_out = one.left_out;
    if (left_out == LeftOut::counts) {
      EventPeriodDigest& sum = digests[{game.event, game.period}];
      std::uint64_t hash = mix(mix(static_cast<std::uint64_t>(game.id), game.players[0]), game.players[1]);
      for (const int number : {game.half_points[0] * 16 + game.half_points[1], game.counted.first_day(),
                               game.begun.first_day(), game.seconds, game.match ? 1 : 0}) {
        hash = mix(hash, static_cast<std::uint64_t>(number));
      }
      ++sum.games;
      sum.digest += hash;
    } else if (left_out == LeftOut::held || left_out == LeftOut::undated) {
      EventPeriodDigest& sum = digests[{game.event, game.period}];
      ++(left_out == LeftOut::held ? sum.held : sum.games);
    } else if (left_out == LeftOut::too_late) {
      ++digests[{game.event, game.period}].too_late;
    }
  }
  return digests;
}

/// Returns the earliest period in which the two count different games, or 0 if there is none.
Month earliest_difference(const EventPeriodDigests& before, const EventPeriodDigests& now) {
  Month first = 0;
  for (const auto& [one, other] : {std::pair(&before, &now), std::pair(&now, &before)}) {
    for (const auto& [key, sum] : *one) {
      const auto found = other->find(key);
      if (key.second != 0 && sum.digest != (found == other->end() ? 0 : found->second.digest)) {
        first = first == 0 ? key.second : std::min(first, key.second);
      }
    }
  }
  return first;
}

void write_periods(Run& run, const rating::List& list, ListReader& reader, std::span<const rating::ListGame> games,
                   Month first, bool afresh) {
  Transaction& transaction = run.transaction();
  for (Month period = first; period <= list.last_published; period += list.months) {
    const std::span<const rating::ListGame> now(std::ranges::lower_bound(games, period, {}, &rating::ListGame::period),
                                                std::ranges::upper_bound(games, period, {}, &rating::ListGame::period));
    record_period_changes(transaction, list, run.id(), period, load_period_games(transaction, list, period, false),
                          now);
  }
  const std::vector<rating::ListPlayer>& players = reader.players().all();
  std::vector<rating::Standing> standings =
      afresh ? reader.players().opening_standings() : reader.players().standings_before(first);
  clear_periods(transaction, list, afresh ? 0 : first);
  StandingWriter writer(transaction, list);
  for (Index player = 0; afresh && player < players.size(); ++player) {
    if (players[player].opening_line != 0) {
      writer.put(player, standings[player], 0);
    }
  }
  replay_periods(reader.system(), {.games = games, .players = players, .standings = standings}, first, INT32_MAX,
                 [&](const rating::PeriodWork& work, auto rated) {
                   for (const auto& [player, games_before] : rated) {
                     writer.put(player, standings[player], standings[player].games - games_before);
                   }
                   save_period_games(transaction, list, work.period, work.games);
                 });
  writer.finish();
}

}  // namespace

void require_name_and_month(const rating::List& list) {
  constexpr std::size_t longest_name = 100;
  constexpr int earliest_year = 1800;
  if (list.name.empty() || list.name.size() > longest_name || rating::month_date(list.from).year < earliest_year) {
    throw UsageError(
        fmt::format("a list needs a name of 1 to {} bytes, and a first month from {} on", longest_name, earliest_year));
  }
}

std::string discard_list(Run& run, const rating::List& list, bool force) {
  if (list.last_published != 0 && !force) {
    throw Failure(fmt::format(
        "list '{}' has published periods, which would be lost; export them first, and add --force", list.name));
  }
  delete_list(run.transaction(), list);
  run.wrote = true;
  return fmt::format("List '{}' is removed.", list.name);
}

void create_list(Run& run, rating::List& list, OpeningFile opening) {
  for (const rating::List& other : load_lists(run.transaction())) {
    if (fold(other.name) == fold(list.name)) {
      throw Failure(
          fmt::format("there is a list '{}' already; choose another name, or `walkover lists remove` it", other.name));
    }
  }
  if (list.members_only && run.members().members().empty()) {
    throw Failure("--members-only needs a register; load one first, with `walkover members import`");
  }
  rating::make_system(list);
  check_openings(run.members(), opening);
  insert_list(run.transaction(), list, opening.openings);
}

ListReplay rate_list(Run& run, rating::List& list, Month through) {
  if (run.settings_changed) {
    rematch_all(run);
  }
  Transaction& transaction = run.transaction();
  ListReader reader(transaction, list);
  const std::string sha256 = rating::parameters_sha256(list);
  const bool afresh = list.rated_run == 0 || list.rated_sha256 != sha256 || reader.players().changed();
  const std::vector<EventId> touched = events_touched_after(transaction, afresh ? 0 : list.rated_run);

  std::vector<JudgedGame> judged = reader.read(touched);
  const EventPeriodDigests before = load_event_digests(transaction, list, afresh ? nullptr : &touched);
  const EventPeriodDigests now = digests_of(judged);
  save_event_digests(transaction, list, before, now);
  fit_periods(transaction, list, through);

  ListReplay replay{afresh ? list.first_period() : earliest_difference(before, now)};
  if (replay.first != 0) {
    std::vector<EventId> others = events_in_periods(transaction, list, replay.first, INT32_MAX);
    std::erase_if(others, [&](EventId event) { return std::ranges::binary_search(touched, event); });
    std::ranges::copy(reader.read(others), std::back_inserter(judged));
    const std::vector<rating::ListGame> games = reader.in_order(std::exchange(judged, {}), replay.first);
    write_periods(run, list, reader, games, replay.first, afresh);
    replay.games = games.size();
  }
  save_list_players(transaction, list, reader.players().stored(), reader.players().all());
  if (replay.first != 0) {
    analyze_list_tables(transaction);
  }
  run.wrote = run.wrote || afresh || !touched.empty() || reader.players().stored() != reader.players().all();
  list.rated_run = run.id();
  list.rated_sha256 = sha256;
  mark_list_rated(transaction, list, reader.traits().most_deviation, reader.traits().provisional_deviation);
  return replay;
}

std::string describe_replay(const rating::List& list, const ListReplay& replay) {
  if (replay.first == 0) {
    return fmt::format("List '{}' is up to date.", list.name);
  }
  return fmt::format("List '{}' is rated from {} on; games: {}.{}", list.name, month_text(replay.first), replay.games,
                     replay.first <= list.last_published
                         ? " `walkover lists diff` shows what differs from the published ratings."
                         : "");
}

void require_period(const rating::List& list, Month period) {
  if (period < list.first_period() || period != list.period_of(period)) {
    throw Failure(fmt::format("list '{}' has no period {}; its first is {}, and {} is named by its last month",
                              list.name, month_text(period), month_text(list.first_period()),
                              list.months == 1 ? "a period" : "each quarter"));
  }
}

bool has_ended(Month period) {
  return period < rating::month_number(today());
}

void require_publishable(const rating::List& list, const Publication& wanted) {
  const Month last = wanted.period;
  require_period(list, last);
  if (last <= list.last_published) {
    throw Failure(
        fmt::format("{} is published already, and never changes; `walkover lists diff` shows the revised ratings",
                    month_text(last)));
  }
  if (last != list.next_to_publish() && !wanted.with_earlier) {
    throw Failure(fmt::format("periods are published in order; publish {} first, or give --through {}",
                              month_text(list.next_to_publish()), month_text(last)));
  }
  if (!has_ended(last) && !wanted.early) {
    throw Failure(fmt::format(
        "{} has not ended, so games may still come, and a published list never changes; wait, or add --early",
        month_text(last)));
  }
}

std::string publish_list(Run& run, rating::List& list, const Publication& wanted) {
  require_publishable(list, wanted);
  const Month first = list.next_to_publish();
  std::uint64_t players = 0;
  int left_out = 0;
  for (Month period = first; period <= wanted.period; period += list.months) {
    rate_list(run, list, period);
    const int held = held_in_period(run.transaction(), list, period);
    if (held > 0 && !wanted.leaves_out_held) {
      throw Failure(
          fmt::format("games of {0} that are on hold: {1}; `walkover lists preview` with --period {0} names them. Rule "
                      "on them, or add --leave-out-held",
                      month_text(period), held));
    }
    if (const std::vector<std::int64_t> doubts =
            open_id_doubts(run.transaction(), events_in_periods(run.transaction(), list, period, period));
        !doubts.empty()) {
      throw Failure(
          fmt::format("a file of {} gives one id to two names, so games may count for the wrong player; look at "
                      "finding {} with `walkover review`, and correct or accept it",
                      month_text(period), doubts.front()));
    }
    left_out += held;
    players = insert_publication(run.transaction(), list, run.id(), period, run.signature);
    list.last_published = period;
  }
  const std::size_t late = run_query(run.transaction(), "late_events", list.id).size();
  return fmt::format(
      "List '{}' of {}{} is published; players: {}.{}{}", list.name,
      first == wanted.period ? "" : month_text(first) + " to ", month_text(wanted.period), players,
      left_out == 0 ? "" : fmt::format(" Held games left out: {}.", left_out),
      late == 0
          ? ""
          : fmt::format(" Events with games that came too late for any list: {}; `walkover lists preview` names them.",
                        late));
}

}  // namespace walkover
