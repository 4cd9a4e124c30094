#include "fetch/client.hpp"

#include <curl/curl.h>
#include <fmt/core.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <cstdlib>

#include "input/converter.hpp"
#include "input/encoding.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::fetch {
namespace {

constexpr long status_ok = 200;
constexpr long status_not_modified = 304;
constexpr long status_bad_request = 400;
constexpr long status_unauthorized = 401;
constexpr long status_not_found = 404;
constexpr long status_gone = 410;
constexpr long status_server_error = 500;

constexpr std::size_t longest_file_name = 200;
constexpr long slowest_bytes_per_second = 100;
constexpr std::array broken_connection = {CURLE_COULDNT_CONNECT, CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING,
                                          CURLE_SEND_ERROR,      CURLE_RECV_ERROR,   CURLE_HTTP2,
                                          CURLE_HTTP2_STREAM};

struct Transfer {
  CURL* curl;
  const std::string& url;
  TemporaryFiles& bodies;
  const Progress& progress;
  std::uint64_t most_bytes;
  std::uint64_t bytes = 0;
  bool is_temporary_address = false;
  std::string problem;  ///< libcurl's callbacks must not throw.
};

std::string too_large(std::uint64_t most_bytes) {
  return fmt::format("it has more than {} MB; download it by other means, and import the file", most_bytes / 1'000'000);
}

std::size_t take_body(const char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  auto& transfer = *static_cast<Transfer*>(context);
  try {
    transfer.bytes += size;
    if (transfer.bytes > transfer.most_bytes) {
      throw Failure(too_large(transfer.most_bytes));
    }
    curl_off_t packed = 0;
    curl_easy_getinfo(transfer.curl, CURLINFO_SIZE_DOWNLOAD_T, &packed);
    if (transfer.bytes > static_cast<std::uint64_t>(packed) * limits::expansion_ratio + limits::expansion_allowance) {
      throw Failure(
          fmt::format("it unpacks to more than {} times its size; download it by other means, and import the file",
                      limits::expansion_ratio));
    }
    transfer.bodies.append({bytes, size});
    if (transfer.progress) {
      curl_off_t total = 0;
      curl_easy_getinfo(transfer.curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &total);
      transfer.progress(transfer.url, packed, std::max<curl_off_t>(total, 0));
    }
    return size;
  } catch (const std::exception& error) {
    transfer.problem = error.what();
    return 0;
  }
}

std::size_t take_header(const char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  static const RE2 temporary_redirect(R"(^HTTP/\S+ 30[237])");
  if (RE2::PartialMatch({bytes, size}, temporary_redirect)) {
    static_cast<Transfer*>(context)->is_temporary_address = true;
  }
  return size;
}

/// A header of the last answer, as valid text; empty if there is none.
std::string header_of(CURL* curl, const char* name) {
  curl_header* header = nullptr;
  return curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? decode(header->value).text : "";
}

/// The value of `name` in a header such as `attachment; filename="Winter Cup.csv"`; empty if it has none.
std::string parameter_of(const std::string& header, std::string_view name) {
  static const RE2 parameter(R"re(([\w*-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*)))re");
  static const RE2 escaped_quote(R"(\\("))");
  re2::StringPiece rest(header);
  for (std::string key, quoted, bare; RE2::FindAndConsume(&rest, parameter, &key, &quoted, &bare);) {
    if (fold(key) == name) {
      RE2::GlobalReplace(&quoted, escaped_quote, "\\1");
      return quoted + std::string(trim(bare));
    }
  }
  return "";
}

/// RFC 6266 prefers `filename*=UTF-8''Zim%C3%A1.csv`, which names its encoding, to the plain `filename`.
std::string file_name_in(const std::string& disposition) {
  static const RE2 extended("([^']*)'[^']*'(.+)");
  std::string charset;
  std::string name;
  if (!RE2::FullMatch(parameter_of(disposition, "filename*"), extended, &charset, &name) ||
      !Converter::knows(charset)) {
    charset.clear();
    name = parameter_of(disposition, "filename");
  }
  name = decode(unescaped(name), charset).text;
  return excerpt(name.substr(name.find_last_of("/\\") + 1), longest_file_name);
}

using Conditions = std::unique_ptr<curl_slist, void (*)(curl_slist*)>;

Conditions conditions_of(const Validators& known) {
  curl_slist* list = nullptr;
  if (!known.etag.empty()) {
    list = curl_slist_append(list, ("If-None-Match: " + known.etag).c_str());
  }
  if (!known.last_modified.empty()) {
    list = curl_slist_append(list, ("If-Modified-Since: " + known.last_modified).c_str());
  }
  return {list, curl_slist_free_all};
}

/// Whether only the closing of the connection marked the body's end, which a broken connection does just as well.
bool ended_by_closing(CURL* curl) {
  long version = 0;
  curl_easy_getinfo(curl, CURLINFO_HTTP_VERSION, &version);
  return version < CURL_HTTP_VERSION_2_0 && header_of(curl, "Content-Length").empty() &&
         header_of(curl, "Transfer-Encoding").empty();
}

std::string info_text(CURL* curl, CURLINFO what) {
  const char* text = nullptr;
  curl_easy_getinfo(curl, what, &text);
  return text == nullptr ? "" : text;
}

