#pragma once

#include <memory>
#include <string>
#include <string_view>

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

}  // namespace walkover
