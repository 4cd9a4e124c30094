#include "input/narrow_stream.hpp"

namespace walkover {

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
