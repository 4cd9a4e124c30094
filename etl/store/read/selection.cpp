#include "store/read/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"
#include "store/read/search.hpp"

namespace walkover {
namespace {

/// A range of YYYYMMDD numbers. It starts at a month's day 00 if it covers the whole month, so that games dated only to
/// that month fall inside: March is 20260300 to 20260331.
struct DayRange {
  int least = 0;
  int most = 99'999'999;
};

int number_of(int year, int month, int day) {
  return year * 10'000 + month * 100 + day;
}

DayRange range_of(const Selection& selection) {
  DayRange range;
  if (const Date from = selection.from; from.known()) {
    const bool whole_month = from.day <= 1;
    range.least = number_of(from.year, whole_month && from.month == 1 ? 0 : from.month, whole_month ? 0 : from.day);
  }
  if (selection.to.known()) {
    const Date to = Date::from_day(selection.to.last_day());
    const bool whole_month = Date::from_day(to.last_day() + 1).month != to.month;
    range.most = number_of(to.year, to.month, whole_month ? 31 : to.day);
  }
  return range;
}

std::string day_condition(DayRange range, std::string_view pairing) {
  return fmt::format(
      "CASE WHEN {0}.day % 100 > 0 THEN {0}.day BETWEEN {1} AND {2} ELSE EXISTS (SELECT FROM walkover.events its "
      "WHERE its.event_id = {0}.event_id AND walkover.counted_day({0}.day, its.roundless, coalesce(its.last_day, "
      "its.first_day)) >= {1} "
      "AND walkover.latest_day(walkover.counted_day({0}.day, its.roundless, coalesce(its.last_day, its.first_day))) <= "
      "{2}) END",
      pairing, range.least, range.most);
}

/// The federations as SQL literals. A code with anything but letters is written in hex, so that it cannot inject SQL.
std::string federation_list(const Selection& selection) {
  std::vector<std::string> literals;
  for (const std::string& federation : selection.federations) {
    const std::vector<unsigned char> bytes(federation.begin(), federation.end());
    literals.push_back(std::all_of(federation.begin(), federation.end(), is_letter)
                           ? fmt::format("upper('{}')", federation)
                           : fmt::format("upper(convert_from(decode('{:02x}', 'hex'), 'UTF8'))", fmt::join(bytes, "")));
  }
  return fmt::format("{}", fmt::join(literals, ", "));
}

std::string category_list(const Selection& selection) {
  std::vector<std::string_view> names(selection.categories.size());
  std::ranges::transform(selection.categories, names.begin(), word<Category>);
  return fmt::format("'{}'", fmt::join(names, "', '"));
}

std::string all_of(const std::vector<std::string>& conditions) {
  return conditions.empty() ? "true" : fmt::format("({})", fmt::join(conditions, " AND "));
}

std::string member_key(std::string_view row, std::string_view player) {
  return fmt::format("({0}.event_id * 10000000000 + {0}.{1})", row, player);
}

/// The names of the columns that describe one of a row's players.
struct SideColumns {
  std::string_view player;
  std::string_view federation;
};

std::string audit_condition(const Selection& selection, std::string_view row, std::string_view members,
                            std::initializer_list<SideColumns> sides) {
  std::vector<std::string> conditions;
  const auto add_for_any_side = [&](const auto& condition) {
    std::vector<std::string> each(sides.size());
    std::ranges::transform(sides, each.begin(), condition);
    conditions.push_back(fmt::format("({})", fmt::join(each, " OR ")));
  };
  if (!selection.events.empty()) {
    conditions.push_back(fmt::format("{}.event_id IN ({})", row, fmt::join(selection.events, ", ")));
  }
  if (!selection.categories.empty()) {
    conditions.push_back(fmt::format("{}.category IN ({})", row, category_list(selection)));
  }
  if (!selection.kinds.empty()) {
    conditions.push_back(
        fmt::format("coalesce({}.kind, 'unknown') IN ('{}')", row, fmt::join(selection.kinds, "', '")));
  }
  if (!selection.players.empty()) {
    add_for_any_side([&](SideColumns side) {
      return fmt::format("{}.{} IN ({})", row, side.player, fmt::join(selection.players, ", "));
    });
  }
  if (!selection.federations.empty()) {
    add_for_any_side([&](SideColumns side) {
      return members.empty() ? fmt::format("{}.{} IN ({})", row, side.federation, federation_list(selection))
                             : fmt::format("{} = ANY({})", member_key(row, side.player), members);
    });
  }
  if (selection.from.known() || selection.to.known()) {
    const DayRange range = range_of(selection);
    conditions.push_back(fmt::format("{0}.day BETWEEN {1} AND {2} AND walkover.latest_day({0}.day) <= {2}", row,
                                     range.least, range.most));
  }
  return all_of(conditions);
}

std::vector<NamedRow> named_rows(const QueryRows& rows) {
  std::vector<NamedRow> found;
  for (const QueryRow& row : rows) {
    found.push_back({row.get<std::int32_t>(0), row.get<std::string>(1), row.boolean(2)});
  }
  return found;
}

}  // namespace

void plan_for_selections(Transaction& transaction) {
  transaction.execute("SET LOCAL work_mem = '64MB'");
}

std::string pairing_condition(const Selection& selection, std::string_view pairing) {
  std::vector<std::string> conditions;
  if (!selection.events.empty()) {
    conditions.push_back(fmt::format("{}.event_id IN ({})", pairing, fmt::join(selection.events, ", ")));
  }
  if (!selection.players.empty()) {
    conditions.push_back(
        fmt::format("({0}.white_id IN ({1}) OR {0}.black_id IN ({1}))", pairing, fmt::join(selection.players, ", ")));
  }
  if (!selection.federations.empty()) {
    conditions.push_back(fmt::format(
        "(({0}.event_id, {0}.white_name_id) IN ({1}) OR ({0}.event_id, {0}.black_name_id) IN ({1}))", pairing,
        fmt::format("SELECT event_id, name_id FROM walkover.participants WHERE federation IN ({})",
                    federation_list(selection))));
  }
  if (!selection.categories.empty()) {
    conditions.push_back(
        fmt::format("coalesce({}.category::text, 'board') IN ({})", pairing, category_list(selection)));
  }
  if (selection.from.known() || selection.to.known()) {
    conditions.push_back(day_condition(range_of(selection), pairing));
  }
  return all_of(conditions);
}

std::string player_condition(const Selection& selection, std::string_view row) {
  return audit_round_condition({.federations = selection.federations, .players = selection.players}, row, "");
}

std::string federation_members(Transaction& transaction, const Selection& selection) {
  if (selection.federations.empty()) {
    return "";
  }
  return transaction.value<std::string>(fmt::format(
      "SELECT quote_literal(ARRAY(SELECT {} FROM (walkover.participants JOIN walkover.player_names USING (name_id)) m "
      "WHERE player_id IS NOT NULL AND federation IN ({}))) || '::bigint[]'",
      member_key("m", "player_id"), federation_list(selection)));
}

std::string audit_pairing_condition(const Selection& selection, std::string_view row, std::string_view members) {
  return audit_condition(selection, row, members, {{"white_id", "white_federation"}, {"black_id", "black_federation"}});
}

std::string audit_round_condition(const Selection& selection, std::string_view row, std::string_view members) {
  return audit_condition(selection, row, members, {{"player_id", "federation"}});
}

std::int64_t vaguely_dated(Transaction& transaction, const Selection& selection) {
  if (!selection.from.known() && !selection.to.known()) {
    return 0;
  }
  const DayRange range = range_of(selection);
  Selection at_any_time = selection;
  at_any_time.from = at_any_time.to = {};
  return transaction.value<std::int64_t>(fmt::format(R"(
    SELECT count(*) FROM walkover.pairings g JOIN walkover.events e USING (event_id),
    LATERAL (SELECT walkover.counted_day(g.day, e.roundless, coalesce(e.last_day, e.first_day)) AS first, walkover.latest_day(walkover.counted_day(g.day, e.roundless, coalesce(e.last_day, e.first_day))) AS last) d
    WHERE (g.day % 100 > 0) IS NOT TRUE AND g.black_name_id IS NOT NULL AND NOT g.retired AND {}
      AND (first <= $2 AND last >= $1 AND (first < $1 OR last > $2)) IS NOT FALSE)",
                                                     pairing_condition(at_any_time, "g")),
                                         range.least, range.most);
}

