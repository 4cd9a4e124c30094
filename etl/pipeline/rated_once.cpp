#include "pipeline/rated_once.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>

#include <bit>
#include <filesystem>

#include "model/hash.hpp"

namespace walkover {
namespace {

constexpr std::uint16_t least_plies_of_a_copy = 20;
constexpr std::size_t slots_a_key = 32;

/// The two ways in which games can be copies.
enum class Sign : std::uint8_t { moves, round };

/// Equal for two games that may be copies in that way; 0 if the game cannot be.
std::uint64_t copy_key(const RatedGame& game, Sign sign) {
  if (game.white == 0 || game.black == 0 ||
      (sign == Sign::moves ? game.plies < least_plies_of_a_copy : game.round == 0)) {
    return 0;
  }
  const std::uint64_t pair = std::uint64_t{std::min(game.white, game.black)} << 32U | std::max(game.white, game.black);
  const Result result = game.white < game.black ? game.result : reversed(game.result);
  return sign == Sign::moves ? mix(pair, std::uint64_t{game.plies} << 32U | game.moves.whole)
                             : mix(~pair, std::uint64_t{game.round} << 8U | static_cast<std::uint8_t>(result));
}

/// The source by which a game counts: its table if it has one.
std::int32_t source_of(const RatedGame& game) {
  return game.table_source != 0 ? game.table_source : game.record_source;
}

/// The source in which `line` is.
std::int32_t shown_source_of(const RatedGame& game) {
  return game.record_source != 0 ? game.record_source : game.table_source;
}

/// For two games with the same key.
bool are_copies(const RatedGames& rated, const RatedGame& a, const RatedGame& b, Sign sign) {
  const bool other_tags = a.game_tag != 0 && b.game_tag != 0 && a.game_tag != b.game_tag;
  if (sign == Sign::moves) {
    const bool one_source = a.record_source == b.record_source;
    const bool rounds = a.round != 0 && b.round != 0;
    // Two broadcasts of one round give a game two addresses.
    return !(other_tags && (one_source || !rounds)) &&
           !(one_source && rounds && a.round != b.round && a.result == Result::draw && b.result == Result::draw);
  }
  const bool other_openings = a.plies >= 2 && b.plies >= 2 && !a.moves.shares_start_with(b.moves);
  const RatedEvent& x = rated.events.at(a.event);
  const RatedEvent& y = rated.events.at(b.event);
  const bool two_tables = a.table_source != 0 && b.table_source != 0 && x.name != y.name;
  return source_of(a) != source_of(b) && !other_tags && !other_openings && !two_tables && x.days.gap_to(y.days) == 0;
}

/// Most games share a key with no other. Two bits a slot tell whether one key or several fell into it, and are few
/// enough to stay in the processor's cache.
std::vector<const RatedGame*> games_sharing_a_slot(const RatedGames& rated, std::span<const Sign> signs) {
  const std::size_t last_slot = std::bit_ceil(rated.games.size() * signs.size() * slots_a_key) - 1;
  std::vector<bool> once(last_slot + 1);
  std::vector<bool> twice(last_slot + 1);
  for (const RatedGame& game : rated.games) {
    for (const Sign sign : signs) {
      if (const std::uint64_t key = copy_key(game, sign); key != 0) {
        (once[key & last_slot] ? twice : once)[key & last_slot] = true;
      }
    }
  }
  std::vector<const RatedGame*> games;
  for (const RatedGame& game : rated.games) {
    const auto shared = [&](Sign sign) -> bool { return twice[copy_key(game, sign) & last_slot]; };
    if (game.first_copy != 0 || std::ranges::any_of(signs, shared)) {
      games.push_back(&game);
    }
  }
  return games;
}

/// The games that are held now, or have their moves in common with another, or their round with another source's.
std::vector<const RatedGame*> games_sharing_a_key(const RatedGames& rated) {
  static constexpr Sign both[] = {Sign::moves, Sign::round};
  const std::span<const Sign> signs = std::span(both).first(rated.sources.size() > 1 ? 2 : 1);
  std::vector<const RatedGame*> games = games_sharing_a_slot(rated, signs);
  struct Holders {
    std::int32_t source = 0;
    bool several = false;
  };
  absl::flat_hash_map<std::uint64_t, Holders> keys;
  for (const RatedGame* game : games) {
    for (const Sign sign : signs) {
      const auto [holders, added] = keys.try_emplace(copy_key(*game, sign), Holders{source_of(*game)});
      holders->second.several |= !added && (sign == Sign::moves || holders->second.source != source_of(*game));
    }
  }
  std::erase_if(games, [&](const RatedGame* game) {
    const auto shared = [&](Sign sign) { return copy_key(*game, sign) != 0 && keys.at(copy_key(*game, sign)).several; };
    return game->first_copy == 0 && std::ranges::none_of(signs, shared);
  });
  return games;
}

}  // namespace

std::vector<CopyHold> find_second_copies(const RatedGames& rated) {
  std::vector<const RatedGame*> games = games_sharing_a_key(rated);
  // The first copy is the one with a ruling, then one in a table, then the one with more moves, the earlier date or the
  // lower hash of its source. Which was imported first plays no part.
  std::ranges::sort(games, {}, [&](const RatedGame* game) {
    return std::tuple(!game->ruled, game->table_source == 0, -game->plies, !game->date.known(), game->date,
                      std::string_view(rated.sources.at(shown_source_of(*game)).sha256), game->line, game->round);
  });
  std::vector<CopyHold> holds;
  absl::flat_hash_map<std::uint64_t, std::vector<const RatedGame*>> kept;
  for (const RatedGame* game : games) {
    const RatedGame* first = nullptr;
    for (const Sign sign : {Sign::moves, Sign::round}) {
      const auto others = game->ruled || first != nullptr ? kept.end() : kept.find(copy_key(*game, sign));
      if (others != kept.end()) {
        const auto found = std::ranges::find_if(
            others->second, [&](const RatedGame* other) { return are_copies(rated, *other, *game, sign); });
        first = found == others->second.end() ? nullptr : *found;
      }
    }
    for (const Sign sign : {Sign::moves, Sign::round}) {
      if (first == nullptr && copy_key(*game, sign) != 0) {
        kept[copy_key(*game, sign)].push_back(game);
      }
    }
    if (game->first_copy != (first != nullptr ? first->id : 0)) {
      holds.push_back({game, first});
    }
  }
  return holds;
}

std::vector<std::string> report_second_copies(const RatedGames& rated, const std::vector<CopyHold>& holds,
                                              Summary& summary) {
  std::vector<std::string> messages;
  for (const auto& [game, first] : holds) {
    if (game->in_summary && (first == nullptr || game->first_copy == 0)) {
      summary.recount(game->reason, first != nullptr ? Rated::hold : Rated::yes);
    }
    std::string& message = messages.emplace_back();
    if (first != nullptr) {
      const bool same_moves =
          copy_key(*game, Sign::moves) != 0 && copy_key(*game, Sign::moves) == copy_key(*first, Sign::moves);
      message = fmt::format("the game at {}:{} has the same {}, so only that one is rated; rule on this one",
                            std::filesystem::path(rated.sources.at(shown_source_of(*first)).path).filename().string(),
                            first->line, same_moves ? "players and moves" : "players, round and result");
      summary.notices.push_back({rated.sources.at(shown_source_of(*game)).shown, game->line,
                                 std::string(rated_twice_code), Severity::review, false, message, game->id});
    }
  }
  return messages;
}

}  // namespace walkover
