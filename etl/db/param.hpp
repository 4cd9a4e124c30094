#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace walkover {

/// The value of one `$n` in a statement. It reaches the server as data, never as SQL.
class Param {
 public:
  /// Throws Failure on a NUL byte, at which libpq would cut the text short without a word.
  explicit Param(std::string_view text);
  explicit Param(const std::string& text) : Param(std::string_view(text)) {}
  explicit Param(const char* text) : Param(std::string_view(text)) {}
  explicit Param(std::nullopt_t) {}
  explicit Param(bool value) : text_(value ? "t" : "f") {}

  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  explicit Param(Integer value) : text_(std::to_string(value)) {}

  template <typename T>
  explicit Param(const std::optional<T>& value) : text_(value ? Param(*value).text_ : std::nullopt) {}

  /// An array, for `= ANY($1)` or `unnest($1::bigint[])`.
  template <typename T>
  explicit Param(const std::vector<T>& values) {
    std::string array = "{";
    for (const T& value : values) {
      Param(value).append_to(array);
    }
    text_ = std::move(array) + '}';
  }

  /// Null for SQL's NULL.
  const char* c_str() const { return text_ ? text_->c_str() : nullptr; }

 private:
  void append_to(std::string& array) const;

  std::optional<std::string> text_;
};

}  // namespace walkover
