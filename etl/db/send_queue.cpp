#include "db/send_queue.hpp"

#include <utility>

namespace walkover {
namespace {

constexpr std::size_t large_step_bytes = std::size_t{128} << 10U;
/// The server takes about a tenth of a second for this much.
constexpr std::size_t max_waiting_bytes = std::size_t{24} << 20U;

}  // namespace

void SendQueue::add(std::function<void()> step, std::size_t bytes) {
  if (!thread_.joinable()) {
    if (bytes < large_step_bytes) {
      step();
      return;
    }
    thread_ = std::thread([this] { work(); });
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return bytes_ < max_waiting_bytes; });
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, {}));
  }
  steps_.push_back({std::move(step), bytes});
  bytes_ += bytes;
  changed_.notify_all();
}

void SendQueue::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return steps_.empty(); });
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, {}));
  }
}

void SendQueue::abandon() {
  if (thread_.joinable()) {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
  }
}

void SendQueue::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return stopping_ || !steps_.empty(); });
    if (stopping_) {
      return;
    }
    const std::function<void()> run = std::move(steps_.front().run);
    lock.unlock();
    std::exception_ptr failure;
    try {
      run();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    bytes_ -= steps_.front().bytes;
    steps_.pop_front();
    if (failure) {
      failure_ = failure;
      steps_.clear();
      bytes_ = 0;
    }
    changed_.notify_all();
  }
}

}  // namespace walkover
