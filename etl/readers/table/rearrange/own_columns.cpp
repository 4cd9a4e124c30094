#include "readers/table/rearrange/own_columns.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

class OwnColumns {
 public:
  OwnColumns(OwnRows own, const Profile& profile)
      : rows_(std::move(own.rows)),
        labels_(own.labels == nullptr ? Row() : *own.labels),
        used_(std::move(own.name_columns)),
        profile_(profile),
        list_{std::move(own.games)},
        twins_(find_twins(list_.games)),
        twinned_(rows_.size() - static_cast<std::size_t>(std::ranges::count(twins_, no_column))) {}

  std::optional<OwnGameList> read() && {
    constexpr std::size_t fewest_rows = 6;
    const auto byes = static_cast<std::size_t>(std::ranges::count(list_.games, "bye", &OwnGame::opponent));
    if (twinned_ < fewest_rows || 3 * twinned_ < 2 * (rows_.size() - byes) || !read_scores()) {
      return std::nullopt;
    }
    bool has_rounds = false;
    bool has_colours = false;
    for (std::size_t column = 0; column < width(); ++column) {
      if (used_.contains(column)) {
        continue;
      }
      if (!has_rounds && read_rounds(column)) {
        has_rounds = true;
      } else if (!has_colours && read_colours(column)) {
        has_colours = true;
      } else {
        read_other(column);
      }
    }
    return std::move(list_);
  }

 private:
  std::size_t width() const { return rows_.front()->cells.size(); }
  const std::string& text(std::size_t row, std::size_t column) const { return (*rows_[row])[column].text; }
  Field field(std::size_t column) const { return column_of(labels_[column], profile_).field; }

  /// How many rows agree with their twins; 0 unless nearly all do. `agree` takes the places of the two.
  template <typename Agree>
  std::size_t count_agreeing(Agree agree) const {
    std::size_t count = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      count += twins_[row] != no_column && agree(row, twins_[row]) ? 1 : 0;
    }
    return 4 * count >= 3 * twinned_ ? count : 0;
  }

  /// A table may have the opponent's score too. If no label tells the two apart, neither is taken.
  bool read_scores() {
    std::pair<std::size_t, bool> best;
    std::size_t best_column = no_column;
    bool has_rival = false;
    for (std::size_t column = 0; column < width(); ++column) {
      std::vector<OwnGame> scores(rows_.size());
      for (std::size_t row = 0; row < rows_.size() && !used_.contains(column); ++row) {
        read_own_score(text(row, column), profile_, scores[row]);
      }
      const std::pair merit(
          count_agreeing([&](auto row, auto twin) { return make_one_point(scores[row].mark, scores[twin].mark); }),
          field(column) == Field::result);
      if (merit.first != 0 && merit >= best) {
        has_rival = merit == best;
        best = merit;
        best_column = column;
      }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      read_own_score(text(row, best_column), profile_, list_.games[row]);
    }
    used_.insert(best_column);
    return best_column != no_column && !has_rival;
  }

  /// Both rows of a game have the same board too, but only the rounds go up from each of a player's games to the next.
  bool read_rounds(std::size_t column) {
    const auto round_of = [&](std::size_t row) {
      const std::uint32_t number = may_be_date(text(row, column)) ? 0 : first_number(text(row, column));
      return number < 100 ? number : 0;
    };
    std::map<std::string_view, std::uint32_t> last;
    std::size_t rising = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      rising += std::exchange(last[list_.games[row].player], round_of(row)) < round_of(row) ? 1 : 0;
    }
    if ((field(column) != Field::round && (field(column) == Field::board || 10 * rising < 9 * rows_.size())) ||
        count_agreeing([&](auto row, auto twin) { return round_of(row) != 0 && round_of(row) == round_of(twin); }) ==
            0) {
      return false;
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      list_.games[row].round = round_of(row);
    }
    return true;
  }

  /// True also for two letters of an unknown language, which tell nothing.
  bool read_colours(std::size_t column) {
    std::map<std::string, std::size_t> counts;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      ++counts[text(row, column)];
    }
    std::erase_if(counts, [this](const auto& count) { return 4 * count.second < rows_.size(); });
    if (counts.size() != 2 ||
        count_agreeing([&](auto row, auto twin) { return text(row, column) != text(twin, column); }) == 0) {
      return false;
    }
    for (const auto& [white, black] :
         {std::pair(counts.begin()->first, counts.rbegin()->first), {counts.rbegin()->first, counts.begin()->first}}) {
      const auto fits = [&, white = cell_key(white), black = cell_key(black)](const ColourLetters& letters) {
        return (letters.white == white && letters.black == black) || field_of_label(white, profile_) == Field::white;
      };
      for (std::size_t row = 0; row < rows_.size() && std::ranges::any_of(profile_.colours, fits); ++row) {
        const std::string& written = text(row, column);
        list_.games[row].colour = written == white ? Colour::white : written == black ? Colour::black : Colour::unknown;
      }
    }
    return true;
  }

  /// Each name's text in the column, if a name always has the same. That describes the person, and not the game.
  std::optional<std::map<std::string, std::string>> by_name(std::size_t column, std::string OwnGame::*name) const {
    std::map<std::string, std::string> texts;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string& person = list_.games[row].*name;
      if (person != "bye" && texts.emplace(person, text(row, column)).first->second != text(row, column)) {
        return std::nullopt;
      }
    }
    return texts;
  }

  /// Takes the first column of ratings, and keeps a column that may say more of the games.
  void read_other(std::size_t column) {
    const auto of_players = by_name(column, &OwnGame::player);
    const auto of_opponents = by_name(column, &OwnGame::opponent);
    const auto count = [&](bool (*is_kind)(const std::string&)) {
      return static_cast<std::size_t>(
          std::ranges::count_if(rows_, [&](const Row* row) { return is_kind((*row)[column].text); }));
    };
    const std::size_t ratings =
        count([](const std::string& cell) { return whole_number(cell) >= 400U && whole_number(cell) <= 3'000U; });
    const std::size_t numbers =
        count([](const std::string& cell) { return cell.find_first_not_of("0123456789.,+-½") == std::string::npos; });
    const std::size_t dates = count([](const std::string& cell) { return may_be_date(cell); });
    const Field labelled = field(column);
    if (list_.ratings.empty() && 2 * ratings > rows_.size() && of_players.has_value() != of_opponents.has_value() &&
        labelled != Field::born && labelled != Field::national_id) {
      list_.ratings = of_players ? *of_players : *of_opponents;
      list_.rating_field =
          labelled >= Field::rating && labelled <= Field::fide_rating ? labelled : Field::national_rating;
    } else if (labelled >= Field::reason || 2 * dates > rows_.size() ||
               (numbers < rows_.size() && !of_players && !of_opponents)) {
      list_.other_labels.push_back(labelled >= Field::reason ? labels_[column].text : "");
      for (std::size_t row = 0; row < rows_.size(); ++row) {
        list_.games[row].others.push_back(text(row, column));
      }
    }
  }

  Rows rows_;
  Row labels_;
  std::set<std::size_t> used_;
  const Profile& profile_;
  OwnGameList list_;
  std::vector<std::size_t> twins_;
  std::size_t twinned_;
};

}  // namespace

std::optional<OwnGameList> read_own_columns(OwnRows own, const Profile& profile) {
  return OwnColumns(std::move(own), profile).read();
}

}  // namespace walkover
