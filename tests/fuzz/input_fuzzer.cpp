// From bytes to text: archives; else encodings, the keys of words, and a date a line.
#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/archive.hpp"
#include "input/limits.hpp"
#include "input/sha256.hpp"
#include "input/text.hpp"
#include "input/unpack.hpp"
#include "readers/dates.hpp"

namespace walkover::fuzz {
namespace {

struct Members : DocumentSink {
  void take(const Document& document) override {
    require_text(document.source.path, "a member's path");
    if (document.source.bytes <= limits::megabyte) {
      require(sha256(document.content()) == document.source.sha256, "a member opens as it was hashed");
    }
    found = true;
  }
  void refuse(const Source& source, const BadFile& fault) override {
    require_text(source.path, "a member's path");
    require_sound(fault);
  }

  bool found = false;
};

bool try_archive(std::string_view bytes) {
  Members members;
  const Source source{.path = "/inbox/week", .shown = "week"};
  try {
    unpack(source, {memory_opener(std::make_shared<const std::string>(bytes)), bytes.size()}, members);
  } catch (const BadFile& fault) {
    members.refuse(source, fault);
  }
  return members.found;
}

void try_dates(std::string_view text) {
  std::vector<WrittenDate> written;
  for (const std::string_view line : split_lines(text)) {
    const auto usual = static_cast<DateOrder>(text.size() % words_of(DateOrder{}).size());
    written.push_back({std::string(line), static_cast<std::uint32_t>(written.size() + 1), usual});
    require(read_birth_year(line) <= 9999, "a year of birth has four digits");
  }
  std::vector<Finding> findings;
  const std::vector<Date> dates = read_dates(written, findings);
  require(dates.size() == written.size(), "each text gives a date");
  for (const Date& date : dates) {
    require_sound(date);
  }
  for (const Finding& finding : findings) {
    require_sound(finding);
  }
}

bool try_text(std::string_view bytes) {
  for (const std::string_view declared : {"UTF-8", "Shift_JIS", "UTF-16BE"}) {
    require_text(decode(bytes, declared).text, declared);
  }
  const DecodedText decoded = decode(bytes);
  const std::string& text = decoded.text;
  require_text(text, "decoded text");

  EncodingSurvey in_blocks;
  in_blocks.add(bytes.substr(0, bytes.size() / 2));
  in_blocks.add(bytes.substr(bytes.size() / 2));
  EncodingSurvey whole;
  whole.add(bytes);
  require(findings_of(in_blocks.conclude("")).empty() == findings_of(whole.conclude("")).empty(),
          "valid Unicode is known wherever a block ends");

  for (const std::string& key : {plain(text), fold(text), fold_words(text), std::string(trim(text)), excerpt(bytes)}) {
    require_text(key, "a key or an excerpt");
  }
  try_dates(text);
  return !text.empty();
}

}  // namespace

bool try_input(std::string_view bytes) {
  return packing_of(bytes) == Packing::none ? try_text(bytes) : try_archive(bytes);
}

}  // namespace walkover::fuzz
