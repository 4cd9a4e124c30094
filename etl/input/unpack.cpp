#include "input/unpack.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <new>

#include "input/archive.hpp"
#include "input/limits.hpp"
#include "input/sha256.hpp"

namespace walkover {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 18U;
/// Content up to this size stays in memory after the first pass. Larger content is read and unpacked twice.
constexpr std::size_t held_bytes = 4 * limits::megabyte;
/// Each member counts for so many bytes more, so that very many empty ones reach the size limit too.
constexpr std::size_t member_cost = 4096;

bool is_hidden(std::string_view member) {
  const std::string path = fmt::format("/{}", member);
  for (std::size_t at = path.find("/."); at != std::string::npos; at = path.find("/.", at + 1)) {
    if (path.compare(at, 3, "/./") != 0 && path.compare(at, 4, "/../") != 0) {
      return true;
    }
  }
  return path.starts_with("/__MACOSX/");
}

Source member_of(const Source& archive, std::string_view member) {
  const std::string name = decode(member.substr(member.starts_with("./") ? 2 : 0)).text;
  return {.path = archive.path + '/' + name, .shown = archive.shown + '/' + name};
}

class MemberStream : public ByteStream {
 public:
  explicit MemberStream(std::shared_ptr<Archive> archive) : archive_(std::move(archive)) {}

  std::size_t read(char* into, std::size_t most) override { return archive_->read(into, most); }

 private:
  std::shared_ptr<Archive> archive_;
};

/// Adds the bytes that are read to a total.
class CountingStream : public ByteStream {
 public:
  CountingStream(std::unique_ptr<ByteStream> stream, std::shared_ptr<std::atomic<std::uint64_t>> total)
      : stream_(std::move(stream)), total_(std::move(total)) {}

  std::size_t read(char* into, std::size_t most) override {
    const std::size_t count = stream_->read(into, most);
    *total_ += count;
    return count;
  }
  bool seekable() const override { return stream_->seekable(); }
  std::int64_t seek(std::int64_t offset, int whence) override { return stream_->seek(offset, whence); }

 private:
  std::unique_ptr<ByteStream> stream_;
  std::shared_ptr<std::atomic<std::uint64_t>> total_;
};

/// Opens members again through a second reader that trails the first, so that no archive is read more than twice.
class SecondPass {
 public:
  SecondPass(Opener open, Packing packing) : open_(std::move(open)), packing_(packing) {}

  std::unique_ptr<ByteStream> open(std::size_t member) {
    if (archive_.use_count() != 1 || archive_->members() >= member) {
      archive_ = std::make_shared<Archive>(open_(), packing_);
    }
    while (archive_->members() < member) {
      if (!archive_->next()) {
        throw damaged_archive("it changed while it was being read");
      }
    }
    return std::make_unique<MemberStream>(archive_);
  }

 private:
  Opener open_;
  Packing packing_;
  std::shared_ptr<Archive> archive_;
};

/// Unpacks layer by layer, telling each by its first bytes: "week.tar.gz" is gzip, then tar, then each member. The
/// first pass over a member hashes it and reads it to its end, so that damage is found before any game is used. The
/// sink then opens the member a second time to parse it.
class Unpacker {
 public:
  Unpacker(std::uint64_t file_bytes, DocumentSink& sink, unsigned jobs, std::string_view charset)
      : sink_(sink), jobs_(jobs), charset_(charset), file_bytes_(file_bytes) {}

  /// `stream` is the first pass over the bytes that `open` gives.
  void visit(const Source& source, ByteStream& stream, Opener open, int depth) {
    auto start = std::make_shared<std::string>();
    const bool more = stream.fill(*start, held_bytes);
    spend(start->size());
    if (!more) {
      open = memory_opener(start);
    }
    const Packing packing = packing_of(*start);
    if (packing == Packing::none) {
      take(source, *start, more ? &stream : nullptr, open);
      return;
    }
    if (depth == 0) {
      packed_bytes_ = std::make_shared<std::atomic<std::uint64_t>>(0);
      open = [open, total = packed_bytes_] { return std::make_unique<CountingStream>(open(), total); };
    }
    if (depth == limits::packing_depth) {
      throw BadFile("archive_too_deep", fmt::format("is packed in more than {} layers; unpack it first", depth));
    }
    if (packing == Packing::zip || packing == Packing::tar) {
      // The checksum of an outer layer comes last, and must hold before any member is taken.
      if (more && depth > 0) {
        drain(stream);
      }
      visit_members(source, open, packing, depth + 1);
    } else {
      const Opener content = [open, packing] { return decompress(open(), packing); };
      visit(source, *content(), content, depth + 1);
    }
  }

