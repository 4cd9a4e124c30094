#pragma once

#include <cstdint>
#include <cstdio>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "model/reading.hpp"

namespace walkover {

/// Keeps the new claims' text until their games are known. What passes a limit goes to a nameless temporary file, so
/// that memory does not grow with the moves.
class Spool {
 public:
  explicit Spool(std::size_t memory_limit = std::size_t{16} << 20U) : memory_limit_(memory_limit) {}

  void add(const Wordings& wordings);
  /// Forgets all but the first `count` wordings.
  void keep(std::size_t count);

  /// Visits the wordings at these places, in that order. Neighbours are read from the file together.
  void for_each(std::span<const Index> places, const std::function<void(Index, const Wording&)>& visit);

 private:
  void write_out();
  std::string_view bytes_between(std::uint64_t start, std::uint64_t end);

  std::size_t memory_limit_;
  std::deque<std::uint64_t> starts_ = {0};  ///< Of each wording, and then the end of the last.
  std::uint64_t in_file_ = 0;               ///< So many bytes are in the file, and the rest in `held_`.
  std::string held_;
  std::string read_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
};

}  // namespace walkover
