#include "web/paging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/search.hpp"
#include "report/audit_figures.hpp"
#include "report/wording.hpp"

namespace walkover::web {
namespace {

/// A shorter list is taken in at a glance, and needs no filter.
constexpr std::int64_t rows_without_filter = 12;
constexpr std::size_t longest_filter = 200;

}  // namespace

Values table_section(const std::string& heading, const ResultTable& table, const std::string& if_empty) {
  Values section = table_values(table, Links::to_site);
  section.insert({{"heading", heading},
                  {"shown", !table.rows.empty() || !if_empty.empty()},
                  {"if_empty", if_empty},
                  {"paging", ""}});
  return section;
}

Pager::Pager(const Request& request, std::string noun, int size)
    : request_(request),
      noun_(std::move(noun)),
      size_(size),
      typed_(trim(request.field("q"))),
      offset_(std::int64_t{std::max(request.number("page"), 1) - 1} * size) {
  if (typed_.size() > longest_filter) {
    throw UsageError("that is too long to search for; type a few words");
  }
}

Window Pager::window() const {
  return {spellings_of(typed_), size_, offset_};
}

ResultTable Pager::cut(const ResultTable& all) {
  ResultTable shown{all.columns};
  total_ = 0;
  for (const auto& row : all.rows) {
    std::string text;
    for (std::size_t column = 0; column < row.size() && !typed_.empty(); ++column) {
      text += row[column].type == ColumnType::text ? row[column].text.value_or("") + ' ' : "";
    }
    if ((typed_.empty() || holds_typed_words(text, typed_)) && total_++ >= offset_ && std::ssize(shown.rows) < size_) {
      shown.add(row);
    }
  }
  return shown;
}

Values Pager::values(std::optional<std::int64_t> total) const {
  const std::int64_t rows = total.value_or(total_);
  const std::int64_t page = offset_ / size_ + 1;
  const std::int64_t pages = (rows + size_ - 1) / size_;
  const auto page_address = [&](std::int64_t wanted) {
    return request_.address_with({{"page", std::to_string(wanted)}}) + "#list";
  };
  Values paging = {
      {"filters", !typed_.empty() || rows > rows_without_filter},
      {"action", local_address(request_.path)},
      {"typed", escaped_exactly(typed_)},
      {"unfiltered", typed_.empty() ? "" : request_.address_with({{"q", ""}, {"page", ""}})},
      {"total", counted(rows, noun_)},
      {"place", pages > 1 || page > 1 ? fmt::format("Page {} of {}", with_commas(page), with_commas(pages)) : ""},
      {"earlier", page > 1 ? page_address(std::max<std::int64_t>(std::min(page - 1, pages), 1)) : ""},
      {"later", page < pages ? page_address(page + 1) : ""},
      {"kept", ""}};
  for (const auto& [name, value] : request_.fields) {
    if (name != "q" && name != "page" && name != "done") {
      paging["kept"].items.push_back({{"name", escaped_exactly(name)}, {"value", escaped_exactly(value)}});
    }
  }
  return paging;
}

Values Pager::with_paging(Values section, std::int64_t total) const {
  section["paging"] = values(total);
  if (!typed_.empty() || total > 0) {
    section["if_empty"] = fmt::format("No {} here fits these words.", noun_);
    section["shown"] = true;
  }
  return section;
}

Values Pager::section(const std::string& heading, const RowsInWindow& found, const std::string& if_empty) const {
  return with_paging(table_section(heading, table_of(found.rows), if_empty), found.total);
}

Values Pager::section(const std::string& heading, const ResultTable& all, const std::string& if_empty) {
  const ResultTable shown = cut(all);
  return with_paging(table_section(heading, shown, if_empty), total_);
}

}  // namespace walkover::web
