#include "pipeline/hold_copies.hpp"

#include <absl/container/flat_hash_set.h>

#include "model/sorted_groups.hpp"
#include "pipeline/rated_once.hpp"
#include "store/lists/lists.hpp"
#include "store/read/candidates.hpp"
#include "store/read/rated_games.hpp"
#include "store/write/second_copies.hpp"

namespace walkover {
namespace {

/// Looking up one pair of players in the indexes costs as much as scanning so many stored games.
constexpr std::uint64_t games_scanned_per_lookup = 32;
/// If two players have more new games than this, loading a stored game of theirs is quicker than testing it against
/// each.
constexpr std::size_t most_games_tested = 500;

class CopyFinder {
 public:
  CopyFinder(Run& run, const CopyCheck& check, RatedGames& rated)
      : run_(run), transaction_(run.transaction()), check_(check), rated_(rated) {}

  std::vector<CopyHold> find() {
    if (run_.stored_records == 0) {
      std::vector<Suspects> suspects = find_suspects(rated_);
      clear_small_shares(rated_, suspects);
      return holds_for(rated_, suspects);
    }
    load_manual_groups(transaction_, rated_);
    load_players_of_batch();
    std::vector<GamePlace> to_check = games_to_check_again(transaction_, check_.changed_games, check_.changed_players);
    std::vector<CopySigns> sought;
    places_.reserve(rated_.games.size());
    sought.reserve(rated_.games.size());
    for (Index game = 0; game < rated_.games.size(); ++game) {
      places_[rated_.games[game].id] = game;
      sought.push_back(signs_of(rated_.games[game]));
    }

    for (const bool all_at_hand = has_every_event(transaction_, check_.whole_events);;) {
      start_checking(to_check, sought);
      if (!all_at_hand) {
        load_possible_copies(std::exchange(sought, {}));
      }
      std::vector<Suspects> suspects = find_suspects(rated_);
      count_events_of(suspects);
      clear_small_shares(rated_, suspects);
      to_check = affected_but_unchecked(suspects);
      if (to_check.empty()) {
        return holds_for(rated_, suspects);
      }
    }
  }

 private:
  void load_players_of_batch() {
    std::vector<std::int32_t> missing;
    for (const RatedGame& game : rated_.games) {
      std::ranges::copy_if(std::array{game.white, game.black}, std::back_inserter(missing),
                           [&](std::int32_t player) { return !rated_.players.contains(player); });
    }
    sort_unique(missing);
    load_rated_players(transaction_, missing, std::nullopt, rated_.players);
  }

  void load(std::vector<GamePlace> games) {
    std::erase_if(games, [&](GamePlace game) { return !places_.try_emplace(game.game, no_index).second; });
    const auto first = static_cast<Index>(rated_.games.size());
    load_rated_games(transaction_, games, rated_);
    for (Index game = first; game < rated_.games.size(); ++game) {
      places_[rated_.games[game].id] = game;
    }
  }

  /// Null for a game that is not loaded, or that does not count for the check.
  RatedGame* loaded(GameId game) {
    const auto place = places_.find(game);
    return place == places_.end() || place->second == no_index ? nullptr : &rated_.games[place->second];
  }

  void start_checking(const std::vector<GamePlace>& games, std::vector<CopySigns>& sought) {
    const std::vector<GamePlace> all = games.empty() ? games : with_rest_of_events(transaction_, games);
    load(all);
    for (const GamePlace place : all) {
      if (RatedGame* game = loaded(place.game); game != nullptr && !game->checked) {
        game->checked = true;
        sought.push_back(signs_of(*game));
      }
    }
  }

  /// The pairs of players who are like those of the games, both ways round; or just the players, if the pairs are so
  /// many that a scan is quicker.
  SoughtPlayers like_players(const std::vector<CopySigns>& games) const {
    absl::flat_hash_map<std::int32_t, std::vector<std::int32_t>> by_sound;
    for (const auto& [id, player] : rated_.players) {
      for (const std::int32_t key : player.surnames) {
        by_sound[key >> initial_bits].push_back(id);
      }
    }
    const auto like = [&](std::int32_t player) {
      std::vector<std::int32_t> found;
      const auto own = rated_.players.find(player);
      for (const std::int32_t key : own == rated_.players.end() ? SurnameKeys() : own->second.surnames) {
        if (key != 0) {
          std::ranges::copy_if(by_sound[key >> initial_bits], std::back_inserter(found), [&](std::int32_t other) {
            return surnames_fit(own->second.surnames, rated_.players.at(other).surnames);
          });
        }
      }
      sort_unique(found);
      return found;
    };
    std::vector<PlayerPair> pairs(games.size());
    std::ranges::transform(games, pairs.begin(),
                           [](const CopySigns& game) { return PlayerPair(game.white, game.black); });
    sort_unique(pairs);
    absl::flat_hash_map<std::int32_t, std::vector<std::int32_t>> likes;
    std::size_t lookups = 0;
    for (const auto& [white, black] : pairs) {
      for (const std::int32_t player : {white, black}) {
        if (!likes.contains(player)) {
          likes[player] = like(player);
        }
      }
      lookups += 2 * likes[white].size() * likes[black].size();
    }
    if (lookups * games_scanned_per_lookup > run_.stored_records) {
      std::vector<std::int32_t> players;
      for (const auto& [player, others] : likes) {
        players.insert(players.end(), others.begin(), others.end());
      }
      sort_unique(players);
      return players;
    }
    std::vector<PlayerPair> all;
    for (const auto& [white, black] : pairs) {
      for (const std::int32_t one : likes.at(white)) {
        for (const std::int32_t other : likes.at(black)) {
          all.insert(all.end(), {{one, other}, {other, one}});
        }
      }
    }
    sort_unique(all);
    return all;
  }

