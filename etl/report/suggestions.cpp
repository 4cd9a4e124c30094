#include "report/suggestions.hpp"

#include <map>
#include <set>

#include "db/columns.hpp"
#include "match/players/compare.hpp"
#include "match/players/register.hpp"
#include "model/workers.hpp"
#include "pipeline/run.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"

namespace walkover {
namespace {

struct SuggestedName {
  std::int32_t player = 0;
  PlayerName name;  ///< With the player's ids.
  std::int32_t manual_group = 0;
  std::string member;
  NameParts parts;
};

struct Suggestion {
  match::Likeness like;
  std::int32_t other = 0;
  Index name = 0;
  Index other_name = 0;
};

std::vector<SuggestedName> names_to_suggest(Transaction& transaction) {
  std::vector<SuggestedName> names;
  for (const QueryRow& row : run_query(transaction, "names_with_ids")) {
    names.push_back({row.get<std::int32_t>("player_id"),
                     {row.get<std::string>("name"), static_cast<std::uint32_t>(row.integer("fide_id")),
                      std::string(row.text("national_id"))},
                     static_cast<std::int32_t>(row.integer("manual_group")),
                     std::string(row.text("member_id"))});
  }
  constexpr std::size_t names_per_task = 10'000;
  for_each_in_parallel(names.size(), names_per_task, std::thread::hardware_concurrency(),
                       [&](Index name) { names[name].parts = match::split_name(names[name].name.name); });
  return names;
}

}  // namespace

Suggestions suggest_players(Transaction& transaction, std::int32_t player, match::Likeness least) {
  using match::Likeness;
  const match::Weights weights = weights_of(stored_settings(transaction));
  const std::vector<SuggestedName> names = names_to_suggest(transaction);
  std::vector<Keyed> keys;
  for (Index i = 0; i < names.size(); ++i) {
    match::add_name_keys(names[i].parts, false, i, keys);
    if (names[i].parts.two_words != 0) {
      keys.push_back({names[i].parts.two_words, i});
    }
    // The other keys go by the first words, and would miss "Alder, Ann Marie" beside "Alder, Marie Ann".
    if (names[i].parts.words.size() > 2) {
      keys.push_back({match::words_key(names[i].parts), i});
    }
  }

  std::set<Index> crowded;
  // Each pair is kept under its first player, with that player's likeliest other matches so far.
  std::map<std::int32_t, std::vector<Suggestion>> best;
  std::set<std::int32_t> cut;
  const auto consider = [&](Index i, Index j) {
    const SuggestedName& a = names[i];
    const SuggestedName& b = names[j];
    if (a.player == b.player || differ(a.member, b.member) ||
        (player != 0 && a.player != player && b.player != player)) {
      return;
    }
    const Likeness like = match::likeness(a.parts, b.parts);
    if (like < least || !match::look_alike(a.parts, b.parts)) {
      return;
    }
    const match::Comparison two =
        compare_players(weights, {a.name, a.manual_group}, {b.name, b.manual_group}, {.likeness = like});
    if (!two.forbidden && !two.has(match::Level::player_national_id_differ)) {
      std::vector<Suggestion>& known = best[a.player];
      known.push_back({like, b.player, i, j});
      std::ranges::sort(known, {}, [](const Suggestion& one) {
        return std::tuple(-static_cast<int>(one.like), one.other, one.name, one.other_name);
      });
      std::set<std::int32_t> seen;
      std::erase_if(known, [&](const Suggestion& one) { return !seen.insert(one.other).second; });
      if (player == 0 && known.size() > most_suggestions_per_player) {
        known.pop_back();
        cut.insert(a.player);
      }
    }
  };
  for_each_shared_key(keys, [&](std::span<Keyed> run) {
    const bool too_many = run.size() > weights.limits().max_per_key();
    for (std::size_t i = 0; i < run.size(); ++i) {
      // Comparing all pairs of a very common name would take too long, but comparing one player with them does not.
      if (too_many && player == 0) {
        crowded.insert(run[i].index);
      }
      for (std::size_t j = 0; j < run.size() && (too_many ? names[run[i].index].player == player : j < i); ++j) {
        consider(std::min(run[i].index, run[j].index), std::max(run[i].index, run[j].index));
      }
    }
  });

  std::vector<std::int32_t> players;
  std::vector<std::int32_t> others;
  for (const auto& [id, found] : best) {
    for (const Suggestion& one : found) {
      players.push_back(id);
      others.push_back(one.other);
    }
  }
  for (const QueryRow& row : run_query(transaction, "pairs_who_met", players, others)) {
    std::erase_if(best.at(row.get<std::int32_t>("one")),
                  [&](const Suggestion& one) { return one.other == row.integer("other"); });
  }
  Suggestions suggestions{{{"player_id", "name", "other_id", "other_name", "why"}}, crowded.size(), cut.size()};
  for (const auto& [like, why] :
       {std::pair(Likeness::identical, "the same name"), std::pair(Likeness::same_words, "another order or spelling"),
        std::pair(Likeness::compatible, "one is shortened"), std::pair(Likeness::shortened, "one may be cut short"),
        std::pair(Likeness::sounds_alike, "they sound alike")}) {
    for (const auto& [id, found] : best) {
      for (const Suggestion& one : found) {
        if (one.like == like) {
          suggestions.table.add({id, names[one.name].name.name, one.other, names[one.other_name].name.name, why});
        }
      }
    }
  }
  return suggestions;
}

}  // namespace walkover
