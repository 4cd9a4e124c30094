#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/reading.hpp"

namespace walkover {

/// Keeps the new claims' text until their games are known. Past a limit it all goes to a nameless temporary file, so
/// that memory does not grow with the moves.
class Spool {
 public:
  explicit Spool(std::size_t memory_limit = std::size_t{128} << 20U) : memory_limit_(memory_limit) {}

  void add(Wordings wordings);

  /// How many times `add` has been called; `keep` forgets all later ones.
  std::size_t stretches() const { return stretches_.size(); }
  void keep(std::size_t stretches) { stretches_.resize(stretches); }

  /// Visits the wordings in the order of adding: all at once if they are in memory, and else some megabytes at a time.
  void for_each_part(const std::function<void(std::span<const Wording>)>& visit) const;

 private:
  struct Stretch {
    Wordings held;
    std::int64_t offset = 0;  ///< In the file, when `size` is not 0.
    std::size_t size = 0;
  };

  void write_out(Stretch& stretch);

  std::size_t memory_limit_;
  std::size_t in_memory_ = 0;
  std::int64_t in_file_ = 0;
  std::vector<Stretch> stretches_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
};

}  // namespace walkover
