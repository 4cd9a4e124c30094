#pragma once

#include <optional>

#include "input/byte_stream.hpp"
#include "input/converter.hpp"
#include "input/encoding.hpp"

namespace walkover {

/// A text's bytes in an encoding in which lines can be found before they are decoded. UTF-16 and UTF-32 are converted
/// to UTF-8, and any other stream is passed on as it is.
class NarrowStream : public ByteStream {
 public:
  NarrowStream(ByteStream& stream, const Encoding& encoding);

  std::size_t read(char* into, std::size_t most) override;

  /// The encoding of the bytes that `read` gives.
  const Encoding& encoding() const { return encoding_; }
  /// How many bytes of the original stream have been read.
  std::uint64_t taken() const { return taken_; }

 private:
  ByteStream& stream_;
  Encoding encoding_;
  std::optional<Converter> converter_;
  std::string converted_;
  std::uint64_t taken_ = 0;
  bool more_ = true;
};

}  // namespace walkover
