#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/list.hpp"

namespace walkover::rating {

/// A system's parameters. Each value holds from some day on. They come from config/systems/, and the list's own file
/// can override them.
class Parameters {
 public:
  /// The values in force on one day.
  class InForce {
   public:
    double operator[](std::string_view name) const { return values_.find(name)->second; }

   private:
    friend class Parameters;
    std::map<std::string, double, std::less<>> values_;
  };

  /// Throws Failure, with the file and the line, for an unknown name or a value that is no number.
  explicit Parameters(const List& list);

  InForce on(Date day) const;

 private:
  struct Change {
    Date from;
    std::string name;
    double value = 0;
  };

  std::vector<Change> changes_;  ///< Later ones outrank earlier ones.
};

}  // namespace walkover::rating
