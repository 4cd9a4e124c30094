#include "rating/time_control.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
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
  double value = 0;
  std::string after;
};

/// Rewrites signs and clock readings as numbers with units: "2x1:30 + 30''" gives "1 h 30 m + 30 s".
std::string with_plain_units(std::string text) {
  static const std::pair<RE2, const char*> rewritings[] = {
      {"\"|''|’’|”|″", " s "},
      {"'|’|′|´", " m "},
      // Chess.com once wrote five minutes and five seconds a move as "5|5".
      {R"(^(\d{1,3}) ?\| ?(\d{1,2})$)", R"(\1 m + \2 s)"},
      // "2x10 min" is ten minutes for each of the two players.
      {R"((^|[^\d.,])2 ?[x×] ?(\d))", R"(\1\2)"},
      {R"((\d) ?½)", R"(\1.5)"},
      {"½", "0.5"},
      {R"((^|[^\d/])(\d\d?),(5|25|75)($|\D))", R"(\1\2.\3\4)"},
      {R"(\+ ?(?:0?0:)?0?0:([0-5]\d)($|[^\d:]))", R"(+ \1 s \2)"},
      {R"((^|[^\d:/+])0?([0-3]):([0-5]\d):00($|\D))", R"(\1\2 h \3 m \4)"},
      // A time with a colon is minutes and seconds if hours would be absurd: "15:00", "3:00 + 2", "1:00 + 1".
      {R"((^|[^\d:/+])(0?[4-9]|[1-9]\d):00($|[^\d/]))", R"(\1\2 m \3)"},
      {R"(^0?(3):00( ?\+))", R"(\1 m \2)"},
      {R"(^0?([12]):00( ?\+ ?0?[0-4](?: s *)?)$)", R"(\1 m \2)"},
      {R"((^|[^\d:/+])0?([0-2]):([0-5]\d)(?: ?h\b)?($|[^\d/]))", R"(\1\2 h \3 m \4)"},
      {R"((^|[^\d:/+.])([0-3])h ?([0-5]\d)($|[^\d/]))", R"(\1\2 h \3 m \4)"},
      // "15/10" is minutes and an increment, since no period has so few moves or so little time.
      {R"(^(1?\d) ?/ ?([0-5]?\d)$)", R"(\1+\2)"},
      {R"(^([23]\d|45|50) ?/ ?([03-9]|1[0-5])$)", R"(\1+\2)"},
      {R"(^(60|[7-9]\d|1\d\d) ?/ ?([12]?\d|30)$)", R"(\1+\2)"}};
  for (const auto& [pattern, rewriting] : rewritings) {
    RE2::GlobalReplace(&text, pattern, rewriting);
  }
  return text;
}

std::vector<NumberInText> numbers_in(const std::string& text) {
  static const RE2 token(R"((\d+(?:\.\d+)?|\pL+|[+/]))");
  constexpr double largest = 500'000;
  std::vector<NumberInText> numbers;
  std::string last;
  std::string next;
  for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, token, &next); last = next) {
    if (!last.empty() && is_digit(last.front()) && !numbers.empty()) {
      numbers.back().after = next;
    }
    if (is_digit(next.front())) {
      double value = largest;
      std::from_chars(next.data(), next.data() + next.size(), value);
      numbers.push_back({last, std::min(value, largest)});
    }
  }
  return numbers;
}

/// Gives each number of a text its role. Then adds up the periods that begin within the counted moves, and the first
/// increment.
class ClockPeriods {
 public:
  ClockPeriods(const ClockRules& rules, bool bare_seconds) : rules_(rules), bare_seconds_(bare_seconds) {}

