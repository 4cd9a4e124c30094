#include "cli/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>

#include "cli/log.hpp"

namespace walkover {
namespace {

// A handler may not allocate, so all that it needs is made ready, in memory that is never freed.
std::array<char, 256> farewell{};
std::size_t farewell_size = 0;
std::array<char, PATH_MAX> draft{};
std::atomic<bool> has_draft = false;

extern "C" void stop(int number) {
  if (has_draft) {
    ::unlink(draft.data());
  }
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, farewell.data(), farewell_size);
  // The caller's shell or service manager should see which signal it was.
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void stop_on_signals() {
  const std::string message = "stopped by a signal; nothing is left half done, and the same command finishes the work";
  // The time of a JSON entry cannot be known beforehand.
  const std::string line = log_settings().format == LogFormat::json
                               ? R"({"level":"error","message":")" + message + "\"}\n"
                               : (isatty(STDERR_FILENO) != 0 ? "\n" : "") + log_line(LogLevel::error, message);
  farewell_size = line.copy(farewell.data(), farewell.size());
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(number, stop) == SIG_IGN) {
      std::signal(number, SIG_IGN);  // As under nohup.
    }
  }
  // Past a limit on file size, a write should fail with its reason like any other.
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
