#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace walkover {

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
