#pragma once

#include <memory>

#include "input/byte_stream.hpp"

namespace walkover {

/// The content of a gzip stream. libarchive does not verify gzip's checksum, so damage would pass as wrong text.
std::unique_ptr<ByteStream> gunzip(std::unique_ptr<ByteStream> packed);

}  // namespace walkover
