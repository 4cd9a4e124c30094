#include "store/register/members.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "input/text.hpp"
#include "store/read/search.hpp"

namespace walkover {
namespace {

/// A member as it is stored. Each list of names is a text with one name on each line.
struct MemberRow {
  Member member;
  std::string other_names;
  std::string former_names;
};

constexpr auto member_columns = [](auto& row, auto& one) {
  auto& member = one.member;
  row.text("member_id", member.id).text("name", member.name).integer_or_null("fide_id", member.fide_id);
  row.text_or_null("other_names", one.other_names).text_or_null("former_names", one.former_names);
  row.day("birth", member.birth).day("joined", member.joined).text_or_null("sex", member.sex);
  row.text_or_null("club", member.club).text_or_null("federation", member.federation);
};

std::vector<std::string> names_in_lines(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.end()};
}

PlayerName read_player_name(RowReader<QueryRow>& row) {
  return {row.text(), row.number<std::uint32_t>(), row.text(), row.text(), false, row.number<std::uint16_t>()};
}

}  // namespace

std::vector<Member> load_members(Transaction& transaction) {
  std::vector<Member> members;
  for (CopyOut copy(transaction, fmt::format("SELECT {} FROM walkover.members ORDER BY member_id COLLATE \"C\"",
                                             column_list<MemberRow>(member_columns)));
       copy.next();) {
    auto row = read_row<MemberRow>(copy, member_columns);
    row.member.other_names = names_in_lines(row.other_names);
    row.member.former_names = names_in_lines(row.former_names);
    members.push_back(std::move(row.member));
  }
  return members;
}

std::vector<Assignment> load_assignments(Transaction& transaction) {
  std::vector<Assignment> assignments;
  for (const QueryRow& found :
       transaction.query("SELECT name, fide_id, national_id, namesake, birth_year, a.member_id "
                         "FROM walkover.assignments a JOIN walkover.player_names USING (name_id)")) {
    RowReader row(found);
    assignments.push_back({read_player_name(row), row.text()});
  }
  return assignments;
}

void save_members(Transaction& transaction, std::int32_t run, const std::vector<Member>& members,
                  const std::vector<MemberChange>& changes) {
  std::vector<std::string_view> ids(members.size());
  std::ranges::transform(members, ids.begin(), &Member::id);
  transaction.execute("DELETE FROM walkover.members WHERE member_id IN (SELECT unnest($1::text[]))", ids);
  CopyIn copy(transaction, "walkover.members");
  for (const Member& member : members) {
    write_row(copy, member_columns,
              MemberRow{member, fmt::format("{}", fmt::join(member.other_names, "\n")),
                        fmt::format("{}", fmt::join(member.former_names, "\n"))});
  }
  copy.finish();
  CopyIn history(transaction, "walkover.member_changes");
  for (const MemberChange& change : changes) {
    RowWriter row(history);
    row.text("member_id", change.member).integer("run_id", run).text("field", change.field);
    row.text_or_null("before", change.before).text_or_null("after", change.after);
  }
  history.finish();
}

void insert_assignments(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& names,
                        const std::string& member) {
  transaction.execute("INSERT INTO walkover.assignments SELECT unnest($1::integer[]), nullif($2, ''), $3", names,
                      member, run);
}

std::uint64_t delete_assignments(Transaction& transaction, const std::vector<std::int32_t>& names) {
  // The assigned name may since have been replaced by a form of it that has an id. It then has no player, and is found
  // by its identity.
  return transaction.execute(R"(
    DELETE FROM walkover.assignments a USING walkover.player_names assigned JOIN walkover.player_names own USING (identity)
    WHERE assigned.name_id = a.name_id AND own.name_id = ANY($1)
      AND (assigned.name_id = own.name_id OR assigned.player_id IS NULL))",
                             names);
}

std::vector<EventId> delete_event_assignments(Transaction& transaction, const std::vector<std::int32_t>& names,
                                              const std::vector<EventId>& events) {
  return first_column(transaction.query(R"(
    WITH gone AS (
      DELETE FROM walkover.namesakes s
      USING walkover.player_names labelled JOIN walkover.player_names own USING (identity), walkover.headings h
      WHERE labelled.name_id = s.name_id AND own.name_id = ANY($1) AND own.namesake = s.label AND starts_with(s.label, $2)
        AND h.heading_id = s.heading_id AND (cardinality($3::integer[]) = 0 OR h.event_id = ANY($3))
      RETURNING h.event_id)
    SELECT DISTINCT event_id FROM gone WHERE event_id IS NOT NULL)",
                                        names, member_label, events));
}

std::int32_t player_of_member(Transaction& transaction, const std::string& member) {
  return transaction.value<std::int32_t>(
      "SELECT coalesce(min(player_id), 0) FROM walkover.players WHERE member_id = $1", member);
}

std::vector<UnmatchedPlayer> unmatched_players(Transaction& transaction) {
  std::vector<UnmatchedPlayer> players;
  for (const QueryRow& found : transaction.query(R"(
         SELECT player_id, (array_agg(n.name ORDER BY n.name <> p.name))[1], p.fide_id, p.national_id, max(n.namesake), max(n.birth_year),
                coalesce(max(w.games), 0) + coalesce(max(b.games), 0) AS games
         FROM walkover.players p JOIN walkover.player_names n USING (player_id)
         LEFT JOIN (SELECT white_id, count(*) AS games FROM walkover.pairings WHERE black_name_id IS NOT NULL GROUP BY 1) w ON white_id = player_id
         LEFT JOIN (SELECT black_id, count(*) AS games FROM walkover.pairings GROUP BY 1) b ON black_id = player_id
         WHERE p.member_id IS NULL
         GROUP BY p.player_id, p.fide_id, p.national_id ORDER BY games DESC, 2, 1)")) {
    RowReader row(found);
    players.push_back({row.number(), read_player_name(row), row.number<std::int64_t>()});
  }
  return players;
}

std::map<std::int32_t, std::string> other_spellings(Transaction& transaction,
                                                    const std::vector<std::int32_t>& players) {
  std::map<std::int32_t, std::string> spellings;
  for (const QueryRow& row : transaction.query(R"(
         SELECT player_id, string_agg(DISTINCT n.name, '; ') FROM walkover.players p JOIN walkover.player_names n USING (player_id)
         WHERE player_id = ANY($1) AND n.name <> p.name GROUP BY 1)",
                                               players)) {
    spellings.emplace(row.integer(0), row.text(1));
  }
  return spellings;
}

QueryRows list_members(Transaction& transaction, const Filter& filter) {
  return transaction.query(R"(
    SELECT member_id, name, birth_year, sex, club, federation, fide_id, player_id FROM chess.members
    WHERE member_id = $1 OR concat_ws(' ', name, array_to_string(other_names, ' '), club) ~ ALL($3::text[])
    ORDER BY name, member_id LIMIT $2)",
                           filter.text, filter.limit, any_spelling(filter.text.value_or("")));
}

QueryRows members_called(Transaction& transaction, const std::string& text) {
  return transaction.query(R"(
    WITH fits AS (
      SELECT member_id, name, name ~ ('^' || $1 || '$') AS whole FROM chess.members
      WHERE CASE WHEN $3::integer IS NULL THEN concat_ws(' ', name, array_to_string(other_names, ' ')) ~ ALL($2::text[]) ELSE fide_id = $3 END)
    SELECT member_id, name FROM fits WHERE whole OR NOT EXISTS (SELECT FROM fits WHERE whole) ORDER BY name, member_id LIMIT 6)",
                           any_case(text), any_spelling(text), whole_number(text));
}

}  // namespace walkover
