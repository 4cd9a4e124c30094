#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/words.hpp"

namespace walkover {

// These describe a kind of file; see input/yaml_format.hpp.
namespace yaml {
struct Schema;
template <typename T>
struct Format;
}  // namespace yaml

/// A configuration file as UTF-8 lines that end in LF, however its editor saved it; never empty. Throws Failure when it
/// cannot be read, or has more than `most_megabytes`.
std::string read_config_file(const std::string& path, std::size_t most_megabytes = 2);

/// A node of a configuration file. Whatever does not fit throws a Failure that names the file and the line.
class Yaml {
 public:
  static Yaml parse(std::string_view text, std::string file);
  static Yaml load(const std::string& path);
  /// A file that is compiled into the program, such as "config/vocabulary.yaml". Each is parsed once.
  static const Yaml& builtin(std::string_view path);

  const std::string& file() const { return *file_; }
  std::uint32_t line() const { return line_; }
  [[noreturn]] void fail(std::string_view message) const;

  bool is_map() const { return kind_ == Kind::map; }
  bool is_list() const { return kind_ == Kind::list; }

  const std::string& text() const;
  bool flag() const;
  int number() const;
  int number(int least, int most) const;
  /// A number that may have a decimal point.
  double decimal(double least, double most) const;
  /// The index of this text in `words`. Fails with a suggestion if it is not among them.
  std::size_t one_of(Words words) const;
  template <typename Enum>
  Enum as() const {
    return static_cast<Enum>(one_of(words_of(Enum{})));
  }

  /// A list's items. A lone value counts as a list of one, and an empty one as a list of none.
  std::vector<Yaml> items() const;
  /// A map's keys and values, in the file's order.
  std::vector<std::pair<Yaml, Yaml>> pairs() const;
  std::optional<Yaml> find(std::string_view key) const;
  Yaml at(std::string_view key) const;
  /// Refuses a map that has any other key.
  void allow_keys(std::initializer_list<std::string_view> keys) const;

 private:
  enum class Kind : std::uint8_t { empty, text, list, map };
  friend class YamlBuilder;

  Kind kind_ = Kind::empty;
  std::uint32_t line_ = 0;
  std::string text_;
  std::shared_ptr<const std::string> file_;
  std::shared_ptr<const std::vector<Yaml>> children_;  ///< For a map: key, value, key, value.
};

}  // namespace walkover
