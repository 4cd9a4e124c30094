#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "input/byte_stream.hpp"
#include "input/encoding.hpp"

struct UConverter;

namespace walkover {

/// Turns a stream in any encoding that ICU knows into UTF-8. Bytes that the encoding lacks become U+FFFD.
class Converter {
 public:
  /// Throws Failure when the encoding is not known.
  explicit Converter(std::string_view encoding);
  static bool knows(const std::string& encoding);

  /// The encoding's usual name: "UTF-8" for "utf8".
  std::string name() const;

  /// Appends to `text`. A character may be split between calls, up to the `last` one.
  void convert(std::string_view bytes, bool last, std::string& text);

 private:
  std::unique_ptr<UConverter, void (*)(UConverter*)> converter_;
};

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
