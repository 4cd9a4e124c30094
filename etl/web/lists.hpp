#pragma once

#include "model/list.hpp"
#include "web/visit.hpp"

namespace walkover::web {

/// Throws Failure if there is none.
rating::List list_with_id(Transaction& transaction, std::int64_t id);

/// What is next for a list, for _list_task.html. It is quick, and so does not rate the list.
Values list_task(Transaction& transaction, const rating::List& list);

}  // namespace walkover::web
