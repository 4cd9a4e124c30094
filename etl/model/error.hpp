#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace walkover {

/// `file:line: message`, or `file: message` when line is 0.
std::string at_place(std::string_view file, std::uint32_t line, std::string_view message);

/// The command cannot run (exit 1). The message is one line: "what is wrong; what to do".
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command line is wrong (exit 2).
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One file cannot be read, and the others go on (exit 3). Whoever opened the file adds its name.
class BadFile : public std::runtime_error {
 public:
  BadFile(std::string code, const std::string& message, std::uint32_t line = 0)
      : std::runtime_error(message), code_(std::move(code)), line_(line) {}

  const std::string& code() const { return code_; }
  std::uint32_t line() const { return line_; }

 private:
  std::string code_;
  std::uint32_t line_;
};

}  // namespace walkover
