#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/words.hpp"
#include "report/table.hpp"

// Everything that the program writes. Results go to standard output or to a file, and messages and the progress bar
// go to standard error.

namespace walkover {

/// Whether the stream is a terminal that understands escape sequences.
bool is_capable_terminal(std::FILE* stream);

/// The values are the codes of the ANSI escape sequences.
enum class TextStyle : std::uint8_t { bold = 1, red = 31, yellow = 33 };

/// The text as it should go to the stream: in colour only on a terminal, and never when NO_COLOR is set.
std::string with_style(std::string_view text, TextStyle style, std::FILE* stream);

struct Notice;

WALKOVER_ENUM(LogLevel, error, warning, info, debug);
WALKOVER_ENUM(LogFormat, text, json);

struct LogSettings {
  LogLevel level = LogLevel::info;  ///< Less urgent messages are not written.
  LogFormat format = LogFormat::text;
};

/// Takes --quiet, --verbose and --log-format out of a command line, wherever they stand, and follows them from now on.
void take_log_options(std::vector<std::string>& words);
const LogSettings& log_settings();

/// A message as it would be written now, with its line end.
std::string log_line(LogLevel level, std::string_view message);

void log(LogLevel level, std::string_view message);
/// Logs a finding or a reject. In JSON, its file, line, code and game are fields of their own.
void log(LogLevel level, const Notice& notice);

void say(std::string_view message);
/// Logs an error that stops the command.
void complain(std::string_view message);

/// A bar on standard error if that is a terminal, and nothing otherwise. Use it from one thread.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Cheap to call often: it draws ten times a second at most. A `total` of 0 is unknown, and shows only the label.
  void show(std::string_view label, std::uint64_t done, std::uint64_t total);

  /// Wipes the bar until the next `show`. `say` and `write_output` do so by themselves.
  static void clear();

 private:
  bool wanted_;
  std::chrono::steady_clock::time_point next_drawing_;
};

/// The bar in under `columns` columns. A long label loses its start, since a path's end says more.
std::string progress_line(std::string_view label, std::uint64_t done, std::uint64_t total, std::size_t columns);

/// Writes whole lines of results to standard output. A file or a pipe gets every byte as it is; for a terminal,
/// control characters are escaped. Throws Failure when writing fails.
void write_output(std::string_view text);
void write_output(const ResultTable& table, OutputFormat format);
/// Throws Failure if anything written to standard output, by any means, did not arrive.
void flush_output();

/// From now on, a failure to write says that the command's work is in the database, so that nobody does it twice.
void note_work_stored();

/// Puts something that refuses all use in the place of a closed standard stream. The next file or socket to be opened
/// would otherwise get its number, and with it the output.
void occupy_closed_streams();

/// Sends results to another stream from now on, and returns the one that had them.
std::FILE* redirect_output(std::FILE* stream);

/// Makes Ctrl-C, SIGTERM and SIGHUP print a message and end the program at once, by that signal.
/// Nothing needs unwinding: all writing is one transaction, which the server rolls back.
void stop_on_signals();

/// Names the half-written file to remove on such a signal, replacing any named before. An empty path names none.
void remove_when_stopped(const std::string& path);

/// While it lives, `write_output` goes to this file. Whoever reads the file sees the old content until `keep`, and
/// then all of the new. "-" leaves the results where they were going. Throws Failure.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void keep();

 private:
  [[noreturn]] void fail() const;

  std::string shown_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty when the target is a pipe or a device, which is written directly.
  std::FILE* stream_ = nullptr;
  std::FILE* before_ = nullptr;
};

}  // namespace walkover
