#include "input/gzip.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>
#include <vector>

#include "input/archive.hpp"

namespace walkover {
namespace {

class GzipStream : public ByteStream {
 public:
  explicit GzipStream(std::unique_ptr<ByteStream> packed) : packed_(std::move(packed)) {
    constexpr int with_gzip_header = 16;
    if (inflateInit2(&zlib_, MAX_WBITS + with_gzip_header) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  GzipStream(const GzipStream&) = delete;
  GzipStream& operator=(const GzipStream&) = delete;
  ~GzipStream() override { inflateEnd(&zlib_); }

  std::size_t read(char* into, std::size_t most) override {
    const auto room = static_cast<uInt>(std::min<std::size_t>(most, UINT32_MAX));
    zlib_.next_out = reinterpret_cast<Bytef*>(into);
    zlib_.avail_out = room;
    while (zlib_.avail_out == room && refill()) {
      // Several members may be joined, and tape programs pad them with zeros.
      if (between_members_ && *zlib_.next_in == 0) {
        ++zlib_.next_in;
        --zlib_.avail_in;
        continue;
      }
      const int status = inflate(&zlib_, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END) {
        throw damaged_archive(zlib_.msg == nullptr ? "it is damaged" : zlib_.msg);
      }
      between_members_ = status == Z_STREAM_END;
      if (between_members_) {
        inflateReset(&zlib_);
      }
    }
    return room - zlib_.avail_out;
  }

 private:
  bool refill() {
    if (zlib_.avail_in == 0) {
      zlib_.next_in = reinterpret_cast<Bytef*>(block_.data());
      zlib_.avail_in = static_cast<uInt>(packed_->read(block_.data(), block_.size()));
    }
    if (zlib_.avail_in == 0 && !between_members_) {
      throw damaged_archive("it is cut short");
    }
    return zlib_.avail_in != 0;
  }

  std::unique_ptr<ByteStream> packed_;
  std::vector<char> block_ = std::vector<char>(std::size_t{1} << 16U);
  z_stream zlib_{};
  bool between_members_ = false;
};

}  // namespace

std::unique_ptr<ByteStream> gunzip(std::unique_ptr<ByteStream> packed) {
  return std::make_unique<GzipStream>(std::move(packed));
}

}  // namespace walkover
