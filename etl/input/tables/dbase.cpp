#include "input/tables/dbase.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/little_endian.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::size_t descriptor_bytes = 32;

struct Layout {
  std::size_t records = 0;
  std::size_t header_bytes = 0;
  std::size_t record_bytes = 0;
  std::vector<std::string> names;
  std::vector<std::size_t> widths;
};

/// The layout, with no names if the widths do not add up. The date and reserved bytes hold junk in real files.
Layout layout_of(std::string_view bytes) {
  if (bytes.size() <= 2 * descriptor_bytes ||
      std::string_view("\x03\x04\x30\x83").find(bytes[0]) == std::string::npos) {
    return {};
  }
  Layout layout{little_endian(bytes, 4, 4), little_endian(bytes, 8, 2), little_endian(bytes, 10, 2)};
  const std::string_view header = bytes.substr(0, layout.header_bytes);
  std::size_t width = 1;
  for (std::size_t at = descriptor_bytes; at + descriptor_bytes <= header.size() && header[at] != '\r';
       at += descriptor_bytes) {
    const std::string_view name = header.substr(at, 11);
    layout.names.push_back(fold(name.substr(0, ascii_length(name))));
    width += layout.widths.emplace_back(static_cast<unsigned char>(header[at + 16]));
  }
  return width == layout.record_bytes ? layout : Layout{};
}

}  // namespace

std::vector<std::string> dbase_fields(std::string_view bytes) {
  return layout_of(bytes).names;
}

Sheet read_dbase(std::string_view bytes, std::string_view declared, Encoding& encoding) {
  const Layout layout = layout_of(bytes);
  const std::string_view records = bytes.substr(std::min(layout.header_bytes, bytes.size()));
  if (layout.names.empty() || records.size() / layout.record_bytes < layout.records) {
    throw BadFile("damaged_dbase",
                  fmt::format("the dBase file ends before its {} records do; copy or export it again", layout.records));
  }
  std::string text(records.substr(0, layout.records * layout.record_bytes));
  std::ranges::replace(text, '\0', ' ');
  EncodingSurvey survey;
  survey.add(text);
  encoding = survey.conclude(declared);

  Sheet sheet;
  sheet.add(0, layout.names);
  std::vector<Finding> about_nul;  // Stays empty: the NUL padding was replaced above.
  for (std::size_t record = 0; record < layout.records; ++record) {
    std::size_t at = record * layout.record_bytes;
    if (text[at++] != '*') {
      Row row{static_cast<std::uint32_t>(record + 1)};
      for (const std::size_t width : layout.widths) {
        row.cells.emplace_back(to_utf8(std::string_view(text).substr(at, width), encoding, about_nul));
        at += width;
      }
      sheet.add(std::move(row));
    }
  }
  return sheet;
}

}  // namespace walkover