// libcurl's own detailed messages are not used, because they may quote a proxy's address with its password.
std::string problem_of(CURLcode code, const FetchLimits& limits) {
  switch (code) {
    case CURLE_FILESIZE_EXCEEDED:
      return too_large(limits.body_bytes);
    case CURLE_TOO_MANY_REDIRECTS:
      return fmt::format("it redirects more than {} times; check the address", limits.redirects);
    case CURLE_UNSUPPORTED_PROTOCOL:
      return "it redirects to something other than http or https, or does not speak HTTP; check the address";
    case CURLE_PARTIAL_FILE:
      return "the body is shorter than the server said; try later";
    case CURLE_OPERATION_TIMEDOUT:
      return "the server timed out; try later";
    case CURLE_PEER_FAILED_VERIFICATION:
      return "the server's certificate is not trusted; SSL_CERT_FILE can name a file of other authorities";
    default:
      return fmt::format("{}; check the address and the network", curl_easy_strerror(code));
  }
}

std::optional<std::chrono::sys_seconds> time_in(const std::string& header) {
  const std::time_t seconds = curl_getdate(header.c_str(), nullptr);
  return seconds > 0 ? std::optional(std::chrono::sys_seconds(std::chrono::seconds(seconds))) : std::nullopt;
}

}  // namespace

std::optional<std::chrono::sys_seconds> Validators::time() const {
  return time_in(last_modified);
}

std::string Reply::start(std::size_t bytes) const {
  std::string text;
  body.open()->fill(text, std::min<std::uint64_t>(bytes, body.bytes));
  return text;
}

bool Reply::is_denial() const {
  return status >= status_bad_request && status < status_server_error && status != status_too_many_requests;
}

Client::Client(const std::string& version, FetchLimits limits, Progress progress)
    : limits_(limits), progress_(std::move(progress)), curl_(curl_easy_init(), curl_easy_cleanup) {
  CURL* const curl = curl_.get();
  if (curl == nullptr) {
    throw Failure("libcurl cannot start");
  }
  curl_easy_setopt(curl, CURLOPT_USERAGENT, ("walkover/" + version).c_str());
#if CURL_AT_LEAST_VERSION(7, 85, 0)
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
#else
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS, CURLPROTO_HTTP | CURLPROTO_HTTPS);
#endif
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, limits_.redirects);
  curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(limits_.body_bytes));
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, static_cast<long>(limits_.connecting.count()));
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, slowest_bytes_per_second);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, static_cast<long>(limits_.stalling.count()));
  curl_easy_setopt(curl, CURLOPT_NETRC, CURL_NETRC_OPTIONAL);
  // An empty text asks for every compression that libcurl has, and for cookies that are kept in memory only.
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_COOKIEFILE, "");
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
  if (const char* const authorities = std::getenv("SSL_CERT_FILE")) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
  }
}

Reply Client::send(const Request& request) {
  const std::string& url = request.url;
  CURL* const curl = curl_.get();
  Transfer transfer{
      .curl = curl, .url = url, .bodies = bodies_, .progress = progress_, .most_bytes = limits_.body_bytes};
  const Conditions conditions = conditions_of(request.known);
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  if (request.form) {
    curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, request.form->c_str());
  } else {
    curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
  }
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, conditions.get());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &transfer);
  if (progress_) {
    progress_(url, 0, 0);
  }
  const CURLcode code = curl_easy_perform(curl);

  Reply reply{.url = resolve(url, info_text(curl, CURLINFO_EFFECTIVE_URL)).value_or(url),
              .is_temporary_address = transfer.is_temporary_address,
              .type = fold(header_of(curl, "Content-Type")),
              .file_name = file_name_in(header_of(curl, "Content-Disposition")),
              .body = bodies_.finish()};
  reply.charset = parameter_of(reply.type, "charset");
  // A body that may be cut short gets no validators, and so is fetched whole the next time too.
  if (!ended_by_closing(curl)) {
    reply.validators = {reply.url, header_of(curl, "ETag"), header_of(curl, "Last-Modified")};
  }
  // After a time in the future, every correction would count as not modified, or as an older copy.
  const auto now = time_in(header_of(curl, "Date"))
                       .value_or(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
  if (reply.validators.time() > now) {
    reply.validators.last_modified.clear();
  }
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  if (code != CURLE_OK) {
    reply.problem = transfer.problem.empty() ? problem_of(code, limits_) : transfer.problem;
    reply.may_pass = std::ranges::count(broken_connection, code) != 0;
  } else if (reply.status == status_ok) {
    reply.kind = Reply::Kind::file;
  } else if (reply.status == status_not_modified && conditions) {
    reply.kind = Reply::Kind::unchanged;
  } else {
    const bool absent = reply.status == status_not_found || reply.status == status_gone;
    reply.kind = absent ? Reply::Kind::absent : Reply::Kind::failed;
    reply.may_pass = reply.status == status_too_many_requests || reply.status >= status_server_error;
    reply.problem = fmt::format("the server answers {}; {}", reply.status,
                                reply.may_pass                        ? "try later"
                                : reply.status == status_unauthorized ? "put the user and password in ~/.netrc"
                                                                      : "check the address");
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    reply.retry_after = std::chrono::seconds(reply.may_pass ? seconds : 0);
  }
  return reply;
}

}  // namespace walkover::fetch
