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
enum class Blank : std::uint8_t {
  any,
  event,
  section,
  site,
  federation,
  arbiter,
  time_control,
  name,
  national_id,
  round,
  rounds,
  number,
  rating,
  date,
  first_day,
  last_day,
};

using Filling = std::vector<std::pair<Blank, std::string>>;

/// A line of text with blanks, such as "Round|Runde {round} on {date} {any}". Letter case does not matter, nor do
/// spaces beside punctuation; a bar stands between words of which any one may be there.
class Pattern {
 public:
  /// Throws Failure for an unknown placeholder.
  explicit Pattern(const Yaml& text);

  /// What stands in the blanks, when the pattern covers the whole text.
  std::optional<Filling> match(std::string_view text) const;

  /// It is `{event}` and no more, so it fits any line.
  bool only_event() const { return only_event_; }
  /// It starts with "# ", and is meant for headings alone.
  bool for_headings() const { return for_headings_; }

 private:
  struct Compiled;

  std::vector<Blank> blanks_;
  std::shared_ptr<Compiled> compiled_;
  bool only_event_ = false;
  bool for_headings_ = false;
};

Words words_of(Blank);

}  // namespace walkover
