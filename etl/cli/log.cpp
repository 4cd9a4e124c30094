#include "cli/log.hpp"

#include <fmt/chrono.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "input/spelling.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

LogSettings settings;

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

}  // namespace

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
      settings.format = format_named(at->substr(joined.size()));
    } else if (*at == "--log-format") {
      settings.format = format_named(++at == words.end() ? "" : *at);
    } else {
      rest.push_back(*at);
    }
  }
  rest.insert(rest.end(), at, words.end());
  words = std::move(rest);
  if (quiet && verbose) {
    throw UsageError("--quiet and --verbose are both given; keep one");
  }
  settings.level = quiet ? LogLevel::warning : verbose ? LogLevel::debug : LogLevel::info;
}

const LogSettings& log_settings() {
  return settings;
}

std::string log_line(LogLevel level, std::string_view message) {
  if (settings.format == LogFormat::json) {
    return line_of(entry(level, message));
  }
  const std::string text = printable(message);
  if (level == LogLevel::error) {
    return fmt::format("{} {}\n", with_style("walkover:", TextStyle::red, stderr), text);
  }
  return (level == LogLevel::warning ? with_style(text, TextStyle::yellow, stderr) : text) + '\n';
}

void log(LogLevel level, std::string_view message) {
  if (level <= settings.level) {
    write_log_line(log_line(level, message));
  }
}

void log(LogLevel level, const Notice& notice) {
  if (settings.format == LogFormat::text) {
    log(level, notice_line(notice));
  } else if (level <= settings.level) {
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

}  // namespace walkover
