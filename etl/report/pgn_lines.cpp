#include "report/pgn_lines.hpp"
#include "input/text.hpp"
#include "match/latin.hpp"

#include <unicode/utf8.h>

#include <algorithm>

namespace walkover {
namespace {

constexpr std::size_t longest_line = 79;
/// Leaves room for braces on the 75 columns into which pgn-extract must fit a word.
constexpr std::size_t longest_word = 70;

/// The first word, or a whole command such as "[%clk 0:01:00]", which some programs cannot read across lines.
std::string_view first_word(std::string_view text) {
  const std::size_t command_end = text.starts_with("[%") ? text.substr(0, longest_word).find(']') : text.npos;
  std::size_t length = std::min(text.find(' ', command_end == text.npos ? 0 : command_end), text.size());
  if (length > longest_word) {
    length = longest_word;
    U8_SET_CP_START_UNSAFE(text, length);
  }
  return text.substr(0, length);
}

}  // namespace

std::string without_controls(std::string_view text) {
  std::string clean;
  clean.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto c = static_cast<unsigned char>(text[at]);
    const bool high_control = c == 0xC2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0;
    clean += c < ' ' || c == 0x7F || high_control ? ' ' : text[at];
    at += high_control ? 1 : 0;
  }
  return clean;
}

bool MovetextLines::fits(std::size_t length) const {
  return out_.size() - line_start_ + 1 + length <= longest_line;
}

void MovetextLines::add(std::string_view token) {
  if (out_.size() != line_start_) {
    const bool same_line = fits(token.size());
    out_ += same_line ? ' ' : '\n';
    line_start_ = same_line ? line_start_ : out_.size();
  }
  out_ += token;
  follows_move_ = false;
}

void MovetextLines::add_move(int ply, std::string_view san) {
  if (ply % 2 == 0 || !follows_move_) {
    add(std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "..."));
  }
  add(san);
  follows_move_ = true;
}

void MovetextLines::add_nag(int nag) {
  add('$' + std::to_string(nag));
}

void MovetextLines::add_comment(std::string_view text) {
  std::string clean = without_controls(text);
  std::ranges::replace(clean, '{', '(');
  std::ranges::replace(clean, '}', ')');
  bool open = false;
  for (std::string_view rest = clean; rest.find_first_not_of(' ') != rest.npos;) {
    rest.remove_prefix(rest.find_first_not_of(' '));
    const std::string_view word = first_word(rest);
    rest.remove_prefix(word.size());
    // At the start of a line, "%" would hide the line and "[" would look like the next game.
    const bool unsafe = (word.front() == '%' || word.front() == '[') && !fits(word.size());
    add((!open ? "{ " : unsafe ? "} { " : "") + std::string(word));
    open = true;
  }
  if (open) {
    add("}");
  }
}

std::string fixed_width(std::string_view text, std::size_t width) {
  std::string field = match::ascii_spelling(without_controls(text));
  field.resize(width, ' ');
  return field;
}

}  // namespace walkover
