// Results that take long to work out in a large database, such as the audit, kept until the database changes.
#pragma once

#include <any>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "db/database.hpp"

namespace walkover::web {

/// It may be used from any number of threads.
class ResultCache {
 public:
  /// What `compute` gives within this transaction. `key` must name the result with all that it depends on besides the
  /// database and the day.
  template <typename Compute, typename Result = std::invoke_result_t<Compute>>
  std::shared_ptr<const Result> get(Transaction& transaction, const std::string& key, const Compute& compute) {
    return std::any_cast<std::shared_ptr<const Result>>(
        find_or_compute(transaction, key, [&] { return std::any(std::make_shared<const Result>(compute())); }));
  }

 private:
  struct Entry {
    std::string key;
    std::string database_version;
    std::any result;
  };

  std::any find_or_compute(Transaction& transaction, const std::string& key, const std::function<std::any()>& compute);

  std::mutex mutex_;
  std::deque<Entry> entries_;  ///< The one that was used last is at the back.
};

}  // namespace walkover::web
