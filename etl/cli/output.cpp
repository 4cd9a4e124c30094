#include "cli/output.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

std::string_view environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

LogSettings chosen_log_settings;

nlohmann::ordered_json entry(LogLevel level, std::string_view message) {
  return {{"time", fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))},
          {"level", word(level)},
          {"message", message}};
}

/// The entry as one line of pure ASCII, so that it is safe on a terminal.
std::string line_of(const nlohmann::ordered_json& entry) {
  return entry.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
}

void write_log_line(const std::string& line) {
  ProgressBar::clear();
  // Flushing keeps results and messages in order when both go to one log. If it fails, flush_output reports that.
  std::fflush(stdout);
  std::fputs(line.c_str(), stderr);
}

LogFormat format_named(std::string_view name) {
  if (const auto format = from_word<LogFormat>(name)) {
    return *format;
  }
  throw UsageError(fmt::format("--log-format cannot be '{}'; {}", name, suggest(name, words_of(LogFormat{}))));
}

constexpr std::chrono::milliseconds drawing_interval(100);
constexpr std::size_t bar_width = 24;

// Whether a bar is on the screen. It is global because all bars share one terminal.
bool bar_is_drawn = false;

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string shortened(std::string_view label, std::size_t room) {
  std::string text = printable(label);
  while (display_width(text) > room && !label.empty()) {
    take_character(label);
    text = "..." + printable(label);
  }
  return label.empty() ? "" : text;
}

std::FILE* results_stream = stdout;
bool work_stored = false;
bool to_terminal = isatty(STDOUT_FILENO) != 0;

[[noreturn]] void fail_to_write() {
  throw Failure(fmt::format("{}cannot write the results: {}; check where they go",
                            work_stored ? "the work is stored, but walkover " : "",
                            errno == 0 ? "an earlier write failed" : std::strerror(errno)));
}

void write_bytes(std::string_view bytes) {
  ProgressBar::clear();
  if (std::fwrite(bytes.data(), 1, bytes.size(), results_stream) != bytes.size()) {
    fail_to_write();
  }
}

// A signal handler may not allocate, so its message and path are prepared here, in memory that is never freed.
std::array<char, 256> stop_message{};
std::size_t stop_message_size = 0;
std::array<char, PATH_MAX> draft_to_remove{};
std::atomic<bool> has_draft = false;

extern "C" void stop(int number) {
  if (has_draft) {
    ::unlink(draft_to_remove.data());
  }
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, stop_message.data(), stop_message_size);
  // The caller's shell or service manager should see which signal it was.
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

bool is_capable_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && environment_value("TERM") != "dumb";
}

