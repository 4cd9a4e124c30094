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

/// Opens a file, or standard input for "-". Reading it throws once it has changed. A pipe is first copied to a
/// temporary file.
OpenedFile open_file(const std::string& path);

/// Bytes that came by another way than a path, such as a download.
struct ReceivedFile {
  std::string name;  ///< It is stored as the source's path.
  OpenedFile content;
  bool named = true;    ///< The user asked for this very file, so it is refused aloud if it holds no results.
  std::string charset;  ///< As the server declared it; may be empty.
};

/// Holds the contents of any number of files, one after another, in a nameless temporary file. So nothing is left
/// behind however the program ends. Every fault is a BadFile.
class TemporaryFiles {
 public:
  void append(std::string_view bytes);
  /// Ends the file that has been appended since the last call. It stays readable when this object is gone.
  OpenedFile finish();

 private:
  std::shared_ptr<const int> descriptor_;
  std::int64_t start_ = 0;
  std::int64_t end_ = 0;
};

}  // namespace walkover