std::vector<NamedRow> events_called(Transaction& transaction, std::string_view text) {
  return named_rows(transaction.query(R"(
    SELECT event_id, concat_ws(', ', name, section, nullif((first_day / 10000)::text, substring(name FROM '\d{4}'))),
           $2::integer IS NOT NULL OR name ~ ('^' || $1 || '$') OR concat_ws(', ', name, section) ~ ('^' || $1 || '$')
    FROM walkover.events
    WHERE CASE WHEN $2::integer IS NULL THEN concat_ws(', ', name, section) ~ $1 AND NOT hidden ELSE event_id = $2 END ORDER BY 1)",
                                      any_case(text), whole_number(text)));
}

std::vector<NamedRow> players_with_id(Transaction& transaction, std::string_view text) {
  const auto after = [&](std::string_view label) { return text.starts_with(label) ? text.substr(label.size()) : text; };
  // A million players may be known from FIDE's lists alone, so their own ids count last.
  return named_rows(transaction.query(R"(
    SELECT player_id, min(name), min(rank) < 5 FROM (
      SELECT player_id, name, CASE WHEN has_events THEN 1 ELSE 5 END AS rank FROM chess.players WHERE player_id = $1
      UNION ALL SELECT player_id, name, 2 FROM walkover.players WHERE member_id = $2
      UNION ALL SELECT player_id, name, 3 FROM chess.players WHERE fide_id = $3
      UNION ALL SELECT player_id, p.name, 4 FROM walkover.player_names n JOIN walkover.players p USING (player_id) WHERE n.national_id = $4) found
    GROUP BY 1 ORDER BY min(rank), 1)",
                                      whole_number(text), after("member:"), whole_number(after("fide:")), text));
}

std::vector<NamedRow> players_called(Transaction& transaction, std::string_view text) {
  return named_rows(transaction.query(R"(
    SELECT player_id, concat_ws(', fide:', p.name, p.fide_id), bool_or(p.name ~ ('^' || $1 || '$') OR s.name ~ ('^' || $1 || '$')) IS TRUE
    FROM walkover.players p LEFT JOIN walkover.player_names s USING (player_id)
    WHERE p.name ~ ALL($2::text[]) OR s.name ~ ALL($2::text[])
    GROUP BY p.player_id ORDER BY 1)",
                                      any_case(text), any_spelling(text)));
}

}  // namespace walkover
