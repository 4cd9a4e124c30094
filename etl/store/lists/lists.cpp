#include "store/lists/lists.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr auto opening_columns = [](auto& row, auto& opening) {
  row.integer("line", opening.line).text_or_null("member_id", opening.member).text_or_null("name", opening.name);
  row.real("rating", opening.rating).integer("games", opening.games).integer("k", opening.k);
  row.real("deviation", opening.deviation).real("volatility", opening.volatility);
  row.integer("peak", opening.peak).integer("floor", opening.floor);
};

constexpr auto list_player_columns = [](auto& row, auto& one) {
  row.integer_or_null("player_id", one.player).text_or_null("member_id", one.member).text("name", one.name);
  row.integer_or_null("opening_line", one.opening_line).day("birth", one.birth).day("joined", one.joined);
};

std::vector<rating::ListPlayer> read_list_players(Transaction& transaction, const std::string& query) {
  std::vector<rating::ListPlayer> players;
  for (CopyOut copy(transaction, query); copy.next();) {
    players.push_back(read_row<rating::ListPlayer>(copy, list_player_columns));
  }
  return players;
}

}  // namespace

std::vector<rating::List> load_lists(Transaction& transaction) {
  std::vector<rating::List> lists;
  for (const QueryRow& found : transaction.query(R"(
         SELECT list_id, name, system, kind, first_month, months, members_only, parameters_file, parameters, rated_run_id, rated_sha256,
                (SELECT max(period) FROM walkover.list_periods p WHERE p.list_id = l.list_id AND published_run_id IS NOT NULL),
                categories
         FROM walkover.lists l ORDER BY list_id)")) {
    RowReader row(found);
    lists.push_back({row.number(),
                     row.text(),
                     row.text(),
                     row.optional_word<RatingKind>(),
                     {},
                     row.number(),
                     row.number(),
                     row.flag(),
                     row.text(),
                     row.text(),
                     row.number(),
                     row.text(),
                     row.number()});
    for (const std::string_view category : split_at(row.view(), " ")) {
      lists.back().categories.insert(from_word<Category>(category).value());
    }
  }
  return lists;
}

rating::List find_list(Transaction& transaction, std::string_view name) {
  for (rating::List& list : load_lists(transaction)) {
    if (fold(list.name) == fold(name)) {
      return std::move(list);
    }
  }
  throw Failure(
      fmt::format("there is no list '{}'; `walkover lists list` shows the names, and `lists create` makes one", name));
}

void insert_list(Transaction& transaction, rating::List& list, const std::vector<rating::Opening>& openings) {
  std::vector<std::string_view> categories(list.categories.size());
  std::ranges::transform(list.categories, categories.begin(), word<Category>);
  list.id = transaction.value<std::int32_t>("SELECT coalesce(max(list_id), 0) + 1 FROM walkover.lists");
  transaction.execute("INSERT INTO walkover.lists VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)", list.id, list.name,
                      list.system, list.kind ? std::optional(word(*list.kind)) : std::nullopt,
                      fmt::format("{}", fmt::join(categories, " ")), list.from, list.months, list.members_only,
                      list.parameters_file, list.parameters);
  CopyIn copy(transaction, "walkover.list_openings");
  for (const rating::Opening& opening : openings) {
    write_row(copy, opening_columns, opening).integer("list_id", list.id);
  }
  copy.finish();
}

void delete_list(Transaction& transaction, const rating::List& list) {
  for (const char* table : {"list_changes", "list_publications", "list_periods", "list_events", "list_standings",
                            "list_players", "list_openings", "lists"}) {
    transaction.execute(fmt::format("DELETE FROM walkover.{} WHERE list_id = $1", table), list.id);
  }
  transaction.execute("DELETE FROM walkover.touched_events WHERE NOT EXISTS (SELECT FROM walkover.lists)");
}

void mark_list_rated(Transaction& transaction, const rating::List& list, double most_deviation,
                     double provisional_deviation) {
  transaction.execute(
      "UPDATE walkover.lists SET (rated_run_id, rated_sha256, most_deviation, provisional_deviation) = ($2, $3, $4, "
      "$5) WHERE list_id = $1",
      list.id, list.rated_run, list.rated_sha256, fmt::format("{}", most_deviation),
      fmt::format("{}", provisional_deviation));
}

void rate_lists_afresh(Transaction& transaction) {
  transaction.execute("UPDATE walkover.lists SET rated_run_id = 0");
}

bool is_up_to_date(Transaction& transaction, const rating::List& list) {
  return transaction.value<bool>("SELECT up_to_date FROM chess.lists WHERE list = $1", list.name);
}

