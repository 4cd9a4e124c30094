#include "fuzz/sample_files.hpp"

#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace walkover::fuzz {
namespace {

std::string padded(std::string_view text, std::size_t width, char filler = '\0') {
  std::string field(text);
  field.resize(width, filler);
  return field;
}

std::string two_bytes(std::size_t value) {
  return {static_cast<char>(value), static_cast<char>(value >> 8U)};
}

}  // namespace

std::string content_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string pack(const Files& members, int format, int filter) {
  std::string bytes;
  archive* writer = archive_write_new();
  archive_write_set_format(writer, format);
  archive_write_add_filter(writer, filter);
  archive_write_set_bytes_in_last_block(writer, 1);
  const auto append = [](archive*, void* to, const void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const auto& [name, content] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes;
}

std::string compress(const std::string& content, int filter) {
  return pack({{"content", content}}, ARCHIVE_FORMAT_RAW, filter);
}

std::string workbook(std::string_view worksheet, std::string_view strings, std::string_view styles) {
  Files parts = {{"xl/workbook.xml", R"(<workbook xmlns:r="urn:r"><sheets><sheet r:id="a"/></sheets></workbook>)"},
                 {"xl/_rels/workbook.xml.rels",
                  R"(<Relationships><Relationship Id="a" Target="worksheets/s.xml"/></Relationships>)"},
                 {"xl/sharedStrings.xml", std::string(strings)},
                 {"xl/styles.xml", std::string(styles)},
                 {"xl/worksheets/s.xml", std::string(worksheet)}};
  std::erase_if(parts, [](const auto& part) { return part.second.empty(); });
  return pack(parts, ARCHIVE_FORMAT_ZIP);
}

std::string pdf(std::string_view lines, std::string_view font) {
  std::string drawing;
  int height = 800;
  for (const std::string_view line : split(lines, "\n")) {
    height -= 14;
    for (const std::string_view text : line.empty() ? std::vector<std::string_view>() : split(line, "|")) {
      const std::size_t colon = text.find(':');
      drawing +=
          fmt::format("BT /F 10 Tf {} {} Td ({}) Tj ET\n", text.substr(0, colon), height, text.substr(colon + 1));
    }
  }
  const std::vector<std::string> objects = {
      "<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
      "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
      fmt::format("<< /Length {} >>\nstream\n{}\nendstream", drawing.size(), drawing),
      fmt::format("<< /Type /Font /Subtype /Type1 /BaseFont /{} >>", font)};
  std::string bytes = "%PDF-1.4\n";
  std::string index = "xref\n0 6\n0000000000 65535 f \n";
  for (std::size_t number = 0; number < objects.size(); ++number) {
    index += fmt::format("{:010} 00000 n \n", bytes.size());
    bytes += fmt::format("{} 0 obj\n{}\nendobj\n", number + 1, objects[number]);
  }
  return fmt::format("{}{}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", bytes, index, bytes.size());
}

std::string dbase(std::string_view lines) {
  constexpr std::size_t width = 24;
  const std::vector<std::string_view> rows = split(lines.substr(0, lines.find_last_not_of('\n') + 1), "\n");
  const std::vector<std::string_view> names = split(rows.front(), "|");
  std::string bytes = padded("\x03\x1A\x01\x01" + padded(two_bytes(rows.size() - 1), 4) +
                                 two_bytes(33 + 32 * names.size()) + two_bytes(1 + width * names.size()),
                             32);
  for (const std::string_view name : names) {
    bytes += padded(padded(padded(name, 11) + 'C', 16) + static_cast<char>(width), 32);
  }
  bytes += '\r';
  for (std::size_t row = 1; row < rows.size(); ++row) {
    std::vector<std::string_view> fields = split(rows[row], "|");
    fields.resize(names.size());
    bytes += ' ';
    for (const std::string_view field : fields) {
      bytes += padded(field, width, ' ');
    }
  }
  return bytes + '\x1A';
}

}  // namespace walkover::fuzz
