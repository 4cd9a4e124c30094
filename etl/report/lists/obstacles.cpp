#include "report/lists/obstacles.hpp"

#include <fmt/format.h>

#include "pipeline/run.hpp"
#include "pipeline/source_findings.hpp"
#include "report/suggestions.hpp"
#include "report/wording.hpp"
#include "store/decisions/groups.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/read/review.hpp"
#include "store/register/members.hpp"

namespace walkover {

void Obstacles::add(std::string_view code, ResultTable::Cell event, ResultTable::Cell player,
                    const std::string& message) {
  table_.add({code, false, {}, std::move(event), std::move(player), message});
}

int Obstacles::add_held_games(const std::vector<JudgedGame>& games) {
  std::map<std::int64_t, std::int32_t> events;
  std::vector<std::int64_t> ids;
  for (const JudgedGame& one : games) {
    if (one.left_out == LeftOut::held) {
      ids.push_back(one.game.id);
      events[one.game.id] = one.game.event;
    }
  }
  if (ids.empty()) {
    return 0;
  }
  std::map<GameId, std::string> codes = queued_codes(transaction_, ids);
  for (const QueryRow& row : run_query(transaction_, "named_games", ids)) {
    table_.add({"held_game",
                true,
                row.integer("game_id"),
                events.at(row.integer("game_id")),
                {},
                fmt::format("{} - {} {} in {} is on hold ({})", row.text("white"), row.text("black"),
                            row.text("result"), row.text("event"), codes[row.integer("game_id")])});
  }
  return static_cast<int>(ids.size());
}

void Obstacles::add_games_without_period() {
  for (const QueryRow& row : run_query(transaction_, "late_events", list_.id)) {
    add("too_late", row.integer("event_id"), {},
        fmt::format("{0} has games that came too late for any list: {1}; to rate them, run `walkover events set {2} "
                    "--period {3}`",
                    row.text("name"), row.text("games"), row.text("event_id"),
                    rating::month_text(list_.next_to_publish())));
  }
  for (const QueryRow& row : run_query(transaction_, "undated_events", list_.id)) {
    add("undated_event", row.integer("event_id"), {},
        fmt::format("{} has games with no month, or a year far ahead, which count in no period: {}; "
                    "run `walkover events set {} --from DAY`",
                    row.text("name"), row.text("games"), row.text("event_id")));
  }
}

void Obstacles::add_left_out(const std::vector<JudgedGame>& games, const std::vector<std::int32_t>& around) {
  // Games are counted by their event, the reason for leaving them out, and whether their kind is only assumed.
  std::map<std::tuple<std::int32_t, LeftOut, bool>, int> counts;
  for (const JudgedGame& one : games) {
    const bool turns_on_kind = one.left_out == LeftOut::counts || one.left_out == LeftOut::other_kind;
    const bool assumed = one.kind_is_assumed && turns_on_kind;
    if (assumed ||
        (one.left_out != LeftOut::counts && one.left_out != LeftOut::held && one.left_out != LeftOut::too_late)) {
      ++counts[{one.game.event, one.left_out, assumed}];
    }
  }
  for (const auto& [key, count] : counts) {
    const auto [event, why, assumed] = key;
    const std::string name = name_of_event(transaction_, event);
    if (!assumed) {
      add(word(why), event, {},
          fmt::format("{} has games that are left out: {}; for each, {}", name, count, describe(why)));
    } else {
      add("assumed_kind", event, {},
          fmt::format("{} states no time control, so {} {} {}; if that is wrong, run `walkover events "
                      "set {} --kind KIND`",
                      name, counted(count, "of its games is", "of its games are"),
                      why == LeftOut::counts ? "taken as" : "left out as not",
                      word(list_.kind.value_or(RatingKind::standard)), event));
    }
  }
  for (const QueryRow& row : run_query(transaction_, "excluded_events", around)) {
    add("excluded_event", row.integer("event_id"), {},
        fmt::format("{} was excluded from rating by {}{}{}", row.text("name"), row.text("who"),
                    row.text("why").empty() ? "" : ": ", row.text("why")));
  }
}

void Obstacles::add_uncounted(ListReader& reader, const std::vector<JudgedGame>& games, rating::Month period) {
  std::map<std::pair<std::int32_t, std::string>, std::set<std::int64_t>> uncounted;  // By event and remark.
  const auto listener = [&](rating::PlayerGame one, const rating::GameFigures& figures) {
    if (!figures.counts) {
      uncounted[{one.game->event, figures.remark}].insert(one.game->id);
    }
  };
  std::vector<rating::ListGame> ordered = reader.in_order(games, period);
  std::erase_if(ordered, [&](const rating::ListGame& game) { return game.period != period; });
  std::vector<rating::Standing> standings = reader.players().standings_before(period);
  reader.system().rate({period, ordered, reader.players().all(), standings, listener});
  for (const auto& [key, ids] : uncounted) {
    add("not_counted", key.first, {},
        fmt::format("{} has games that are, for one player or both, {}: {}", name_of_event(transaction_, key.first),
                    key.second, ids.size()));
  }
}

void Obstacles::add_open_findings(const std::vector<std::int32_t>& events) {
  if (events.empty()) {
    return;
  }
  for (const QueryRow& row : open_findings(transaction_, {.events = events})) {
    if (row.is_null("event_id")) {
      table_.add({"open_finding",
                  row.text("code") == "id_name_mismatch",
                  {},
                  {},
                  {},
                  fmt::format("{}: {} (finding {})", row.text("path"), row.text("message"), row.text("finding_id"))});
    }
  }
}

void Obstacles::add_doubtful_players(const std::vector<std::int32_t>& events,
                                     const std::vector<std::string>& doubtful_openings) {
  for (const std::string& doubt : doubtful_openings) {
    add("doubtful_opening", {}, {}, doubt);
  }
  std::set<std::string> playing;
  std::vector<std::string> guests;
  for (const QueryRow& row : run_query(transaction_, "players_of_events", events)) {
    playing.emplace(row.text("player_id"));
    if (row.is_null("member_id") && !row.boolean("assigned")) {
      guests.push_back(fmt::format("'{}'", row.text("name")));
    }
  }
  if (!guests.empty() && !list_members(transaction_, {.limit = 1}).empty()) {
    add("no_member", {}, {},
        fmt::format("players who are no member, and {}: {} ({}); see `walkover members unmatched`",
                    list_.members_only ? "whose games are left out" : "are rated as guests", guests.size(),
                    some_of(guests)));
  }
  for (const auto& pair : suggest_players(transaction_, 0, match::Likeness::shortened).table.rows) {
    if (playing.contains(*pair[0].text) || playing.contains(*pair[2].text)) {
      add("like_names", {}, pair[0],
          fmt::format("'{}' may be '{}'; if so, run `walkover players merge {} {}`", *pair[1].text, *pair[3].text,
                      *pair[0].text, *pair[2].text));
    }
  }
  const int apart = weights_of(stored_settings(transaction_)).limits().ratings_apart;
  for (const QueryRow& row : run_query(transaction_, "far_apart_ratings", events, apart)) {
    add("ratings_differ", {}, row.integer("player_id"),
        fmt::format("the sources rate '{}' both {} and {}; if those are two people, use `walkover players split`",
                    row.text("name"), row.text("lowest"), row.text("highest")));
  }
}

}  // namespace walkover