 private:
  /// The ratio applies to the part that has been read, so that a file far past it is refused near its start.
  bool is_overspent() const {
    const std::uint64_t read = packed_bytes_ ? std::min(file_bytes_, packed_bytes_->load()) : file_bytes_;
    return spent_ > read * limits::expansion_ratio + limits::expansion_allowance;
  }

  void spend(std::uint64_t bytes) {
    spent_ += bytes;
    if (is_overspent()) {
      throw BadFile("archive_too_large", fmt::format("unpacks to more than {} times its size; if it is genuine, "
                                                     "unpack it first",
                                                     limits::expansion_ratio));
    }
  }

  void drain(ByteStream& stream) {
    std::vector<char> block(block_bytes);
    while (const std::size_t count = stream.read(block.data(), block.size())) {
      spend(count);
    }
  }

  /// With a second core, one block is hashed while the next is read.
  void fingerprint_rest(ByteStream& stream, Sha256& hash, Document& document) {
    std::array<std::string, 2> buffers = {std::string(limits::megabyte, 0), std::string(limits::megabyte, 0)};
    std::future<void> hashing;
    for (bool more = true, second = false; more; second = !second) {
      std::string& buffer = buffers[second ? 1 : 0];
      std::size_t filled = 0;
      while (more && filled < buffer.size()) {
        const std::size_t count = stream.read(buffer.data() + filled, buffer.size() - filled);
        filled += count;
        more = count != 0;
      }
      const std::string_view block(buffer.data(), filled);
      spend(block.size());
      document.survey.add(block);
      document.source.bytes += block.size();
      if (hashing.valid()) {
        hashing.get();
      }
      if (jobs_ > 1 && more) {
        hashing = std::async(std::launch::async, [&hash, block] { hash.add(block); });
      } else {
        hash.add(block);
      }
    }
  }

  void take(const Source& source, std::string_view start, ByteStream* rest, const Opener& open) {
    Document document{source, std::string(start.substr(0, block_bytes)), EncodingSurvey(charset_), open};
    Sha256 hash;
    hash.add(start);
    document.survey.add(start);
    document.source.bytes = start.size();
    if (rest != nullptr) {
      fingerprint_rest(*rest, hash, document);
    }
    document.source.sha256 = hash.finish();
    try {
      sink_.take(document);
    } catch (const BadFile& fault) {
      sink_.refuse(document.source, fault);
    }
  }

  void visit_members(const Source& source, const Opener& open, Packing packing, int depth) {
    Archive archive(open(), packing);
    SecondPass again(open, packing);
    bool found = false;
    charset_ = {};
    while (const auto name = archive.next()) {
      spend(member_cost);
      if (is_hidden(*name)) {
        drain(archive);
        continue;
      }
      found = true;
      const Source member = member_of(source, *name);
      try {
        visit(
            member, archive, [&again, number = archive.members()] { return again.open(number); }, depth);
      } catch (const BadFile& fault) {
        if (archive.broken() || is_overspent()) {
          throw;
        }
        sink_.refuse(member, fault);
      }
    }
    if (!found) {
      throw BadFile("empty_file", "the archive holds no files; check how it was packed");
    }
  }

  DocumentSink& sink_;
  unsigned jobs_;
  std::string_view charset_;
  std::uint64_t file_bytes_;
  /// How much of a packed file has been read; none for a plain one.
  std::shared_ptr<std::atomic<std::uint64_t>> packed_bytes_;
  std::uint64_t spent_ = 0;
};

}  // namespace

void unpack(const Source& file, const OpenedFile& bytes, DocumentSink& sink, unsigned jobs, std::string_view charset) {
  Unpacker(bytes.bytes, sink, jobs, charset).visit(file, *bytes.open(), bytes.open, 0);
}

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