  /// Loads the stored games that may be suspects together with one of these.
  void load_possible_copies(const std::vector<CopySigns>& sought) {
    absl::flat_hash_map<PlayerPair, absl::InlinedVector<Index, 2>> by_sounds(sought.size());
    absl::flat_hash_set<std::int32_t> sounds;
    for (Index game = 0; game < sought.size(); ++game) {
      for_each_sounds(rated_.players, sought[game].white, sought[game].black, [&](PlayerPair two) {
        by_sounds[two].push_back(game);
        sounds.insert({two.first, two.second});
      });
    }
    if (by_sounds.empty()) {
      return;
    }
    const bool by_index = check_.lookup == Lookup::by_index;
    load_rated_players(transaction_, std::nullopt,
                       by_index ? std::optional(std::vector(sounds.begin(), sounds.end())) : std::nullopt,
                       rated_.players);

    std::vector<GamePlace> games;
    const auto visit = [&](const StoredSigns& stored) {
      const auto fits = [&](Index game) { return may_be_suspects(rated_.players, sought[game], stored.signs); };
      for_each_sounds(rated_.players, stored.signs.white, stored.signs.black, [&](PlayerPair two) {
        const auto found = by_sounds.find(two);
        if (found != by_sounds.end() && (stored.must_load || found->second.size() > most_games_tested ||
                                         std::ranges::any_of(found->second, fits))) {
          games.push_back(stored.place);
        }
      });
    };
    for_each_game_between(transaction_, by_index ? like_players(sought) : SoughtPlayers(), check_.whole_events, visit);
    load(std::move(games));
  }

  void count_events_of(const std::vector<Suspects>& suspects) {
    std::vector<EventId> events;
    for (const Suspects& pair : suspects) {
      std::ranges::copy_if(std::array{pair.one->event, pair.other->event}, std::back_inserter(events),
                           [&](EventId id) { return !rated_.events.at(id).games && !rated_.events.at(id).roundless; });
    }
    sort_unique(events);
    if (!events.empty()) {
      count_games_of_events(transaction_, events, rated_);
    }
  }

  /// The games that may have to be held or released, but whose other copies are not at hand yet.
  std::vector<GamePlace> affected_but_unchecked(const std::vector<Suspects>& suspects) {
    std::vector<GamePlace> games;
    const auto add = [&](const RatedGame& game) {
      if (!game.checked) {
        games.push_back({game.event, game.id});
      }
    };
    for (const Suspects& pair : suspects) {
      add(*pair.one);
      add(*pair.other);
    }
    for (const RatedGame& game : rated_.games) {
      if (const RatedGame* first = game.first_copy == 0 ? nullptr : loaded(game.first_copy);
          first != nullptr && first->checked) {
        add(game);
      }
    }
    return games;
  }

  Run& run_;
  Transaction& transaction_;
  const CopyCheck& check_;
  RatedGames& rated_;
  absl::flat_hash_map<GameId, Index> places_;  ///< Among the rated games, for each game that was asked for.
};

}  // namespace

void hold_second_copies(Run& run, const CopyCheck& check, RatedGames& rated) {
  const std::vector<CopyHold> holds = CopyFinder(run, check, rated).find();
  if (holds.empty()) {
    return;
  }
  run.wrote = true;
  const std::vector<std::string> messages = report_second_copies(rated, holds, run.summary());
  for (HoldChange& change : apply_holds(run.transaction(), run.id(), run.counters(), holds, messages)) {
    run.summary().changes.push_back({change.game, change.round, std::move(change.white), std::move(change.black),
                                     change.before, change.after, std::move(change.rule)});
  }
  std::vector<EventId> events;
  events.reserve(holds.size());
  for (const CopyHold& hold : holds) {
    events.push_back(hold.game->event);
  }
  touch_events(run.transaction(), run.id(), events);
}

}  // namespace walkover
