#include "cli/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>

#include "cli/log.hpp"

namespace walkover {
namespace {

// A signal handler may not allocate, so its message and path are prepared here, in memory that is never freed.
std::array<char, 256> stop_message{};
std::size_t stop_message_size = 0;
std::array<char, PATH_MAX> draft{};
std::atomic<bool> has_draft = false;

extern "C" void stop(int number) {
  if (has_draft) {
    ::unlink(draft.data());
  }
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, stop_message.data(), stop_message_size);
  // The caller's shell or service manager should see which signal it was.
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void stop_on_signals() {
  const std::string message = "stopped by a signal; nothing is left half done, and the same command finishes the work";
  // The JSON entry has no time, because it is written now and printed whenever the signal comes.
  const std::string line = log_settings().format == LogFormat::json
                               ? R"({"level":"error","message":")" + message + "\"}\n"
                               : (isatty(STDERR_FILENO) != 0 ? "\n" : "") + log_line(LogLevel::error, message);
  stop_message_size = line.copy(stop_message.data(), stop_message.size());
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(number, stop) == SIG_IGN) {
      std::signal(number, SIG_IGN);  // A signal that was ignored, as under nohup, stays ignored.
    }
  }
  // With SIGXFSZ ignored, a write past the limit on file size fails with an error and does not kill the program.
  std::signal(SIGXFSZ, SIG_IGN);
}

void remove_when_stopped(const std::string& path) {
  has_draft = false;
  if (!path.empty() && path.size() < draft.size()) {
    draft[path.copy(draft.data(), path.size())] = '\0';
    has_draft = true;
  }
}

}  // namespace walkover
