#include "input/converter.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {

Converter::Converter(std::string_view encoding) : converter_(nullptr, ucnv_close) {
  UErrorCode status = U_ZERO_ERROR;
  if (!encoding.empty()) {
    converter_.reset(ucnv_open(std::string(encoding).c_str(), &status));
  }
  if (!converter_) {
    throw Failure(fmt::format("'{}' is not a known encoding; use a name such as utf-8, windows-1251 or cp850",
                              excerpt(encoding)));
  }
}

bool Converter::knows(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  return !encoding.empty() && icu::LocalUConverterPointer(ucnv_open(encoding.c_str(), &status)).isValid();
}

std::string Converter::name() const {
  UErrorCode status = U_ZERO_ERROR;
  const char* own = ucnv_getName(converter_.get(), &status);
  for (const char* standard : {"MIME", "IANA"}) {
    if (const char* usual = ucnv_getStandardName(own, standard, &status)) {
      return usual;
    }
  }
  return own;
}

void Converter::convert(std::string_view bytes, bool last, std::string& text) {
  const char* from = bytes.empty() ? "" : bytes.data();
  const char* const end = from + bytes.size();
  std::array<UChar, 4096> units;
  icu::UnicodeString decoded;
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    UChar* to = units.data();
    ucnv_toUnicode(converter_.get(), &to, to + units.size(), &from, end, nullptr, static_cast<UBool>(last), &status);
    decoded.append(units.data(), static_cast<std::int32_t>(to - units.data()));
  }
  decoded.toUTF8String(text);
}

NarrowStream::NarrowStream(ByteStream& stream, const Encoding& encoding)
    : stream_(stream), encoding_(encoding.wide() ? Encoding{} : encoding) {
  if (encoding.wide()) {
    converter_.emplace(encoding.name);
  }
}

std::size_t NarrowStream::read(char* into, std::size_t most) {
  if (!converter_) {
    const std::size_t count = stream_.read(into, most);
    taken_ += count;
    return count;
  }
  while (converted_.empty() && more_) {
    std::string block;
    more_ = stream_.fill(block, std::size_t{1} << 16U);
    converter_->convert(block, !more_, converted_);
    taken_ += block.size();
  }
  const std::size_t count = converted_.copy(into, most);
  converted_.erase(0, count);
  return count;
}

}  // namespace walkover
