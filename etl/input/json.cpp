#include "input/json.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "input/tables/sheet.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::size_t max_json_depth = 100;

/// A place in the text that also notes how far the parser has read, since the parser does not tell.
struct WatchedPlace {
  // NOLINTBEGIN(readability-identifier-naming): the standard library gives these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char* place;
  const char** reached;

  reference operator*() const { return *place; }
  WatchedPlace& operator++() {
    *reached = ++place;
    return *this;
  }
  bool operator==(const WatchedPlace& other) const { return place == other.place; }
};

class JsonBuilder : public nlohmann::json::json_sax_t {
 public:
  explicit JsonBuilder(std::string_view text) : end_(text.data() + text.size()), reached_(text.data()) {}

  JsonFile read() && {
    JsonFile file;
    open_.push_back({JsonValue::Kind::array, 1});
    while (file.damaged_line == 0 && reached_ < end_) {
      if (!nlohmann::json::sax_parse(WatchedPlace{reached_, &reached_}, WatchedPlace{end_, &reached_}, this,
                                     nlohmann::json::input_format_t::json, false, true)) {
        file.damaged_line = line();
      }
    }
    while (open_.size() > 1) {
      close();
    }
    file.root = std::move(open_.front().items.size() == 1 ? open_.front().items.front() : open_.front());
    return file;
  }

  bool null() override { return add(""); }
  bool boolean(bool value) override { return add(value ? "yes" : "no"); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& /*written*/) override {
    return add(fmt::format("{:.15g}", value));
  }
  bool string(string_t& value) override {
    std::ranges::replace(value, '\0', ' ');
    return add(value);
  }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override {
    std::ranges::replace(name, '\0', ' ');
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return start(JsonValue::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return start(JsonValue::Kind::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  /// The parser reads one character past a number, so the last character that it has read is not counted.
  std::uint32_t line() {
    for (; counted_ + 1 < reached_; ++counted_) {
      line_ += *counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n') ? 1 : 0;
    }
    return line_;
  }

  JsonValue next_value(JsonValue::Kind kind, std::string text) {
    limit_table_size(++values_, max_table_cells, "values", line());
    return {kind, line(), std::exchange(key_, ""), std::move(text)};
  }

  bool add(std::string text) {
    open_.back().items.push_back(next_value(JsonValue::Kind::plain, std::move(text)));
    return true;
  }

  bool start(JsonValue::Kind kind) {
    if (open_.size() > max_json_depth) {
      throw BadFile("markup_too_deep",
                    fmt::format("the JSON nests more than {} values; save its table alone", max_json_depth), line());
    }
    open_.push_back(next_value(kind, ""));
    return true;
  }

  bool close() {
    JsonValue value = std::move(open_.back());
    open_.pop_back();
    open_.back().items.push_back(std::move(value));
    return true;
  }

  const char* end_;
  const char* reached_;
  const char* counted_ = reached_;
  std::uint32_t line_ = 1;
  std::size_t values_ = 0;
  std::string key_;
  std::vector<JsonValue> open_;
};

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue none;
  const auto found = std::ranges::find(items, name, &JsonValue::key);
  return found == items.end() ? none : *found;
}

bool is_json(std::string_view text) {
  static const RE2 opening(
      R"(^\s*((//[^\n]*\n|(?s:/\*.*?\*/))\s*)*(\[\s*)*(\{\s*"|\[\s*\[\s*"|\[\s*"[^"]*"\s*,\s*[\[{]))");
  return RE2::PartialMatch({text.data(), text.size()}, opening);
}

void JsonFile::require_whole() const {
  if (damaged_line != 0) {
    throw BadFile("damaged_json", "is not valid JSON from here on, and may be cut short; download or export it again",
                  damaged_line);
  }
}

JsonFile parse_json(std::string_view text) {
  // Counting is quick, and spares the memory: parsed, a value takes some fifty times its two bytes.
  const auto values = std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
  limit_table_size(static_cast<std::size_t>(values), max_table_cells, "values");
  return JsonBuilder(text.substr(0, text.find_last_not_of(" \t\r\n\x1A") + 1)).read();
}

}  // namespace walkover
