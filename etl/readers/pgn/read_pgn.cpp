#include "readers/pgn/read_pgn.hpp"

#include <algorithm>

#include "input/converter.hpp"
#include "model/workers.hpp"
#include "readers/pgn/stretch_reader.hpp"

namespace walkover::pgn {
namespace {

/// UTF-16 or UTF-32 as UTF-8, in which the lines can be found.
class NarrowedStream : public ByteStream {
 public:
  NarrowedStream(ByteStream& wide, const Encoding& encoding) : wide_(wide), converter_(encoding.name) {}

  std::size_t read(char* into, std::size_t most) override {
    while (text_.empty() && more_) {
      std::string block;
      more_ = wide_.fill(block, std::size_t{1} << 16U);
      converter_.convert(block, !more_, text_);
      taken_ += block.size();
    }
    const std::size_t count = text_.copy(into, most);
    text_.erase(0, count);
    return count;
  }

  std::uint64_t taken() const { return taken_; }

 private:
  ByteStream& wide_;
  Converter converter_;
  std::string text_;
  std::uint64_t taken_ = 0;
  bool more_ = true;
};

template <typename Placed>
void move_down(std::vector<Placed>& items, std::uint32_t lines) {
  for (Placed& item : items) {
    item.line += lines;
  }
}

void read_stretches(ByteStream& stream, const Encoding& encoding, const Vocabulary& vocabulary, unsigned jobs,
                    const Delivery& deliver, std::uint32_t lines) {
  // A code page that was assumed has been reported with the start of the file.
  std::vector<Finding> opening = lines == 0 || encoding.damaged ? findings_of(encoding) : std::vector<Finding>();
  std::uint64_t bytes = 0;
  const auto finish = [&](StretchReading done) {
    Reading& reading = done.reading;
    move_down(reading.claims, lines);
    move_down(reading.findings, lines);
    move_down(reading.rejects, lines);
    reading.findings.insert(reading.findings.begin(), opening.begin(), opening.end());
    opening.clear();
    lines += done.line_ends;
    bytes += done.bytes;
    deliver(std::move(reading), bytes);
  };

  Splitter splitter(stream);
  Workers<StretchReading> workers(jobs);
  while (auto stretch = splitter.next()) {
    // A small file is read sooner than a thread starts.
    if (stretch->last && workers.empty()) {
      finish(read_stretch(*stretch, encoding, vocabulary));
      continue;
    }
    workers.add(std::packaged_task<StretchReading()>([&encoding, &vocabulary, held = std::move(*stretch)]() mutable {
      // Moved out, so that the bytes go now and not with the result.
      return read_stretch(Stretch(std::move(held)), encoding, vocabulary);
    }));
    if (workers.full()) {
      finish(workers.take());
    }
  }
  while (!workers.empty()) {
    finish(workers.take());
  }
}

}  // namespace

void read_pgn(ByteStream& stream, const Encoding& encoding, const Vocabulary& vocabulary, unsigned jobs,
              const Delivery& deliver, std::uint32_t lines_before) {
  if (!encoding.wide()) {
    read_stretches(stream, encoding, vocabulary, jobs, deliver, lines_before);
    return;
  }
  NarrowedStream narrowed(stream, encoding);
  read_stretches(
      narrowed, Encoding{}, vocabulary, jobs,
      [&](Reading reading, std::uint64_t) { deliver(std::move(reading), narrowed.taken()); }, lines_before);
}

}  // namespace walkover::pgn
