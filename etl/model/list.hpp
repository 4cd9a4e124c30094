#pragma once

// The values of a rating list that walkover keeps itself. FIDE's lists, which it only reads, are in rating_list.hpp.

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/category.hpp"
#include "model/player.hpp"
#include "model/rating_list.hpp"

namespace walkover::rating {

/// Months counted from January of the year 0. A period is named by its last month, and 0 stands for none.
using Month = int;

constexpr Month month_number(Date date) {
  return date.month == 0 ? 0 : date.year * 12 + date.month - 1;
}

constexpr Date month_date(Month month) {
  return {static_cast<std::uint16_t>(month / 12), static_cast<std::uint8_t>(month % 12 + 1)};
}

inline std::string month_text(Month month) {
  return month_date(month).text();
}

struct List {
  std::int32_t id = 0;
  std::string name;
  std::string system;
  std::optional<RatingKind> kind;  ///< None takes games of any speed.
  std::set<Category> categories;
  Month from = 0;  ///< The first month of play.
  int months = 1;  ///< The months in a period. Quarters follow the calendar.
  bool members_only = false;
  std::string parameters_file;
  std::string parameters;  ///< That file's text; empty for the built-in parameters alone.

  /// The last run whose changes the ratings include. 0 means that all must be rated again.
  std::int32_t rated_run = 0;
  std::string rated_sha256;  ///< A hash of the parameters with which the ratings were worked out.
  Month last_published = 0;

  Month period_of(Month month) const { return month - month % months + months - 1; }
  Month first_period() const { return period_of(from); }
  Month next_to_publish() const { return last_published == 0 ? first_period() : last_published + months; }
};

/// A row of the file of opening ratings.
struct Opening {
  std::uint32_t line = 0;
  std::string member;  ///< Either this or the name may be empty.
  std::string name;
  double rating = 0;
  std::optional<int> games;  ///< None for a rating that is established.
  std::optional<int> k;
  std::optional<double> deviation;
  std::optional<double> volatility;
  std::optional<int> peak;   ///< The highest established rating so far.
  std::optional<int> floor;  ///< The rating below which the player cannot fall.
};

/// Somebody in a list. That is a member, a player who is not a member, or a name in the opening file that no player has
/// yet. Their position among the list's players is their id. It does not change when players are merged, so published
/// figures keep their owner.
struct ListPlayer {
  std::int32_t player = 0;
  std::string member;
  std::string name;
  std::uint32_t opening_line = 0;
  Date birth;
  Date joined;

  bool operator==(const ListPlayer&) const = default;
};

/// All that a system knows of a player between two periods.
struct Standing {
  /// The last period in which the player had a game. For an opening rating, the period before the list's first.
  Month period = 0;
  std::optional<double> rating;
  bool provisional = false;
  int games = 0;
  int k = 0;  ///< 0 where the system has none.
  double deviation = 0;
  double volatility = 0;
  std::vector<std::int32_t> system_state;  ///< Whatever else the system must remember. Each system's file describes it.

  bool operator==(const Standing&) const = default;
};

/// A game as a list counts it.
struct ListGame {
  std::int64_t id = 0;
  std::array<Index, 2> players{};  ///< White and Black, among the list's players.
  std::int32_t event = 0;
  Month period = 0;
  std::int32_t seconds = 0;  ///< Each player's time for 60 moves; 0 if that is unknown or the keeper has set the kind.
  std::uint32_t round = 0;
  Date counted;  ///< As in `Game`.
  Date begun;
  std::array<std::uint8_t, 2> half_points{};
  bool match = false;  ///< Its event has only these two players.
};

}  // namespace walkover::rating