  /// False if the number has no role.
  bool add(const NumberInText& number) {
    const auto& [before, value, after] = number;
    const auto unit = unit_of(after);
    const bool small = value <= longest_increment || bare_seconds_;
    const bool was_time = std::exchange(after_time_, false);
    if (unit == ClockUnit::counts || (!unit && unit_of(before) == ClockUnit::moves && value <= counted_moves + 1 &&
                                      (value <= 1 || times_.size() > moves_.size() || increment_))) {
      return true;  // "11 rounds" and "from move 1" add nothing.
    }
    if (unit == ClockUnit::hours || unit == ClockUnit::minutes) {
      const double seconds = value * (unit == ClockUnit::hours ? 3600 : 60);
      if (was_time && unit_of(before) == ClockUnit::hours) {
        times_.back() += seconds;  // "1 h 30 min" is one period.
        after_time_ = true;
        return true;
      }
      return add_period(seconds, true);
    }
    if (!unit && is_word(after) && !rules_.links.contains(after)) {
      return false;
    }
    if (unit == ClockUnit::seconds
            ? small
            : !unit && small && after != "/" && (before == "+" || before == "d" || before == "inc")) {
      increment_ = increment_.value_or(static_cast<int>(value));
      return true;
    }
    if (unit == ClockUnit::moves || (!unit && small && (after == "/" || (before == "/" && was_time)))) {
      moves_.push_back(static_cast<int>(value));
      return true;
    }
    if (unit == ClockUnit::seconds || bare_seconds_ || value >= least_bare_seconds) {
      return add_period(value, unit.has_value());
    }
    // In "40/2" the 2 may be hours.
    return (moves_.empty() || value > 2) && add_period(value * 60, false);
  }

  /// 0 if there is no period.
  int seconds() const {
    double total = times_.empty() ? 0 : counted_moves * increment_.value_or(0);
    int moves = 0;
    for (std::size_t i = 0; i < times_.size() && moves < counted_moves; ++i) {
      total += times_[i];
      moves += i < moves_.size() ? moves_[i] : 0;
    }
    return static_cast<int>(std::min<double>(total, INT32_MAX));
  }

 private:
  static bool is_word(const std::string& token) {
    return !token.empty() && !is_digit(token.front()) && token != "+" && token != "/";
  }

  std::optional<ClockUnit> unit_of(const std::string& word) const {
    const auto found = rules_.units.find(word);
    return found == rules_.units.end() ? std::nullopt : std::optional(found->second);
  }

  /// A further period is accepted only if a number of moves ends the previous one. "90 min + 30 min" is allowed without
  /// that, since it is a standard game however it is meant.
  bool add_period(double seconds, bool has_unit) {
    const bool follows = times_.size() <= moves_.size() || (has_unit && times_.front() >= rules_.standard_from * 60);
    times_.push_back(seconds);
    after_time_ = true;
    return follows;
  }

  const ClockRules& rules_;
  bool bare_seconds_;
  bool after_time_ = false;  ///< The last number was a period's time.
  std::vector<double> times_;
  std::vector<int> moves_;
  std::optional<int> increment_;
};

}  // namespace

std::optional<TimeControl> read_time_control(const ClockRules& rules, std::string_view text, ControlField field) {
  static const RE2 odds(R"(w([\d/+:]+)-b([\d/+:]+))");
  static const RE2 plain_tag(R"((\d{1,6})(?:\+(\d{1,6})(\.\d+)?)?)");
  static const RE2 code(R"([\d/+:]+)");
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
  bool bare_seconds = field == ControlField::seconds_code && RE2::FullMatch(folded, code);
  int base = 0;
  if (std::string increment, fraction;
      field == ControlField::pgn_tag && RE2::FullMatch(folded, plain_tag, &base, &increment, &fraction)) {
    control.read_as_minutes =
        fraction.empty() && base > 0 && base < least_bare_seconds &&
        (base < least_tag_seconds || whole_number(increment).value_or(0) >= least_suspect_increment);
    bare_seconds = !control.read_as_minutes;
  }
  ClockPeriods periods(rules, bare_seconds);
  for (const NumberInText& number : numbers_in(bare_seconds ? folded : with_plain_units(folded))) {
    if (!periods.add(number)) {
      return std::nullopt;
    }
  }
  control.seconds = periods.seconds();
  return control.seconds == 0 ? std::nullopt : std::optional(control);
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

}  // namespace walkover::rating
