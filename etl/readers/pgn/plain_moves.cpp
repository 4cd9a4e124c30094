#include "readers/pgn/plain_moves.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "chess/simple_move.hpp"
#include "input/text.hpp"

namespace walkover::pgn {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101ULL;

std::uint64_t eight_bytes(const char* at) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/// The top bit of the first byte that is blank or not ASCII, and perhaps of later ones.
std::uint64_t word_ends(std::uint64_t bytes) {
  return ((bytes - each_byte * '!') | bytes) & (each_byte * 0x80);
}

/// The closing brace of the comment that opens here, if it comes before `stop` and before anything that needs care: a
/// second opening brace, or a quotation mark, which may belong to the next game's tags. Else null.
const char* end_of_plain_comment(const char* at, const char* stop) {
  for (++at; at < stop; at += sizeof(std::uint64_t)) {
    const std::uint64_t bytes = eight_bytes(at);
    const std::uint64_t braces_and_above = (bytes + each_byte * (0x80 - '{')) | bytes;
    const std::uint64_t quotation_marks = (bytes ^ each_byte * '"') - each_byte;
    if (const std::uint64_t found = (braces_and_above | quotation_marks) & (each_byte * 0x80); found != 0) {
      at += std::countr_zero(found) / 8;
      return *at == '}' ? at : nullptr;
    }
  }
  return nullptr;
}

/// Skips a move number of up to three digits and its full stop. Returns `at` if there is none.
const char* skip_number(const char* at) {
  const std::size_t digits = at[1] == '.' ? 1 : at[2] == '.' ? 2 : 3;
  return at[digits] == '.' && is_digit(at[digits - 1]) && is_digit(at[digits / 2]) ? at + digits + 1 : at;
}

}  // namespace

// Without the attribute, GCC calls `emplace_back` for every move.
[[gnu::flatten]] std::size_t PlainMoves::read(std::string_view text, std::size_t from, Record& record) {
  // Stopping `margin` bytes early avoids bounds checks. Stopping after `span` lets the caller check the ply limit.
  constexpr std::size_t margin = 16;
  constexpr std::size_t span = 4096;
  const char* const stop = text.data() + std::min(from + span, text.size() - std::min(margin, text.size()));
  const char* taken = text.data() + from;
  for (const char* at = taken; at < stop;) {
    if (!is_letter(*at)) {
      if (*at == ' ' || *at == '\n' || *at == '\r' || *at == '.') {
        ++at;
        continue;
      }
      if (const char* const close = *at == '{' ? end_of_plain_comment(at, stop) : nullptr) {
        record.add_comment({at + 1, close});
        taken = at = close + 1;
        continue;
      }
      // "0.5" may be a result, and "1." the start of a game without tags.
      const bool number = *at >= '1' && *at <= '9' && !(at[0] == '1' && at[1] == '.');
      const char* const after = number ? skip_number(at) : at;
      if (after == at) {
        break;
      }
      taken = at = after;
      record.numbered = true;
      continue;
    }
    std::uint64_t letters = eight_bytes(at);
    const std::uint64_t ends = word_ends(letters);
    const auto length = static_cast<std::size_t>(std::countr_zero(ends | std::uint64_t{1} << 63U) / 8);
    if (static_cast<unsigned char>(at[length]) > ' ') {
      break;
    }
    letters &= (std::uint64_t{1} << (8 * length)) - 1;
    Slot& slot = slots_[letters * 0x9E3779B97F4A7C15ULL >> (64 - slot_bits)];
    if (slot.letters != letters) {
      chess::WrittenMove written;
      if (chess::read_move({at, length}, written) != length) {
        break;
      }
      chess::mark_if_simple({at, length}, written);
      slot = {letters, written};
    }
    record.moves.emplace_back(std::string_view(at, length), letters, slot.written);
    taken = at + length;
    at = taken + 1;
  }
  return static_cast<std::size_t>(taken - text.data());
}

}  // namespace walkover::pgn
