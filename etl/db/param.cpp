#include "db/param.hpp"

#include "model/error.hpp"

namespace walkover {

Param::Param(std::string_view text) : text_(text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Failure("a text has a NUL byte, which PostgreSQL cannot store; remove it");
  }
}

void Param::append_to(std::string& array) const {
  if (array.size() > 1) {
    array += ',';
  }
  if (!text_) {
    array += "NULL";
    return;
  }
  array += '"';
  for (const char c : *text_) {
    if (c == '"' || c == '\\') {
      array += '\\';
    }
    array += c;
  }
  array += '"';
}

}  // namespace walkover
