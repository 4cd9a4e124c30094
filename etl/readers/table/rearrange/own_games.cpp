#include "readers/table/rearrange/own_games.hpp"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "input/text.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// The result of both sides in a spelling of the vocabulary; empty if the marks make no result.
std::string_view result_of_sides(Mark own, Mark other) {
  static const std::map<std::pair<Mark, Mark>, std::string_view> results = {
      {{Mark::win, Mark::loss}, "1-0"},
      {{Mark::draw, Mark::draw}, "½-½"},
      {{Mark::loss, Mark::win}, "0-1"},
      {{Mark::forfeit_win, Mark::forfeit_loss}, "+/-"},
      {{Mark::forfeit_loss, Mark::forfeit_win}, "-/+"},
      {{Mark::forfeit_loss, Mark::forfeit_loss}, "-/-"}};
  const auto found = results.find({own, other});
  return found == results.end() ? "" : found->second;
}

std::string result_of_game(const OwnGame& game, const OwnGame* twin, bool twin_expected) {
  if (game.opponent == "bye") {
    static constexpr std::string_view by_points[] = {"", "0", "½", "1"};
    return std::string(by_points[static_cast<std::size_t>(points_of(game.mark))]);
  }
  if (game.score.empty() && (twin == nullptr || twin->score.empty())) {
    return "";
  }
  const Mark other = twin != nullptr ? twin->mark : twin_expected ? Mark::unreadable : mirror(game.mark);
  const std::string_view result = result_of_sides(game.mark, other);
  const auto in_words = [](const OwnGame* one) {
    return one == nullptr || one->score.empty() ? "nothing" : one->score;
  };
  return result.empty() ? fmt::format("scores {} and {}", in_words(&game), in_words(twin)) : std::string(result);
}

Colour colour_of_game(const OwnGame& game, const OwnGame* twin) {
  if (twin == nullptr || twin->colour == Colour::unknown) {
    return game.colour;
  }
  return game.colour == twin->colour ? Colour::unknown : opposite(twin->colour);
}

}  // namespace

void read_own_score(const std::string& text, const Profile& profile, OwnGame& game) {
  constexpr std::size_t longest_score = 16;
  game.score = text;
  game.mark = Mark::unreadable;
  std::string key = text.size() > longest_score ? "" : cell_key(text);
  if (const auto decoded = profile.grid.read(key)) {
    game.mark = decoded->marks.front();
    return;
  }
  std::erase_if(key, [](char c) { return c == '(' || c == ')' || c == '/'; });
  // B is White in some languages, but in a cell of its own nothing would show that.
  for (const auto& [letter, colour] :
       {std::pair('w', Colour::white), {'b', Colour::black}, {'s', Colour::black}, {'z', Colour::black}}) {
    for (const std::size_t start : {0, 1}) {
      const bool has_letter = key.size() > 1 && (start == 1 ? key.front() : key.back()) == letter;
      if (const auto decoded = has_letter ? profile.grid.read(key.substr(start, key.size() - 1)) : std::nullopt) {
        game.mark = decoded->marks.front();
        game.colour = colour;
        return;
      }
    }
  }
}

bool make_one_point(Mark one, Mark other) {
  return points_of(one) != Points::unknown && points_of(other) != Points::unknown &&
         half_points(points_of(one)) + half_points(points_of(other)) == 2;
}

std::vector<std::size_t> find_twins(const std::vector<OwnGame>& games) {
  std::vector<std::size_t> twins(games.size(), no_column);
  std::multimap<std::pair<std::string_view, std::string_view>, std::size_t> waiting;
  for (std::size_t place = 0; place < games.size(); ++place) {
    const OwnGame& game = games[place];
    const std::pair<std::string_view, std::string_view> wanted(game.opponent, game.player);
    if (const auto twin = waiting.lower_bound(wanted); twin != waiting.end() && twin->first == wanted) {
      twins[twins[place] = twin->second] = place;
      waiting.erase(twin);
    } else if (game.player != game.opponent) {
      waiting.emplace(std::pair(wanted.second, wanted.first), place);
    }
  }
  return twins;
}

void add_game_rows(const OwnGameList& list, Rearranged& into) {
  const std::vector<OwnGame>& games = list.games;
  const std::vector<std::size_t> twins = find_twins(games);
  std::set<std::string_view> tellers;
  for (const OwnGame& game : games) {
    tellers.insert(game.player);
  }
  const auto rating_of = [&list](const std::string& name) {
    const auto found = list.ratings.find(name);
    return found == list.ratings.end() ? "" : found->second;
  };
  const auto rating_label = [&list](std::string_view side) {
    return list.ratings.empty() ? "" : fmt::format("{} {}", side, word(list.rating_field));
  };
  const std::uint32_t table = into.new_table();
  const auto add = [&](std::uint32_t line, std::vector<std::string> texts, const std::vector<std::string>& others) {
    texts.insert(texts.end(), others.begin(), others.end());
    into.rows.push_back({line, {texts.begin(), texts.end()}, table});
  };
  add(games.front().line, {"round", "home", rating_label("home"), "colour", "result", "away", rating_label("away")},
      list.other_labels);

  std::vector<std::size_t> by_round(games.size());
  std::iota(by_round.begin(), by_round.end(), 0);
  std::ranges::stable_sort(by_round, {}, [&games](std::size_t place) { return games[place].round; });
  for (const std::size_t place : by_round) {
    if (twins[place] < place) {
      ++into.second_mentions;
      continue;
    }
    const OwnGame& game = games[place];
    const OwnGame* twin = twins[place] == no_column ? nullptr : &games[twins[place]];
    std::vector<std::string> others = game.others;
    for (std::size_t other = 0; twin != nullptr && other < others.size(); ++other) {
      others[other] = others[other].empty() ? twin->others[other] : others[other];
    }
    const Colour colour = colour_of_game(game, twin);
    add(game.line,
        {game.round == 0 ? "" : std::to_string(game.round), game.player, rating_of(game.player),
         std::string(colour == Colour::unknown ? "" : word(colour)),
         result_of_game(game, twin, !list.told_once && tellers.contains(game.opponent)), game.opponent,
         rating_of(game.opponent)},
        others);
  }
}

std::string name_key(std::string_view name) {
  std::vector<std::string> words = absl::StrSplit(fold_words(name.substr(0, name.find('('))), ' ', absl::SkipEmpty());
  std::ranges::sort(words);
  return absl::StrJoin(words, " ");
}

}  // namespace walkover
