#include "readers/pgn/splitter.hpp"

#include <utility>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/tag.hpp"

namespace walkover::pgn {
namespace {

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

/// Tags after a result are the sure sign of a new game. The others serve files that have no results, or no tags.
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

}  // namespace

std::optional<Stretch> Splitter::next() {
  for (std::size_t size = stretch_bytes; size <= limits::game_bytes; size *= 2) {
    // A small file is read sooner than a whole stretch is cleared.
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

}  // namespace walkover::pgn
