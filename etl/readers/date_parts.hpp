#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/date.hpp"
#include "readers/dates.hpp"

namespace walkover {

/// One date's numbers, before it is known which of them is the day.
class DateParts {
 public:
  explicit DateParts(std::string_view text);

  /// It holds nothing but zeros, question marks and punctuation.
  bool blank() const { return blank_; }
  /// Equal for dates that are written alike, and so in one order.
  std::string form() const;
  /// The date that it is in this order, unless the calendar or the form rules the order out.
  std::optional<Date> in_order(DateOrder order) const;

 private:
  struct Part {
    int value = 0;
    std::size_t digits = 0;  ///< 0 for a month's name.
  };

  void add_digits(std::string_view digits);
  bool allows(DateOrder order) const;

  std::vector<Part> parts_;
  char separator_ = ' ';
  bool blank_ = true;
};

}  // namespace walkover
