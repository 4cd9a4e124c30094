#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace walkover {

/// Bytes that are read once, in order. Every fault is a BadFile.
class ByteStream {
 public:
  virtual ~ByteStream() = default;

  /// Returns the number of bytes read, which is 0 only at the end.
  virtual std::size_t read(char* into, std::size_t most) = 0;

  /// Whether `seek` works: for files and memory, but not for what is being unpacked.
  virtual bool seekable() const { return false; }
  /// As lseek.
  virtual std::int64_t seek(std::int64_t /*offset*/, int /*whence*/) { return -1; }

  /// Appends until `bytes` has `size` bytes; false when the stream ends first.
  bool fill(std::string& bytes, std::size_t size);
};

/// Opens the same bytes from their start, as often as it is called.
using Opener = std::function<std::unique_ptr<ByteStream>()>;

Opener memory_opener(std::shared_ptr<const std::string> bytes);

struct OpenedFile {
  Opener open;
  std::uint64_t bytes = 0;
};

/// Opens a file, or standard input for "-". Later growth is ignored. A pipe is first copied to a temporary file.
OpenedFile open_file(const std::string& path);

}  // namespace walkover
