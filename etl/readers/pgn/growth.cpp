#include "readers/pgn/growth.hpp"

#include <algorithm>

#include "input/sha256.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/tag.hpp"

namespace walkover::pgn {
namespace {

constexpr std::size_t hashed_block_bytes = std::size_t{1} << 18U;
/// How much is looked at on either side of the join.
constexpr std::size_t join_bytes = 4096;

/// A stream with what was already read of it put back.
class PrefixedStream : public ByteStream {
 public:
  PrefixedStream(std::string start, std::unique_ptr<ByteStream> rest)
      : start_(std::move(start)), rest_(std::move(rest)) {}

  std::size_t read(char* into, std::size_t most) override {
    const std::size_t count = start_.copy(into, most);
    start_.erase(0, count);
    return count != 0 ? count : rest_->read(into, most);
  }

 private:
  std::string start_;
  std::unique_ptr<ByteStream> rest_;
};

/// A result inside a comment that is still open may be no result at all.
bool ends_with_game(std::string_view text) {
  const std::size_t brace = text.find_last_of("{}");
  return ends_in_marker(text) && (brace == std::string_view::npos || text[brace] == '}');
}

}  // namespace

std::optional<Growth> growth_since(const Opener& open, const Source& earlier) {
  std::unique_ptr<ByteStream> stream = open();
  Sha256 hash;
  std::uint32_t lines = 0;
  std::string before;
  const auto splits_line_end = [&](std::string_view next) { return before.ends_with('\r') && next.starts_with('\n'); };
  std::string block;
  for (std::uint64_t left = earlier.bytes; left > 0; left -= block.size()) {
    block.clear();
    if (!stream->fill(block, std::min<std::uint64_t>(left, hashed_block_bytes))) {
      return std::nullopt;
    }
    hash.add(block);
    lines += count_line_ends(block) - (splits_line_end(block) ? 1 : 0);
    before.append(block, block.size() - std::min(block.size(), join_bytes));
    before.erase(0, before.size() - std::min(before.size(), join_bytes));
  }
  std::string after;
  const bool more = stream->fill(after, join_bytes);
  const std::size_t start = std::min(after.find_first_not_of(" \t\r\n"), after.size());
  const bool clean = start == after.size() ? !more
                                           : starts_line(before + after, before.size() + start) &&
                                                 starts_with_tag(std::string_view(after).substr(start));
  if (hash.finish() != earlier.sha256 || !ends_with_game(before) || !clean) {
    return std::nullopt;
  }
  lines -= splits_line_end(after) ? 1 : 0;
  return Growth{std::make_unique<PrefixedStream>(std::move(after), std::move(stream)), lines};
}

}  // namespace walkover::pgn
