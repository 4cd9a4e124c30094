#include "match/latin.hpp"

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <memory>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::match {
namespace {

bool is_ascii(std::string_view text) {
  return ascii_length(text) == text.size();
}

std::unique_ptr<icu::Transliterator> transliterator(const char* rules) {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(rules, UTRANS_FORWARD, status));
  if (U_FAILURE(status) != 0) {
    throw Failure("ICU has no transliteration data; reinstall the ICU library");
  }
  return made;
}

icu::UnicodeString unicode(std::string_view text) {
  return icu::UnicodeString::fromUTF8(icu::StringPiece(text.data(), static_cast<std::int32_t>(text.size())));
}

std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::string to_ascii(std::string_view text) {
  // The rules for other scripts take far longer to load, and most imports never need them.
  static thread_local const auto accents = transliterator("Latin-ASCII");
  icu::UnicodeString converted = unicode(plain(text));
  accents->transliterate(converted);
  for (std::int32_t i = 0; i < converted.length(); ++i) {
    if (converted[i] >= 0x80 && u_isalpha(converted.char32At(i)) != 0) {
      static thread_local const auto scripts = transliterator("Russian-Latin/BGN; Any-Latin; Latin-ASCII");
      // Latin spellings of Arabic names write the feminine ending as "a", and the article "al" as a separate word.
      converted.insert(0, u' ').findAndReplace(u"\u0629", u"\u0627").findAndReplace(u" \u0627\u0644", u" al ");
      scripts->transliterate(converted);
      break;
    }
  }
  return utf8(converted);
}

template <typename Keep, typename Separates>
std::string words_of_text(std::string_view text, Keep keep, Separates separates) {
  std::string words;
  words.reserve(text.size());
  bool gap = false;
  for (const char c : text) {
    if (separates(c)) {
      gap = !words.empty();
    } else if (keep(c)) {
      words.append(gap ? 1 : 0, ' ').push_back(to_lower(c));
      gap = false;
    }
  }
  return words;
}

}  // namespace

std::string ascii_spelling(std::string_view text) {
  if (is_ascii(text)) {
    return std::string(text);
  }
  std::string spelling = to_ascii(text);
  std::erase_if(spelling, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  return std::string(trim(spelling));
}

std::string latin_words(std::string_view text) {
  const auto keep = [](char c) { return is_letter(c) || is_digit(c); };
  // An apostrophe does not end a word, so O'Neill is one. Nor do the marks that transliteration leaves behind.
  const auto separates = [&](char c) {
    return !keep(c) && c != '\'' && c != '`' && c != '"' && static_cast<unsigned char>(c) < 0x80;
  };
  return is_ascii(text) ? words_of_text(text, keep, separates) : words_of_text(to_ascii(text), keep, separates);
}

std::string caseless_words(std::string_view text) {
  std::string folded;
  if (!is_ascii(text)) {
    UErrorCode status = U_ZERO_ERROR;
    // ICU guards this instance with a lock that ThreadSanitizer cannot see. A static variable adds one that it can.
    static const icu::Normalizer2* const normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
    folded = normalizer != nullptr ? utf8(normalizer->normalize(unicode(text), status)) : std::string(text);
    text = folded;
  }
  return words_of_text(
      text, [](char) { return true; }, [](char c) { return c == ',' || c == '.' || is_blank(c); });
}

}  // namespace walkover::match
