#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace walkover {

/// Runs steps that talk to the server, in order, on a thread of their own. A socket holds only a few hundred rows, so
/// without this the program and the server would take turns, and one core would be idle.
class SendQueue {
 public:
  SendQueue() = default;
  SendQueue(const SendQueue&) = delete;
  SendQueue& operator=(const SendQueue&) = delete;
  ~SendQueue() { abandon(); }

  /// `bytes` is the memory that the step holds. This waits while the steps hold too much. A small step is run at once
  /// if no large one has come yet, since a thread would only delay a small import. Throws what an earlier step threw.
  void add(std::function<void()> step, std::size_t bytes);

  /// Returns once all steps are done. If one throws, the later ones are dropped and this throws the same.
  void wait();

  /// Drops the steps that have not begun, and waits for the one that has.
  void abandon();

 private:
  struct Step {
    std::function<void()> run;
    std::size_t bytes = 0;
  };

  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Step> steps_;  ///< The first is the one that is running.
  std::size_t bytes_ = 0;
  std::exception_ptr failure_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace walkover
