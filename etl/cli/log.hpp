#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/words.hpp"

// Messages, which go to standard error a line at a time.

namespace walkover {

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

}  // namespace walkover
