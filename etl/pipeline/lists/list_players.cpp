#include "pipeline/lists/list_players.hpp"

#include <fmt/format.h>

#include <numeric>
#include "model/sorted_groups.hpp"
#include "pipeline/members.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"

namespace walkover {

ListPlayers::ListPlayers(Transaction& transaction, const rating::List& list, const rating::System& system,
                         PlayerScope scope)
    : transaction_(transaction), scope_(scope), list_(list), system_(system), uses_ages_(system.traits().uses_ages) {
  if (loads_as_needed()) {
    return;
  }
  openings_ = load_openings(transaction, list);
  stored_ = load_list_players(transaction, list);
  people_ = load_people(transaction);
  for (Index person = 0; person < people_.size(); ++person) {
    const rating::ListPlayer& one = people_[person] = without_unused_dates(std::move(people_[person]));
    if (one.player != 0) {
      by_player_.emplace(one.player, person);
    }
    if (!one.member.empty()) {
      by_member_.emplace(one.member, person);
    }
  }
  give_out_openings();
  find_places();
}

rating::ListPlayer ListPlayers::without_unused_dates(rating::ListPlayer one) const {
  if (!uses_ages_) {
    one.birth = one.joined = {};
  }
  return one;
}

void ListPlayers::load(std::vector<std::int32_t> players) {
  sort_unique(players);
  std::erase_if(players, [&](std::int32_t player) { return player == 0 || by_player_.contains(player); });
  if (players.empty()) {
    return;
  }
  for (const auto& [now, stored, place] : load_placed_people(transaction_, list_, players)) {
    const auto person = static_cast<Index>(people_.size());
    const rating::ListPlayer& one = people_.emplace_back(without_unused_dates(now));
    const bool differs =
        std::tie(one.member, one.birth, one.joined) != std::tie(stored.member, stored.birth, stored.joined);
    changed_ = changed_ || (place != no_index && differs);
    by_player_.emplace(one.player, person);
    places_.push_back(person);
    players_.push_back(one);
    stored_places_.push_back(place);
  }
}

std::vector<rating::Standing> ListPlayers::standings_before(rating::Month period,
                                                            std::optional<std::vector<Index>> places) const {
  if (!places) {
    places.emplace(players_.size());
    std::iota(places->begin(), places->end(), 0);
  }
  sort_unique(*places);
  std::vector<Index> stored(places->size());
  std::ranges::transform(*places, stored.begin(), [&](Index place) { return stored_place(place); });
  std::vector<rating::Standing> found = load_standings(transaction_, list_, period, stored);
  std::vector<rating::Standing> standings(players_.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    standings[(*places)[i]] = std::move(found[i]);
  }
  return standings;
}

void ListPlayers::give_out_openings() {
  std::optional<match::Register> members;
  std::unordered_map<std::uint64_t, std::set<Index>> by_name;  // By identity, and by the words in any order.
  if (std::ranges::any_of(openings_, [](const rating::Opening& one) { return one.member.empty(); })) {
    members.emplace(stored_register(transaction_));
    for (const QueryRow& row : run_query(transaction_, "names_with_ids")) {
      const NameParts name = match::split_name(row.text("name"));
      for (const std::uint64_t key : {name.identity, match::words_key(name)}) {
        by_name[key].insert(by_player_.at(row.get<std::int32_t>("player_id")));
      }
    }
  }
  for (const rating::Opening& opening : openings_) {
    const std::string member = opening.member.empty() ? members->membership_of({opening.name}).member : opening.member;
    const NameParts parts = match::split_name(opening.name);
    const std::set<Index> fits =
        !member.empty() ? std::set{by_member_.at(member)}
                        : by_name[by_name.contains(parts.identity) ? parts.identity : match::words_key(parts)];
    Index person = fits.size() == 1 ? *fits.begin() : no_index;
    const std::string name = opening.name.empty() ? people_[person].name : opening.name;
    if (fits.size() > 1) {
      doubts_.push_back(
          fmt::format("the opening rating of '{}' on line {} fits {} players, so none has it; merge them, or assign "
                      "one to the member",
                      name, opening.line, fits.size()));
    } else if (person != no_index && people_[person].opening_line != 0) {
      doubts_.push_back(fmt::format("'{}' has the opening ratings of lines {} and {}, and starts from the first", name,
                                    people_[person].opening_line, opening.line));
      person = no_index;
    }
    if (person == no_index) {
      person = static_cast<Index>(people_.size());
      people_.push_back({.name = name});
    }
    people_[person].opening_line = opening.line;
    by_opening_.emplace(opening.line, person);
  }
}

void ListPlayers::find_places() {
  places_.assign(people_.size(), no_index);
  std::vector<bool> taken(stored_.size());
  const auto claim_by = [&](const auto& people, auto rating::ListPlayer::*key) {
    for (Index place = 0; place < stored_.size(); ++place) {
      if (const auto found = people.find(stored_[place].*key);
          !taken[place] && found != people.end() && places_[found->second] == no_index) {
        places_[found->second] = place;
        players_[place] = people_[found->second];
        taken[place] = true;
      }
    }
  };
  for (const rating::ListPlayer& old : stored_) {
    players_.push_back({.name = old.name, .birth = old.birth, .joined = old.joined});
  }
  claim_by(by_member_, &rating::ListPlayer::member);
  claim_by(by_player_, &rating::ListPlayer::player);
  claim_by(by_opening_, &rating::ListPlayer::opening_line);
  for (const rating::Opening& opening : openings_) {
    const Index place = place_person(by_opening_.at(opening.line));
    changed_ = changed_ || place >= stored_.size();
  }
  const auto inputs = [](const rating::ListPlayer& one) {
    return std::tie(one.member, one.opening_line, one.birth, one.joined);
  };
  for (Index place = 0; place < stored_.size(); ++place) {
    const auto person = by_player_.find(stored_[place].player);
    const bool has_other_place = person != by_player_.end() && places_[person->second] != place;
    changed_ = changed_ || has_other_place || inputs(players_[place]) != inputs(stored_[place]);
  }
}

Index ListPlayers::place_person(Index person) {
  if (places_[person] == no_index) {
    places_[person] = static_cast<Index>(players_.size());
    players_.push_back(people_[person]);
  }
  return places_[person];
}

Index ListPlayers::place_of(std::int32_t player) {
  return place_person(by_player_.at(player));
}

std::vector<rating::Standing> ListPlayers::opening_standings() const {
  const rating::Month period = list_.first_period() - list_.months;
  std::vector<rating::Standing> standings(players_.size());
  for (const rating::Opening& opening : openings_) {
    const Index place = places_[by_opening_.at(opening.line)];
    standings[place] = system_.open(opening, players_[place], period);
    standings[place].period = period;
  }
  return standings;
}

}  // namespace walkover
