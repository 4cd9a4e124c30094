// Tables under their headings. A long one gets a filter, a total and pages.
#pragma once

#include "report/page/tables.hpp"
#include "store/read/browse.hpp"
#include "web/http.hpp"

namespace walkover::web {

/// For _section.html. A table without rows shows the sentence `if_empty`, or nothing at all if there is none.
Values table_section(const std::string& heading, const ResultTable& table, const std::string& if_empty = "");

/// The one long list of a page. The request's fields `q` and `page` say which of its rows are shown.
class Pager {
 public:
  /// `noun` is what one row is, such as "player".
  Pager(const Request& request, std::string noun, int size = 50);

  /// For a query that filters and cuts the list itself.
  Window window() const;

  /// The rows of this page, from a table that has them all.
  ResultTable cut(const ResultTable& all);

  /// For _filter.html and _pages.html. `total` is of the rows that fit the filter; without it, those that `cut` saw.
  Values values(std::optional<std::int64_t> total = {}) const;

  Values section(const std::string& heading, const RowsInWindow& found, const std::string& if_empty) const;
  Values section(const std::string& heading, const ResultTable& all, const std::string& if_empty);

 private:
  Values with_paging(Values section, std::int64_t total) const;

  const Request& request_;
  std::string noun_;
  int size_;
  std::string typed_;
  std::int64_t offset_;
  std::int64_t total_ = 0;
};

}  // namespace walkover::web
