#include "readers/pgn/read_pgn.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "input/converter.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/workers.hpp"
#include "readers/pgn/claims.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/scanner.hpp"
#include "readers/pgn/tag.hpp"

namespace walkover::pgn {
namespace {

/// Whole games, not yet decoded, that can be read without those before them.
struct Stretch {
  std::string bytes;
  bool last = false;
  bool oversized = false;           ///< The bytes are the start of one record that is past the limit.
  std::uint32_t skipped_lines = 0;  ///< The line ends in the rest of that record.
};

/// Cuts a stream between games, at places that depend on nothing but its bytes.
class Splitter {
 public:
  explicit Splitter(ByteStream& stream) : stream_(stream) {}

  std::optional<Stretch> next();

 private:
  Stretch take(std::size_t size);
  Stretch take_oversized();

  ByteStream& stream_;
  std::string held_;
};

/// Long enough that handing it to a thread costs nothing, and short enough to stay in the processor's cache.
constexpr std::size_t stretch_bytes = limits::megabyte;
constexpr std::size_t small_file_bytes = 16'384;

/// The start of the last line, other than the first, that passes the test; else 0.
template <typename Test>
std::size_t last_line(std::string_view text, Test passes) {
  for (std::size_t at = text.size() - 1; at > 0; --at) {
    if (starts_line(text, at) && !is_blank(text[at]) && passes(at)) {
      return at;
    }
  }
  return 0;
}

/// Where the text's last game starts, or 0. The surest sign is a tag after a result. Failing that, it is a repeat of
/// the text's first tag name, or in a file without tags a blank line and "1.".
std::size_t last_boundary(std::string_view text) {
  if (const std::size_t at = last_line(text, [&](std::size_t line) {
        return ends_in_marker(text.substr(0, line)) && starts_with_tag(text.substr(line));
      })) {
    return at;
  }
  const std::size_t first = text.find('[');
  if (const auto opening = first == std::string_view::npos ? std::nullopt : read_tag(text.substr(first))) {
    return last_line(text, [&](std::size_t line) {
      const auto tag = read_tag(text.substr(line));
      return tag && tag->name == opening->name && line > first && !trim(text.substr(0, line)).ends_with("]}");
    });
  }
  return last_line(text, [&](std::size_t line) {
    return follows_blank_line(text, line) && starts_with_first_move(text.substr(line));
  });
}

std::optional<Stretch> Splitter::next() {
  for (std::size_t size = stretch_bytes; size <= limits::game_bytes; size *= 2) {
    // Try a small buffer first: zeroing a whole stretch's buffer takes longer than reading a small file.
    const bool large = stream_.fill(held_, small_file_bytes);
    if (large) {
      held_.reserve(size);
    }
    if (!large || !stream_.fill(held_, size)) {
      return held_.empty() ? std::nullopt : std::optional(Stretch{std::exchange(held_, {}), true});
    }
    if (const std::size_t boundary = last_boundary(held_)) {
      return take(boundary);
    }
  }
  return take_oversized();
}

Stretch Splitter::take(std::size_t size) {
  Stretch stretch{std::exchange(held_, held_.substr(size))};
  stretch.bytes.resize(size);
  return stretch;
}

Stretch Splitter::take_oversized() {
  // A line end or a tag may lie across two blocks, so the end of each block is looked at again with the next.
  constexpr std::size_t overlap = 4096;
  const auto before_overlap = [&] {
    return held_.size() - overlap - (held_[held_.size() - overlap - 1] == '\r' ? 1 : 0);
  };
  Stretch stretch = take(before_overlap());
  stretch.oversized = true;
  while (true) {
    const bool more = stream_.fill(held_, stretch_bytes);
    const std::string_view text = held_;
    std::size_t line = end_of_line(text, 0);
    while (line < text.size() && !(starts_with_tag(text.substr(line)) && !is_blank(text[line]) &&
                                   (follows_blank_line(text, line) || ends_in_marker(text.substr(0, line))))) {
      line = std::min(end_of_line(text, line) + 1, text.size());
    }
    const bool done = line < text.size() || !more;
    const std::size_t skipped = done ? line : before_overlap();
    stretch.skipped_lines += count_line_ends(text.substr(0, skipped));
    held_.erase(0, skipped);
    if (done) {
      return stretch;
    }
  }
}

struct StretchReading {
  Reading reading;  ///< With lines counted from the start of the stretch.
  std::uint32_t line_ends = 0;
  std::uint64_t bytes = 0;
};

/// Gives the line numbers of positions, which must be asked for in order.
class LineCounter {
 public:
  explicit LineCounter(const char* start) : counted_(start) {}

  std::uint32_t line_of(const char* place) {
    line_ += count_line_ends({counted_, place});
    counted_ = place;
    return line_;
  }

