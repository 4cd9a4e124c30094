#include "input/compress.hpp"

#include <zstd.h>

#include <new>

namespace walkover {

std::string compressed(std::string_view bytes) {
  constexpr int quickest_level = 1;
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), quickest_level);
  // With a buffer of that size, only a lack of memory can make it fail.
  if (ZSTD_isError(size) != 0) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  packed.shrink_to_fit();
  return packed;
}

}  // namespace walkover
