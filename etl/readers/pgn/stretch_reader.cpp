#include "readers/pgn/stretch_reader.hpp"

#include <fmt/core.h>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "readers/pgn/claims.hpp"
#include "readers/pgn/scanner.hpp"

namespace walkover::pgn {
namespace {

/// Tells the lines of places that are asked about in order.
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

/// Finds a rejected record's own bytes. Decoding changes the length of lines but not their number.
class Originals {
 public:
  explicit Originals(std::string_view bytes) : bytes_(bytes) {}

  std::string_view lines(std::uint32_t first, std::string_view decoded) {
    if (lines_.empty()) {
      lines_ = split_lines(bytes_);
    }
    const std::size_t last = first + count_line_ends(trim(decoded));
    if (last > lines_.size()) {
      return decoded;
    }
    // Records that share a line would each take all of it.
    const std::string_view whole(lines_[first - 1].begin(), lines_[last - 1].end());
    return whole.size() > 2 * decoded.size() ? decoded : whole;
  }

 private:
  std::string_view bytes_;
  std::vector<std::string_view> lines_;
};

/// Only the end of the file can tell a record that was cut short from one that was written carelessly.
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
  Originals originals(stretch.bytes);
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

}  // namespace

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

}  // namespace walkover::pgn