std::vector<rating::Opening> load_openings(Transaction& transaction, const rating::List& list) {
  std::vector<rating::Opening> openings;
  for (CopyOut copy(transaction, fmt::format("SELECT {} FROM walkover.list_openings WHERE list_id = {} ORDER BY line",
                                             column_list<rating::Opening>(opening_columns), list.id));
       copy.next();) {
    openings.push_back(read_row<rating::Opening>(copy, opening_columns));
  }
  return openings;
}

std::vector<rating::ListPlayer> load_list_players(Transaction& transaction, const rating::List& list) {
  return read_list_players(
      transaction, fmt::format("SELECT {} FROM walkover.list_players WHERE list_id = {} ORDER BY list_player_id",
                               column_list<rating::ListPlayer>(list_player_columns), list.id));
}

void save_list_players(Transaction& transaction, const rating::List& list,
                       const std::vector<rating::ListPlayer>& stored, const std::vector<rating::ListPlayer>& players) {
  std::vector<Index> changed;
  for (Index i = 0; i < players.size(); ++i) {
    if (i >= stored.size() || players[i] != stored[i]) {
      changed.push_back(i);
    }
  }
  transaction.execute("DELETE FROM walkover.list_players WHERE list_id = $1 AND list_player_id = ANY($2)", list.id,
                      changed);
  CopyIn copy(transaction, "walkover.list_players");
  for (const Index i : changed) {
    write_row(copy, list_player_columns, players[i]).integer("list_id", list.id).integer("list_player_id", i);
  }
  copy.finish();
}

std::vector<rating::ListPlayer> load_people(Transaction& transaction) {
  return read_list_players(transaction, R"(
    SELECT p.player_id, member_id, coalesce(m.name, p.name), 0, coalesce(m.birth, b.year * 10000), m.joined
    FROM walkover.players p FULL JOIN walkover.members m USING (member_id)
    LEFT JOIN (SELECT player_id, max(birth_year)::integer AS year FROM walkover.player_names WHERE birth_year IS NOT NULL GROUP BY 1) b
         ON b.player_id = p.player_id)");
}

std::vector<PlacedPerson> load_placed_people(Transaction& transaction, const rating::List& list,
                                             const std::vector<std::int32_t>& players) {
  std::vector<PlacedPerson> people;
  for (const QueryRow& row : transaction.query(R"(
         SELECT p.player_id, p.member_id, coalesce(m.name, p.name), 0,
                coalesce(m.birth, 10000 * (SELECT max(birth_year) FROM walkover.player_names n WHERE n.player_id = p.player_id)), m.joined,
                l.player_id, l.member_id, l.name, l.opening_line, l.birth, l.joined, l.list_player_id
         FROM walkover.players p LEFT JOIN walkover.members m USING (member_id)
         LEFT JOIN walkover.list_players l ON l.player_id = p.player_id AND l.player_id = ANY($2) AND list_id = $1
         WHERE p.player_id = ANY($2))",
                                               list.id, players)) {
    people.push_back(read_row<PlacedPerson>(row, [](auto& reader, PlacedPerson& one) {
      list_player_columns(reader, one.now);
      list_player_columns(reader, one.stored);
      std::optional<Index> place;
      reader.integer("list_player_id", place);
      one.place = place.value_or(no_index);
    }));
  }
  return people;
}

void touch_events(Transaction& transaction, std::int32_t run, const std::vector<EventId>& events) {
  transaction.execute(R"(
    INSERT INTO walkover.touched_events SELECT DISTINCT unnest($1::integer[]), $2::integer WHERE EXISTS (SELECT FROM walkover.lists)
    ON CONFLICT (event_id) DO UPDATE SET run_id = $2)",
                      events, run);
}

void touch_events_of_players(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& players) {
  if (!players.empty()) {
    touch_events(transaction, run,
                 first_column(transaction.query(R"(
      SELECT event_id FROM walkover.pairings WHERE white_id = ANY($1) AND EXISTS (SELECT FROM walkover.lists)
      UNION SELECT event_id FROM walkover.pairings WHERE black_id = ANY($1) AND EXISTS (SELECT FROM walkover.lists))",
                                                players)));
  }
}

std::vector<EventId> events_touched_after(Transaction& transaction, std::int32_t run) {
  return first_column(
      run == 0 ? transaction.query("SELECT event_id FROM walkover.events ORDER BY 1")
               : transaction.query("SELECT event_id FROM walkover.touched_events WHERE run_id > $1 ORDER BY 1", run));
}

}  // namespace walkover
