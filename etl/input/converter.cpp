#include "input/converter.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/utf16.h>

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
  UChar lead = 0;
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    UChar* to = units.data();
    ucnv_toUnicode(converter_.get(), &to, to + units.size(), &from, end, nullptr, static_cast<UBool>(last), &status);
    for (const UChar* unit = units.data(); unit != to; ++unit) {
      if (U16_IS_TRAIL(*unit)) {
        append_character(text, lead == 0 ? no_character : U16_GET_SUPPLEMENTARY(lead, *unit));
      } else if (!U16_IS_LEAD(*unit)) {
        append_character(text, *unit);
      }
      lead = U16_IS_LEAD(*unit) ? *unit : 0;
    }
  }
}

}  // namespace walkover
