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
/// A number with no unit is taken as seconds from this size on, because no clock is set to 180 minutes.
constexpr int least_bare_seconds = 180;
constexpr int longest_increment = 60;
constexpr std::size_t longest_text = 400;

/// A number, with the words or signs on either side of it.
struct NumberInText {
  std::string before;
  int value = 0;
  std::string after;
};

std::vector<NumberInText> numbers_in(std::string text) {
  static const RE2 seconds_sign("\"|''|’’|”|″");
  static const RE2 minutes_sign("'|’|′|´");
  static const RE2 hours_and_minutes(R"((^|[^\d:/+])([0-3])(?::|h ?)([0-5]\d)($|[^\d/]))");
  static const RE2 fraction(R"((\+ ?\d+)\.\d+)");
  static const RE2 token(R"((\d+|\pL+|[+/]))");
  RE2::GlobalReplace(&text, seconds_sign, " s ");
  RE2::GlobalReplace(&text, minutes_sign, " m ");
  RE2::GlobalReplace(&text, hours_and_minutes, R"(\1\2 h \3 m \4)");
  RE2::GlobalReplace(&text, fraction, R"(\1)");
  std::vector<NumberInText> numbers;
  std::string last;
  std::string next;
  for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, token, &next); last = next) {
    if (!last.empty() && is_digit(last.front()) && !numbers.empty()) {
      numbers.back().after = next;
    }
    if (is_digit(next.front())) {
      numbers.push_back({last, static_cast<int>(std::min(whole_number(next).value_or(0), 500'000U))});
    }
  }
  return numbers;
}

/// Adds up the periods that begin within the counted moves, and the first increment.
class ClockPeriods {
 public:
  void add_time(std::int64_t seconds) { times_.push_back(seconds); }
  /// Adds to the last period, as the minutes of "1 h 30 min" do.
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

ClockPeriods periods_of(const ClockRules& rules, const std::vector<NumberInText>& numbers, bool bare_seconds) {
  const auto unit_of = [&](const std::string& word) {
    const auto found = rules.units.find(word);
    return found == rules.units.end() ? std::nullopt : std::optional(found->second);
  };
  ClockPeriods periods;
  bool after_time = false;
  for (const auto& [before, value, after] : numbers) {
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
      // A move number, as in "from move 1", adds nothing.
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
  // PGN counts seconds, but people write "3+2" or "90+30" in minutes. A tag is read as minutes if it would give under
  // 15 seconds, or under three minutes with an increment of 5 or more, since hardly any game is played so.
  constexpr int least_tag_seconds = 15;
  constexpr int least_suspect_increment = 5;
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
    control.read_as_minutes =
        fraction.empty() && base > 0 && base < least_bare_seconds &&
        (base < least_tag_seconds || whole_number(increment).value_or(0) >= least_suspect_increment);
    bare_seconds = !control.read_as_minutes;
  }
  const ClockPeriods periods = periods_of(rules, numbers_in(folded), bare_seconds);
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
