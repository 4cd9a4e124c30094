#include "match/players.hpp"

#include "match/groups.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Groups of appearances that never come to hold two FIDE ids, two ids of one federation, or two pins.
class People {
 public:
  explicit People(const std::vector<Appearance>& appearances) : groups_(appearances.size()) {
    for (const Appearance& appearance : appearances) {
      const PlayerName& player_name = appearance.player_name;
      known_.push_back({player_name.fide_id, appearance.manual_group, {}});
      if (!player_name.national_id.empty()) {
        known_.back().national_ids.push_back(player_name.national_id);
      }
    }
  }

  Index of(Index appearance) const { return groups_.of(appearance); }

  /// Joins all, or none if any two conflict: a bare name that fits two people is neither.
  bool join_if_unanimous(std::span<const Keyed> run) {
    Known all;
    for (const Keyed& item : run) {
      if (conflict(all, known_[of(item.index)])) {
        return false;
      }
      absorb(all, known_[of(item.index)]);
    }
    join(run);
    return true;
  }

  /// Joins those that no decision keeps apart.
  void join(std::span<const Keyed> run) {
    for (const Keyed& item : run) {
      const Index a = of(run.front().index);
      const Index b = of(item.index);
      if (a != b && (known_[a].manual_group == 0 || known_[b].manual_group == 0 ||
                     known_[a].manual_group == known_[b].manual_group)) {
        absorb(known_[groups_.join(a, b)], Known(known_[std::max(a, b)]));
      }
    }
  }

  bool has_id(Index appearance) const {
    const Known& known = known_[of(appearance)];
    return known.fide_id != 0 || known.manual_group != 0 || !known.national_ids.empty();
  }

 private:
  struct Known {
    std::uint32_t fide_id = 0;
    std::int32_t manual_group = 0;
    std::vector<std::string_view> national_ids;
  };

  static bool conflict(const Known& a, const Known& b) {
    const auto rivals = [](std::string_view x, std::string_view y) {
      return x != y && x.substr(0, x.find(':')) == y.substr(0, y.find(':'));
    };
    if ((a.manual_group != 0 && b.manual_group != 0) || (a.fide_id != 0 && b.fide_id != 0)) {
      return a.manual_group != 0 && b.manual_group != 0 ? a.manual_group != b.manual_group : a.fide_id != b.fide_id;
    }
    return std::find_first_of(a.national_ids.begin(), a.national_ids.end(), b.national_ids.begin(),
                              b.national_ids.end(), rivals) != a.national_ids.end();
  }

  static void absorb(Known& into, const Known& other) {
    into.fide_id = std::max(into.fide_id, other.fide_id);
    into.manual_group = std::max(into.manual_group, other.manual_group);
    into.national_ids.insert(into.national_ids.end(), other.national_ids.begin(), other.national_ids.end());
    sort_unique(into.national_ids);
  }

  Groups groups_;
  std::vector<Known> known_;
};

template <typename Key, typename Visit>
void for_each_sharing(const std::vector<Appearance>& appearances, const std::vector<Index>& order, Key key,
                      Visit visit) {
  std::vector<Keyed> keyed;
  for (const Index i : order) {
    if (const std::uint64_t value = key(appearances[i]); value != 0) {
      keyed.push_back({value, i});
    }
  }
  for_each_run(keyed, [&](std::span<Keyed> run) {
    if (run.size() > 1) {
      visit(run);
    }
  });
}

MatchedBy matched_by(const Appearance& appearance) {
  if (appearance.manual_group != 0 || appearance.player_name.fide_id != 0) {
    return appearance.manual_group != 0 ? MatchedBy::decision : MatchedBy::fide_id;
  }
  return appearance.player_name.national_id.empty() ? MatchedBy::name : MatchedBy::national_id;
}

}  // namespace

std::vector<Player> gather_players(const std::vector<Appearance>& appearances) {
  std::vector<Index> order(appearances.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](Index a, Index b) { return appearances[a].player_name < appearances[b].player_name; });

  People people(appearances);
  const auto join = [&](std::span<Keyed> run) { people.join(run); };
  for_each_sharing(
      appearances, order, [](const Appearance& one) { return one.manual_group; }, join);
  for_each_sharing(
      appearances, order, [](const Appearance& one) { return one.player_name.fide_id; }, join);
  const auto join_or_leave_apart = [&](std::span<Keyed> run, auto&& undecided) {
    if (!people.join_if_unanimous(run)) {
      std::vector<Keyed> rest;
      std::copy_if(run.begin(), run.end(), std::back_inserter(rest), undecided);
      people.join_if_unanimous(rest);
    }
  };
  for_each_sharing(
      appearances, order,
      [](const Appearance& one) {
        return one.player_name.national_id.empty() ? 0 : hash_of(one.player_name.national_id);
      },
      [&](std::span<Keyed> run) {
        join_or_leave_apart(run, [&](const Keyed& item) { return appearances[item.index].player_name.fide_id == 0; });
      });
  for_each_sharing(
      appearances, order, [](const Appearance& one) { return mix(one.identity, hash_of(one.player_name.namesake)); },
      [&](std::span<Keyed> run) {
        join_or_leave_apart(run, [&](const Keyed& item) { return !people.has_id(item.index); });
      });

  std::vector<Player> players;
  std::vector<Index> places(appearances.size(), no_index);
  for (const Index i : order) {
    const PlayerName& player_name = appearances[i].player_name;
    Index& place = places[people.of(i)];
    if (place == no_index) {
      place = static_cast<Index>(players.size());
      players.push_back({player_name, {}});
    }
    PlayerName& best = players[place].player_name;
    if (name_rank(player_name.name) > name_rank(best.name)) {
      best.name = player_name.name;
    }
    best.fide_id = std::max(best.fide_id, player_name.fide_id);
    best.national_id = std::max(best.national_id, player_name.national_id);
    players[place].appearances.emplace_back(i, matched_by(appearances[i]));
  }
  return players;
}

std::tuple<std::size_t, bool, std::size_t, std::size_t, std::string_view> name_rank(std::string_view name) {
  std::size_t letters = 0;
  std::size_t lower_case = 0;
  std::size_t accents = 0;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    const bool small = c >= 'a' && c <= 'z';
    // Latin letters with accents begin with these bytes. Other scripts do not count, so the Latin spelling wins.
    const bool accented = byte >= 0xC3 && byte <= 0xC8;
    lower_case += small ? 1 : 0;
    accents += accented ? 1 : 0;
    letters += small || accented || (c >= 'A' && c <= 'Z') ? 1 : 0;
  }
  return {letters + accents, name.find(',') != std::string_view::npos, lower_case, name.size(), name};
}

Words words_of(MatchedBy) {
  static constexpr std::string_view words[] = {"name", "national_id", "fide_id", "decision"};
  return words;
}

}  // namespace walkover::match
