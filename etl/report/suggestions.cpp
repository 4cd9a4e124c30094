#include "report/suggestions.hpp"

#include <algorithm>
#include <map>

#include "match/name.hpp"
#include "store/read/listings.hpp"

namespace walkover {

ResultTable suggest_players(Transaction& transaction, std::optional<std::int64_t> player) {
  using match::Likeness;
  const QueryRows rows = players_with_shared_keys(transaction, player);
  std::map<std::pair<std::int64_t, std::int64_t>, std::pair<Likeness, const QueryRow*>> best;
  for (const QueryRow& row : rows) {
    const Likeness like = likeness(match::Name(row.text(2)), match::Name(row.text(3)));
    auto& known = best[{row.integer(0), row.integer(1)}];
    known = like > known.first ? std::pair(like, &row) : known;
  }
  ResultTable table{{"player_id", "name", "other_id", "other_name", "why"}};
  for (const auto& [like, why] :
       {std::pair(Likeness::identical, "the same name"), std::pair(Likeness::same_words, "another order or spelling"),
        std::pair(Likeness::compatible, "one is shortened"), std::pair(Likeness::shortened, "one may be cut short"),
        std::pair(Likeness::sounds_alike, "they sound alike")}) {
    for (const auto& [ids, found] : best) {
      if (found.first == like) {
        table.add({ids.first, found.second->text(2), ids.second, found.second->text(3), why});
      }
    }
  }
  return table;
}

}  // namespace walkover
