#pragma once

#include <archive.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Binary files made from text, which a person can read and a fuzzer can change without breaking a checksum.

namespace walkover::fuzz {

/// Names and contents.
using Files = std::vector<std::pair<std::string, std::string>>;

std::string content_of(const std::filesystem::path& path);

std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// `format` and `filter` are libarchive's.
std::string pack(const Files& members, int format, int filter = ARCHIVE_FILTER_NONE);
std::string compress(const std::string& content, int filter);

/// An xlsx file of one worksheet, from the XML of its parts. An empty part is left out.
std::string workbook(std::string_view worksheet, std::string_view strings = "", std::string_view styles = "");

/// An .ods file from the XML of its content.
std::string spreadsheet(std::string_view content);

/// A PDF of one page from lines such as "50:1|70:Alder, Ann": each text stands so many points from the left. A line
/// is 20 points below the one before it, or 6 if it starts with "^".
std::string pdf(std::string_view lines, std::string_view font = "Helvetica");

/// A Swiss-Manager file. Lines such as "Alder|Ann|1850" are players, "team|Elmwood" a team of the next two players,
/// "round|20260306" starts a round, and "1|2|3" is a pairing in it: White, Black and the result's code.
std::string swiss_manager(std::string_view lines);

/// A Swiss-Chess file. A line is a player: the name, and for each round "colour opponent score status", by their codes.
std::string swiss_chess(std::string_view lines, std::size_t version = 883);

/// A dBase III file from lines with bars between the fields; the first line names them.
std::string dbase(std::string_view lines);

}  // namespace walkover::fuzz
