#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/byte_stream.hpp"
#include "model/error.hpp"

struct archive;

namespace walkover {

enum class Packing : std::uint8_t { none, gzip, bzip2, xz, zstd, zip, tar };

/// Tells the packing from a file's first bytes. An office document such as xlsx is a zip file, but counts as `none`.
Packing packing_of(std::string_view head);

BadFile damaged_archive(std::string_view detail);

/// The members of a zip or tar file in turn, or the one content of a bzip2, xz or zstd file.
/// As a stream it gives the bytes of the current member.
class Archive : public ByteStream {
 public:
  Archive(std::unique_ptr<ByteStream> packed, Packing packing);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  /// Moves to the next regular file and gives its name; nothing at the end.
  std::optional<std::string> next();
  /// How many members `next` has given.
  std::size_t members() const { return members_; }
  /// True after a fault that makes the remaining members unreadable.
  bool broken() const { return broken_; }

  std::size_t read(char* into, std::size_t most) override;

 private:
  std::size_t read_block();
  void check_end();
  [[noreturn]] void fail(std::int64_t status);

  std::unique_ptr<ByteStream> packed_;
  Packing packing_;
  std::vector<char> block_;
  std::int64_t offset_ = 0;              ///< In the packed bytes.
  std::int64_t end_of_data_ = 0;         ///< Just past the last of them seen so far that is not zero.
  std::optional<BadFile> packed_fault_;  ///< An exception must not pass through libarchive.
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::size_t members_ = 0;
  bool broken_ = false;
};

/// The content of a gzip, bzip2, xz or zstd stream.
std::unique_ptr<ByteStream> decompress(std::unique_ptr<ByteStream> packed, Packing packing);

}  // namespace walkover
