#include "store/lists/lists.hpp"

#include <fmt/format.h>

#include <sstream>

#include "db/columns.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::string_view opening_columns = "line, member_id, name, rating, games, k, deviation, volatility";
constexpr std::string_view list_player_columns = "player_id, member_id, name, opening_line, birth, joined";

std::vector<rating::ListPlayer> read_list_players(Transaction& transaction, const std::string& query) {
  std::vector<rating::ListPlayer> players;
  for (CopyOut copy(transaction, query); copy.next();) {
    RowReader row(copy);
    players.push_back({row.number(), row.text(), row.text(), row.number<std::uint32_t>(), row.day(), row.day()});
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
    std::istringstream categories(row.text());
    for (std::string category; categories >> category;) {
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
  CopyIn copy(transaction, fmt::format("walkover.list_openings (list_id, {})", opening_columns));
  for (const rating::Opening& opening : openings) {
    RowWriter row(copy, 9);
    row.integer(list.id)
        .integer(opening.line)
        .text_or_null(opening.member)
        .text_or_null(opening.name)
        .real(opening.rating);
    for (const std::optional<int>& number : {opening.games, opening.k}) {
      number ? row.integer(*number) : row.null();
    }
    row.real_or_null(opening.deviation).real_or_null(opening.volatility);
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
                                             opening_columns, list.id));
       copy.next();) {
    RowReader row(copy);
    openings.push_back({row.number<std::uint32_t>(), row.text(), row.text(), row.real().value_or(0),
                        row.optional_number(), row.optional_number(), row.real(), row.real()});
  }
  return openings;
}

std::vector<rating::ListPlayer> load_list_players(Transaction& transaction, const rating::List& list) {
  return read_list_players(
      transaction, fmt::format("SELECT {} FROM walkover.list_players WHERE list_id = {} ORDER BY list_player_id",
                               list_player_columns, list.id));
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
  CopyIn copy(transaction, fmt::format("walkover.list_players (list_id, list_player_id, {})", list_player_columns));
  for (const Index i : changed) {
    const rating::ListPlayer& one = players[i];
    RowWriter row(copy, 8);
    row.integer(list.id).integer(i).integer_or_null(one.player).text_or_null(one.member).text(one.name);
    row.integer_or_null(one.opening_line).day(one.birth).day(one.joined);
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

}  // namespace walkover
