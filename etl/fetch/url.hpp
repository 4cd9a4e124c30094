#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace walkover::fetch {

/// Whether an operand is meant as an address and not as a path: it begins with a scheme and "://".
bool is_url(std::string_view text);

/// An http or https address in the one spelling under which it is stored: escaped, and without a fragment. Throws
/// Failure for any other, and for one with a password, which the message does not repeat.
std::string checked_url(std::string_view text);

/// Where a browser takes a link on the page `base` to lead, if that is an http or https address. A password in it is
/// dropped.
std::optional<std::string> resolve(const std::string& base, std::string_view link);

/// The same for a folder, which may be written without its last slash.
std::optional<std::string> resolve_folder(const std::string& base, const std::string& folder);

/// "https://club.example" of "https://club.example/2026/open.html?round=1".
std::string origin_of(const std::string& url);
/// "club.example" of the same, in lower case and with any port.
std::string host_of(const std::string& url);
/// "/2026/open.html?round=1" of the same.
std::string path_and_query_of(const std::string& url);
/// "/2026/open.html" of the same.
std::string path_of(const std::string& url);
/// "https://club.example/2026/" of the same.
std::string folder_of(const std::string& url);
/// With "%20" and the like as the characters that they stand for.
std::string unescaped(std::string_view text);

/// Whether the address promises something other than a web page, as "/open.pgn" and "/export?format=csv" do.
bool names_a_data_file(const std::string& url);

/// The address of one number of a series: `{n}` is the number, and `{nnn}` the number with at least three digits.
std::string numbered(std::string url, int number);
bool is_series(const std::string& url);

/// The names and values of a form's fields, in order.
using FormFields = std::vector<std::pair<std::string, std::string>>;
/// "name=Ann%20Alder&round=1", as a form sends them.
std::string form_text(const FormFields& fields);

}  // namespace walkover::fetch
