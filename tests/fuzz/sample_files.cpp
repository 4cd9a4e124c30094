#include "fuzz/sample_files.hpp"

#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "input/text.hpp"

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

std::size_t number_in(std::string_view text) {
  return whole_number(text).value_or(0);
}

/// Writes a number over the bytes at a place, lowest byte first.
void put(std::string& bytes, std::size_t place, std::size_t value, std::size_t size = 2) {
  bytes.replace(place, size, (two_bytes(value) + two_bytes(value >> 16U)).substr(0, size));
}

/// A record of Swiss-Manager's, which is `empty_bytes` long if its texts are empty. The texts are in Latin-1.
std::string manager_record(const std::vector<std::string_view>& texts, std::size_t empty_bytes) {
  std::string bytes;
  for (const std::string_view text : texts) {
    bytes += two_bytes(text.size());
    for (const char c : text) {
      bytes += two_bytes(static_cast<unsigned char>(c));
    }
  }
  return bytes + std::string(empty_bytes - 2 * texts.size(), '\0');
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

std::string spreadsheet(std::string_view content) {
  return pack({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", std::string(content)}},
              ARCHIVE_FORMAT_ZIP);
}

std::string pdf(std::string_view lines, std::string_view font) {
  std::string drawing;
  int height = 800;
  for (std::string_view line : split(lines, "\n")) {
    height -= line.starts_with('^') ? 6 : 20;
    line.remove_prefix(line.starts_with('^') ? 1 : 0);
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

std::string swiss_manager(std::string_view lines) {
  std::string rounds;
  std::string players;
  std::string pairings;
  std::string teams;
  std::size_t round_count = 0;
  std::size_t player_count = 0;
  std::size_t team_count = 0;
  std::size_t in_round = 0;
  for (const std::string_view line : split(lines, "\n")) {
    std::vector<std::string_view> fields = split(line, "|");
    fields.resize(3);
    if (fields[0] == "round") {
      rounds += manager_record({"19:30"}, 108);
      put(rounds, rounds.size() - 76, number_in(fields[1]), 4);
      ++round_count;
      in_round = 0;
    } else if (fields[0] == "team") {
      teams += manager_record({fields[1]}, 106);
      ++team_count;
    } else if (whole_number(fields[0]) && round_count != 0) {
      pairings += padded(
          two_bytes(number_in(fields[0])) + two_bytes(number_in(fields[1])) + two_bytes(number_in(fields[2])), 21);
      put(rounds, rounds.size() - 70, ++in_round);
    } else if (!line.empty()) {
      players += manager_record({fields[0], fields[1]}, 170);
      put(players, players.size() - 102, number_in(fields[2]));
      put(players, players.size() - 82, team_count);
      ++player_count;
    }
  }
  std::string settings(100, '\0');
  put(settings, 0, round_count);
  put(settings, 0x13, player_count);
  put(settings, 0x2F, team_count);
  const auto part = [](char name, const std::string& bytes) { return name + ("\xFF\x89\x44" + bytes); };
  return part('\x93', std::string(104, '\0') + manager_record({"Thornfield Open", "Minor"}, 264)) +
         part('\x95', settings) + part('\xA3', rounds) + part('\xA5', players) + part('\xB3', pairings) +
         (teams.empty() ? "" : part('\xB5', teams)) + part('\xE3', "");
}

std::string swiss_chess(std::string_view lines, std::size_t version) {
  const std::vector<std::string_view> players = split(lines.substr(0, lines.find_last_not_of('\n') + 1), "\n");
  const std::size_t rounds = split(players.front(), "|").size() - 1;
  std::string bytes(version < 800 ? 3'894 : 13'384, '\0');
  put(bytes, 1, rounds);
  put(bytes, 3, rounds);
  put(bytes, 7, players.size());
  put(bytes, 609, version);
  bytes.replace(790, 15, "Thornfield Open").replace(1055, 10, "06.03.2026");
  std::string cards;
  for (std::size_t number = 1; number <= players.size(); ++number) {
    std::vector<std::string_view> fields = split(players[number - 1], "|");
    fields.resize(rounds + 1);
    std::string card = padded(fields[0].substr(0, 32), version < 800 ? 292 : 655);
    put(card, 217, number);
    cards += card;
    for (std::size_t round = 1; round <= rounds; ++round) {
      std::vector<std::string_view> codes = split(fields[round], " ");
      codes.resize(4);
      std::string record(19, '\0');
      put(record, 8, number_in(codes[0]));
      put(record, 9, number_in(codes[1]));
      put(record, 11, number_in(codes[2]));
      put(record, 15, number_in(codes[3]));
      bytes += record;
    }
  }
  return bytes + cards;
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