 private:
  const char* counted_;
  std::uint32_t line_ = 1;
};

/// Finds a rejected record's bytes as they were before decoding, which changes lines' lengths but not their number.
class OriginalLines {
 public:
  explicit OriginalLines(std::string_view bytes) : bytes_(bytes) {}

  std::string_view lines(std::uint32_t first, std::string_view decoded) {
    if (lines_.empty()) {
      lines_ = split_lines(bytes_);
    }
    const std::size_t last = first + count_line_ends(trim(decoded));
    if (last > lines_.size()) {
      return decoded;
    }
    // If many records share one line, each would store all of it, so they keep their decoded text instead.
    const std::string_view whole(lines_[first - 1].begin(), lines_[last - 1].end());
    return whole.size() > 2 * decoded.size() ? decoded : whole;
  }

 private:
  std::string_view bytes_;
  std::vector<std::string_view> lines_;
};

/// A missing result or a broken tag is tolerated elsewhere, but in the last record it means a file cut short.
void check_last_record(Record& record) {
  if (record.movetext.empty() && !record.tags.empty() &&
      (record.tags.back().malformed || record.find(Field::result) == nullptr)) {
    record.fault = {"truncated_record", "the file ends inside this record's tags; fetch the whole file again"};
  } else if (record.markers.empty()) {
    record.advise("unfinished_record",
                  "the file ends without this game's result marker; check that the file was not cut short");
  }
}

void read_records(std::string_view text, const Stretch& stretch, const Vocabulary& vocabulary, StretchReading& out) {
  Reading& reading = out.reading;
  Scanner scanner(text, vocabulary);
  ClaimWriter claims(vocabulary, reading);
  LineCounter lines(text.data());
  OriginalLines originals(stretch.bytes);
  Record record;
  for (std::string_view junk = scanner.skip_junk();;) {
    if (!junk.empty()) {
      reading.report(
          {"text_between_games", Severity::advice,
           fmt::format("'{}' belongs to no game and is left out; check that no game is damaged here", excerpt(junk)),
           lines.line_of(junk.data())});
    }
    if (scanner.at_end()) {
      break;
    }
    scanner.read(record);
    junk = scanner.skip_junk();
    if (stretch.last && scanner.at_end()) {
      check_last_record(record);
    }
    const std::uint32_t line = lines.line_of(record.text.data());
    claims.add(record, line);
    if (record.fault) {
      const bool decoded = text.data() != stretch.bytes.data();
      reading.rejects.push_back({std::string(record.fault->code), record.fault->message, line,
                                 std::string(decoded ? originals.lines(line, record.text) : record.text)});
    }
  }
  out.line_ends = lines.line_of(text.data() + text.size()) - 1;
}

StretchReading read_stretch(const Stretch& stretch, const Encoding& encoding, const Vocabulary& vocabulary) {
  StretchReading out{.bytes = stretch.bytes.size()};
  if (stretch.oversized) {
    out.line_ends = count_line_ends(stretch.bytes) + stretch.skipped_lines;
    out.reading.rejects.push_back({"record_too_large",
                                   fmt::format("no game ends within {} MB, and only that much is kept; split or repair "
                                               "the record",
                                               limits::game_bytes / limits::megabyte),
                                   1, stretch.bytes});
  } else if (is_clean(stretch.bytes, encoding)) {
    read_records(stretch.bytes, stretch, vocabulary, out);
  } else {
    read_records(to_utf8(stretch.bytes, encoding, out.reading.findings), stretch, vocabulary, out);
  }
  return out;
}

template <typename Placed>
void move_down(std::vector<Placed>& items, std::uint32_t lines) {
  for (Placed& item : items) {
    item.line += lines;
  }
}

}  // namespace

void read_pgn(ByteStream& stream, const Encoding& encoding, const Vocabulary& vocabulary, unsigned jobs,
              const Delivery& deliver, std::uint32_t lines_before) {
  NarrowStream narrow(stream, encoding);
  std::uint32_t lines = lines_before;
  // When only an appended part is read, the guessed encoding was already reported with the earlier part.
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
    deliver(std::move(reading), encoding.wide() ? narrow.taken() : bytes);
  };

  Splitter splitter(narrow);
  Workers<StretchReading> workers(jobs);
  while (auto stretch = splitter.next()) {
    // A file of one stretch is read on this thread, which is faster than starting another.
    if (stretch->last && workers.empty()) {
      finish(read_stretch(*stretch, narrow.encoding(), vocabulary));
      continue;
    }
    workers.add(std::packaged_task<StretchReading()>([&narrow, &vocabulary, held = std::move(*stretch)]() mutable {
      // Moving the bytes out of the task frees them now, rather than when its result is taken.
      return read_stretch(Stretch(std::move(held)), narrow.encoding(), vocabulary);
    }));
    if (workers.full()) {
      finish(workers.take());
    }
  }
  while (!workers.empty()) {
    finish(workers.take());
  }
}

}  // namespace walkover::pgn
