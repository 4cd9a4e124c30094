#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

/// A JSON value that keeps the order of its members, and the line on which it stands.
struct JsonValue {
  enum class Kind : std::uint8_t { plain, array, object };

  Kind kind = Kind::plain;
  std::uint32_t line = 0;
  std::string key;               ///< Its name, if it is a member of an object.
  std::string text;              ///< A plain value as text: "yes" and "no" for true and false, and empty for null.
  std::vector<JsonValue> items;  ///< An array's elements, or an object's members.

  /// The member of that name; an empty value if there is none.
  const JsonValue& operator[](std::string_view name) const;
};

/// True if the text opens like a JSON object, or like an array of objects or of arrays.
bool is_json(std::string_view text);

struct JsonFile {
  JsonValue root;                  ///< If several values follow each other, as in JSON Lines, an array of them.
  std::uint32_t damaged_line = 0;  ///< Where the text stops being JSON, if it does. `root` has what came before.

  /// Throws BadFile if the text is damaged.
  void require_whole() const;
};

/// Throws BadFile past the limits on depth and on the number of values.
JsonFile parse_json(std::string_view text);

}  // namespace walkover
