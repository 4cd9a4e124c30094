#include "web/slow_pages.hpp"

#include <algorithm>

namespace walkover::web {
namespace {

/// A browser that is waiting asks again well within this time.
constexpr std::chrono::seconds time_to_collect(5);

/// A request for a further page is not queued, but the browser keeps asking until there is room.
constexpr std::size_t most_waiting_pages = 16;

/// A fault is not reported from the background. The request that collects the page meets it again, and shows it.
void ignoring_faults(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace

SlowPages::SlowPages(Work work)
    : work_(std::move(work)), thread_([this](const std::stop_token& stop) { this->work(stop); }) {}

bool SlowPages::note_request(const Request& request) {
  const std::scoped_lock lock(mutex_);
  last_request_ = Clock::now();
  std::erase_if(drawn_, [&](const auto& page) { return last_request_ - page.second > time_to_collect; });
  return !request.post && drawn_.erase(request.address_with({})) > 0;
}

bool SlowPages::draw_within(const Request& request, Clock::duration time) {
  const std::string address = request.address_with({});
  const auto is_this_page = [&](const Request& other) { return other.address_with({}) == address; };
  std::unique_lock lock(mutex_);
  if (std::ranges::none_of(waiting_, is_this_page) && waiting_.size() < most_waiting_pages) {
    waiting_.push_back({.path = request.path, .fields = request.fields});
    changed_.notify_all();
  }
  return changed_.wait_for(lock, time, [&] { return drawn_.erase(address) > 0; });
}

void SlowPages::work(const std::stop_token& stop) {
  const auto is_idle = [&] {
    const std::scoped_lock lock(mutex_);
    return waiting_.empty() && Clock::now() - last_request_ >= work_.idle_after && !stop.stop_requested();
  };
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, stop, work_.idle_after, [&] { return !waiting_.empty(); })) {
      const Request& request = waiting_.front();
      lock.unlock();
      ignoring_faults([&] { work_.draw(request); });
      lock.lock();
      drawn_[request.address_with({})] = Clock::now();
      waiting_.pop_front();
      changed_.notify_all();
    } else if (lock.unlock(); is_idle()) {
      ignoring_faults([&] { work_.prepare(is_idle); });
    }
  }
}

}  // namespace walkover::web
