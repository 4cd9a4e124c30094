#include "input/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <clocale>
#include <new>
#include <vector>

#include "input/text.hpp"

namespace walkover {
namespace {

/// Uses zlib, because libarchive does not verify gzip's checksum and would pass damaged data on as text.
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

using namespace std::string_view_literals;

bool is_office_document(std::string_view zip) {
  constexpr std::size_t first_name = 30;
  constexpr std::string_view parts[] = {
      "[Content_Types].xml", "_rels/", "docProps/", "xl/", "word/", "mimetype", "META-INF/", "Configurations2/"};
  const std::string_view name = zip.substr(std::min(first_name, zip.size()));
  return std::ranges::any_of(parts, [&](std::string_view part) { return name.starts_with(part); });
}

/// Switches the thread to UTF-8 while it exists: libarchive drops member names that the locale cannot represent.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

void allow_only(archive* reader, Packing packing) {
  if (packing == Packing::zip) {
    archive_read_support_format_zip(reader);
  } else if (packing == Packing::tar) {
    archive_read_support_format_tar(reader);
  } else {
    archive_read_support_filter_by_code(reader, packing == Packing::bzip2 ? ARCHIVE_FILTER_BZIP2
                                                : packing == Packing::xz  ? ARCHIVE_FILTER_XZ
                                                                          : ARCHIVE_FILTER_ZSTD);
    archive_read_support_format_raw(reader);
    archive_read_support_format_empty(reader);
  }
}

}  // namespace

Packing packing_of(std::string_view head) {
  constexpr std::size_t tar_magic = 257;
  const auto has = [&](std::size_t at, std::string_view bytes) {
    return head.size() >= at && head.substr(at).starts_with(bytes);
  };
  if (has(0, "\x1F\x8B")) {
    return Packing::gzip;
  }
  if (has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17\x72\x45\x38\x50\x90"))) {
    return Packing::bzip2;
  }
  if (has(0, "\xFD\x37zXZ\0"sv)) {
    return Packing::xz;
  }
  // Parallel compressors start with a skippable frame.
  if (has(0, "\x28\xB5\x2F\xFD") || has(1, "\x2A\x4D\x18")) {
    return Packing::zstd;
  }
  if (has(0, "PK\x03\x04") || has(0, "PK\x05\x06")) {
    return is_office_document(head) ? Packing::none : Packing::zip;
  }
  return has(tar_magic, "ustar\0"sv) || has(tar_magic, "ustar  \0"sv) ? Packing::tar : Packing::none;
}

BadFile damaged_archive(std::string_view detail) {
  return {"damaged_archive", fmt::format("cannot be unpacked ({}); fetch or pack it again", excerpt(detail, 100))};
}

Archive::Archive(std::unique_ptr<ByteStream> packed, Packing packing)
    : packed_(std::move(packed)),
      packing_(packing),
      block_(std::size_t{1} << 16U),
      archive_(archive_read_new(), archive_read_free) {
  const Utf8Locale locale;
  allow_only(archive_.get(), packing);
  archive_read_set_callback_data(archive_.get(), this);
  archive_read_set_read_callback(archive_.get(), [](archive*, void* data, const void** block) -> la_ssize_t {
    auto& self = *static_cast<Archive*>(data);
    *block = self.block_.data();
    try {
      return static_cast<la_ssize_t>(self.read_block());
    } catch (const BadFile& fault) {
      self.packed_fault_ = fault;
      return ARCHIVE_FATAL;
    }
  });
  if (packed_->seekable()) {
    archive_read_set_seek_callback(archive_.get(), [](archive*, void* data, la_int64_t offset, int whence) {
      auto& self = *static_cast<Archive*>(data);
      self.offset_ = self.packed_->seek(offset, whence);
      return static_cast<la_int64_t>(self.offset_);
    });
  }
  if (const int status = archive_read_open1(archive_.get()); status != ARCHIVE_OK) {
    fail(status);
  }
}

std::size_t Archive::read_block() {
  const std::size_t count = packed_->read(block_.data(), block_.size());
  if (const std::size_t last = std::string_view(block_.data(), count).find_last_not_of('\0');
      last != std::string_view::npos) {
    end_of_data_ = offset_ + static_cast<std::int64_t>(last) + 1;
  }
  offset_ += static_cast<std::int64_t>(count);
  return count;
}

/// libarchive ends quietly at a tar file's missing end, and before a further bzip2 stream or tar header that it does
/// not recognise. Only zeros, which tape programs add, may follow what it has read. A zip file ends in its directory.
void Archive::check_end() {
  if (packing_ == Packing::zip) {
    return;
  }
  const std::int64_t used = archive_filter_bytes(archive_.get(), -1);
  const bool cut = packing_ == Packing::tar && archive_read_header_position(archive_.get()) == used;
  while (end_of_data_ <= used && read_block() != 0) {
  }
  if (cut || end_of_data_ > used) {
    broken_ = true;
    throw damaged_archive(cut ? "it is cut short after a member" : fmt::format("it is damaged after byte {}", used));
  }
}

void Archive::fail(std::int64_t status) {
  broken_ = status == ARCHIVE_FATAL;
  if (packed_fault_) {
    throw BadFile(*packed_fault_);
  }
  const char* detail = archive_error_string(archive_.get());
  // Only the message tells a sound zstd file with a long window from a damaged one.
  if (detail != nullptr && std::string_view(detail).find("requires too much memory") != std::string_view::npos) {
    throw BadFile("archive_too_large",
                  "needs over 128 MB of memory to unpack; unpack it first with `zstd -d --long=31`");
  }
  throw damaged_archive(detail == nullptr ? "it is damaged or cut short" : detail);
}

std::optional<std::string> Archive::next() {
  const Utf8Locale locale;
  while (true) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
      check_end();
      return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      fail(ARCHIVE_FATAL);
    }
    if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr) {
      ++members_;
      const char* name = archive_entry_pathname(entry);
      return name == nullptr ? fmt::format("member {}", members_) : name;
    }
  }
}

std::size_t Archive::read(char* into, std::size_t most) {
  const la_ssize_t count = members_ == 0 ? 0 : archive_read_data(archive_.get(), into, most);
  if (count < 0) {
    fail(count);
  }
  if (count == 0 && most != 0 && packing_ != Packing::tar) {
    check_end();
  }
  return static_cast<std::size_t>(count);
}

std::unique_ptr<ByteStream> decompress(std::unique_ptr<ByteStream> packed, Packing packing) {
  if (packing == Packing::gzip) {
    return std::make_unique<GzipStream>(std::move(packed));
  }
  auto content = std::make_unique<Archive>(std::move(packed), packing);
  content->next();
  return content;
}

}  // namespace walkover
