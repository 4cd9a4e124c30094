#pragma once

#include <string>
#include <vector>

#include "report/table.hpp"

namespace walkover {

/// An answer in several parts, as `show` and `explain` give.
class Report {
 public:
  /// One row, shown as a label and a value a line; an object in JSON.
  void add_record(std::string key, ResultTable table) {
    parts_.push_back({std::move(key), "", std::move(table), true});
  }
  void add_table(std::string key, std::string title, ResultTable table) {
    parts_.push_back({std::move(key), std::move(title), std::move(table), false});
  }

  /// JSON is one object with a field a part. CSV, which holds a single table, has a row a value.
  std::string render(OutputFormat format) const;

 private:
  struct Part {
    std::string key;
    std::string title;
    ResultTable table;
    bool record = false;
  };

  std::string as_text() const;
  std::string as_csv() const;
  std::string as_json() const;

  std::vector<Part> parts_;
};

}  // namespace walkover
