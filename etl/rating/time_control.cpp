#include "rating/time_control.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "input/text.hpp"

namespace walkover::rating {
namespace {

constexpr int counted_moves = 60;
/// No period has so many minutes, so a bare number this large is seconds.
constexpr int least_bare_seconds = 180;
constexpr int longest_increment = 60;
constexpr std::size_t longest_text = 400;

/// A number, with the words or signs on either side of it.
struct Figure {
  std::string before;
  int value = 0;
  std::string after;
};

std::vector<Figure> figures_of(std::string text) {
  static const RE2 seconds_sign("\"|''|’’|”|″");
  static const RE2 minutes_sign("'|’|′|´");
  static const RE2 hours_and_minutes(R"((^|[^\d:/+])([0-3])(?::|h ?)([0-5]\d)($|[^\d/]))");
  static const RE2 fraction(R"((\+ ?\d+)\.\d+)");
  static const RE2 token(R"((\d+|\pL+|[+/]))");
  RE2::GlobalReplace(&text, seconds_sign, " s ");
  RE2::GlobalReplace(&text, minutes_sign, " m ");
  RE2::GlobalReplace(&text, hours_and_minutes, R"(\1\2 h \3 m \4)");
  RE2::GlobalReplace(&text, fraction, R"(\1)");
  std::vector<Figure> figures;
  std::string last;
  std::string next;
  for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, token, &next); last = next) {
    if (!last.empty() && is_digit(last.front()) && !figures.empty()) {
      figures.back().after = next;
    }
    if (is_digit(next.front())) {
      figures.push_back({last, static_cast<int>(std::min(whole_number(next).value_or(0), 500'000U))});
    }
  }
  return figures;
}

/// Adds up the periods that begin within the counted moves, and the first increment.
class Periods {
 public:
  void add_time(std::int64_t seconds) { times_.push_back(seconds); }
  /// The minutes of "1 h 30 min".
  void extend(std::int64_t seconds) { times_.back() += seconds; }
  void add_moves(int moves) { moves_.push_back(moves); }
  void add_increment(int seconds) { increment_ = increment_.value_or(seconds); }
  bool empty() const { return times_.empty(); }

  int seconds() const {
    std::int64_t total = std::int64_t{counted_moves} * increment_.value_or(0);
    int moves = 0;
    for (std::size_t i = 0; i < times_.size() && moves < counted_moves; ++i) {
      total += times_[i];
      moves += i < moves_.size() ? moves_[i] : 0;
    }
    return static_cast<int>(std::min<std::int64_t>(total, INT32_MAX));
  }

 private:
  std::vector<std::int64_t> times_;
  std::vector<int> moves_;
  std::optional<int> increment_;
};

Periods periods_of(const ClockRules& rules, const std::vector<Figure>& figures, bool bare_seconds) {
  const auto unit_of = [&](const std::string& word) {
    const auto found = rules.units.find(word);
    return found == rules.units.end() ? std::nullopt : std::optional(found->second);
  };
  Periods periods;
  bool after_time = false;
  for (const auto& [before, value, after] : figures) {
    const auto unit = unit_of(after);
    const bool small = value <= longest_increment;
    const bool was_time = std::exchange(after_time, false);
    if (unit == ClockUnit::hours || unit == ClockUnit::minutes) {
      const std::int64_t seconds = std::int64_t{value} * (unit == ClockUnit::hours ? 3600 : 60);
      if (was_time && unit_of(before) == ClockUnit::hours) {
        periods.extend(seconds);
      } else {
        periods.add_time(seconds);
      }
      after_time = true;
    } else if (unit == ClockUnit::seconds
                   ? small
                   : !unit && small && after != "/" && (before == "+" || before == "d" || before == "inc")) {
      periods.add_increment(value);
    } else if (!unit && unit_of(before) == ClockUnit::moves) {
      // "From move 1".
    } else if (unit == ClockUnit::moves || (!unit && small && (after == "/" || (before == "/" && was_time)))) {
      periods.add_moves(value);
    } else {
      const bool seconds = unit == ClockUnit::seconds || bare_seconds || value >= least_bare_seconds;
      periods.add_time(std::int64_t{value} * (seconds ? 1 : 60));
      after_time = true;
    }
  }
  return periods;
}

}  // namespace

std::optional<TimeControl> read_time_control(const ClockRules& rules, std::string_view text, Origin origin) {
  static const RE2 odds(R"(w([\d/+:]+)-b([\d/+:]+))");
  static const RE2 plain_tag(R"((\d{1,6})(?:\+(\d{1,6})(\.\d+)?)?)");
  // Neither a server nor an engine match has less than this, or so long an increment on under three minutes.
  constexpr int least_tag_seconds = 15;
  constexpr int telling_increment = 5;
  if (text.size() > longest_text) {
    return std::nullopt;
  }
  std::string folded = fold(text);
  TimeControl control;
  if (std::string white, black; RE2::FullMatch(folded, odds, &white, &black)) {
    control.odds = white != black;
    folded = white;
  }
  bool bare_seconds = false;
  int base = 0;
  if (std::string increment, fraction;
      origin == Origin::pgn && RE2::FullMatch(folded, plain_tag, &base, &increment, &fraction)) {
    control.read_as_minutes = fraction.empty() && base > 0 && base < least_bare_seconds &&
                              (base < least_tag_seconds || whole_number(increment).value_or(0) >= telling_increment);
    bare_seconds = !control.read_as_minutes;
  }
  const Periods periods = periods_of(rules, figures_of(folded), bare_seconds);
  control.seconds = periods.seconds();
  return periods.empty() || control.seconds == 0 ? std::nullopt : std::optional(control);
}

std::optional<RatingKind> kind_of(const ClockRules& rules, const TimeControl& control) {
  if (control.seconds >= rules.standard_from * 60) {
    return RatingKind::standard;
  }
  if (control.seconds > rules.rapid_above * 60) {
    return RatingKind::rapid;
  }
  return control.seconds > rules.blitz_above * 60 ? std::optional(RatingKind::blitz) : std::nullopt;
}

std::optional<RatingKind> kind_named(const ClockRules& rules, std::string_view name) {
  std::set<RatingKind> kinds;
  std::istringstream words(fold_words(name));
  for (std::string word; words >> word;) {
    if (const auto found = rules.names.find(word); found != rules.names.end()) {
      kinds.insert(found->second);
    }
  }
  return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

bool is_too_short(const ClockRules& rules, const TimeControl& control, int rating) {
  return std::ranges::any_of(rules.standard_needs, [&](const auto& need) {
    return rating >= need.first && control.seconds < need.second * 60;
  });
}

}  // namespace walkover::rating
