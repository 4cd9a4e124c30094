#include "readers/lists/list_text.hpp"

#include <algorithm>
#include <utility>

#include "model/error.hpp"

namespace walkover::lists {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} * 1024;
/// The widest layout has 162 bytes a line.
constexpr std::size_t max_line_bytes = 4096;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

ListText::ListText(ByteStream& stream, const Encoding& encoding) : stream_(stream, encoding) {
  decode_more();
  given_ = text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
}

bool ListText::decode_more() {
  if (!more_) {
    return false;
  }
  text_.erase(0, std::exchange(given_, 0));
  more_ = stream_.fill(undecoded_, undecoded_.size() + block_bytes);
  // Decode only up to the last line end or ">", so that no multi-byte character is cut in two.
  const std::size_t last = more_ ? undecoded_.find_last_of("\n\r>") : std::string::npos;
  const std::string_view whole = std::string_view(undecoded_).substr(0, last == std::string::npos ? last : last + 1);
  std::vector<Finding> blanked;
  text_ += is_clean(whole, stream_.encoding()) ? std::string(whole) : to_utf8(whole, stream_.encoding(), blanked);
  undecoded_.erase(0, whole.size());
  return true;
}

std::string_view ListText::peek() {
  while (given_ == text_.size() && decode_more()) {
  }
  return std::string_view(text_).substr(given_);
}

std::string_view ListText::next_piece() {
  const std::string_view piece = peek();
  given_ = text_.size();
  return piece;
}

std::optional<std::string_view> ListText::next_line() {
  while (!peek().empty()) {
    const std::string_view rest = peek();
    const auto size = static_cast<std::size_t>(
        std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin());
    if (size > max_line_bytes) {
      throw BadFile("damaged_list", "the line is far longer than a row of a rating list; download the list again",
                    line_ + 1);
    }
    // A CR may yet be followed by its LF.
    if (size + 1 >= rest.size() && decode_more()) {
      continue;
    }
    ++line_;
    line_ended_ = size < rest.size();
    given_ += size + (rest.substr(size).starts_with("\r\n") ? 2 : line_ended_ ? 1 : 0);
    // DOS ends a file with Ctrl-Z.
    if (const std::string_view line = rest.substr(0, size); line.find_first_not_of(" \t\x1A") != std::string::npos) {
      return line;
    }
  }
  return std::nullopt;
}

}  // namespace walkover::lists
