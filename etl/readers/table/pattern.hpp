#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/words.hpp"

namespace walkover {

class Yaml;

/// What a placeholder of a pattern stands for.
WALKOVER_ENUM(Placeholder, any, event, section, site, federation, arbiter, time_control, name, national_id, round,
              rounds, number, rating, date, first_day, last_day, national_rating, start_number, home_team, away_team,
              home_score, away_score, words, member_code, board);

using Captures = std::vector<std::pair<Placeholder, std::string>>;

/// A line of text with placeholders, such as "Round|Runde {round} on {date} {any}". Letter case does not matter, nor do
/// spaces beside punctuation. A bar separates alternative words.
class Pattern {
 public:
  /// Throws Failure for an unknown placeholder.
  explicit Pattern(const Yaml& text);

  /// The text of each placeholder, if the pattern matches the whole text.
  std::optional<Captures> match(std::string_view text) const;

  /// True if the pattern is just `{event}`, and so matches any line.
  bool only_event() const { return only_event_; }
  /// True if the pattern starts with "# ", and so matches only headings.
  bool for_headings() const { return for_headings_; }

 private:
  struct Compiled;

  std::vector<Placeholder> placeholders_;
  std::shared_ptr<Compiled> compiled_;
  bool only_event_ = false;
  std::string signs_;  ///< Its punctuation.
  bool needs_digit_ = false;
  bool for_headings_ = false;
};

}  // namespace walkover
