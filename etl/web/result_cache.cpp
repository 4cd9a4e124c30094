#include "web/result_cache.hpp"

#include <algorithm>

#include "store/read/browse.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t most_cached_results = 24;

}  // namespace

std::any ResultCache::find_or_compute(Transaction& transaction, const std::string& key,
                                      const std::function<std::any()>& compute) {
  const std::string version = version_of_database(transaction);
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(entries_, [&](const Entry& entry) { return entry.database_version != version; });
    if (const auto found = std::ranges::find(entries_, key, &Entry::key); found != entries_.end()) {
      std::rotate(found, found + 1, entries_.end());
      return entries_.back().result;
    }
  }
  // The lock is not held meanwhile, so that a slow page does not hold up the others.
  std::any result = compute();
  const std::scoped_lock lock(mutex_);
  if (entries_.size() >= most_cached_results) {
    entries_.pop_front();
  }
  entries_.push_back({key, version, result});
  return result;
}

}  // namespace walkover::web
