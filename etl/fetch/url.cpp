#include "fetch/url.hpp"

#include <curl/curl.h>
#include <fmt/core.h>
#include <re2/re2.h>
#include <algorithm>
#include <memory>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::fetch {
namespace {

using ParsedUrl = std::unique_ptr<CURLU, void (*)(CURLU*)>;
using CurlText = std::unique_ptr<char, void (*)(void*)>;

constexpr std::size_t longest_url = 2000;

ParsedUrl new_url() {
  return {curl_url(), curl_url_cleanup};
}

std::string url_part(const ParsedUrl& url, CURLUPart part) {
  char* text = nullptr;
  curl_url_get(url.get(), part, &text, CURLU_NO_DEFAULT_PORT);
  const CurlText owned(text, curl_free);
  return owned ? owned.get() : "";
}

/// Pages and people write spaces and accents as they are, which a browser escapes before it asks.
bool set_url(const ParsedUrl& url, std::string_view text) {
  std::string escaped;
  for (const char each : text) {
    escaped +=
        each > ' ' && each <= '~' ? std::string(1, each) : fmt::format("%{:02X}", static_cast<unsigned char>(each));
  }
  if (escaped.size() > longest_url || curl_url_set(url.get(), CURLUPART_URL, escaped.c_str(), 0) != CURLUE_OK) {
    return false;
  }
  const std::string scheme = url_part(url, CURLUPART_SCHEME);
  return (scheme == "http" || scheme == "https") && url_part(url, CURLUPART_URL).size() <= longest_url;
}

std::string stored_form(const ParsedUrl& url) {
  for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_FRAGMENT}) {
    curl_url_set(url.get(), part, nullptr, 0);
  }
  return url_part(url, CURLUPART_URL);
}

}  // namespace

bool is_url(std::string_view text) {
  const std::size_t end = text.find("://");
  return end != std::string_view::npos && end > 0 && std::ranges::all_of(text.substr(0, end), is_letter);
}

std::string checked_url(std::string_view text) {
  const ParsedUrl url = new_url();
  if (!set_url(url, text)) {
    throw Failure(text.find('@') == std::string_view::npos
                      ? fmt::format("'{}' is not an http or https address; check it", excerpt(text))
                      : "an address is not a valid http or https address; check it");
  }
  if (!url_part(url, CURLUPART_USER).empty() || !url_part(url, CURLUPART_PASSWORD).empty()) {
    throw Failure(
        fmt::format("the address {} has a user or a password, which would be stored with it; put them in ~/.netrc",
                    stored_form(url)));
  }
  return stored_form(url);
}

std::optional<std::string> resolve(const std::string& base, std::string_view written) {
  const ParsedUrl url = new_url();
  std::string link(trim(written.substr(0, written.find('#'))));
  std::erase_if(link, [](char each) { return each == '\t' || each == '\n' || each == '\r'; });
  std::replace(link.begin(), std::ranges::find(link, '?'), '\\', '/');
  // libcurl takes "mailto:ann" for a path.
  const std::size_t colon = link.find_first_of(":/?");
  const bool other_scheme = colon != std::string_view::npos && link[colon] == ':' && !is_url(link);
  return !other_scheme && set_url(url, base) && (link.empty() || set_url(url, link)) ? std::optional(stored_form(url))
                                                                                     : std::nullopt;
}

std::optional<std::string> resolve_folder(const std::string& base, const std::string& folder) {
  return resolve(base, folder.ends_with('/') ? folder : folder + '/');
}

std::string origin_of(const std::string& url) {
  return url.substr(0, url.find('/', url.find("//") + 2));
}

std::string host_of(const std::string& url) {
  return fold(origin_of(url).substr(url.find("//") + 2));
}

std::string path_and_query_of(const std::string& url) {
  return url.substr(origin_of(url).size());
}

std::string path_of(const std::string& url) {
  return path_and_query_of(url.substr(0, url.find('?')));
}

std::string folder_of(const std::string& url) {
  return url.substr(0, url.rfind('/', url.find('?')) + 1);
}

std::string unescaped(std::string_view text) {
  int length = 0;
  const CurlText plain(curl_easy_unescape(nullptr, std::string(text).c_str(), 0, &length), curl_free);
  return plain ? std::string(plain.get(), length) : std::string(text);
}

bool names_a_data_file(const std::string& url) {
  static const RE2 ending(
      R"((?i)(^[^?]*\.|[?&](format|output)=)(pgn|trf|csv|tsv|json|xlsx|zip|gz|tgz|bz2|xz|zst|tar)($|[?&]))");
  return RE2::PartialMatch(path_and_query_of(url), ending);
}

std::string numbered(std::string url, int number) {
  for (std::size_t start = 0; (start = url.find("{n", start)) != std::string::npos; ++start) {
    if (const std::size_t end = url.find_first_not_of('n', start + 1); end != std::string::npos && url[end] == '}') {
      url.replace(start, end + 1 - start, fmt::format("{:0{}}", number, end - start - 1));
    }
  }
  return url;
}

bool is_series(const std::string& url) {
  return numbered(url, 0) != url;
}

std::string form_text(const FormFields& fields) {
  const auto escaped = [](const std::string& text) {
    const CurlText owned(curl_easy_escape(nullptr, text.c_str(), 0), curl_free);
    return std::string(owned ? owned.get() : "");
  };
  std::string text;
  for (const auto& [name, value] : fields) {
    text += fmt::format("{}{}={}", text.empty() ? "" : "&", escaped(name), escaped(value));
  }
  return text;
}

}  // namespace walkover::fetch
