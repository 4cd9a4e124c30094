#pragma once

#include "model/list.hpp"
#include "report/table.hpp"

namespace walkover {

/// A period's list as one page that loads nothing, from the answers of `period_rows` and `rating_histories`. It leaves
/// out the years of birth, since such a page is put on the web.
std::string list_page(const rating::List& list, rating::Month period, bool published, const ResultTable& rows,
                      const QueryRows& histories);

}  // namespace walkover