std::string with_style(std::string_view text, TextStyle style, std::FILE* stream) {
  if (!environment_value("NO_COLOR").empty() || !is_capable_terminal(stream)) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

void take_log_options(std::vector<std::string>& words) {
  constexpr std::string_view joined = "--log-format=";
  std::vector<std::string> rest;
  bool quiet = false;
  bool verbose = false;
  auto at = words.begin();
  for (; at != words.end() && *at != "--"; ++at) {
    if (*at == "--quiet" || *at == "--verbose") {
      (*at == "--quiet" ? quiet : verbose) = true;
    } else if (at->starts_with(joined)) {
      chosen_log_settings.format = format_named(at->substr(joined.size()));
    } else if (*at == "--log-format") {
      chosen_log_settings.format = format_named(++at == words.end() ? "" : *at);
    } else {
      rest.push_back(*at);
    }
  }
  rest.insert(rest.end(), at, words.end());
  words = std::move(rest);
  if (quiet && verbose) {
    throw UsageError("--quiet and --verbose are both given; keep one");
  }
  chosen_log_settings.level = quiet ? LogLevel::warning : verbose ? LogLevel::debug : LogLevel::info;
}

const LogSettings& log_settings() {
  return chosen_log_settings;
}

std::string log_line(LogLevel level, std::string_view message) {
  if (chosen_log_settings.format == LogFormat::json) {
    return line_of(entry(level, message));
  }
  const std::string text = printable(message);
  if (level == LogLevel::error) {
    return fmt::format("{} {}\n", with_style("walkover:", TextStyle::red, stderr), text);
  }
  return (level == LogLevel::warning ? with_style(text, TextStyle::yellow, stderr) : text) + '\n';
}

void log(LogLevel level, std::string_view message) {
  if (level <= chosen_log_settings.level) {
    write_log_line(log_line(level, message));
  }
}

void log(LogLevel level, const Notice& notice) {
  if (chosen_log_settings.format == LogFormat::text) {
    log(level, notice_line(notice));
  } else if (level <= chosen_log_settings.level) {
    nlohmann::ordered_json fields = entry(level, notice.message);
    const auto unless_zero = [](auto number) { return number == 0 ? nullptr : nlohmann::ordered_json(number); };
    fields.update({{"file", notice.file},
                   {"line", unless_zero(notice.line)},
                   {"code", notice.code},
                   {"severity", severity_of(notice)},
                   {"game_id", unless_zero(notice.game)}});
    write_log_line(line_of(fields));
  }
}

void say(std::string_view message) {
  log(LogLevel::info, message);
}

void complain(std::string_view message) {
  log(LogLevel::error, message);
}

std::string progress_line(std::string_view label, std::uint64_t done, std::uint64_t total, std::size_t columns) {
  std::string bar;
  if (total != 0) {
    done = std::min(done, total);
    bar = fmt::format("[{:{}}] {:3}% ", std::string(bar_width * done / total, '#'), bar_width, 100 * done / total);
  }
  // A line that fills the last column wraps on some terminals, and then cannot be wiped.
  const std::size_t room = std::max<std::size_t>(columns, 1) - 1;
  if (bar.size() > room) {
    bar.clear();
  }
  return bar + shortened(label, room - bar.size());
}

ProgressBar::ProgressBar()
    : wanted_(is_capable_terminal(stderr) && log_settings().level >= LogLevel::info &&
              log_settings().format == LogFormat::text) {}

void ProgressBar::show(std::string_view label, std::uint64_t done, std::uint64_t total) {
  if (!wanted_ || std::chrono::steady_clock::now() < next_drawing_) {
    return;
  }
  next_drawing_ = std::chrono::steady_clock::now() + drawing_interval;
  std::fputs(fmt::format("\r{}\x1b[K", progress_line(label, done, total, terminal_columns())).c_str(), stderr);
  bar_is_drawn = true;
}

void ProgressBar::clear() {
  if (std::exchange(bar_is_drawn, false)) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void write_output(std::string_view text) {
  if (!to_terminal) {
    write_bytes(text);
    return;
  }
  for (const std::string_view line : split_lines(text)) {
    write_bytes(printable(line) + '\n');
  }
}

void write_output(const ResultTable& table, OutputFormat format) {
  const std::string text = render(table, format);
  std::size_t heading = 0;
  if (format == OutputFormat::table) {
    heading = text.find('\n') + 1;
    write_bytes(with_style(printable(text.substr(0, heading - 1)), TextStyle::bold, results_stream) + '\n');
  }
  write_output(std::string_view(text).substr(heading));
}

void flush_output() {
  errno = 0;
  if (std::fflush(results_stream) != 0 || std::ferror(results_stream) != 0) {
    fail_to_write();
  }
}

std::FILE* redirect_output(std::FILE* stream) {
  to_terminal = isatty(fileno(stream)) != 0;
  return std::exchange(results_stream, stream);
}

void note_work_stored() {
  work_stored = true;
}

void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) {
      throw Failure("a standard stream is closed; give it a file, or /dev/null");
    }
  }
}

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
  if (!path.empty() && path.size() < draft_to_remove.size()) {
    draft_to_remove[path.copy(draft_to_remove.data(), path.size())] = '\0';
    has_draft = true;
  }
}

OutputFile::OutputFile(const std::string& path) : shown_(path), target_(path) {
  if (path == "-") {
    return;
  }
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists || S_ISREG(old.st_mode)) {
    target_ = exists ? std::filesystem::canonical(target_) : target_;
    // The draft is a hidden file, so that an import of the same folder skips it.
    draft_ = target_.parent_path() / fmt::format(".walkover-{}-{}", ::getpid(), static_cast<void*>(this));
  }
  remove_when_stopped(draft_.string());
  stream_ = draft_.empty() ? std::fopen(path.c_str(), "we") : std::fopen(draft_.c_str(), "wxe");
  if (stream_ == nullptr) {
    fail();
  }
  if (exists && !draft_.empty()) {
    ::fchmod(fileno(stream_), old.st_mode & ACCESSPERMS);
  }
  before_ = redirect_output(stream_);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) {
    redirect_output(before_);
    std::fclose(stream_);
  }
  if (!draft_.empty()) {
    ::unlink(draft_.c_str());
  }
}

void OutputFile::keep() {
  if (stream_ != nullptr && (std::fflush(stream_) != 0 || std::ferror(stream_) != 0)) {
    fail();
  }
  if (!draft_.empty() && (::fsync(fileno(stream_)) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0)) {
    fail();
  }
  draft_.clear();
}

void OutputFile::fail() const {
  throw Failure(at_place(shown_, 0, fmt::format("cannot be written ({}); check its folder", std::strerror(errno))));
}

}  // namespace walkover
